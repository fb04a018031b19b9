#include "core/files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/error.h"

namespace regalia {
namespace {

struct CloseFile {
    // Written files are flushed and synced first, so closing has nothing left to report.
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_to(std::string_view verb, const Path& path, int code) {
    const std::string cause = std::generic_category().message(code);
    throw Error(fmt::format("{}: cannot be {}: {}", path.string(), verb, cause));
}

bool write_and_sync(const Path& path, std::string_view contents) {
    const File file(std::fopen(path.c_str(), "wb"));
    return file &&
           std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
           std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace

Path data_folder() {
    return REGALIA_DATA;
}

void expect_size(const Path& path, std::size_t bytes, std::size_t max_bytes) {
    if (bytes <= max_bytes) return;
    throw Error(fmt::format("{}: is over the limit of {} bytes", path.string(), max_bytes));
}

std::string read_file(const Path& path, std::size_t max_bytes) {
    if (path.empty()) throw Error("the file name is empty");
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) fail_to("read", path, errno);

    std::string contents;
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        contents.append(block.data(), count);
        expect_size(path, contents.size(), max_bytes);
    }
    if (std::ferror(file.get()) != 0) fail_to("read", path, errno);
    return contents;
}

void write_file(const Path& path, std::string_view contents) {
    // A rename would replace a link or a device instead of writing to it.
    std::error_code error;
    const Path target = std::filesystem::weakly_canonical(path, error);
    if (error) fail_to("written", path, error.value());
    if (exists(target, error) && !is_regular_file(target, error)) {
        throw Error(fmt::format("{}: cannot be written: not an ordinary file", path.string()));
    }

    const Path draft = fmt::format("{}.{}.part", target.string(), getpid());
    if (!write_and_sync(draft, contents) || std::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        std::filesystem::remove(draft, error);
        fail_to("written", path, cause);
    }
}

void make_folder(const Path& path) {
    std::error_code error;
    create_directories(path, error);
    if (error) fail_to("made", path, error.value());
}

void remove_file(const Path& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) fail_to("deleted", path, error.value());
}

}  // namespace regalia
