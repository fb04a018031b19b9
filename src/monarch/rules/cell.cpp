#include "monarch/rules/cell.h"

#include <string_view>

namespace regalia::monarch {
namespace {

/// By terrain. The kingdoms' castles, bases and territory count up from the symbol given.
constexpr std::string_view legend = "^~Wx#.fwo:=G1Aa";
static_assert(legend.size() == terrain_count);

}  // namespace

char symbol_of(Cell cell) {
    const int side = cell.owner == unowned ? 0 : index_of(cell.owner);
    return static_cast<char>(legend[index_of(cell.terrain)] + side);
}

std::optional<Cell> cell_for(char symbol) {
    for (int index = 0; index < terrain_count; ++index) {
        const auto terrain = static_cast<Terrain>(index);
        const int side = symbol - legend[index];
        if (terrain < Terrain::castle && side == 0) return Cell{terrain};
        if (terrain >= Terrain::castle && side >= 0 && side < kingdom_count) {
            return Cell{terrain, kingdom_sides[side]};
        }
    }
    return std::nullopt;
}

}  // namespace regalia::monarch
