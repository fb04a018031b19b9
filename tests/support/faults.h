#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/error.h"

// For making faulty input and seeing what is said about it.

namespace regalia::test {

inline constexpr std::string_view no_error = "(no error)";

/// The message of the Error that `work` throws, or `no_error`.
template <class Work>
std::string error_of(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return std::string(no_error);
}

/// `text` with the first `old` replaced. It must be there, or the test would prove nothing.
inline std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
    const std::size_t at = text.find(old);
    if (at == std::string_view::npos) throw std::logic_error(std::string(old) + " is not there");
    return std::string(text).replace(at, old.size(), with);
}

inline std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int count = 0; count < times; ++count) result += text;
    return result;
}

}  // namespace regalia::test
