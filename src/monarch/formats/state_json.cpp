#include "core/json_fields.h"
#include "monarch/formats/monarch.h"
#include "monarch/rules/invariants.h"

namespace regalia::monarch {

Json Monarch::write_state(const State& state) {
    return to_json(state);
}

State Monarch::read_state(const JsonReader& reader) {
    auto state = from_json<State>(reader);
    blaming(reader.place(), [&] { verify(state); });
    return state;
}

}  // namespace regalia::monarch
