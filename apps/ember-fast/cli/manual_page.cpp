#include "cli/manual_page.hpp"

#include "controls/bindings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ember::app {
namespace {

/// `\&` keeps a line that starts with a dot from being a request.
std::string escaped(std::string_view text) {
    std::string roff = "\\&";
    for (const char letter : text) {
        switch (letter) {
        case '\\':
            roff += "\\e";
            break;
        case '-':
            roff += "\\-";
            break;
        case '\'':
            roff += "\\(aq";
            break;
        case '\n':
            roff += "\n\\&";
            break;
        default:
            roff += letter;
        }
    }
    return roff;
}

std::string unfilled(std::string_view text) {
    return text.empty() ? "" : fmt::format(".PP\n.nf\n{}\n.fi\n", escaped(text));
}

/// Leaves out those that `program` has too, unless it is the command.
std::string flags_of(const CLI::App& command, const CLI::App& program) {
    std::string roff;
    std::vector<std::string> shared;
    for (const CLI::Option* flag : command.get_options()) {
        const CLI::Option* const general = program.get_option_no_throw(flag->get_name());
        if (&command != &program && general != nullptr &&
            general->get_description() == flag->get_description()) {
            shared.push_back(flag->get_name());
        } else {
            roff += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                                escaped(flag->get_name(false, true)),
                                escaped(flag->get_expected() > 0 ? flag->get_type_name() : ""),
                                escaped(flag->get_description()));
        }
    }
    return shared.empty()
               ? roff
               : roff + ".PP\n" + escaped(fmt::format("As above: {}.", fmt::join(shared, ", "))) +
                     "\n";
}

} // namespace

std::string manual_page(const CLI::App& program) {
    const std::string name = escaped(program.get_name());
    const std::vector<const CLI::App*> commands = program.get_subcommands({});
    std::string roff = fmt::format(".TH {0} 1 \"\" \"{1}\"\n.SH NAME\n{0} \\- {2}\n.SH "
                                   "SYNOPSIS\n\\fB{0}\\fR {3}[\\fIFLAGS\\fR]\n",
                                   name, program.version(), escaped(program.get_description()),
                                   commands.empty() ? "" : "[\\fICOMMAND\\fR] ");
    roff += ".SH DESCRIPTION\n" + unfilled(program.get_footer());
    roff += ".SH OPTIONS\n" + flags_of(program, program);
    roff += commands.empty() ? "" : ".SH COMMANDS\n";
    for (const CLI::App* command : commands) {
        roff += fmt::format(".SS {}\n{}.\n", escaped(command->get_name()),
                            escaped(command->get_description()));
        roff += unfilled(command->get_footer()) + flags_of(*command, program);
    }
    roff += ".SH KEYS\n" + unfilled(fmt::to_string(fmt::join(
                               key_help("pixels in a terminal; full screen in a window"), "\n")));
    return roff + ".SH EXIT STATUS\n0 when done, 1 after a failure, and 2 for bad input.\n";
}

} // namespace ember::app
