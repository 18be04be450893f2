#pragma once

#include "subject.hpp"
#include "terminal/canvas.hpp"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace ember::bench {

using MakeEncoder = std::function<std::unique_ptr<Encoder>(std::span<const Rgb>)>;

[[nodiscard]] std::vector<Rgb> default_colors(const Rule& rule);

/// What `ember-fast` uses with these flags.
[[nodiscard]] MakeEncoder shipped_encoder(ColorMode color, Glyphs glyphs);

/// The encoders alone, on developed fires. Rows of one fire encode the same pictures.
[[nodiscard]] std::vector<Subject> plan_text_encodings(const Engine& engine);
[[nodiscard]] std::vector<Subject> plan_image_encodings(const Engine& engine);

/// The case study's ladder of bytes, for the rules that it follows.
[[nodiscard]] std::vector<Subject> plan_byte_ladder(const Engine& engine);

} // namespace ember::bench
