#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace regalia {

/// A vector stored in place, so that a state that holds one is copied without allocating.
template <class T, std::uint16_t Capacity>
class FixedVector {
public:
    using value_type = T;

    static constexpr std::size_t max_size() { return Capacity; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    const T& back() const { return items_[size_ - 1]; }

    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }

    void pop_back() {
        assert(size_ > 0);
        --size_;
    }

    void clear() { size_ = 0; }

private:
    std::uint16_t size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace regalia
