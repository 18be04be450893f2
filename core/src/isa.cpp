#include <ember/core/dispatch.hpp>
#include <ember/core/isa.hpp>

namespace ember {

std::string_view name_of(Isa isa) {
    constexpr std::array<std::string_view, all_isas.size()> names{"sse2", "avx2", "avx512", "neon",
                                                                  "wasm"};
    return names.at(static_cast<std::size_t>(isa));
}

std::vector<Isa> available_isas() {
    std::vector<Isa> available;
    for_each_target([&]<class Candidate>(Candidate) {
        if (Candidate::available()) {
            available.push_back(Candidate::isa);
        }
    });
    return available;
}

Isa best_isa() {
    return available_isas().back();
}

} // namespace ember
