#pragma once

#include <ember/render/text_encoders.hpp>

#include <fmt/format.h>

#include <iterator>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace ember::bench {

/// Two rungs of the ladder of bytes that no program should ship. It is written for its bytes to be
/// counted, not for speed.
class SimpleEncoder final : public Encoder {
public:
    /// A frugal one leaves out unchanged cells and repeated colours. The other leaves out nothing.
    SimpleEncoder(Size terminal, std::span<const Rgb> palette, ColorMode color, bool is_frugal)
        : Encoder(display_of(terminal, Glyphs::half).pixels), is_frugal_(is_frugal),
          shown_(terminal.area()) {
        for (const Rgb each : palette) {
            foregrounds_.push_back("\x1b[" + foreground_parameters(each, color) + "m");
            backgrounds_.push_back("\x1b[" + background_parameters(each, color) + "m");
        }
    }

private:
    struct Colors {
        std::string_view upper;
        std::string_view lower;

        friend bool operator==(Colors, Colors) = default;
    };

    std::string_view write_frame(const Picture& picture,
                                 std::span<const Label> /*labels*/) override {
        bytes_.clear();
        Colors in_force;
        auto shown = shown_.begin();
        for (int row = 0; row < picture.size().height / 2; ++row) {
            int cursor = -1;
            for (int column = 0; column < picture.size().width; ++column) {
                const Colors wanted{.upper = foregrounds_[picture.row(2 * row)[column]],
                                    .lower = backgrounds_[picture.row(2 * row + 1)[column]]};
                if (std::exchange(*shown++, wanted) != wanted || !is_frugal_) {
                    move(row, std::exchange(cursor, column + 1), column);
                    draw(wanted, is_frugal_ ? std::exchange(in_force, wanted) : Colors{});
                }
            }
        }
        return bytes_ += "\x1b[m";
    }

    void move(int row, int from, int to) {
        if (from < 0) {
            fmt::format_to(std::back_inserter(bytes_), "\x1b[{};{}H", row + 1, to + 1);
        } else if (from < to) {
            fmt::format_to(std::back_inserter(bytes_), "\x1b[{}C", to - from);
        }
    }

    void draw(Colors wanted, Colors in_force) {
        bytes_ += wanted.lower != in_force.lower ? wanted.lower : "";
        bytes_ += wanted.upper != in_force.upper ? wanted.upper : "";
        bytes_ += "▀";
    }

    bool is_frugal_;
    std::vector<std::string> foregrounds_;
    std::vector<std::string> backgrounds_;
    std::vector<Colors> shown_;
    std::string bytes_;
};

} // namespace ember::bench
