#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/names.h"

namespace regalia {

inline constexpr std::size_t max_toml_bytes = std::size_t{256} << 10;
inline constexpr int max_toml_lone_dots = 10'000;

/// Reads a TOML value from a file that people edit. Whatever is missing, mistyped or out of range
/// throws an Error of the form `file:line: key: cause`.
class TomlReader {
public:
    /// A line of a multi-line string, without the spaces around it.
    struct Line {
        std::string text;
        int number = 0;  ///< In the file.
    };

    static TomlReader parse(std::string_view text, const std::string& file);

    TomlReader operator[](std::string_view key) const;
    std::optional<TomlReader> find(std::string_view key) const;
    void allow_only(std::span<const std::string_view> keys) const;
    void allow_only(std::initializer_list<std::string_view> keys) const;
    std::vector<TomlReader> items() const;

    /// The items of the list under `key`, or none if there is no such key.
    std::vector<TomlReader> items_of(std::string_view key) const;

    std::string text() const;
    int integer(int low, int high) const;
    std::size_t choice(std::span<const std::string_view> choices) const;

    /// A string's lines, less the blank ones before and after.
    std::vector<Line> lines() const;

    template <NamedEnum Enum>
    Enum named() const {
        return static_cast<Enum>(choice(names<Enum>));
    }

    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void fail_at(int line, std::string_view cause) const;

private:
    struct Node;

    explicit TomlReader(Node node);
    std::string place(int line) const;

    std::shared_ptr<const Node> node_;
};

}  // namespace regalia
