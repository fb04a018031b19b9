#include "bounty/adventure/invariants.h"
#include "bounty/formats/bounty.h"
#include "core/json_fields.h"

namespace regalia::bounty::adventure {

Json Bounty::write_state(const State& state) {
    return to_json(state);
}

State Bounty::read_state(const JsonReader& reader) {
    auto state = from_json<State>(reader);
    blaming(reader.place(), [&] { verify(state); });
    return state;
}

}  // namespace regalia::bounty::adventure
