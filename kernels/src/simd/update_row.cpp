// A vector source: compiled once for each instruction set. See cmake/VectorSource.cmake.

#include "blaze.hpp"
#include "deschamps.hpp"
#include "love.hpp"
#include "psx.hpp"
#include "rise.hpp"

namespace ember::simd {

template <class Arch> void UpdateRow<Arch>::run(const RowJob& job) {
    switch (job.rule) {
    case RuleId::blaze:
        return blaze_row<Arch>(job);
    case RuleId::rise:
    case RuleId::ember:
        return rise_row<Arch>(job);
    case RuleId::psx:
        return psx_row<Arch>(job);
    case RuleId::deschamps:
        return deschamps_row<Arch>(job);
    case RuleId::love:
        return love_row<Arch>(job);
    }
}

template struct UpdateRow<xsimd::EMBER_ARCH>;

} // namespace ember::simd
