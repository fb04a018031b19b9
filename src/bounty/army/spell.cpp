#include "bounty/army/spell.h"

#include <numeric>

#include "bounty/army/troop.h"
#include "core/expect.h"

namespace regalia::bounty {

int SpellBook::total() const {
    return std::accumulate(charges.begin(), charges.end(), 0);
}

void verify(const SpellTable& spells) {
    for (int index = 0; index < spell_count; ++index) {
        blaming(names<Spell>[index], [&] {
            expect_within("price", spells.rows[index].price, 0, max_price);
            expect_within("strength", spells.rows[index].strength, 0, max_spell_strength);
        });
    }
}

void verify(const SpellBook& book) {
    for (int index = 0; index < spell_count; ++index) {
        expect_within(names<Spell>[index], book.charges[index], 0, max_charges);
    }
}

}  // namespace regalia::bounty
