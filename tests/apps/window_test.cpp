// ember-window on a virtual X server, with real key events and screenshots.

#include "controls/clock.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <csignal>
#include <functional>
#include <thread>

namespace ember::test {
namespace {

using Catch::Matchers::ContainsSubstring;

bool eventually(const std::function<bool()>& holds) {
    // Only a failing test waits this long.
    for (const app::Seconds deadline = app::now() + app::Seconds(30); app::now() < deadline;) {
        if (holds()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
}

/// A screen of 640x480, which the window fills at first.
class Desktop {
public:
    explicit Desktop(const std::string& flags) {
        if (workspace_.run("command -v Xvfb && command -v xdotool").status != 0) {
            SKIP("needs Xvfb and xdotool");
        }
        server_ = std::make_unique<Process>("exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen "
                                            "0 640x480x24 -fbdir . >display 2>/dev/null",
                                            workspace_.folder());
        REQUIRE(eventually([&] { return workspace_.read("display").ends_with('\n'); }));
        window_ = std::make_unique<Process>(
            on_display("SDL_VIDEO_DRIVER=x11 SDL_RENDER_DRIVER=software exec ember-window --size "
                       "640x480 --stats 2>stats " +
                       flags),
            workspace_.folder());
        xdotool(
            "search --sync --onlyvisible --name '^ember$' windowfocus --sync mousemove 320 120");
    }

    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// The server removes its socket only if it is asked to end.
    ~Desktop() {
        server_->signal(SIGTERM);
        static_cast<void>(server_->wait());
    }

    void xdotool(const std::string& commands) const {
        REQUIRE(workspace_.run(on_display("timeout 30 xdotool " + commands)).status == 0);
    }

    /// The server's screen is an XWD file, which ends with four bytes a pixel: blue, green and red.
    [[nodiscard]] Rgb pixel(int x, int y) const {
        const std::string file = workspace_.read("Xvfb_screen0");
        const std::string bytes = file.substr(file.size() - 4 * (640 * (480 - y) - x), 3);
        return {static_cast<std::uint8_t>(bytes[2]), static_cast<std::uint8_t>(bytes[1]),
                static_cast<std::uint8_t>(bytes[0])};
    }

    [[nodiscard]] std::string quit() {
        xdotool("key q");
        REQUIRE(eventually([&] { return window_->status().has_value(); }));
        const std::string stats = workspace_.read("stats");
        CAPTURE(stats);
        REQUIRE(window_->wait() == 0);
        return stats;
    }

private:
    [[nodiscard]] static std::string on_display(const std::string& command) {
        return "export DISPLAY=:$(cat display); " + command;
    }

    Workspace workspace_;
    std::unique_ptr<Process> server_;
    std::unique_ptr<Process> window_;
};

} // namespace

TEST_CASE("the window follows keys, the mouse and its size", "[window]") {
    Desktop desktop("--seed 1");
    CHECK(eventually([&] { return desktop.pixel(320, 479).red == 255; }));
    desktop.xdotool("key p p p");
    CHECK(eventually([&] { return desktop.pixel(320, 479).red < desktop.pixel(320, 479).blue; }));

    constexpr Rgb label_background{0x30, 0x30, 0x30};
    desktop.xdotool("key question");
    CHECK(eventually([&] { return desktop.pixel(166, 240) == label_background; }));
    desktop.xdotool("key Escape mousemove 500 40 mousedown 1");
    CHECK(eventually([&] { return desktop.pixel(500, 40).red > 200; }));

    // The locator's frame is a third as hot as the source.
    desktop.xdotool("mouseup 1 click 4");
    CHECK(
        eventually([&] { return desktop.pixel(600, 1) == palettes()[3].stretched_over(256)[85]; }));

    desktop.xdotool("key k search --name '^ember$' windowsize --sync 400 360");
    CHECK(eventually([&] { return desktop.pixel(200, 359).blue == 255; }));
    CHECK_THAT(desktop.quit(),
               ContainsSubstring("blaze, 800x720") && ContainsSubstring("kernel    simd"));
}

TEST_CASE("love with --pixel 4 starts white, in cells of four pixels", "[window]") {
    Desktop desktop("--rule love --pixel 4 --fps 0.001 --seed 1");
    REQUIRE(eventually([&] { return desktop.pixel(0, 479) == Rgb{255, 255, 255}; }));
    int brightness = 0;
    for (int x = 0; x < 100; x += 4) {
        CHECK(desktop.pixel(x, 0) == desktop.pixel(x + 3, 3));
        brightness += desktop.pixel(x, 0).green;
    }
    CHECK(brightness / 25 > 220);
    CHECK_THAT(desktop.quit(), ContainsSubstring("love, 160x120"));
}

TEST_CASE("the window names bad input, and a missing desktop", "[window]") {
    const auto bad = Workspace().run("ember-window --pixel 0");
    CHECK(bad.status == 2);
    CHECK_THAT(bad.error, ContainsSubstring("--pixel: '0'"));
#ifdef __linux__
    const auto blind =
        Workspace().run("unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR; ember-window --frames 1");
    CHECK(blind.status == 1);
    CHECK_THAT(blind.error, ContainsSubstring("no desktop"));
#endif
}

} // namespace ember::test
