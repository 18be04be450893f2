#include "support/fires.hpp"
#include "support/pictures.hpp"

#include <ember/render/recorder.hpp>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include <stdexcept>

namespace ember::test {
namespace {

using namespace std::string_literals;

std::vector<Rgb> colors_for(const Rule& rule) {
    return palettes().front().stretched_over(rule.levels());
}

ByteSink append_to(std::string& file) {
    return [&file](std::string_view bytes) { file += bytes; };
}

} // namespace

TEST_CASE("an npy file is NumPy's header and then every frame, top row first", "[recorder]") {
    Simulation fire({.rule = rise_rule, .size = {70, 5}});
    std::string file;
    const auto recorder = make_npy_recorder({{70, 5}, 3, {}}, append_to(file));

    std::string expected = "\x93NUMPY\x01\x00v\x00"s
                           "{'descr': '|u1', 'fortran_order': False, 'shape': (3, 5, 70), }";
    expected.resize(127, ' ');
    expected += '\n';
    for (int frame = 0; frame < 3; ++frame) {
        advance(fire, 1);
        recorder->add_frame(rows_of(fire.grid()));
        expected += cells_of(fire.grid());
        REQUIRE(file == expected);
    }
    CHECK(file.ends_with(std::string(70, 15)));
}

TEST_CASE("a PNG shows the last frame in the palette's colours", "[recorder]") {
    const Rule rule = GENERATE(from_range(rules));
    const std::vector<Rgb> colors = colors_for(rule);
    Cases cases;
    for (int trial = 0; trial < 20; ++trial) {
        const Size size = cases.size_up_to({300, 200});
        Simulation fire({.rule = rule, .size = size});
        std::string file;
        const auto recorder = make_png_recorder({size, 2, colors}, append_to(file));
        REQUIRE_FALSE(recorder->keeps(0));
        REQUIRE(recorder->keeps(1));
        light_randomly(fire, cases.seed());
        recorder->add_frame(rows_of(fire.grid()));

        const Image image = decode_png(file);
        REQUIRE(image.size == size);
        REQUIRE(largest_error(image, rows_of(fire.grid()), colors) == 0);
    }
}

TEST_CASE("a PNG may be wider than libpng's default limit", "[recorder]") {
    const Grid grid({max_side, 1});
    std::string file;
    make_png_recorder({grid.size(), 1, colors_for(rise_rule)}, append_to(file))
        ->add_frame(rows_of(grid));
    CHECK(file.substr(12, 12) == "IHDR\0\x10\0\0\0\0\0\x01"s);
}

TEST_CASE("an error in the sink ends a recording", "[recorder]") {
    const FileFormat format = GENERATE(from_range(file_formats()));
    const Grid grid({10, 10});
    int calls = 0;
    const auto recorder =
        format.make({grid.size(), 1, colors_for(rise_rule)}, [&](std::string_view) {
            if (++calls == 2) {
                throw std::length_error("full");
            }
        });
    const auto record = [&] {
        recorder->add_frame(rows_of(grid));
        recorder->finish();
    };
    CHECK_THROWS_AS(record(), std::length_error);
}

} // namespace ember::test
