#include "core/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "tests/support/faults.h"
#include "tests/support/temporary_folder.h"

namespace regalia {
namespace {

using test::error_of;
using testing::ElementsAre;
using testing::StartsWith;

/// While one lives, writing past 100 bytes of a file fails, as on a full disk.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{.rlim_cur = 100, .rlim_max = usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }

    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

TEST(Files, WritingReplacesTheFileAndLeavesNothingElse) {
    const test::TemporaryFolder folder;
    write_file(folder.write("game", "the old, longer contents"), "new");
    EXPECT_EQ(folder.read("game"), "new");
    EXPECT_THAT(folder.file_names(), ElementsAre("game"));
}

TEST(Files, AFailedWriteLeavesTheOldFile) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("game", "old");
    const std::string error = error_of([&] {
        const FullDisk full;
        write_file(path, std::string(1'000, 'x'));
    });
    EXPECT_THAT(error, StartsWith(path + ": cannot be written: "));
    EXPECT_EQ(folder.read("game"), "old");
    EXPECT_THAT(folder.file_names(), ElementsAre("game"));
}

TEST(Files, WritingFollowsALink) {
    const test::TemporaryFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(folder.read("real"), "new");
}

TEST(Files, AnUnusablePathIsNamed) {
    const test::TemporaryFolder folder;
    for (const std::string& path : {folder / "missing/game", folder.path().string()}) {
        EXPECT_THAT(error_of([&] { write_file(path, "x"); }),
                    StartsWith(path + ": cannot be written: "));
        EXPECT_THAT(error_of([&] { read_file(path, 10); }),
                    StartsWith(path + ": cannot be read: "));
    }
    EXPECT_EQ(error_of([] { read_file("", 10); }), "the file name is empty");
}

TEST(Files, ReadingStopsAtTheLimit) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("five", "12345");
    EXPECT_EQ(read_file(path, 5), "12345");
    EXPECT_EQ(error_of([&] { read_file(path, 4); }), path + ": is over the limit of 4 bytes");
}

}  // namespace
}  // namespace regalia
