#include "cli/command_line.hpp"
#include "cli/values.hpp"
#include "support/cases.hpp"
#include "support/process.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ember::test {

using app::parse_command_line;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("the defaults are blaze, parallel, the best instruction set and a new seed", "[cli]") {
    const app::Options options = parse_command_line({}).options;
    CHECK(options.rule.name == "blaze");
    CHECK(options.kernel.name == "parallel");
    CHECK(options.kernel_options.isa == best_isa());
    CHECK(options.seed != parse_command_line({}).options.seed);
}

TEST_CASE("values are read as people type them", "[cli]") {
    for (const char* text :
         {"4096x2160", "4096X2160", " 4096 x 2160\r", "4096×2160", "04096x02160"}) {
        CHECK(parse_command_line({"--grid", text}).options.grid == Size{4096, 2160});
    }
    for (const char* text : {"#000,#f40,#fff", " #000000, #FF4400 ,#FfF,\r", "000 f40 fff"}) {
        CHECK(parse_command_line({"--palette", text}).options.palette_in_use().stops ==
              std::vector<std::uint32_t>{0x000000, 0xFF4400, 0xFFFFFF});
    }
    CHECK(parse_command_line({"--rule", "RISE "}).options.rule.name == "rise");
    CHECK(parse_command_line({"--Kernel=Simd"}).options.kernel.name == "simd");
    CHECK(parse_command_line({"--color", "TrueColor"}).options.color == ColorMode::truecolor);
    CHECK(parse_command_line({"--frames", "010"}).options.schedule.frames == 10);
    CHECK(parse_command_line({"--seed", "1", "--seed", "2"}).options.seed == 2);
    CHECK(parse_command_line({"--seed", "18446744073709551615"}).options.seed == UINT64_MAX);
    CHECK(parse_command_line({"--rule", "rise", "Record", "-o", "A.PNG"}).options.rule.name ==
          "rise");
}

TEST_CASE("any text is either a size within range or a usage error", "[cli]") {
    constexpr std::string_view alphabet = "0112599xxX- .e";
    Cases cases;
    int accepted = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string text(cases.between(0, 9), ' ');
        std::ranges::generate(text,
                              [&] { return alphabet[cases.between(0, alphabet.size() - 1)]; });
        try {
            const Size size = app::parse_size(text, 999);
            ++accepted;
            REQUIRE(text.find_first_of("-.e") == std::string::npos);
            REQUIRE(std::min(size.width, size.height) >= 1);
            REQUIRE(std::max(size.width, size.height) <= 999);
        } catch (const app::UsageError& error) {
            REQUIRE_THAT(error.what(), ContainsSubstring(text));
        }
    }
    CHECK(accepted > 20);
}

