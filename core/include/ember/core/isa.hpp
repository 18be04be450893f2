#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ember {

/// An instruction set for vector code.
enum class Isa : std::uint8_t { sse2, avx2, avx512, neon, wasm };

inline constexpr std::array all_isas{Isa::sse2, Isa::avx2, Isa::avx512, Isa::neon, Isa::wasm};

[[nodiscard]] std::string_view name_of(Isa isa);

/// The instruction sets that this CPU has, slowest first.
[[nodiscard]] std::vector<Isa> available_isas();

[[nodiscard]] Isa best_isa();

} // namespace ember
