#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/names.h"

namespace regalia {

using Json = nlohmann::json;

inline constexpr int max_json_depth = 64;

/// Throws an Error with the line and column if `text` is not JSON.
Json parse_json(std::string_view text);

/// One line. Bytes that are not UTF-8, as in some file names, become U+FFFD.
std::string json_text(const Json& value);

/// Reads a JSON value that came from outside. Whatever is missing, mistyped or out of range
/// throws an Error that names its place, such as `state.units[3].strength`.
class JsonReader {
public:
    explicit JsonReader(const Json& value, std::string place = "");

    JsonReader operator[](std::string_view key) const;
    std::optional<JsonReader> find(std::string_view key) const;
    void allow_only(std::span<const std::string_view> keys) const;
    void allow_only(std::initializer_list<std::string_view> keys) const;
    std::vector<JsonReader> items(std::size_t fewest, std::size_t most) const;

    bool is_null() const;
    bool is_text() const;
    bool boolean() const;
    std::string text() const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;
    int small_integer(int low, int high) const { return static_cast<int>(integer(low, high)); }
    std::uint64_t unsigned_integer() const;
    std::size_t choice(std::span<const std::string_view> choices) const;

    template <NamedEnum Enum>
    Enum named() const {
        return static_cast<Enum>(choice(names<Enum>));
    }

    const Json& json() const { return *value_; }
    const std::string& place() const { return place_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    void expect(bool holds, std::string_view kind) const;

    const Json* value_;
    std::string place_;
};

}  // namespace regalia
