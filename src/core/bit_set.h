#pragma once

#include <bit>
#include <initializer_list>

#include "core/names.h"

namespace regalia {

/// A set of an enum's values in one word. It is walked in rising order.
template <class Item, class Word>
class BitSet {
public:
    struct Iterator {
        Word rest = 0;

        constexpr Item operator*() const { return static_cast<Item>(std::countr_zero(rest)); }
        constexpr void operator++() { rest &= static_cast<Word>(rest - 1); }
        bool operator==(const Iterator&) const = default;
    };

    constexpr BitSet() = default;
    constexpr BitSet(std::initializer_list<Item> items) {
        for (const Item item : items) add(item);
    }

    static constexpr BitSet from_bits(unsigned bits) {
        BitSet set;
        set.bits_ = static_cast<Word>(bits);
        return set;
    }

    constexpr Word bits() const { return bits_; }
    constexpr bool has(Item item) const { return (bits_ & bit(item)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr Item first() const { return *begin(); }
    constexpr Iterator begin() const { return {bits_}; }
    constexpr Iterator end() const { return {}; }

    constexpr void add(Item item) { bits_ |= bit(item); }
    constexpr void remove(Item item) { bits_ &= static_cast<Word>(~bit(item)); }

    constexpr BitSet operator|(BitSet other) const { return from_bits(bits_ | other.bits_); }
    constexpr BitSet operator&(BitSet other) const { return from_bits(bits_ & other.bits_); }
    constexpr BitSet operator-(BitSet other) const { return from_bits(bits_ & ~other.bits_); }
    bool operator==(const BitSet&) const = default;

    static void fields(auto& self, auto&& field) { field("bits", self.bits_); }

private:
    static constexpr Word bit(Item item) { return static_cast<Word>(1U << index_of(item)); }

    Word bits_ = 0;
};

}  // namespace regalia
