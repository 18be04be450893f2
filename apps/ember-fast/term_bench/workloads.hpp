#pragma once

#include "terminal/abilities.hpp"

#include <ember/render/encoder.hpp>
#include <ember/render/palette.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace ember::app {

/// A way to send the fire to a terminal.
struct TermWorkload {
    std::string_view name;
    Size pixels;
    std::function<std::unique_ptr<Encoder>(std::span<const Rgb>)> make_encoder;

    /// The same bytes on every machine.
    [[nodiscard]] std::vector<std::string> frames(int count) const;
};

inline constexpr std::uint64_t term_bench_seed = 1993;

/// Those that a terminal with these abilities can show.
[[nodiscard]] std::vector<TermWorkload> term_workloads(Size terminal, const Abilities& abilities);

} // namespace ember::app
