#pragma once

#include <string>
#include <string_view>

#include "bounty/adventure/queries.h"
#include "bounty/adventure/sight.h"
#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/words.h"

// The adventure's names, descriptions and pictures.

namespace regalia::bounty::adventure {

using battle::art_of;
using battle::creatures;
using battle::figures_text;

std::string title_of(Troop troop);
std::string title_of(Spell spell);
std::string_view title_of(Artifact artifact);
std::string_view power_of(Artifact artifact);
std::string_view title_of(Home home);

/// "10–19"
std::string range_of(RoughSize size);

/// "10–19 wolves, 50–99 peasants"
std::string listed(const RoughArmy& army);

/// "monsters", "you" or the villain's name.
std::string holder_name(const State& state, const Holder& holder);

/// "Castle Azram"
std::string castle_title(const State& state, int castle);

/// "Meadowmark (30, 27)"
std::string address_of(const State& state, Place place);

/// What an adventure spell would do if it were cast now; what a combat spell is for.
std::string effect_in(const State& state, Spell spell);

std::string picture_of(Artifact artifact);
std::string portrait_of(HeroClass hero_class);
std::string portrait_of_villain(int villain);

}  // namespace regalia::bounty::adventure
