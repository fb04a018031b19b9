#include "bounty/adventure/defeat.h"

#include "bounty/adventure/movement.h"

namespace regalia::bounty::adventure {

void suffer_defeat(State& state, DefeatCause cause, Events events) {
    state.pending.reset();
    state.hero.army = {consolation_stack};
    state.hero.siege_weapons = false;
    events.add(Defeated{cause});
    transport(state, {home_continent, doorstep_of(state.world().home)}, Passage::defeat, events);
}

}  // namespace regalia::bounty::adventure
