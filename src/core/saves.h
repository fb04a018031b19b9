#pragma once

#include <string>

#include "core/document.h"
#include "core/json_fields.h"
#include "core/session.h"

namespace regalia {

/// A game whose states and commands can be written as JSON and read back.
/// The readers throw an Error for anything that the rules could not safely play on from.
template <class G>
concept StorableGame =
    Game<G> && requires(const typename G::State& state, const typename G::Command& command,
                        const JsonReader& reader) {
        { G::write_state(state) } -> std::same_as<Json>;
        { G::read_state(reader) } -> std::same_as<typename G::State>;
        { G::write_command(command) } -> std::same_as<Json>;
        { G::read_command(reader) } -> std::same_as<typename G::Command>;
    };

/// A snapshot, and the name that the player gave it.
template <Game G>
struct Save {
    std::string name;
    Heading heading;
    typename G::State state;
};

template <StorableGame G>
void write_save(const Path& path, const Save<G>& save) {
    Document::write(path, DocumentKind::save, G::id,
                    {{"name", save.name},
                     {"heading", to_json(save.heading)},
                     {"state", G::write_state(save.state)}});
}

template <StorableGame G>
Save<G> read_save(const Document& document) {
    document.expect_game(G::id);
    return document.read(DocumentKind::save, [](const JsonReader& body) {
        body.allow_only({"name", "heading", "state"});
        return Save<G>{.name = body["name"].text(),
                       .heading = from_json<Heading>(body["heading"]),
                       .state = G::read_state(body["state"])};
    });
}

}  // namespace regalia
