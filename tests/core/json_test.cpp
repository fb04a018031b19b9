#include <gmock/gmock.h>

#include <array>
#include <optional>

#include "core/hash.h"
#include "core/json_fields.h"
#include "tests/support/faults.h"

namespace regalia {
namespace {

using test::error_of;
using test::repeated;
using test::replaced;
using testing::HasSubstr;

enum class Metal : std::uint8_t { iron, gold };

constexpr auto names_of(Metal /*unused*/) {
    return name_list("iron", "gold");
}

struct Chest {
    bool open = false;
    Metal metal{};
    std::optional<std::uint64_t> key;
    std::array<std::int8_t, 2> coins{};

    static void fields(auto& self, auto&& field) {
        field("open", self.open);
        field("metal", self.metal);
        field("key", self.key);
        field("coins", self.coins);
    }
};

constexpr std::string_view chest_text =
    R"({"coins":[-128,127],"key":18446744073709551615,"metal":"gold","open":true})";

Chest chest_from(std::string_view text) {
    return from_json<Chest>(JsonReader(parse_json(text), "chest"));
}

TEST(JsonFields, ComeBackAsWritten) {
    EXPECT_EQ(json_text(to_json(chest_from(chest_text))), chest_text);
}

TEST(JsonFields, EachCountsInTheHash) {
    const auto hash_with = [](std::string_view old, std::string_view with) {
        return hash_of(chest_from(replaced(chest_text, old, with)));
    };
    const Hash usual = hash_of(chest_from(chest_text));
    EXPECT_NE(hash_with("true", "false"), usual);
    EXPECT_NE(hash_with("gold", "iron"), usual);
    EXPECT_NE(hash_with("127", "126"), usual);
    EXPECT_NE(hash_with("18446744073709551615", "0"), hash_with("18446744073709551615", "null"));
}

TEST(JsonFields, AFaultIsGivenWithItsPlace) {
    const auto error_with = [](std::string_view old, std::string_view with) {
        return error_of([&] { chest_from(replaced(chest_text, old, with)); });
    };
    EXPECT_EQ(error_with("127", "128"), "chest.coins[1]: must be from -128 to 127, not 128");
    EXPECT_THAT(error_with("127", "18446744073709551615"), HasSubstr("coins[1]: must be from"));
    EXPECT_EQ(error_with("127", "1.5"), "chest.coins[1]: must be a whole number, not 1.5");
    EXPECT_EQ(error_with("127", "1,2"), "chest.coins: must have 2 items, not 3");
    EXPECT_EQ(error_with("true", "1"), "chest.open: must be true or false, not 1");
    EXPECT_EQ(error_with("gold", "tin"), R"(chest.metal: "tin" is not one of: iron, gold)");
    EXPECT_EQ(error_with(R"(,"open":true)", ""), R"(chest: "open" is missing)");
    EXPECT_THAT(error_with("open", "shut"), HasSubstr(R"(chest: unknown key "shut")"));
    EXPECT_LT(error_with("gold", repeated("x", 9'000)).size(), 200);
    EXPECT_LT(error_with("open", repeated("x", 9'000)).size(), 200);
}

TEST(JsonText, ASyntaxErrorHasItsLine) {
    EXPECT_THAT(error_of([] { parse_json("{\n\n?"); }), HasSubstr("line 3"));
}

TEST(JsonText, AZeroByteDoesNotHideWhatFollows) {
    EXPECT_THAT(error_of([] { parse_json({"{}\0junk", 7}); }), HasSubstr("byte 3 is zero"));
}

TEST(JsonText, NestsToSixtyFourLevels) {
    EXPECT_NO_THROW(parse_json(repeated("[", 64) + repeated("]", 64)));
    EXPECT_THAT(error_of([] { parse_json(repeated("[", 65) + repeated("]", 65)); }),
                HasSubstr("limit of 64 levels"));
}

TEST(JsonText, BracketsInAStringAreNotNesting) {
    EXPECT_EQ(parse_json(R"("\")" + repeated("[", 99) + '"'), '"' + repeated("[", 99));
}

}  // namespace
}  // namespace regalia
