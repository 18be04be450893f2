#pragma once

#include <ember/core/isa.hpp>

#include <xsimd/config/xsimd_arch.hpp>

#include <stdexcept>
#include <string>

namespace ember {

/// The xsimd architectures that `ember_add_vector_source` in CMake compiles for.
template <Isa Set, class XsimdArch> struct Target {
    static constexpr Isa isa = Set;
    using Arch = XsimdArch;

    [[nodiscard]] static bool available() { return xsimd::available_architectures().has(Arch{}); }
};

template <class Visitor> void for_each_target(Visitor visit) {
#ifdef __x86_64__
    visit(Target<Isa::sse2, xsimd::sse2>{});
    visit(Target<Isa::avx2, xsimd::avx2>{});
    visit(Target<Isa::avx512, xsimd::avx512bw>{});
#elif defined(__wasm__)
    visit(Target<Isa::wasm, xsimd::wasm>{});
#else
    visit(Target<Isa::neon, xsimd::neon64>{});
#endif
}

/// Returns `&Function<Arch>::run` for the xsimd architecture of `isa`. A vector source defines
/// that function. Throws `std::invalid_argument` if this CPU lacks `isa`.
template <template <class Arch> class Function> auto dispatch(Isa isa) {
    decltype(&Function<xsimd::default_arch>::run) chosen = nullptr;
    for_each_target([&]<class Candidate>(Candidate) {
        if (Candidate::isa == isa && Candidate::available()) {
            chosen = &Function<typename Candidate::Arch>::run;
        }
    });
    if (chosen == nullptr) {
        throw std::invalid_argument("this CPU lacks " + std::string(name_of(isa)));
    }
    return chosen;
}

} // namespace ember
