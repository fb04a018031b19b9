#include "core/toml_reader.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/files.h"

namespace regalia {
namespace {

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

// The parser limits the nesting of values but not of dotted keys, which would overflow the stack.
// Each level of a key takes a dot that stands alone; the runs of dots in a map do not count.
void refuse_deep_keys(std::string_view text, const std::string& file) {
    int lone_dots = 0;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] != '.' || text[at - 1] == '.' || text[at + 1] == '.') continue;
        if (++lone_dots <= max_toml_lone_dots) continue;
        throw Error(fmt::format("{}:{}: the file is over the limit of {} lone dots", file,
                                std::ranges::count(text.substr(0, at), '\n') + 1,
                                max_toml_lone_dots));
    }
}

}  // namespace

struct TomlReader::Node {
    std::shared_ptr<const toml::table> root;
    const toml::node* value = nullptr;
    std::string file;
    std::string key;

    int line() const { return static_cast<int>(value->source().begin.line); }
    TomlReader child(const toml::node& inner, std::string inner_key) const {
        return TomlReader({root, &inner, file, std::move(inner_key)});
    }
};

TomlReader::TomlReader(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

TomlReader TomlReader::parse(std::string_view text, const std::string& file) {
    expect_size(file, text.size(), max_toml_bytes);
    refuse_deep_keys(text, file);
    try {
        const auto root = std::make_shared<const toml::table>(toml::parse(text));
        return TomlReader({root, root.get(), file, ""});
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}:{}: not valid TOML: {}", file, error.source().begin.line,
                                error.description()));
    }
}

TomlReader TomlReader::operator[](std::string_view key) const {
    std::optional<TomlReader> member = find(key);
    if (!member) fail(fmt::format("\"{}\" is missing", key));
    return *std::move(member);
}

std::optional<TomlReader> TomlReader::find(std::string_view key) const {
    if (!node_->value->is_table()) fail("must be a table");
    const toml::node* member = node_->value->as_table()->get(key);
    if (member == nullptr) return std::nullopt;
    const std::string_view dot = node_->key.empty() ? "" : ".";
    return node_->child(*member, fmt::format("{}{}{}", node_->key, dot, key));
}

void TomlReader::allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys.begin(), keys.size()));
}

void TomlReader::allow_only(std::span<const std::string_view> keys) const {
    if (!node_->value->is_table()) fail("must be a table");
    for (const auto& [key, member] : *node_->value->as_table()) {
        if (std::ranges::find(keys, key.str()) != keys.end()) continue;
        fail_at(static_cast<int>(key.source().begin.line),
                fmt::format("unknown key \"{:.60}\"; the keys are: {}", key.str(),
                            fmt::join(keys, ", ")));
    }
}

std::vector<TomlReader> TomlReader::items() const {
    if (!node_->value->is_array()) fail("must be a list");
    std::vector<TomlReader> readers;
    for (const toml::node& item : *node_->value->as_array()) {
        readers.push_back(node_->child(item, fmt::format("{}[{}]", node_->key, readers.size())));
    }
    return readers;
}

std::vector<TomlReader> TomlReader::items_of(std::string_view key) const {
    const std::optional<TomlReader> list = find(key);
    if (list && list->node_->value->is_table()) {
        list->fail(fmt::format("must be a list: write [[{0}]], not [{0}]", key));
    }
    return list ? list->items() : std::vector<TomlReader>();
}

std::string TomlReader::text() const {
    if (!node_->value->is_string()) fail("must be a string in quotes");
    const std::string& string = node_->value->as_string()->get();
    if (string.find('\0') != std::string::npos) fail("must not hold a zero byte");
    return string;
}

int TomlReader::integer(int low, int high) const {
    if (!node_->value->is_integer()) fail("must be a whole number");
    const std::int64_t number = node_->value->as_integer()->get();
    if (number < low || number > high) {
        fail(fmt::format("must be from {} to {}, not {}", low, high, number));
    }
    return static_cast<int>(number);
}

std::size_t TomlReader::choice(std::span<const std::string_view> choices) const {
    const std::string name = text();
    return blaming(place(node_->line()), [&] { return choose(name, choices); });
}

std::vector<TomlReader::Line> TomlReader::lines() const {
    const std::string string = text();
    const std::vector<std::string_view> pieces = split_lines(string);
    // Counted back from the end, since TOML drops a line break that follows the opening quotes.
    int number =
        static_cast<int>(node_->value->source().end.line) - static_cast<int>(pieces.size());
    std::vector<Line> result;
    for (const std::string_view piece : pieces) {
        const Line line{std::string(trimmed(piece)), std::max(++number, node_->line())};
        if (!line.text.empty() || !result.empty()) result.push_back(line);
    }
    while (!result.empty() && result.back().text.empty()) result.pop_back();
    return result;
}

void TomlReader::fail(std::string_view cause) const {
    fail_at(node_->line(), cause);
}

void TomlReader::fail_at(int line, std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place(line), cause));
}

std::string TomlReader::place(int line) const {
    return fmt::format("{}:{}{}{}", node_->file, line, node_->key.empty() ? "" : ": ", node_->key);
}

}  // namespace regalia
