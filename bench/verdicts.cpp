#include "verdicts.hpp"

namespace ember::bench {

std::string_view Verdicts::of(const Engine& engine) {
    const auto& [rule, kernel, options] = engine;
    if (kernel.name == "reference") {
        return verdict::reference;
    }

    // The check bit for bit covers every instruction set. Without it, each needs its statistics.
    const Isa isa = kernel.uses_fast_draws ? best_isa() : options.isa;
    std::string_view& known = known_[{rule.id, isa, kernel.name}];
    if (known.empty()) {
        const VerifyOptions verify_options{.seed = 1, .kernel = {.isa = isa}};
        Verifier& verifier =
            verifiers_.try_emplace({rule.id, isa}, rule, verify_options).first->second;
        const Verification verification = verifier.check(kernel);
        const std::string_view if_passed =
            verification.exact ? verdict::identical : verdict::equivalent;
        known = verification.passed() ? if_passed : verdict::failed;
    }
    return known;
}

} // namespace ember::bench
