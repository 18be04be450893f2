#include "encodings.hpp"

#include "cli/values.hpp"
#include "simple_encoder.hpp"
#include "system/shared_memory.hpp"
#include "workloads.hpp"

#include <ember/render/viewport.hpp>

#include <array>

namespace ember::bench {
namespace {

// Two seconds of `blaze`, over which its tongues come and go. Images are too slow for as many.
constexpr int text_frames = 120;
constexpr int image_frames = 4;

constexpr Window full_hd{.characters = {240, 60}, .character = {8, 18}};

struct Footage {
    Engine engine;
    Display display;
    std::optional<Size> grid = std::nullopt;
    int frames = text_frames;

    /// One more than `frames`, for the screen to start from.
    [[nodiscard]] std::vector<Picture> pictures() const {
        app::FireSettings settings;
        settings.rule = engine.rule;
        settings.grid = grid;
        Simulation fire = developed_fire(engine, settings.grid_for(display), true);
        Viewport viewport(settings.framing_for(display), display.pixels);
        const auto kernel = engine.kernel.make(engine.options);
        std::vector<Picture> pictures;
        while (std::ssize(pictures) <= frames) {
            fire.step(*kernel);
            pictures.push_back(viewport.draw(fire));
        }
        return pictures;
    }
};

class Encoding final : public Workload {
public:
    Encoding(std::vector<Picture> pictures, std::unique_ptr<Encoder> encoder)
        : pictures_(std::move(pictures)), encoder_(std::move(encoder)) {}
    ~Encoding() override { app::remove_shared_memory(); }

    [[nodiscard]] int iterations_per_batch() const override {
        return static_cast<int>(pictures_.size()) - 1;
    }

    void get_ready() override { static_cast<void>(encoder_->encode(pictures_.front())); }

    void run_batch(Tally& tally) override {
        for (const Picture& picture : std::span(pictures_).subspan(1)) {
            tally.bytes += std::ssize(encoder_->encode(picture));
        }
    }

private:
    std::vector<Picture> pictures_;
    std::unique_ptr<Encoder> encoder_;
};

Subject plan_encoding(std::string_view kind, std::string variant, const Footage& footage,
                      const std::vector<Rgb>& colors, const MakeEncoder& make_encoder) {
    return {.kind = kind,
            .variant = std::move(variant),
            .engine = footage.engine,
            .grid = footage.grid,
            .make_workload = [=] {
                return std::make_unique<Encoding>(footage.pictures(), make_encoder(colors));
            }};
}

MakeEncoder encoder_of(const app::Canvas& canvas) {
    return [canvas](std::span<const Rgb> colors) { return canvas.make_encoder(colors); };
}

std::string_view name_of(ColorMode color) {
    return color == ColorMode::truecolor ? "truecolor" : "256";
}

/// From the plainest to the one that ships. All but the last show the same picture.
std::vector<std::pair<std::string_view, MakeEncoder>> byte_rungs(ColorMode color) {
    using Colors = std::span<const Rgb>;
    const auto simple = [=](bool is_frugal) {
        return [=](Colors colors) {
            return std::make_unique<SimpleEncoder>(terminal, colors, color, is_frugal);
        };
    };
    const auto diff = [=](Glyphs glyphs) {
        return [=](Colors colors) { return make_diff_encoder(terminal, colors, {color, glyphs}); };
    };
    return {
        {"plain", simple(false)},
        {"repaint", [=](Colors colors) { return make_repaint_encoder(terminal, colors, color); }},
        {"changes", simple(true)},
        {"half", diff(Glyphs::half)},
        {"blocks", diff(Glyphs::blocks)},
        {"shades", shipped_encoder(color, Glyphs::blocks)}};
}

} // namespace

std::vector<Rgb> default_colors(const Rule& rule) {
    return app::choose(rule.palette, palettes()).colors_for(rule);
}

MakeEncoder shipped_encoder(ColorMode color, Glyphs glyphs) {
    app::Options options;
    options.color = color;
    options.glyphs = glyphs;
    return encoder_of(app::text_canvas(options, terminal, true));
}

std::vector<Subject> plan_text_encodings(const Engine& engine) {
    constexpr std::array named_glyphs{std::pair("half", Glyphs::half),
                                      std::pair("blocks", Glyphs::blocks),
                                      std::pair("cell", Glyphs::cell)};
    std::vector<Subject> subjects;
    for (const ColorMode color : {ColorMode::truecolor, ColorMode::indexed}) {
        for (const auto& [name, glyphs] : named_glyphs) {
            subjects.push_back(plan_encoding("encode", fmt::format("{}-{}", name_of(color), name),
                                             {engine, display_of(terminal, glyphs)},
                                             default_colors(engine.rule),
                                             shipped_encoder(color, glyphs)));
        }
    }
    return subjects;
}

std::vector<Subject> plan_image_encodings(const Engine& engine) {
    app::Abilities local_kitty;
    local_kitty.kitty_shares_memory = true;
    app::Abilities remote_kitty;
    remote_kitty.kitty = true;
    app::Abilities sixel;
    sixel.sixel = true;
    sixel.sixel_registers = 256;

    std::vector<Subject> subjects;
    for (const auto& [name, abilities] :
         {std::pair("kitty-shared", local_kitty), std::pair("kitty-compressed", remote_kitty),
          std::pair("sixel", sixel)}) {
        if (const auto canvas = app::pixel_canvas({}, app::Graphics::pixels, full_hd, abilities)) {
            const Footage footage{
                .engine = engine, .display = canvas->display(), .frames = image_frames};
            subjects.push_back(plan_encoding("image", name, footage, default_colors(engine.rule),
                                             encoder_of(*canvas)));
        }
    }
    return subjects;
}

std::vector<Subject> plan_byte_ladder(const Engine& engine) {
    constexpr Display display = display_of(terminal, Glyphs::half);
    std::vector<Subject> subjects;
    const auto add_rungs = [&](std::optional<Size> grid, std::string_view palette,
                               ColorMode color) {
        const std::vector<Rgb> colors = app::choose(palette, palettes()).colors_for(engine.rule);
        for (const auto& [rung, make_encoder] : byte_rungs(color)) {
            subjects.push_back(plan_encoding("bytes",
                                             fmt::format("{}-{}-{}", palette, name_of(color), rung),
                                             {engine, display, grid}, colors, make_encoder));
        }
    };
    if (engine.rule.id == RuleId::blaze) {
        add_rungs(std::nullopt, "flame", ColorMode::truecolor);
    } else if (engine.rule.id == RuleId::psx) {
        // The default grid, and a cell to a pixel as in other terminal fires.
        for (const std::optional<Size> grid :
             {std::optional<Size>(), std::optional(display.pixels)}) {
            add_rungs(grid, "doom", ColorMode::truecolor);
            add_rungs(grid, "ember", ColorMode::indexed);
        }
    }
    return subjects;
}

} // namespace ember::bench
