#pragma once

#include <optional>
#include <string>

#include "bounty/adventure/queries.h"
#include "bounty/screens/adventure/quest.h"

namespace regalia::bounty::adventure {

/// The choice of a troop and a number, at the home castle or a dwelling.
class Recruiter {
public:
    static constexpr float height = 290;

    explicit Recruiter(Quest& quest) : quest_(quest) {}
    void show(ui::Gui& gui, ui::Rect room);

private:
    void show_offers(ui::Gui& gui, ui::Rect strip, const std::vector<Offer>& on_offer);
    void show_count(ui::Gui& gui, ui::Rect row, int most);
    void follow_digits(ui::Gui& gui);

    Quest& quest_;
    int chosen_ = 0;
    std::optional<int> count_;  ///< The most that can be had, until the player chooses.
    bool typing_ = false;
};

/// What taking on a stack would mean for pay, morale and control.
std::string prospects_of(const State& state, Stack joiners);

}  // namespace regalia::bounty::adventure
