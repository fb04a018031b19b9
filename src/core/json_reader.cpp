#include "core/json_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace regalia {
namespace {

// The library has no limit of its own, and a file of opening brackets would take gigabytes.
void refuse_deep_nesting(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char symbol = text[at];
        if (symbol == '\\') ++at;
        if (symbol == '"') in_string = !in_string;
        if (in_string) continue;
        if (symbol == ']' || symbol == '}') --depth;
        if (symbol == '[' || symbol == '{') ++depth;
        if (depth > max_json_depth) {
            throw Error(
                fmt::format("byte {}: nested over the limit of {} levels", at + 1, max_json_depth));
        }
    }
}

}  // namespace

Json parse_json(std::string_view text) {
    // The library would take a zero byte for the end, and ignore whatever follows it.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw Error(fmt::format("not valid JSON: byte {} is zero", zero + 1));
    }
    refuse_deep_nesting(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The message opens with the library's own error code, and may quote any amount of input.
        const std::string_view message = error.what();
        throw Error(fmt::format("not valid JSON: {:.200}", message.substr(message.find(' ') + 1)));
    }
}

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

JsonReader::JsonReader(const Json& value, std::string place)
    : value_(&value), place_(std::move(place)) {}

JsonReader JsonReader::operator[](std::string_view key) const {
    std::optional<JsonReader> member = find(key);
    if (!member) fail(fmt::format("\"{}\" is missing", key));
    return *std::move(member);
}

std::optional<JsonReader> JsonReader::find(std::string_view key) const {
    expect(value_->is_object(), "an object");
    const auto member = value_->find(key);
    if (member == value_->end()) return std::nullopt;
    return JsonReader(*member, fmt::format("{}{}{}", place_, place_.empty() ? "" : ".", key));
}

void JsonReader::allow_only(std::span<const std::string_view> keys) const {
    expect(value_->is_object(), "an object");
    for (const auto& member : value_->items()) {
        if (std::ranges::find(keys, member.key()) != keys.end()) continue;
        fail(fmt::format("unknown key \"{:.60}\"; the keys are: {}", member.key(),
                         fmt::join(keys, ", ")));
    }
}

void JsonReader::allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys.begin(), keys.size()));
}

std::vector<JsonReader> JsonReader::items(std::size_t fewest, std::size_t most) const {
    expect(value_->is_array(), "a list");
    const std::size_t count = value_->size();
    if (count < fewest || count > most) {
        const std::string_view bound = count > most ? "at most " : "at least ";
        fail(fmt::format("must have {}{} items, not {}", fewest == most ? "" : bound,
                         std::clamp(count, fewest, most), count));
    }
    std::vector<JsonReader> readers;
    for (const Json& item : *value_) {
        readers.emplace_back(item, place_ + '[' + std::to_string(readers.size()) + ']');
    }
    return readers;
}

bool JsonReader::is_null() const {
    return value_->is_null();
}

bool JsonReader::is_text() const {
    return value_->is_string();
}

bool JsonReader::boolean() const {
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::string JsonReader::text() const {
    expect(is_text(), "a string");
    auto string = value_->get<std::string>();
    if (string.find('\0') != std::string::npos) fail("must not hold a zero byte");
    return string;
}

std::int64_t JsonReader::integer(std::int64_t low, std::int64_t high) const {
    expect(value_->is_number_integer(), "a whole number");
    const auto number = value_->get<std::int64_t>();
    const bool wrapped = value_->is_number_unsigned() && number < 0;
    if (wrapped || number < low || number > high) {
        fail(fmt::format("must be from {} to {}, not {}", low, high, value_->dump()));
    }
    return number;
}

std::uint64_t JsonReader::unsigned_integer() const {
    expect(value_->is_number_unsigned(), "a whole number from 0 to 2^64 - 1");
    return value_->get<std::uint64_t>();
}

std::size_t JsonReader::choice(std::span<const std::string_view> choices) const {
    const std::string name = text();
    return blaming(place_, [&] { return choose(name, choices); });
}

void JsonReader::fail(std::string_view cause) const {
    throw Error(place_.empty() ? std::string(cause) : fmt::format("{}: {}", place_, cause));
}

void JsonReader::expect(bool holds, std::string_view kind) const {
    if (holds) return;
    const std::string found =
        value_->is_structured() ? fmt::format("an {}", value_->type_name()) : json_text(*value_);
    fail(fmt::format("must be {}, not {:.60}", kind, found));
}

}  // namespace regalia
