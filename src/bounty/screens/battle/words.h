#pragma once

#include <string>
#include <string_view>

#include "bounty/battle/forecast.h"

// How the battle's screens name things.

namespace regalia::bounty::battle {

/// "Turn Undead" for `turn_undead`.
std::string title_of(std::string_view id);

/// A refusal as a sentence.
std::string sentence(std::string_view refusal);

/// "1 wolf", "1,200 wolves"
std::string creatures(Troop troop, std::int64_t count);

/// "your wolves", "the wolves"
std::string stack_name(const Battle& battle, UnitId unit);

/// "3", "3–5"
std::string span_text(Span span);

/// "Flies. Ignores magic.", or nothing.
std::string abilities_text(const Figures& figures);

/// "Health 10, skill 2, moves 2, blow 1–2, 12 shots of 1–3.", and then the abilities.
std::string figures_text(const Figures& figures);

/// What a combat spell does, given its strength times the hero's power.
std::string spell_text(Spell spell, int potency);

/// A line for the log, or nothing if the event needs none.
std::string log_text(const Battle& battle, const Event& event);

}  // namespace regalia::bounty::battle