TEST_CASE("bad input gets one line that names the cause, and status 2", "[cli]") {
    const auto [flags, cause] = GENERATE(table<std::string, std::string>({
        {"--grid 0x10", "--grid: '0x10' is not a size"},
        {"--grid -5x10", "from 1 to 1048576"},
        {"--grid 1048577x1", "from 1 to 1048576"},
        {"--grid 18446744073709551617x1", "from 1 to 1048576"},
        {"--grid 1048576x1048576", "TB of memory"},
        {"--grid 100", "WIDTHxHEIGHT"},
        {"--grid", "--grid"},
        {"--size 80x0", "from 1 to 2048"},
        {"--rule doom", "--rule: 'doom' is unknown; choose from blaze, rise"},
        {"--rule ''", "blaze, rise"},
        {"--kernel gpu", "parallel, simd, reference"},
        {"--palette mud", "flame, ember"},
        {"--color 8", "auto, truecolor, 256"},
        {"--isa mmx", "is unknown; choose from auto, "},
        {best_isa() == Isa::neon ? "--isa avx2" : "--isa neon", "not on this CPU"},
        {"--fuel 1.5", "--fuel: '1.5' is not a number from 0 to 1"},
        {"--wind -2", "from -1 to 1"},
        {"--glyphs braille", "half, blocks, cell, ascii"},
        {"--graphics iterm", "text, pixels, kitty, sixel"},
        {"--palette '#000,#ff'", "'#ff' is not a colour"},
        {"--palette '#000,red'", "'red' is not a colour"},
        {"--palette '#f40'", "2 to 256 colours, not 1"},
        {"--shades 1", "from 2 to 256"},
        {"--bandwidth fast", "--bandwidth"},
        {"--rule psx term-bench", "--rule does not apply to term-bench"},
        {"verify --grid 4x4", "choose from --help, --rule"},
        {"--threads 0", "from 1 to 256"},
        {"--seed -1", "from 0 to 18446744073709551615"},
        {"--frames 0", "--frames"},
        {"--frames 1.5", "whole number"},
        {"--fps nan", "--fps"},
        {"--fps -1", "--fps"},
        {"--duration inf", "--duration"},
        {"--colour 256",
         "'--colour' is unknown; choose from record, verify, term-bench, list, --help"},
        {"list --grid 4x4", "choose from --help, --json"},
        {"--kernel example --rule psx", "covers only --rule rise"},
        {"verify --kernel example --rule psx", "covers only --rule rise"},
        {"record", "--output"},
        {"record --ouput fire.png", "'--ouput' is unknown"},
        {"record fire.png", "'fire.png' is unknown"},
        {"--grid 4x4 verify", "--grid does not apply to verify"},
        {"--rule rise list", "--rule does not apply to list"},
        {"--color 256 record -o fire.png", "--color does not apply to record"},
        {"record -o fire.jpg", "npy, png"},
        {"record -o fire", "npy, png"},
        {"record -o -", "--format"},
        {"record -o a.npy --shades 4", "--shades does not apply to npy"},
        {"record -o a.png --size 4x4 --resolution 4x4", "--size does not go with"},
        {"record -o a.npy --resolution 4x4", "does not apply to npy"},
        {"record -o a.gif --grid 65536x2", "at most 65535 pixels a side"},
        {"record -o a.gif --resolution 20000x2", "from 1 to 16384"},
        {"--rule 'a\n\x1b[2J'", R"('a\n\x1b[2J')"},
        {"'--\x1b[2J'", R"(--\x1b[2J)"},
    }));
    CAPTURE(flags);
    const auto result = Workspace().run("ember-fast " + flags);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.error, ContainsSubstring(cause));
    CHECK(result.error.find_first_of("\n\x1b") == result.error.size() - 1);
}

TEST_CASE("help names every flag, and version names the program", "[cli]") {
    const auto help = Workspace().run("ember-fast --help");
    CHECK(help.status == 0);
    for (const char* word :
         {"--rule",    "--grid",        "--kernel",   "--isa",         "--threads",   "--seed",
          "--warmup",  "--frames",      "--duration", "--fps",         "--size",      "--color",
          "--palette", "--stats",       "--fuel",     "--wind",        "--glyphs",    "--graphics",
          "--shades",  "--transparent", "--status",   "--screensaver", "--bandwidth", "term-bench",
          "record",    "verify",        "list"}) {
        CHECK_THAT(help.out, ContainsSubstring(word));
    }
    CHECK_THAT(Workspace().run("ember-fast record --help").out, ContainsSubstring("--output"));
    CHECK(Workspace().run("ember-fast --version").out.starts_with("ember-fast 0."));
}

TEST_CASE("the manual page has every flag that any help has", "[cli]") {
    const Workspace workspace;
    const std::string flags_in = " | sed 's/\\\\-/-/g' | grep -o -e '--[a-z][a-z]*' | sort -u";
    const std::string in_help = workspace
                                    .run("for command in '' record verify term-bench list; do "
                                         "ember-fast $command --help; done" +
                                         flags_in)
                                    .out;
    CHECK_THAT(in_help, ContainsSubstring("--resolution"));
    CHECK(workspace.run("ember-fast --man" + flags_in).out == in_help);
}

TEST_CASE("everything that list shows can be used", "[cli]") {
    const Workspace workspace;
    const std::string text = workspace.run("ember-fast list").out;
    const auto all = nlohmann::json::parse(workspace.run("ember-fast list --json").out);

    for (const std::string kind : {"rule", "kernel", "palette", "isa"}) {
        REQUIRE_FALSE(all.at(kind + "s").empty());
        for (const auto& entry : all.at(kind + "s")) {
            const auto name = (entry.is_string() ? entry : entry.at("name")).get<std::string>();
            CHECK_THAT(text, ContainsSubstring(name));
            CHECK(workspace.run(fmt::format("ember-fast --frames 1 --{} {}", kind, name)).status ==
                  0);
        }
    }
}

} // namespace ember::test
