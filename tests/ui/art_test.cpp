#include "ui/art.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <span>

#include "core/files.h"

namespace regalia::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> all_sprites() {
    const Path root = data_folder() / "art";
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
        if (file.is_regular_file()) {
            names.push_back(file.path().lexically_relative(root).replace_extension());
        }
    }
    return names;
}

// SDL leaves these out of a picture without a word.
TEST(Art, UsesOnlyTheSvgThatSdlDraws) {
    ASSERT_GT(all_sprites().size(), 100);
    for (const std::string& name : all_sprites()) {
        const std::string svg = read_svg(name);
        EXPECT_TRUE(svg.starts_with("<svg ")) << name;
        for (const char* unknown :
             {"<use", "<text", "<pattern", "<clipPath", "<mask", "<filter", "rgba(", "hsl("}) {
            EXPECT_THAT(svg, Not(HasSubstr(unknown))) << name;
        }
    }
}

TEST(Art, EverySpriteDrawsSomething) {
    for (const std::string& name : all_sprites()) {
        const Surface surface = rasterise(read_svg(name), 32);
        const std::span bytes(static_cast<const Uint8*>(surface->pixels),
                              surface->h * surface->pitch);
        EXPECT_GT(std::ranges::max(bytes), 0) << name;
    }
}

}  // namespace
}  // namespace regalia::ui
