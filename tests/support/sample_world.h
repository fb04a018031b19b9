#pragma once

#include <fmt/core.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

// A plain Bounty world: four lawns with the sea along the south, and one of everything.
//
//   y = 60  castle gates, at x = 3, 7, 11...        y = 50  24 chest sites, at x = 2, 4, 6...
//   y = 40  a foe at x = 10                         y = 22  forest, mountain, barrier at x = 40-42
//   y = 20  a sign at x = 30; desert at x = 40-44   y = 10  peasants 26, home 30, alcove 34
//   y = 2   town n at x = 2 + 2n, its boat below    x = 58-60  a river up to y = 30, bridged at 10

namespace regalia::test {

inline constexpr std::array<int, 26> castle_continents{0, 1, 0, 1, 2, 0, 2, 2, 0, 1, 0, 2, 1,
                                                       0, 0, 0, 1, 0, 3, 2, 3, 0, 0, 2, 1, 3};

class SampleWorld {
public:
    SampleWorld() {
        for (int continent = 0; continent < 4; ++continent) draw_continent(continent);
        draw_castle(0, 30, 10, "WHW");
        draw(0, 26, 10, "P");
        draw(0, 34, 10, "A");
        std::array<int, 4> next_x{3, 3, 3, 3};
        for (int id = 0; id < 26; ++id) {
            const int continent = castle_continents[id];
            const int x = next_x[continent];
            next_x[continent] += 4;
            draw(continent, 2 + 2 * id, 2, "T");
            draw_castle(continent, x, 60, "WCW");
            lists_ += fmt::format(
                "[[towns]]\nname = \"Town {0}\"\ncontinent = {1}\nat = [{2}, 2]\n"
                "boat = [{2}, 1]\ngate = [{2}, 3]\n"
                "[[castles]]\nname = \"Castle {0}\"\ncontinent = {1}\nat = [{3}, 60]\n",
                id, continent, 2 + 2 * id, x);
        }
    }

    /// Draws letters from (x, y) eastward.
    SampleWorld& draw(int continent, int x, int y, std::string_view letters) {
        maps_[continent][63 - y].replace(x, letters.size(), letters);
        return *this;
    }

    std::string text() const {
        std::string toml =
            "name = \"Lawns\"\nking = \"Mow\"\nhome = [30, 10]\nstart = [30, 8]\n"
            "alcove = [34, 10]\npeasants = [26, 10]\n" +
            lists_;
        for (int continent = 0; continent < 4; ++continent) {
            toml += fmt::format(
                "[[continents]]\nname = \"Lawn {0}\"\narrival = [{0}, 0]\nmap = '''\n", continent);
            for (const std::string& row : maps_[continent]) toml += row + '\n';
            toml += fmt::format("'''\n[[continents.signs]]\nat = [30, 20]\ntext = \"Sign {}\"\n",
                                continent);
        }
        return toml;
    }

    /// The line of `text()` that holds a row of a map.
    static int line_of(int continent, int y) { return 6 + 26 * 10 + continent * 72 + 5 + 63 - y; }

private:
    void draw_continent(int continent) {
        maps_[continent].assign(64, std::string(64, '.'));
        for (int y = 0; y < 2; ++y) draw(continent, 0, y, std::string(64, '~'));
        for (int y = 2; y <= 30; ++y) draw(continent, 58, y, y == 10 ? "===" : "~~~");
        for (int site = 0; site < 24; ++site) draw(continent, 2 + 2 * site, 50, "$");
        draw(continent, 10, 40, "m");
        draw(continent, 30, 20, "s");
        draw(continent, 40, 20, "ddddd");
        draw(continent, 40, 22, "f^,");
    }

    void draw_castle(int continent, int x, int y, std::string_view front) {
        draw(continent, x - 1, y, front);
        draw(continent, x - 1, y + 1, "WWW");
    }

    std::array<std::vector<std::string>, 4> maps_;
    std::string lists_;
};

}  // namespace regalia::test
