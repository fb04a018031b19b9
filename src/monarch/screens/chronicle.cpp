#include "monarch/screens/chronicle.h"

#include <fmt/core.h>

#include "monarch/screens/words.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

using Weight = Chronicle::Weight;

constexpr std::size_t entries_kept = 8;
constexpr float reading_seconds = 3;

std::string deed(Side side, std::string_view what, Tile tile) {
    const std::string_view has = side == Side::monsters ? "have" : "has";
    const std::string who =
        side == player_side ? "You have" : fmt::format("{} {}", title_of(side), has);
    return fmt::format("{} {} {}.", who, what, region_of(tile));
}

std::string downfall(const Event& event) {
    if (!event.other) return fmt::format("{} has collapsed.", title_of(event.side));
    if (event.other == player_side) {
        return fmt::format("You have conquered {}!", title_of(event.side));
    }
    return fmt::format("{} has conquered {}.", title_of(*event.other), title_of(event.side));
}

std::optional<Chronicle::Entry> entry_for(const Event& event) {
    const auto entry = [&](Weight weight, std::string text) {
        return Chronicle::Entry{std::move(text), event.tile, weight};
    };
    const auto done = [&](Weight weight, std::string_view what) {
        return entry(weight, deed(event.side, what, event.tile));
    };
    switch (event.kind) {
        case EventKind::cave_sealed: return done(Weight::notable, "sealed a cave");
        case EventKind::bridge_built: return done(Weight::notable, "opened a bridge");
        case EventKind::bridge_broken: return done(Weight::notable, "broken a bridge");
        case EventKind::barricade_built: return done(Weight::passing, "built a barricade");
        case EventKind::barricade_removed: return done(Weight::notable, "removed a barricade");
        case EventKind::monster_born:
            return entry(Weight::passing,
                         fmt::format("A monster has come out {}.", region_of(event.tile)));
        case EventKind::base_destroyed:
            if (event.side != player_side || !event.other || event.other == player_side) {
                return std::nullopt;
            }
            return entry(Weight::passing, deed(*event.other, "razed a base of yours", event.tile));
        case EventKind::order_stalled:
            if (event.side != player_side) return std::nullopt;
            return entry(Weight::notable,
                         fmt::format("A unit has stopped: {}.",
                                     reason_for(static_cast<Stall>(event.amount))));
        case EventKind::leader_split:
            if (event.side != player_side) return std::nullopt;
            return entry(Weight::notable,
                         "People are few, so part of your leader’s guard marches out.");
        case EventKind::help_called:
            return entry(Weight::notable,
                         fmt::format("{}’s leader is calling for help.", title_of(event.side)));
        case EventKind::kingdom_fell: return entry(Weight::grave, downfall(event));
        case EventKind::alliances_ended: return entry(Weight::notable, "The alliances have ended.");
        default: return std::nullopt;
    }
}

}  // namespace

void Chronicle::follow(const State& state, const Event& event) {
    if (std::optional<Entry> entry = entry_for(event)) add(state, *std::move(entry));
}

void Chronicle::add(const State& state, Entry entry) {
    entry.text = fmt::format("Day {} · {}", ui::grouped(state.days_used() + 1), entry.text);
    const bool has_been_read = headline_seconds_ > reading_seconds;
    if (recent_.empty() || has_been_read || entry.weight > headline_.weight ||
        (entry.weight == headline_.weight && entry.weight != Weight::passing)) {
        headline_ = entry;
        headline_seconds_ = 0;
    }
    recent_.push_back(std::move(entry));
    // Skirmishes are many, and must not push out what matters.
    if (recent_.size() > entries_kept) {
        recent_.erase(
            std::ranges::min_element(recent_.begin(), recent_.end() - 3, {}, &Entry::weight));
    }
}

}  // namespace regalia::monarch
