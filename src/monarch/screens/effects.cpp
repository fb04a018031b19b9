#include "monarch/screens/effects.h"

#include <fmt/core.h>

#include <utility>

#include "monarch/screens/look.h"
#include "ui/numbers.h"

namespace regalia::monarch {
namespace {

constexpr std::string_view ruin = "monarch/ruin";
constexpr std::size_t max_effects = 80;
constexpr float smallest_tile_with_numbers = 24;
constexpr float number_lifetime = 0.7F;

}  // namespace

void Effects::follow(const Event& event) {
    switch (event.kind) {
        case EventKind::blow:
            if (event.amount == 0) return;
            add({event.tile, "monarch/clash", 0.7F, 0.18F});
            return add({.tile = event.tile,
                        .lifetime = number_lifetime,
                        .text = fmt::format("−{}", ui::abridged(event.amount))});
        case EventKind::work: return add({event.tile, "monarch/dust", 0.8F, 0.4F});
        case EventKind::base_destroyed: return add({event.tile, "monarch/dust", 1.3F, 0.6F});
        case EventKind::kingdom_fell: return add({event.tile, ruin, 3, 5});
        case EventKind::tax_collected:
            if (event.side != player_side || event.amount == 0) return;
            return add({.tile = event.tile + Direction::north,
                        .lifetime = 1.1F,
                        .text = fmt::format("+{}", ui::grouped(event.amount)),
                        .color = ui::colors::bright_gold});
        default: return;
    }
}

void Effects::mark(Tile tile) {
    add({tile, "ui/target", 1.25F, 0.5F});
}

void Effects::add(Effect effect) {
    // One of a kind to a tile, or a long fight would bury the fighters.
    const bool showing = std::ranges::any_of(effects_, [&](const Effect& other) {
        return other.tile == effect.tile && other.sprite == effect.sprite &&
               other.size == effect.size;
    });
    if (!showing && effects_.size() < max_effects) effects_.push_back(std::move(effect));
}

void Effects::age(float seconds) {
    for (Effect& effect : effects_) effect.age += seconds;
    std::erase_if(effects_, [](const Effect& effect) { return effect.age >= effect.lifetime; });
}

void Effects::draw(ui::Canvas& canvas, const ui::TileView& view, Height height) const {
    for (const Effect& effect : effects_) {
        if ((effect.sprite == ruin) != (height == Height::ground)) continue;
        const float spent = effect.age / effect.lifetime;
        const ui::Color color = effect.color.faded(2 - 2 * spent);
        if (!effect.sprite.empty()) {
            canvas.sprite({effect.sprite}, view.square(centre_of(effect.tile), effect.size), color);
        } else if (view.tile >= smallest_tile_with_numbers) {
            const ui::Point place =
                view.to_screen(centre_of(effect.tile) - ui::Point{0, 0.6F + 0.6F * spent});
            canvas.text(effect.text, ui::Rect::around(place, 90, 20),
                        {15, color, ui::Align::centre, ui::Face::bold, true});
        }
    }
}

}  // namespace regalia::monarch
