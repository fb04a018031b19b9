#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace regalia {

/// An enum with a `names_of` function beside it that lists its values' names in order.
/// Files and the protocol use those names, never the numbers.
template <class Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires { names_of(Enum{}); };

template <class... Names>
constexpr auto name_list(Names... names) {
    return std::array<std::string_view, sizeof...(names)>{names...};
}

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr int index_of(Enum value) {
    return static_cast<int>(value);
}

template <NamedEnum Enum>
inline constexpr auto names = names_of(Enum{});

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return names<Enum>[index_of(value)];
}

/// Where `name` stands among `choices`. Throws an Error that lists them if it is not there.
std::size_t choose(std::string_view name, std::span<const std::string_view> choices);

template <NamedEnum Enum>
Enum value_named(std::string_view name) {
    return static_cast<Enum>(choose(name, names<Enum>));
}

}  // namespace regalia
