// ./ember fuzz runs this under libFuzzer.

#include "input_properties.hpp"

#include <cstdint>
#include <stdexcept>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    const std::string_view broken = ember::test::broken_promise({bytes, bytes + count});
    if (!broken.empty()) {
        throw std::logic_error(std::string(broken));
    }
    return 0;
}
