#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace regalia {

/// A vector stored in place, so that a state that holds one is copied without allocating.
template <class T, std::uint16_t Capacity>
class FixedVector {
public:
    using value_type = T;

    FixedVector() = default;
    FixedVector(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    static constexpr std::size_t max_size() { return Capacity; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    const T& back() const { return items_[size_ - 1]; }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    T& operator[](std::size_t index) { return items_[index]; }

    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }

    void pop_back() {
        assert(size_ > 0);
        --size_;
    }

    /// Removes one item; those after it move up.
    void erase(std::size_t index) {
        assert(index < size_);
        std::move(begin() + index + 1, end(), begin() + index);
        --size_;
    }

    void clear() { size_ = 0; }

    bool operator==(const FixedVector& other) const { return std::ranges::equal(*this, other); }

private:
    std::uint16_t size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace regalia
