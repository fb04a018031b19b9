#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/game.h"

namespace regalia {

/// What a game in progress is called. It is no part of the state or its hash.
struct Heading {
    std::string title;
    std::string scenario;  ///< The shipped stage that it began from, if any.

    static void fields(auto& self, auto&& field) {
        field("title", self.title);
        field("scenario", self.scenario);
    }
};

/// A hash is recorded this often, so that a replay that goes astray says about when.
inline constexpr int ticks_between_hashes = 500;
inline constexpr int turns_between_hashes = 50;  ///< Commands, in a turn-based game.

/// A game in progress, and the record of all that has changed it since it began or was loaded.
template <Game G>
class Session {
public:
    using State = typename G::State;
    using Command = typename G::Command;
    using Events = EventSink<typename G::Event>;

    /// A command that was given, or else the state's hash, `tick` ticks into the record.
    struct Entry {
        std::int64_t tick = 0;
        std::optional<Command> command;
        Hash hash = 0;
    };

    Session(const State& start, Heading heading)
        : heading_(std::move(heading)), start_(start), state_(start) {}

    Refusal submit(const Command& command, Events events = {}) {
        if (const Refusal refusal = G::check(state_, command)) return refusal;
        record_.push_back({.tick = ticks_, .command = command});
        G::apply(state_, command, events);
        if (TurnBased<G> && ++commands_ % turns_between_hashes == 0) record_hash();
        return std::nullopt;
    }

    /// Why time cannot pass in this game.
    Refusal check_tick() const {
        if constexpr (!HasClock<G>) {
            return "this game has no clock: only commands move it on";
        } else if constexpr (requires { G::check_tick(state_); }) {
            return G::check_tick(state_);
        } else {
            return std::nullopt;
        }
    }

    /// Lets a tick pass, which `check_tick` must allow.
    void tick(Events events = {}) {
        if constexpr (HasClock<G>) G::tick(state_, events);
        if (++ticks_ % ticks_between_hashes == 0) record_hash();
    }

    const Heading& heading() const { return heading_; }
    const State& start() const { return start_; }
    const State& state() const { return state_; }
    const std::vector<Entry>& record() const { return record_; }
    std::int64_t ticks() const { return ticks_; }

private:
    void record_hash() { record_.push_back({.tick = ticks_, .hash = G::hash(state_)}); }

    Heading heading_;
    State start_;
    State state_;
    std::vector<Entry> record_;
    std::int64_t ticks_ = 0;
    std::int64_t commands_ = 0;
};

}  // namespace regalia
