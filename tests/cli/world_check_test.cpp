#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/cli/run_cli.h"
#include "tests/support/sample_world.h"
#include "tests/support/temporary_folder.h"

namespace regalia::cli {
namespace {

TEST(CheckWorld, SaysThatASoundWorldIsWithinReach) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("lawns.toml", test::SampleWorld().text());
    const Outcome outcome = run_cli({"check", path});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, path + ": a sound world, \"Lawns\", all of it within reach\n");
}

TEST(CheckWorld, NamesTheLineOfATileOutOfReach) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write(
        "lawns.toml", test::SampleWorld().draw(0, 0, 63, ".^").draw(0, 0, 62, "^^").text());
    const Outcome outcome = run_cli({"check", path});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                testing::HasSubstr(
                    path + ":271: continents[0].map: the \".\" at (0, 63) cannot be reached"));
}

}  // namespace
}  // namespace regalia::cli
