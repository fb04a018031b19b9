#pragma once

#include <concepts>
#include <optional>
#include <string_view>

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
                   G::tick(state, events);
                   { G::hash(seen) } -> std::same_as<Hash>;
               };

}  // namespace regalia
