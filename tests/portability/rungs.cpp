// Verifies the ladder's own fires on this CPU's best instruction set. Like ember-checksums it needs
// only the engine, so it builds for other CPUs. With any argument it leaves out the scalar rungs.

#include "ladder/rungs.hpp"

#include <ember/verify/verifier.hpp>

#include <iostream>

int main(int argc, char** /*argv*/) try {
    using namespace ember;
    Verifier verifier(rise_rule, {.seed = 1});
    int surprises = 0;
    for (const ladder::Rung& rung : ladder::rungs()) {
        if (rung.make_fire == nullptr || (argc > 1 && !rung.kernel.vectorised)) {
            continue;
        }
        const Verdict verdict = verifier.check(rung.kernel).statistical_verdict();
        const bool is_expected =
            verdict == (rung.is_wrong ? Verdict::different : Verdict::equivalent);
        std::cout << "rung " << rung.id << " on " << name_of(best_isa()) << ": "
                  << (is_expected ? "as expected" : "FAILED") << '\n';
        surprises += is_expected ? 0 : 1;
    }
    return surprises == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
