#include "suite.hpp"

#include <ember/core/bands.hpp>
#include <ember/core/isa.hpp>

#include <string>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::AddCustomContext("best_isa", std::string(name_of(ember::best_isa())));
    benchmark::AddCustomContext("threads", std::to_string(ember::hardware_threads()));

    ember::bench::add_baselines();
    ember::bench::add_ceiling();
    ember::bench::add_kernels();
    ember::bench::add_frames();

    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
