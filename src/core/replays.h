#pragma once

#include <fmt/core.h>

#include <limits>

#include "core/saves.h"

// A replay is a start, the commands given, hashes along the way, and the version of the rules.

namespace regalia {

template <StorableGame G>
void write_replay(const Path& path, const Session<G>& session) {
    Json record = Json::array();
    for (const auto& entry : session.record()) {
        Json& line = record.emplace_back(Json{{"tick", entry.tick}});
        if (entry.command) {
            line["command"] = G::write_command(*entry.command);
        } else {
            line["hash"] = hash_text(entry.hash);
        }
    }
    record.push_back({{"tick", session.ticks()}, {"hash", hash_text(G::hash(session.state()))}});
    Document::write(path, DocumentKind::replay, G::id,
                    {{"rules", G::rules_version},
                     {"heading", to_json(session.heading())},
                     {"start", G::write_state(session.start())},
                     {"record", record}});
}

template <StorableGame G>
void play_replay_entry(Session<G>& session, const JsonReader& entry) {
    const std::int64_t now = session.ticks();
    const std::int64_t tick = entry["tick"].integer(now, now + ticks_between_hashes);
    while (session.ticks() < tick) {
        if (const Refusal refusal = session.check_tick()) entry["tick"].fail(*refusal);
        session.tick();
    }
    // Without a clock, the entry's place in the record says when.
    const std::string when = TurnBased<G> && tick == 0 ? "here" : fmt::format("at tick {}", tick);

    if (const std::optional<JsonReader> command = entry.find("command")) {
        entry.allow_only({"tick", "command"});
        if (const Refusal refusal = session.submit(G::read_command(*command))) {
            command->fail(fmt::format("refused {}: {}", when, *refusal));
        }
        return;
    }
    entry.allow_only({"tick", "hash"});
    if (entry["hash"].text() != hash_text(G::hash(session.state()))) {
        entry["hash"].fail(fmt::format("the game differs from the recording {}", when));
    }
}

/// Plays a replay to its end. Throws an Error at the first point where the game departs from it.
template <StorableGame G>
Session<G> play_replay(const Document& document) {
    document.expect_game(G::id);
    return document.read(DocumentKind::replay, [](const JsonReader& body) {
        body.allow_only({"rules", "heading", "start", "record"});
        const int rules = body["rules"].small_integer(1, std::numeric_limits<int>::max());
        if (rules != G::rules_version) {
            body["rules"].fail(fmt::format("recorded under rules version {}; these are version {}",
                                           rules, G::rules_version));
        }
        Session<G> session(G::read_state(body["start"]), from_json<Heading>(body["heading"]));
        for (const JsonReader& entry : body["record"].items(1, max_document_bytes)) {
            play_replay_entry(session, entry);
        }
        return session;
    });
}

}  // namespace regalia
