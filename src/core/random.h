#pragma once

#include <cstdint>

namespace regalia {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform, which the
/// standard distributions do not.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : counter_(seed) {}

    /// A number from 0 to `bound` - 1.
    int below(int bound) {
        const std::uint64_t fraction = next() >> 32;
        return static_cast<int>((fraction * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// A number from `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }

    bool percent(int chance) { return below(100) < chance; }

    static void fields(auto& self, auto&& field) { field("counter", self.counter_); }

private:
    std::uint64_t next() {
        counter_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = counter_;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    std::uint64_t counter_ = 0;
};

}  // namespace regalia
