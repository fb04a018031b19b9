#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <vector>

#include "core/event_sink.h"
#include "core/hash.h"

namespace regalia {

/// Why a command is not accepted, in words for the player; empty when it is.
using Refusal = std::optional<std::string_view>;

/// What a game's rules offer to the shared core.
template <class G>
concept Game = std::copyable<typename G::State> &&
               requires(typename G::State& state, const typename G::State& seen,
                        const typename G::Command& command, EventSink<typename G::Event> events) {
                   { G::id } -> std::convertible_to<std::string_view>;
                   { G::rules_version } -> std::convertible_to<int>;
                   { G::check(seen, command) } -> std::same_as<Refusal>;
                   G::apply(state, command, events);
                   { G::hash(seen) } -> std::same_as<Hash>;
               };

/// A game in which time can pass by itself. If that depends on the state, the game also has
/// `static Refusal check_tick(const State&)`.
template <class G>
concept HasClock = requires(typename G::State& state, EventSink<typename G::Event> events) {
    G::tick(state, events);
};

/// A game that can list every command that it would accept.
template <class G>
concept TurnBased = requires(const typename G::State& state) {
    { G::legal(state) } -> std::same_as<std::vector<typename G::Command>>;
};

}  // namespace regalia
