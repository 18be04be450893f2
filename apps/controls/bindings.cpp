#include "controls/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace ember::app {
namespace {

struct Binding {
    Key key;
    Action action;
    /// Both are empty if the line before covers this key too.
    std::string_view names{};
    std::string_view meaning{};
};

constexpr auto bindings = std::to_array<Binding>({
    {{'q'}, Action::quit, "q", "quit"},
    {{'?'}, Action::help, "? Esc", "close this help"},
    {{'h'}, Action::help},
    {keys::escape, Action::back},
    {{' '}, Action::pause, "space", "pause"},
    {{'.'}, Action::single_step, ".", "one step"},
    {{'r'}, Action::next_rule, "r", "next rule"},
    {{'k'}, Action::next_kernel, "k", "next kernel"},
    {{'p'}, Action::next_palette, "p", "next palette"},
    {{'a'}, Action::wind_left, "a d", "wind left, right"},
    {{'d'}, Action::wind_right},
    {{'w'}, Action::more_fuel, "w s", "more, less fuel"},
    {{'s'}, Action::less_fuel},
    {{'f'}, Action::put_out_or_relight, "f", "put out, relight"},
    {{'+'}, Action::zoom_in, "+ - wheel", "zoom"},
    {{'='}, Action::zoom_in},
    {{'-'}, Action::zoom_out},
    {{'0'}, Action::zoom_home, "0", "first view"},
    {keys::up, Action::pan_up, "arrows", "pan"},
    {keys::down, Action::pan_down},
    {keys::left, Action::pan_left},
    {keys::right, Action::pan_right},
    {{'g'}, Action::screen_mode, "g"},
    {{'i'}, Action::status, "i", "status line"},
});

std::string help_line(std::string_view names, std::string_view meaning) {
    return fmt::format("{:>12}  {}", names, meaning);
}

} // namespace

std::optional<Action> action_of(Key key) {
    if (key.code >= 'A' && key.code <= 'Z') {
        key.code += 'a' - 'A';
    }
    const auto* const binding = std::ranges::find(bindings, key, &Binding::key);
    return binding != bindings.end() ? std::optional(binding->action) : std::nullopt;
}

std::vector<std::string> key_help(std::string_view screen_mode_help) {
    std::vector<std::string> lines;
    for (const Binding& binding : bindings) {
        if (!binding.names.empty()) {
            lines.push_back(help_line(binding.names, binding.action == Action::screen_mode
                                                         ? screen_mode_help
                                                         : binding.meaning));
        }
    }
    lines.push_back(help_line("left button", "torch; pans when zoomed"));
    lines.push_back(help_line("right button", "torch"));
    return lines;
}

} // namespace ember::app
