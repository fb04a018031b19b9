#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace regalia {

/// A fault in something that the user gave us or asked for. The message is for that user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Runs `work`, and puts `place` in front of the message of any Error that it throws.
template <class Work>
auto blaming(std::string_view place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(std::string(place) + ": " + error.what());
    }
}

}  // namespace regalia
