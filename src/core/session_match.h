#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/protocol.h"
#include "core/replays.h"

namespace regalia {

/// A game that can be played over the line protocol.
template <class G>
concept ServedGame = StorableGame<G> && requires(const typename G::State& state,
                                                 const std::vector<typename G::Event>& events,
                                                 const JsonReader& request) {
    { G::start(request) } -> std::same_as<Session<G>>;
    { G::view(state, true) } -> std::same_as<Json>;
    { G::write_events(events) } -> std::same_as<Json>;
};

template <ServedGame G>
class SessionMatch final : public Match {
public:
    explicit SessionMatch(Session<G> session) : session_(std::move(session)) {}

    static MatchMaker maker() {
        return {.game = G::id,
                .start = [](const JsonReader& request) { return make(G::start(request)); },
                .load = load,
                .replay = [](const Document& replay) { return make(play_replay<G>(replay)); }};
    }

    Json command(const JsonReader& command) override {
        std::vector<typename G::Event> events;
        if (const Refusal refusal = session_.submit(G::read_command(command), EventSink(events))) {
            command.fail(*refusal);
        }
        return G::write_events(events);
    }

    Json step(int ticks) override {
        if (const Refusal refusal = session_.check_tick()) {
            throw Error(fmt::format("op: {}", *refusal));
        }
        std::vector<typename G::Event> events;
        for (int count = 0; count < ticks && !session_.check_tick(); ++count) {
            session_.tick(EventSink(events));
        }
        return G::write_events(events);
    }

    Json legal() const override {
        if constexpr (TurnBased<G>) {
            Json commands = Json::array();
            for (const auto& command : G::legal(session_.state())) {
                commands.push_back(G::write_command(command));
            }
            return commands;
        } else {
            throw Error("op: only turn-based games list their legal commands");
        }
    }

    Json view(bool reveal) const override { return G::view(session_.state(), reveal); }
    Hash hash() const override { return G::hash(session_.state()); }

    void save(const Path& path) const override {
        write_save<G>(path, {session_.heading().title, session_.heading(), session_.state()});
    }

    void save_replay(const Path& path) const override { write_replay(path, session_); }

private:
    static std::unique_ptr<Match> make(Session<G> session) {
        return std::make_unique<SessionMatch>(std::move(session));
    }

    static std::unique_ptr<Match> load(const Document& document) {
        const Save<G> save = read_save<G>(document);
        return make(Session<G>(save.state, save.heading));
    }

    Session<G> session_;
};

}  // namespace regalia
