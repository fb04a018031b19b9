#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "monarch/rules/events.h"
#include "monarch/rules/state.h"

namespace regalia::monarch {

/// The events worth telling the player, as sentences.
class Chronicle {
public:
    enum class Weight : std::uint8_t { passing, notable, grave };

    struct Entry {
        std::string text;
        Tile tile;
        Weight weight = Weight::passing;
    };

    void follow(const State& state, const Event& event);
    void age(float seconds) { headline_seconds_ += seconds; }

    /// The latest, unless a weightier one has not yet had time to be read. Null at first.
    const Entry* headline() const { return recent_.empty() ? nullptr : &headline_; }

    /// Oldest first.
    const std::deque<Entry>& recent() const { return recent_; }

private:
    void add(const State& state, Entry entry);

    std::deque<Entry> recent_;
    Entry headline_;
    float headline_seconds_ = 0;
};

}  // namespace regalia::monarch
