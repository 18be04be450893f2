#pragma once

#include <ember/core/arithmetic.hpp>

#include <span>

namespace ember::reference {

/// A row whose sides meet, so that any column can be read.
template <class Value> struct Wrapped {
    std::span<const Value> values;

    int operator[](int x) const { return values[wrap(x, static_cast<int>(values.size()))]; }
};

} // namespace ember::reference
