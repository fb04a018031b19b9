#pragma once

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <span>
#include <string_view>

#include "core/document.h"
#include "core/hash.h"

namespace regalia {

inline constexpr std::size_t max_request_bytes = std::size_t{1} << 20;
inline constexpr int max_step_ticks = 100'000;

/// A game in progress as the line protocol sees it, whichever game it is.
class Match {
public:
    virtual ~Match() = default;

    /// These two return the events that follow. A refused command throws an Error.
    virtual Json command(const JsonReader& command) = 0;
    virtual Json step(int ticks) = 0;

    /// The commands that would be accepted now. Throws an Error unless the game is turn-based.
    virtual Json legal() const = 0;

    virtual Json view(bool reveal) const = 0;
    virtual Hash hash() const = 0;
    virtual void save(const Path& path) const = 0;
    virtual void save_replay(const Path& path) const = 0;
};

/// The ways to begin a match of one game.
struct MatchMaker {
    std::string_view game;
    std::unique_ptr<Match> (*start)(const JsonReader& request);
    std::unique_ptr<Match> (*load)(const Document& save);
    std::unique_ptr<Match> (*replay)(const Document& replay);
};

/// The maker for the game that a save or replay belongs to.
const MatchMaker& maker_for(const Document& document, std::span<const MatchMaker> makers);

/// Answers each line of `requests` with one line of `replies`, until the input ends.
void serve(std::istream& requests, std::ostream& replies, std::span<const MatchMaker> makers);

}  // namespace regalia
