#include "bounty/screens/battle/playback.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/words.h"
#include "ui/numbers.h"

namespace regalia::bounty::battle {
namespace {

constexpr float number_seconds = 1.1F;
constexpr float burst_seconds = 0.55F;
constexpr std::size_t log_lines_kept = 500;
constexpr ui::Color gain_color = ui::rgb(0xb5f08c);
constexpr ui::Color hurt_tint = ui::rgb(0xff8070);

/// How long an event is shown, and how far into that it takes effect.
struct Timing {
    float seconds = 0;
    float impact = 0;
};

Timing timing_of(EventKind kind) {
    switch (kind) {
        case EventKind::walked: return {0.15F};
        case EventKind::flew: return {0.36F};
        case EventKind::struck:
        case EventKind::retaliated: return {0.36F, 0.5F};
        case EventKind::shot: return {0.46F, 0.7F};
        case EventKind::cast:
        case EventKind::blasted:
        case EventKind::teleported:
        case EventKind::lost_control:
        case EventKind::destroyed: return {0.25F};
        default: return {};
    }
}

bool is_attack(const Event& event) {
    return event.kind == EventKind::struck || event.kind == EventKind::retaliated ||
           event.kind == EventKind::shot;
}

/// Rises from 0 to 1 and falls again.
float arch(float progress) {
    return std::sin(progress * std::numbers::pi_v<float>);
}

void turn_towards(Playback::Pose& pose, ui::Point way) {
    if (way.x != 0) pose.faces_left = way.x < 0;
}

std::string_view burst_of(Spell spell) {
    switch (spell) {
        case Spell::fireball: return "bounty/battle/fire";
        case Spell::lightning: return "bounty/battle/lightning";
        case Spell::freeze: return "bounty/battle/frost";
        case Spell::resurrect:
        case Spell::turn_undead: return "bounty/battle/holy";
        default: return "bounty/battle/sparkle";
    }
}

std::pair<std::string, ui::Color> caption_of(const Event& event) {
    if (is_attack(event) || event.kind == EventKind::blasted) {
        if (event.amount > 0) return {ui::grouped(-event.amount), ui::colors::bright_bad};
        return {event.damage > 0 ? "hurt" : "unhurt", ui::colors::cream};
    }
    switch (event.kind) {
        case EventKind::cloned:
        case EventKind::resurrected:
        case EventKind::absorbed:
        case EventKind::drained:
            return {event.amount > 0 ? "+" + ui::grouped(event.amount) : "", gain_color};
        case EventKind::regenerated: return {"healed", gain_color};
        case EventKind::unharmed: return {"immune", ui::colors::cream};
        case EventKind::lost_control: return {"out of control", ui::colors::bright_gold};
        default: return {};
    }
}

/// The battle as it was deployed, so far as the field shows it.
Battle rewound(Battle battle, const std::vector<Event>& prelude) {
    for (const Event& event : std::views::reverse(prelude)) {
        if (event.kind != EventKind::walked && event.kind != EventKind::flew) continue;
        battle[event.unit].cell = event.from;
    }
    for (const UnitId id : all_units) {
        battle[id].count = battle[id].initial_count;
        battle[id].injury = 0;
        if (battle[id].count > 0) battle.living.add(id);
    }
    battle.out_of_control = battle.acted = battle.waited = {};
    battle.acting = {};
    battle.ending.reset();
    return battle;
}

}  // namespace

Playback::Playback(const Battle& battle, const std::vector<Event>& prelude)
    : shown_(battle), after_(battle) {
    if (!prelude.empty()) {
        shown_ = rewound(battle, prelude);
        add(prelude, battle);
        advance(0);
        return;
    }
    write_line({.kind = EventKind::round_began, .amount = battle.round});
    for (const UnitId unit : battle.out_of_control& battle.living) {
        write_line(event_of(EventKind::lost_control, battle, unit));
    }
}

void Playback::add(const std::vector<Event>& events, const Battle& after) {
    after_ = after;
    for (const Event& event : events) {
        queue_.push_back(event);
        if (event.kind != EventKind::retaliated) continue;
        // A destroyed stack is seen to strike back before it falls.
        const auto fall = std::ranges::find_if(queue_, [&](const Event& earlier) {
            return earlier.kind == EventKind::destroyed && earlier.unit == event.attacker;
        });
        if (fall != queue_.end()) std::rotate(fall, fall + 1, queue_.end());
    }
    if (queue_.empty()) shown_ = after_;
}

void Playback::advance(float seconds) {
    for (Flourish& flourish : flourishes_) {
        flourish.progress += seconds / (flourish.art.empty() ? number_seconds : burst_seconds);
    }
    std::erase_if(flourishes_, [](const Flourish& flourish) { return flourish.progress >= 1; });

    elapsed_ += seconds;
    while (!queue_.empty()) {
        const Event& event = queue_.front();
        const Timing timing = timing_of(event.kind);
        if (!landed_ && elapsed_ >= timing.seconds * timing.impact) {
            land(event);
            add_flourishes(event);
        }
        if (elapsed_ < timing.seconds) return;
        elapsed_ -= timing.seconds;
        finish_event();
    }
    elapsed_ = 0;
}

void Playback::skip() {
    while (!queue_.empty()) {
        if (!landed_) land(queue_.front());
        finish_event();
    }
    elapsed_ = 0;
}

Playback::Pose Playback::pose_of(UnitId unit) const {
    Pose pose{.place = place_of(shown_[unit].cell), .faces_left = side_of(unit) == Side::enemy};
    if (queue_.empty()) return pose;
    const Event& event = queue_.front();
    const ui::Point way = place_of(event.cell) - place_of(event.from);
    if (is_attack(event) && event.attacker == unit) {
        turn_towards(pose, way);
        const float reach = event.kind == EventKind::shot ? -0.06F / way.length() : 0.5F;
        pose.place = pose.place + way * (reach * std::pow(arch(progress()), 2.0F));
    }
    if (event.unit != unit) return pose;

    if (event.kind == EventKind::walked || event.kind == EventKind::flew) {
        turn_towards(pose, way);
        pose.place = place_of(event.from) + way * progress();
        pose.lift = arch(progress()) * (event.kind == EventKind::flew ? 0.6F : 0.07F);
    } else if (event.kind == EventKind::teleported) {
        pose.tint = pose.tint.faded(progress());
    } else if (event.kind == EventKind::destroyed) {
        pose.tint = hurt_tint.faded(1 - progress());
    } else if (landed_ && event.damage > 0) {
        pose.tint = hurt_tint;
    }
    return pose;
}

std::optional<Playback::Missile> Playback::missile() const {
    if (queue_.empty() || queue_.front().kind != EventKind::shot || landed_) return std::nullopt;
    const Event& event = queue_.front();
    const Unit& shooter = shown_[event.attacker];
    const bool magic = shooter.figures.has(Ability::magic_shots);
    const std::string_view thrown =
        shooter.troop == Troop::giants ? "bounty/battle/boulder" : "bounty/battle/arrow";

    // A parabola, and its slope.
    const float along = progress() / timing_of(event.kind).impact;
    const ui::Point way = place_of(event.cell) - place_of(event.from);
    const ui::Point up{0, magic ? 0 : -0.5F * std::abs(way.x)};
    return Missile{magic ? "bounty/battle/bolt" : thrown,
                   place_of(event.from) + way * along + up * (along * (1 - along)),
                   way + up * (1 - 2 * along)};
}

float Playback::progress() const {
    const float seconds = timing_of(queue_.front().kind).seconds;
    return seconds > 0 ? std::min(elapsed_ / seconds, 1.0F) : 0;
}

void Playback::land(const Event& event) {
    landed_ = true;
    write_line(event);
    if (event.kind == EventKind::round_began) shown_.round = event.amount;
    if (event.kind == EventKind::round_began || event.kind == EventKind::ended) return;

    Unit& unit = shown_[event.unit];
    unit.cell = event.cell;
    unit.count = event.count;
    unit.injury = static_cast<std::int16_t>(event.injury);
    switch (event.kind) {
        case EventKind::frozen: return shown_.frozen.add(event.unit);
        case EventKind::thawed: return shown_.frozen.remove(event.unit);
        case EventKind::lost_control: return shown_.out_of_control.add(event.unit);
        case EventKind::regained_control: return shown_.out_of_control.remove(event.unit);
        default: return;
    }
}

void Playback::finish_event() {
    if (queue_.front().kind == EventKind::destroyed) shown_.living.remove(queue_.front().unit);
    queue_.pop_front();
    landed_ = false;
    if (queue_.empty()) {
        shown_ = after_;
        return;
    }
    const Event& next = queue_.front();
    if (next.kind == EventKind::walked || next.kind == EventKind::flew) shown_.acting = next.unit;
    if (next.kind == EventKind::struck || next.kind == EventKind::shot) {
        shown_.acting = next.attacker;
    }
}

void Playback::write_line(const Event& event) {
    Line line{log_text(shown_, event), side_of(is_attack(event) ? event.attacker : event.unit)};
    if (event.kind == EventKind::cast || event.kind == EventKind::blasted) line.actor = Side::hero;
    if (event.kind == EventKind::round_began || event.kind == EventKind::ended) line.actor.reset();
    if (event.kind == EventKind::walked && !log_.empty() && log_.back().text == line.text) return;
    log_.push_back(line);
    if (log_.size() > log_lines_kept) log_.pop_front();
}

void Playback::add_flourishes(const Event& event) {
    const ui::Point place = place_of(event.cell);
    if (event.kind == EventKind::cast) {
        flourishes_.push_back({.place = place, .art = burst_of(event.spell)});
    }
    if (event.kind == EventKind::teleported) {
        flourishes_.push_back({.place = place, .art = burst_of(Spell::teleport)});
    }
    const auto [text, color] = caption_of(event);
    if (text.empty()) return;
    // Two captions at one cell would be unreadable, so the newer takes the older's place.
    std::erase_if(flourishes_, [&](const Flourish& older) {
        return older.place == place && older.art.empty() && older.progress < 0.4F;
    });
    flourishes_.push_back({place, text, color});
}

}  // namespace regalia::bounty::battle
