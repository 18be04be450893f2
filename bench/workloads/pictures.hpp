#pragma once

#include "subject.hpp"

#include <vector>

namespace ember::bench {

/// A whole frame of `ember-window` at 4K, and a plain copy of as many pixels.
[[nodiscard]] std::vector<Subject> plan_window(const Engine& engine);

/// Each file format at 480p and 4K, from a developed fire's grid to the file's bytes.
[[nodiscard]] std::vector<Subject> plan_recordings(const Engine& engine);

} // namespace ember::bench
