#pragma once

#include "subject.hpp"

#include <ember/verify/verifier.hpp>

#include <map>
#include <string_view>
#include <tuple>

namespace ember::bench {

/// A row's label is one of these, or empty if it times no kernel.
namespace verdict {
inline constexpr std::string_view identical = "identical";
inline constexpr std::string_view equivalent = "equivalent";
inline constexpr std::string_view failed = "FAILED";
/// It failed, as it was meant to.
inline constexpr std::string_view rejected = "rejected";
inline constexpr std::string_view reference = "reference";
inline constexpr std::string_view unchecked = "unchecked";
} // namespace verdict

/// Runs the checks of `ember-fast verify`, once for each kernel and rule.
class Verdicts {
public:
    [[nodiscard]] std::string_view of(const Engine& engine);

private:
    std::map<std::pair<RuleId, Isa>, Verifier> verifiers_;
    std::map<std::tuple<RuleId, Isa, std::string_view>, std::string_view> known_;
};

} // namespace ember::bench
