#pragma once

#include <ember/core/arithmetic.hpp>

namespace ember::ladder {

/// Says which slot of memory holds each row, so that a step needs only one slot to spare.
///
/// A new row replaces the old row two heights down. That one was read last, so it is still in the
/// cache, and the step goes forward through memory.
class Ring {
public:
    explicit Ring(int rows) : slots_(rows + 1) {}

    [[nodiscard]] int slots() const { return slots_; }
    [[nodiscard]] int slot_of(int height) const { return wrap(first_ + height, slots_); }
    [[nodiscard]] int next_slot_of(int height) const { return slot_of(height - 2); }

    void finish_step() { first_ = next_slot_of(0); }

private:
    int slots_;
    int first_ = 0;
};

} // namespace ember::ladder
