// Prints checksums of fixed fires, which must be those in checksums.txt on every machine. It needs
// only the engine, so it builds for other CPUs and for ThreadSanitizer.

#include <ember/core/simulation.hpp>
#include <ember/kernels/simd.hpp>

#include <iostream>
#include <set>
#include <vector>

namespace ember::test {
namespace {

/// Of three frames, under a changing wind and fuel.
std::uint64_t checksum(const Rule& rule, Size size, Kernel& kernel) {
    Simulation fire({.rule = rule, .size = size, .seed = 42});
    std::uint64_t sum = 0;
    for (const double wind : {0.0, 0.75, -0.5}) {
        fire.set_wind(wind);
        fire.set_fuel(1 - wind * wind);
        fire.advance(kernel, 11);
        fire.step(kernel);
        for (int height = 0; height < size.height; ++height) {
            for (const Heat cell : fire.grid().row(height)) {
                sum = derive_key(sum, cell);
            }
        }
    }
    return sum;
}

std::vector<std::unique_ptr<Kernel>> fast_kernels() {
    std::vector<std::unique_ptr<Kernel>> kernels;
    for (const Isa isa : available_isas()) {
        kernels.push_back(make_simd_kernel(isa));
    }
    for (const int threads : {2, 3, 16}) {
        kernels.push_back(make_parallel_kernel(best_isa(), {.threads = threads, .band_rows = 2}));
    }
    return kernels;
}

void print_checksums() {
    const auto kernels = fast_kernels();
    for (const Rule& rule : rules) {
        for (const Size size : {Size{3, 40}, Size{128, 50}, Size{333, 222}}) {
            // Kernels that disagree put several checksums on the line.
            std::set<std::uint64_t> sums;
            for (const auto& kernel : kernels) {
                sums.insert(checksum(rule, size, *kernel));
            }
            std::cout << rule.name << ' ' << size.width << 'x' << size.height;
            for (const std::uint64_t sum : sums) {
                std::cout << ' ' << sum;
            }
            std::cout << '\n';
        }
    }
}

} // namespace
} // namespace ember::test

int main() try {
    std::cerr << "instruction set: " << name_of(ember::best_isa()) << '\n';
    ember::test::print_checksums();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
