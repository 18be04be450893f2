// Each recorded format, read back by someone else's reader.

#include "support/fires.hpp"
#include "support/pictures.hpp"
#include "support/terminal_session.hpp"

#include <ember/render/viewport.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

namespace ember::test {
namespace {

const std::vector<Rgb> flame = palettes().front().stretched_over(256);

/// Returns what the command prints. Skips the test if a program that it needs is missing.
std::string read_back(const Workspace& workspace, const std::string& command) {
    const auto result = workspace.run(command);
    if (result.status == 127 || result.error.find("ModuleNotFoundError") != std::string::npos) {
        SKIP(result.error);
    }
    CAPTURE(command, result.error);
    REQUIRE(result.status == 0);
    return result.out;
}

/// The system's own, where a package manager puts NumPy and Pillow.
std::string python(const Workspace& workspace, const std::string& program) {
    workspace.write("reader.py", program);
    return read_back(workspace, "/usr/bin/python3 reader.py");
}

} // namespace

TEST_CASE("NumPy reads a .npy file", "[formats]") {
    const Workspace workspace;
    read_back(workspace, "ember-fast record --grid 70x50 --seed 3 --frames 9 -o a.npy");
    Simulation fire({.size = {70, 50}, .seed = 3});
    advance(fire, 9);
    const std::string last_frame = python(workspace, "import numpy, sys\n"
                                                     "heat = numpy.load('a.npy')\n"
                                                     "assert heat.shape == (9, 50, 70)\n"
                                                     "sys.stdout.buffer.write(heat[-1].tobytes())");
    CHECK((last_frame == cells_of(fire.grid())));
}

TEST_CASE("Pillow reads every frame of a .gif file, and a .png file", "[formats]") {
    const auto [file, steps] = GENERATE(
        table<std::string, std::vector<int>>({{"a.gif", {1, 2, 2, 2, 2, 2}}, {"a.png", {12}}}));
    const Workspace workspace;
    // Without fuel the flames sink, and uncover sky that has to be drawn again.
    read_back(
        workspace,
        "ember-fast record --rule love --palette flame --fuel 0 --grid 71x50 --seed 3 --fps 60 "
        "--threads 3 --warmup 0 --frames 12 -o " +
            file);
    const std::string frames =
        python(workspace, "import sys\n"
                          "from PIL import Image, ImageSequence\n"
                          "for frame in ImageSequence.Iterator(Image.open('" +
                              file +
                              "')):\n"
                              "    sys.stdout.buffer.write(frame.convert('RGBA').tobytes())");
    constexpr Size size{71, 50};
    REQUIRE(frames.size() == steps.size() * 4 * size.area());
    Simulation fire({.rule = love_rule, .size = size, .seed = 3, .fuel = 0});
    for (std::size_t frame = 0; frame < steps.size(); ++frame) {
        advance(fire, steps[frame]);
        const Image image{size, frames.substr(frame * 4 * size.area(), 4 * size.area())};
        CHECK(largest_error(image, rows_of(fire.grid()),
                            palettes().front().colors_for(love_rule)) == 0);
    }
}

TEST_CASE("a GIF loops through five seconds of a developed fire, at any rate", "[formats]") {
    const auto [flags, summary] = GENERATE(table<std::string, std::string>({
        {"", "150 frames, 5000 ms, loop 0, lit"},
        {"--rule psx", "135 frames, 5000 ms, loop 0, lit"},
        {"--fps 50 --duration 1", "50 frames, 1000 ms, loop 0, lit"},
        {"--fps 1000 --duration 0.5 --warmup 0", "25 frames, 500 ms, loop 0, cold"},
    }));
    const Workspace workspace;
    read_back(workspace, "ember-fast record --resolution 64x36 --seed 1 -o a.gif " + flags);
    const std::string found =
        python(workspace,
               "from PIL import Image, ImageSequence\n"
               "gif = Image.open('a.gif')\n"
               "loop, red = gif.info['loop'], gif.convert('RGB').getpixel((32, 28))[0]\n"
               "delays = [frame.info['duration'] for frame in ImageSequence.Iterator(gif)]\n"
               "assert min(delays) >= 20\n"
               "state = 'lit' if red > 50 else 'cold'\n"
               "print(f'{len(delays)} frames, {sum(delays)} ms, loop {loop}, {state}', end='')");
    CHECK(found == summary);
}

TEST_CASE("libvpx reads a piped .y4m stream, in BT.601's colours", "[formats]") {
    const Workspace workspace;
    const std::string record =
        "ember-fast record --palette '#000,#f00' --rule love --warmup 0 --frames 3 --grid 33x17 ";
    const std::string planes = read_back(
        workspace, record + "-o - --format y4m | vpxenc -q --passes=1 --codec=vp9 --lossless=1 "
                            "--ivf -o a.ivf - && vpxdec --i420 -o - a.ivf");
    constexpr int pixels = 33 * 17;
    constexpr int chroma_pixels = 17 * 9;
    REQUIRE(planes.size() == 3 * (pixels + 2 * chroma_pixels));
    // The source is pure red, and the last pixel of each plane shows it alone.
    CHECK(static_cast<Heat>(planes[pixels - 1]) == 81);
    CHECK(static_cast<Heat>(planes[pixels + chroma_pixels - 1]) == 90);
    CHECK(static_cast<Heat>(planes[pixels + 2 * chroma_pixels - 1]) == 240);

    CHECK(workspace.run(record + "--fps 29.97 -o - --format y4m")
              .out.starts_with("YUV4MPEG2 W33 H17 F2997:100 "));
}

TEST_CASE("a resolution scales the whole grid, without distortion", "[formats]") {
    const auto [resolution, pixels] = GENERATE(
        table<Size, Size>({{{160, 80}, {160, 80}}, {{20, 30}, {20, 10}}, {{100, 20}, {40, 20}}}));
    const Workspace workspace;
    read_back(workspace,
              fmt::format("ember-fast record --grid 40x20 --seed 3 --resolution {}x{} -o a.png",
                          resolution.width, resolution.height));
    Simulation fire({.size = {40, 20}, .seed = 3});
    advance(fire, blaze_rule.steps_to_develop);
    Viewport viewport({.cells = {40, 20}, .pixels = pixels}, resolution);
    const Image image = decode_png(workspace.read("a.png"));
    REQUIRE(image.size == resolution);
    CHECK(largest_error(image, rows_of(viewport.draw(fire)), flame) == 0);
}

TEST_CASE("a recording's memory does not grow with its length", "[formats]") {
#ifdef __SANITIZE_ADDRESS__
    SKIP("AddressSanitizer holds on to freed memory");
#endif
    const std::string command =
        "exec ember-fast record --rule psx --grid 320x168 --threads 2 -o - >/dev/null --format " +
        GENERATE(as<std::string>{}, "npy", "gif", "y4m");
    CHECK(Workspace().run(command + " --frames 1000").peak_memory <
          Workspace().run(command + " --frames 10").peak_memory + 4'000'000);
}

TEST_CASE("an animation that is interrupted on its way into a pipe is only shorter", "[formats]") {
    const std::string format = GENERATE("y4m", "gif");
    const Workspace workspace;
    // The signal comes while the pipe is full.
    read_back(workspace,
              "mkfifo pipe; ember-fast record --grid 200x100 --duration 1e6 -o - --format " +
                  format + " >pipe & { dd bs=1 count=1; sleep 0.1; kill $!; cat; } <pipe >file");
    const std::string file = workspace.read("file");
    if (format == "y4m") {
        CHECK((file.size() - file.find("FRAME")) % (6 + 200 * 100 * 3 / 2) == 0);
    } else {
        CHECK(file.ends_with(std::string_view("\0;", 2)));
    }
}

TEST_CASE("a terminal sees progress and no file, and a pipe may close", "[formats]") {
    TerminalSession session(
        "ember-fast record -o - --format gif; exec ember-fast record --frames 100000000 -o a.gif",
        {120, 12});
    CHECK(session.wait_for_text("pipe it or name a file"));
    CHECK(session.wait_for_text(" of 100000000"));
    session.type("\x03");
    CHECK(session.wait_for_exit() == 130);
    CHECK(session.workspace().file_count() == 0);

    const auto piped = Workspace().run(
        "(ember-fast record --duration 1e6 -o - --format y4m; echo $? >&2) | head -c 9");
    CHECK(piped.out == "YUV4MPEG2");
    CHECK(piped.error == "0\n");
}

} // namespace ember::test
