#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/fields.h"

namespace regalia {

using Hash = std::uint64_t;

Hash hash_bytes(std::string_view bytes);

/// Sixteen hexadecimal digits: JSON numbers cannot carry 64 bits to every reader.
std::string hash_text(Hash hash);

/// Visits the integers that stand for a value, which do not depend on its padding.
template <class T, class Visit>
void visit_integers(const T& value, const Visit& visit) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        visit(value);
    } else if constexpr (HasFields<T>) {
        T::fields(value, [&](const char*, const auto& field) { visit_integers(field, visit); });
    } else if constexpr (HasStoredForm<T>) {
        visit_integers(value.stored(), visit);
    } else if constexpr (Optional<T>) {
        visit(value.has_value());
        if (value) visit_integers(*value, visit);
    } else {
        visit(static_cast<std::uint32_t>(value.size()));
        for (const auto& item : value) visit_integers(item, visit);
    }
}

/// Hashes those integers' bytes, lowest first. A small value takes no allocation.
template <class T>
Hash hash_of(const T& value) {
    static_assert(std::endian::native == std::endian::little);
    std::size_t size = 0;
    visit_integers(value, [&](auto integer) { size += sizeof(integer); });

    std::array<char, 1024> small;  // NOLINT(*-member-init): only what is written is read.
    std::string large(size > small.size() ? size : 0, '\0');
    char* const start = large.empty() ? small.data() : large.data();
    char* next = start;
    visit_integers(value, [&](auto integer) {
        std::memcpy(next, &integer, sizeof(integer));
        next += sizeof(integer);
    });
    return hash_bytes({start, size});
}

}  // namespace regalia
