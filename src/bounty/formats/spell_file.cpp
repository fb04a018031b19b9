#include "bounty/formats/spell_file.h"

#include "bounty/army/troop.h"
#include "core/files.h"
#include "core/toml_reader.h"

namespace regalia::bounty {

SpellTable parse_spells(std::string_view text, const std::string& file) {
    const TomlReader root = TomlReader::parse(text, file);
    root.allow_only(names<Spell>);
    SpellTable spells;
    for (int index = 0; index < spell_count; ++index) {
        const TomlReader row = root[names<Spell>[index]];
        row.allow_only({"price", "strength"});
        spells.rows[index] = {.price = row["price"].integer(0, max_price),
                              .strength = row["strength"].integer(0, max_spell_strength)};
    }
    return spells;
}

const SpellTable& shipped_spells() {
    static const SpellTable spells = [] {
        const Path path = data_folder() / "bounty" / "spells.toml";
        return parse_spells(read_file(path, max_toml_bytes), path.string());
    }();
    return spells;
}

}  // namespace regalia::bounty
