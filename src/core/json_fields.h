#pragma once

#include <limits>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/fields.h"
#include "core/json_reader.h"

// JSON for any type that lists its fields (see fields.h).

namespace regalia {

template <class T>
Json to_json(const T& value) {
    if constexpr (std::is_integral_v<T> || Text<T>) {
        return value;
    } else if constexpr (NamedEnum<T>) {
        return name_of(value);
    } else if constexpr (std::is_enum_v<T>) {
        return index_of(value);
    } else if constexpr (HasFields<T>) {
        Json object = Json::object();
        T::fields(value, [&](const char* key, const auto& field) { object[key] = to_json(field); });
        return object;
    } else if constexpr (HasStoredForm<T>) {
        return to_json(value.stored());
    } else if constexpr (Optional<T>) {
        return value ? to_json(*value) : Json();
    } else {
        Json list = Json::array();
        for (const auto& item : value) list.push_back(to_json(item));
        return list;
    }
}

template <class T>
T from_json(const JsonReader& reader);

template <HasFields T>
T struct_from_json(const JsonReader& reader) {
    T value{};
    std::vector<std::string_view> keys;
    T::fields(value, [&](const char* key, const auto&) { keys.emplace_back(key); });
    reader.allow_only(keys);
    T::fields(value, [&]<class Field>(const char* key, Field& field) {
        field = from_json<Field>(reader[key]);
    });
    return value;
}

template <class List>
List list_from_json(const JsonReader& reader) {
    using Item = typename List::value_type;
    List list{};
    std::size_t index = 0;
    for (const JsonReader& item : reader.items(list.size(), list.max_size())) {
        if constexpr (requires { list.clear(); }) {
            list.push_back(from_json<Item>(item));
        } else {
            list[index++] = from_json<Item>(item);
        }
    }
    return list;
}

/// Checks types and sizes. Whether the values make sense together is the game's to check.
template <class T>
T from_json(const JsonReader& reader) {
    if constexpr (std::same_as<T, bool>) {
        return reader.boolean();
    } else if constexpr (std::same_as<T, std::uint64_t>) {
        return reader.unsigned_integer();
    } else if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        return static_cast<T>(reader.integer(Limits::min(), Limits::max()));
    } else if constexpr (Text<T>) {
        return reader.text();
    } else if constexpr (NamedEnum<T>) {
        return reader.named<T>();
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(from_json<std::underlying_type_t<T>>(reader));
    } else if constexpr (HasFields<T>) {
        return struct_from_json<T>(reader);
    } else if constexpr (HasStoredForm<T>) {
        const auto stored = from_json<typename T::Stored>(reader);
        return blaming(reader.place(), [&] { return T::from_stored(stored); });
    } else if constexpr (Optional<T>) {
        return reader.is_null() ? T() : T(from_json<typename T::value_type>(reader));
    } else {
        return list_from_json<T>(reader);
    }
}

}  // namespace regalia
