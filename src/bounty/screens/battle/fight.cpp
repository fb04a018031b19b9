#include "bounty/screens/battle/fight.h"

#include <utility>

#include "bounty/battle/stalemate.h"
#include "bounty/screens/battle/look.h"
#include "bounty/screens/battle/words.h"
#include "core/error.h"

namespace regalia::bounty::battle {
namespace {

constexpr float seconds_before_result = 0.45F;
constexpr float seconds_between_still_actions = 0.4F;

Troop mightiest_enemy(const Battle& battle) {
    const Unit* best = &battle[unit_in(Side::enemy, 0)];
    for (const UnitId id : units_of(Side::enemy)) {
        if (battle[id].figures.hit_points > best->figures.hit_points) best = &battle[id];
    }
    return best->troop;
}

}  // namespace

Fight::Fight(std::unique_ptr<BattleHost> host, BattleLook look)
    : playback(host->opening(), host->prelude()),
      host_(std::move(host)),
      look_(std::move(look)),
      battle_(host_->opening()) {
    if (look_.enemy_portrait.empty()) look_.enemy_portrait = art_of(mightiest_enemy(battle_));
}

void Fight::give(const std::vector<Command>& commands) {
    playback.skip();
    aim.reset();
    rest_ = 0;
    for (const Command& command : commands) {
        Refusal refusal = check(battle_, command);
        if (!refusal) refusal = host_->submit(command);
        if (refusal) {
            automatic = false;
            throw Error(sentence(*refusal));
        }
        std::vector<Event> events;
        apply(battle_, command, Events(events));
        playback.add(events, battle_);
    }
}

void Fight::resolve() {
    while (why_not_automatic().empty()) give({{Action::automatic}});
    playback.skip();
}

std::string_view Fight::why_not_automatic() const {
    if (battle_.ending) return "The battle is over.";
    return is_stalling(battle_) ? "Neither side is getting anywhere. Give an order yourself." : "";
}

void Fight::advance(float seconds, bool animated) {
    if (!animated) playback.skip();
    playback.advance(seconds);
    if (playback.is_behind()) return;
    rest_ += seconds;
    automatic = automatic && why_not_automatic().empty();
    if (automatic && (animated || rest_ >= seconds_between_still_actions)) {
        give({{Action::automatic}});
        if (!animated) playback.skip();
    }
}

bool Fight::is_over() const {
    return battle_.ending && !playback.is_behind() && rest_ >= seconds_before_result;
}

int winning_percent(const std::function<Battle(int)>& trial) {
    constexpr int trials = 200;
    int wins = 0;
    for (int number = 0; number < trials; ++number) {
        Battle battle = trial(number);
        play_out(battle);
        wins += battle.won() ? 1 : 0;
    }
    return wins * 100 / trials;
}

}  // namespace regalia::bounty::battle
