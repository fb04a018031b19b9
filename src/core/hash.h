#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/fields.h"

namespace regalia {

using Hash = std::uint64_t;

Hash hash_bytes(std::string_view bytes);

/// Sixteen hexadecimal digits: JSON numbers cannot carry 64 bits to every reader.
std::string hash_text(Hash hash);

/// Appends a value's fields as bytes that do not depend on padding or byte order.
template <class T>
void append_bytes(std::string& bytes, const T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        for (unsigned byte = 0; byte < sizeof(T); ++byte) {
            bytes.push_back(static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * byte)));
        }
    } else if constexpr (HasFields<T>) {
        T::fields(value, [&](const char*, const auto& field) { append_bytes(bytes, field); });
    } else if constexpr (HasStoredForm<T>) {
        append_bytes(bytes, value.stored());
    } else if constexpr (Optional<T>) {
        append_bytes(bytes, value.has_value());
        if (value) append_bytes(bytes, *value);
    } else {
        append_bytes(bytes, static_cast<std::uint32_t>(value.size()));
        for (const auto& item : value) append_bytes(bytes, item);
    }
}

template <class T>
Hash hash_of(const T& value) {
    std::string bytes;
    append_bytes(bytes, value);
    return hash_bytes(bytes);
}

}  // namespace regalia
