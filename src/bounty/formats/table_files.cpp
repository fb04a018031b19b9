#include "bounty/formats/table_files.h"

#include <fmt/core.h>

#include <optional>
#include <vector>

#include "bounty/formats/spell_file.h"
#include "bounty/formats/toml_lists.h"
#include "bounty/formats/troop_file.h"
#include "core/fields.h"

namespace regalia::bounty::adventure {
namespace {

template <class T>
T read_entry(const TomlReader& reader);

void blame_row(const TomlReader& table, const std::optional<RowFault>& fault) {
    if (!fault) return;
    TomlReader part = table[fault->key];
    for (const int index : fault->indices) part = part.items()[index];
    part.fail(fault->cause);
}

template <HasFields Row>
Row read_row(const TomlReader& table) {
    Row row{};
    std::vector<std::string_view> keys;
    Row::fields(row, [&](const char* key, const auto&) { keys.emplace_back(key); });
    table.allow_only(keys);
    Row::fields(row, [&]<class Field>(const char* key, Field& field) {
        field = read_entry<Field>(table[key]);
    });
    if constexpr (requires { fault_in(row); }) blame_row(table, fault_in(row));
    return row;
}

template <class List>
List read_short_list(const TomlReader& reader) {
    List list;
    for (const TomlReader& item : reader.items()) {
        if (list.full()) reader.fail(fmt::format("must have at most {} entries", List::max_size()));
        list.push_back(read_entry<typename List::value_type>(item));
    }
    return list;
}

template <class T>
T read_entry(const TomlReader& reader) {
    if constexpr (std::same_as<T, int>) {
        return reader.integer(0, max_table_number);
    } else if constexpr (Text<T>) {
        std::string text = reader.text();
        if (text.empty() || text.size() > max_table_text_bytes) {
            reader.fail(fmt::format("must have from 1 to {} bytes", max_table_text_bytes));
        }
        return text;
    } else if constexpr (NamedEnum<T>) {
        return reader.named<T>();
    } else if constexpr (HasFields<T>) {
        return read_row<T>(reader);
    } else if constexpr (requires { T().full(); }) {
        return read_short_list<T>(reader);
    } else {
        return read_each<std::tuple_size_v<T>>(reader, read_entry<typename T::value_type>);
    }
}

TomlReader open_table(const Path& path) {
    return TomlReader::parse(read_file(path, max_toml_bytes), path.string());
}

/// The list that is all that a file holds.
TomlReader open_list(const Path& path, std::string_view key) {
    const TomlReader root = open_table(path);
    root.allow_only({key});
    return root[key];
}

template <class T>
void read_into(T& part, const TomlReader& reader) {
    part = read_entry<T>(reader);
}

}  // namespace

Tables read_tables(const Path& folder) {
    Tables tables{.troops = shipped_troops(), .spells = shipped_spells()};
    read_into(tables.classes, open_table(folder / "classes.toml"));
    read_into(tables.villains, open_list(folder / "villains.toml", "villains"));
    read_into(tables.realm, open_table(folder / "realm.toml"));
    read_into(tables.foes, open_table(folder / "foes.toml"));
    read_into(tables.chests, open_list(folder / "treasure.toml", "continents"));
    tables.dwellings = read_each<continent_count>(
        open_list(folder / "dwellings.toml", "continents"), [&](const TomlReader& table) {
            const auto dwellings = read_row<DwellingTable>(table);
            blame_row(table, fault_in(dwellings, tables.troops));
            return dwellings;
        });
    return tables;
}

const Tables& shipped_tables() {
    static const Tables tables = read_tables(data_folder() / "bounty");
    return tables;
}

}  // namespace regalia::bounty::adventure
