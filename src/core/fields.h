#pragma once

#include <concepts>
#include <optional>
#include <string_view>

// A struct lists its fields once, and that list drives save, load and hash:
//
//     static void fields(auto& self, auto&& field) { field("funds", self.funds); }
//
// A field is a bool, an integer, a named enum, a string, an optional, a list or such a struct.

namespace regalia {

template <class T>
concept HasFields = requires(T& value) { T::fields(value, [](const char*, auto&) {}); };

/// A class that keeps caches. It is stored in a plainer form, and rebuilds them from that.
template <class T>
concept HasStoredForm = requires(const T& value) {
    { T::from_stored(value.stored()) } -> std::same_as<T>;
};

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept Text = std::convertible_to<T, std::string_view>;

}  // namespace regalia
