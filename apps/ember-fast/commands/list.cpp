#include "cli/values.hpp"
#include "commands/commands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ember::app {
namespace {

std::string describe(const auto& entry) {
    return std::string(entry.summary);
}

std::string describe(const KernelEntry& kernel) {
    return kernel.only_rule ? fmt::format("{} ({} only)", kernel.summary, kernel.only_rule->name)
                            : std::string(kernel.summary);
}

std::string describe(const Rule& rule) {
    return fmt::format("{}{}", rule.summary,
                       rule.sweep == Sweep::upward ? " (bottom-up, so on one thread)" : "");
}

template <class Table> std::string section(std::string_view heading, const Table& table) {
    std::string text = fmt::format("{}\n", heading);
    for (const auto& entry : table) {
        text += fmt::format("  {:<10} {}\n", entry.name, describe(entry));
    }
    return text + "\n";
}

std::string as_text() {
    return section("Rules (the first is the default)", rules) +
           section("Kernels (the first is the default)", kernels()) +
           section("Palettes", palettes()) +
           fmt::format("Instruction sets on this CPU (the last is the default)\n  {}\n",
                       fmt::join(names_of(available_isas()), ", "));
}

std::string as_json() {
    nlohmann::ordered_json all;
    for (const Rule& rule : rules) {
        all["rules"].push_back({{"name", rule.name},
                                {"summary", rule.summary},
                                {"levels", rule.levels()},
                                {"steps_per_second", rule.steps_per_second},
                                {"palette", rule.palette},
                                {"one_thread", rule.sweep == Sweep::upward}});
    }
    for (const KernelEntry& kernel : kernels()) {
        auto& entry = all["kernels"].emplace_back();
        entry = {{"name", kernel.name}, {"summary", kernel.summary}};
        for (const Rule& rule : rules) {
            if (kernel.covers(rule)) {
                entry["rules"].push_back(rule.name);
            }
        }
    }
    for (const Palette& palette : palettes()) {
        all["palettes"].push_back({{"name", palette.name}, {"summary", palette.summary}});
    }
    all["isas"] = names_of(available_isas());
    return all.dump(2) + "\n";
}

} // namespace

std::string list(const Options& options) {
    return options.json ? as_json() : as_text();
}

} // namespace ember::app
