#include "vector_operations.hpp"
#include "workloads.hpp"

#include <ember/core/dispatch.hpp>

#include <bit>

namespace ember::bench {
namespace {

constexpr int rounds = 100'000;

class ClockProbe final : public Workload {
public:
    void run_batch(Tally& tally) override {
        std::uint64_t bits = 1;
#pragma GCC unroll 8
        for (int round = 0; round < rounds; ++round) {
            bits = std::rotl(bits, 7);
            // The compiler must finish each rotation, and may not merge it with the next.
            asm volatile("" : "+r"(bits));
        }
        tally.operations += rounds;
    }
};

class VectorProbe final : public Workload {
public:
    using Operations = std::uint32_t (*)(std::uint32_t, int);

    explicit VectorProbe(Operations operate) : operate_(operate) {}

    void run_batch(Tally& tally) override {
        seed_ = operate_(seed_, rounds);
        tally.operations += std::int64_t{rounds} * operations_per_round;
    }

private:
    Operations operate_;
    std::uint32_t seed_ = 1;
};

} // namespace

std::unique_ptr<Workload> make_clock_probe() {
    return std::make_unique<ClockProbe>();
}

std::unique_ptr<Workload> make_vector_probe(Isa isa) {
    return std::make_unique<VectorProbe>(dispatch<IndependentOperations>(isa));
}

std::unique_ptr<Workload> make_vector_chain_probe(Isa isa) {
    return std::make_unique<VectorProbe>(dispatch<ChainedOperations>(isa));
}

} // namespace ember::bench
