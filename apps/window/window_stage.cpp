#include "window_stage.hpp"

#include "events.hpp"

#include <ember/core/arithmetic.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace ember::app {
namespace {

// SDL's built-in font, with room between the lines.
constexpr int letter_side = SDL_DEBUG_TEXT_FONT_CHARACTER_SIZE;
constexpr int line_height = 12;

template <class Result> Result checked(Result result) {
    if (!result) {
        throw std::runtime_error(std::string("the window failed: ") + SDL_GetError());
    }
    return result;
}

SDL_Window* open_window(const WindowOptions& options) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (!SDL_Init(SDL_INIT_VIDEO)) {
        throw std::runtime_error(std::string("there is no desktop to open a window on: ") +
                                 SDL_GetError());
    }
    const SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                  (options.full_screen ? SDL_WINDOW_FULLSCREEN : 0);
    return checked(SDL_CreateWindow("ember", options.window.width, options.window.height, flags));
}

Display display_for(Size output, int pixel) {
    return {.pixels = {divide_rounding_up(output.width, pixel),
                       divide_rounding_up(output.height, pixel)},
            .is_fine = pixel == 1};
}

} // namespace

Display WindowOptions::first_display() const {
    return display_for(window, pixel.value_or(1));
}

WindowStage::WindowStage(const WindowOptions& options, const Scene& scene, Meter& meter)
    : Stage({.display = options.first_display(),
             .screen_mode_help = "full screen",
             .shows_status = options.status_line,
             .quits_on_any_key = options.screensaver},
            scene, meter),
      options_(options), window_(open_window(options)),
      renderer_(checked(SDL_CreateRenderer(window_, nullptr))), colorizer_(scene.settings.colors()),
      bands_(options.kernel_options.bands) {
    // Where the driver cannot, the pacer still sets the speed.
    SDL_SetRenderVSync(renderer_, options.fps == 0.0 ? 0 : 1);
    fit_to_window();
}

void WindowStage::wake_up() {
    SDL_Event event{};
    event.type = SDL_EVENT_USER;
    SDL_PushEvent(&event);
}

void WindowStage::fit_to_window() {
    checked(SDL_GetRenderOutputSize(renderer_, &output_.width, &output_.height));
    output_ = {std::max(output_.width, 1), std::max(output_.height, 1)};
    const float density = SDL_GetWindowDisplayScale(window_);
    const int pixel =
        options_.pixel
            ? std::max(static_cast<int>(std::lround(static_cast<float>(*options_.pixel) * density)),
                       1)
            : 1;
    const Display display = display_for(output_, pixel);

    const auto [width, height] = display.pixels;
    texture_.reset(checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STREAMING, width, height)));
    SDL_SetTextureScaleMode(texture_.get(), SDL_SCALEMODE_NEAREST);
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_NONE);
    const SDL_Rect area{
        .x = 0, .y = output_.height - height * pixel, .w = width * pixel, .h = height * pixel};
    SDL_RectToFRect(&area, &picture_area_);
    set_display(display);
}

Seconds WindowStage::await_events(Seconds deadline) {
    SDL_Event event{};
    for (bool has_event = SDL_WaitEventTimeout(&event, milliseconds_until(deadline)); has_event;
         has_event = SDL_PollEvent(&event)) {
        handle(event);
    }
    return {};
}

void WindowStage::handle(SDL_Event event) {
    SDL_ConvertEventToRenderCoordinates(renderer_, &event);
    switch (event.type) {
    case SDL_EVENT_QUIT:
        quit();
        break;
    case SDL_EVENT_KEY_DOWN:
        if (const std::optional<Key> key = key_of(event.key)) {
            // A held key would flicker in and out of full screen.
            if (!event.key.repeat || action_of(*key) != Action::screen_mode) {
                press(*key);
            }
        }
        break;
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
    case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
        fit_to_window();
        break;
    case SDL_EVENT_WINDOW_EXPOSED:
        note_fire_changed();
        break;
    default:
        if (const std::optional<Pointer> pointer = pointer_of(event, picture_area_)) {
            point(*pointer);
        }
    }
}

void WindowStage::switch_screen_mode() {
    const bool is_full_screen = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, !is_full_screen);
}

Seconds WindowStage::ready_at(bool /*is_urgent*/) const {
    const bool is_hidden = (SDL_GetWindowFlags(window_) & SDL_WINDOW_MINIMIZED) != 0;
    return is_hidden ? never : Seconds();
}

void WindowStage::show(const Picture& picture, DrawTotals& totals) {
    void* pixels = nullptr;
    int pitch = 0;
    checked(SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch));
    {
        const Stopwatch stopwatch(totals.encoding);
        colorizer_.color(picture, static_cast<Rgba*>(pixels),
                         pitch / static_cast<int>(sizeof(Rgba)), bands_);
    }
    SDL_UnlockTexture(texture_.get());

    SDL_RenderTexture(renderer_, texture_.get(), nullptr, &picture_area_);
    draw_labels();
    SDL_RenderPresent(renderer_);
}

void WindowStage::draw_labels() {
    // Letters are doubled where a line of 60 still fits.
    const int dense =
        std::max(static_cast<int>(std::lround(SDL_GetWindowDisplayScale(window_))), 1);
    const int scale = output_.width >= 2 * 60 * letter_side * dense ? 2 * dense : dense;
    const Size characters{std::max(output_.width / scale / letter_side, 1),
                          std::max(output_.height / scale / line_height, 1)};
    const float row_height =
        static_cast<float>(output_.height) / static_cast<float>(scale * characters.height);

    SDL_SetRenderScale(renderer_, static_cast<float>(scale), static_cast<float>(scale));
    for (const Label& label : labels(characters)) {
        const SDL_FRect box{.x = static_cast<float>(label.column * letter_side),
                            .y = std::floor(static_cast<float>(label.row) * row_height),
                            .w = static_cast<float>(label.text.size() * letter_side),
                            .h = std::ceil(row_height)};
        SDL_SetRenderDrawColor(renderer_, 0x30, 0x30, 0x30, SDL_ALPHA_OPAQUE);
        SDL_RenderFillRect(renderer_, &box);
        SDL_SetRenderDrawColor(renderer_, 0xFF, 0xFF, 0xFF, SDL_ALPHA_OPAQUE);
        SDL_RenderDebugText(renderer_, box.x, box.y + 2, label.text.c_str());
    }
    SDL_SetRenderScale(renderer_, 1, 1);
}

} // namespace ember::app
