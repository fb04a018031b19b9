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

/// What a spell does at the hero's power.
std::string spell_text(const Battle& battle, Spell spell);

/// A line for the log, or nothing if the event needs none.
std::string log_text(const Battle& battle, const Event& event);

}  // namespace regalia::bounty::battle
