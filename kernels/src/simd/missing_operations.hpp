#pragma once

// Operations that xsimd 14.2 lacks. This is the only place with intrinsics.

#include <xsimd/xsimd.hpp>

#include <cstdint>

namespace ember::simd {

template <class Arch> using Bytes = xsimd::batch<std::uint8_t, Arch>;
template <class Arch> using BytePairs = xsimd::batch<std::uint16_t, Arch>;

/// The upper 16 bits of each 32-bit product.
template <class Arch> BytePairs<Arch> multiply_high(BytePairs<Arch> left, BytePairs<Arch> right) {
#if XSIMD_WITH_AVX512BW
    return _mm512_mulhi_epu16(left, right);
#elif XSIMD_WITH_AVX2
    return _mm256_mulhi_epu16(left, right);
#elif XSIMD_WITH_SSE2
    return _mm_mulhi_epu16(left, right);
#elif XSIMD_WITH_WASM
    return wasm_i16x8_shuffle(wasm_u32x4_extmul_low_u16x8(left, right),
                              wasm_u32x4_extmul_high_u16x8(left, right), 1, 3, 5, 7, 9, 11, 13, 15);
#else
    const uint32x4_t first_half = vmull_u16(vget_low_u16(left), vget_low_u16(right));
    const uint32x4_t second_half = vmull_high_u16(left, right);
    return vuzp2q_u16(vreinterpretq_u16_u32(first_half), vreinterpretq_u16_u32(second_half));
#endif
}

/// Narrows values under 256 to bytes: eight from `first`, eight from `second`, and so on in turn.
template <class Arch> Bytes<Arch> pack_by_eights(BytePairs<Arch> first, BytePairs<Arch> second) {
#if XSIMD_WITH_AVX512BW
    return _mm512_packus_epi16(first, second);
#elif XSIMD_WITH_AVX2
    return _mm256_packus_epi16(first, second);
#elif XSIMD_WITH_SSE2
    return _mm_packus_epi16(first, second);
#elif XSIMD_WITH_WASM
    return wasm_u8x16_narrow_i16x8(first, second);
#else
    return vuzp1q_u8(vreinterpretq_u8_u16(first), vreinterpretq_u8_u16(second));
#endif
}

/// A factor that the compiler cannot see. GCC would turn a product with a constant into several
/// shifts and adds, which is slower here.
template <class Arch> BytePairs<Arch> hidden_factor(std::uint16_t value) {
    asm("" : "+r"(value));
    return BytePairs<Arch>(value);
}

/// Compares bytes as signed numbers, which x86 does in one instruction.
template <class Arch>
xsimd::batch_bool<std::uint8_t, Arch> signed_greater(Bytes<Arch> left, Bytes<Arch> right) {
    const auto greater =
        xsimd::bitwise_cast<std::int8_t>(left) > xsimd::bitwise_cast<std::int8_t>(right);
    return xsimd::batch_bool_cast<std::uint8_t>(greater);
}

/// x86 has no byte shift, and xsimd's `bitwise_rshift<Bits>` masks the wrong bits of a wider one.
template <int Bits, class Arch> Bytes<Arch> shift_bytes_right(Bytes<Arch> bytes) {
    const BytePairs<Arch> shifted = xsimd::bitwise_cast<std::uint16_t>(bytes) >> Bits;
    return xsimd::bitwise_cast<std::uint8_t>(shifted) & Bytes<Arch>(0xFF >> Bits);
}

} // namespace ember::simd
