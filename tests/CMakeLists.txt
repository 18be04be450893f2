add_executable(ember-tests
  apps/command_line_test.cpp
  apps/explorer_test.cpp
  apps/formats_test.cpp
  apps/input_parser_test.cpp
  apps/link_test.cpp
  apps/live_keys_test.cpp
  apps/live_test.cpp
  apps/memory_test.cpp
  apps/pacer_test.cpp
  apps/record_test.cpp
  apps/replies_test.cpp
  apps/stream_test.cpp
  apps/surroundings_test.cpp
  apps/verify_test.cpp
  core/bands_test.cpp
  core/blaze_look_test.cpp
  core/controls_test.cpp
  core/grid_test.cpp
  core/noise_test.cpp
  core/simulation_test.cpp
  kernels/bounds_test.cpp
  kernels/draws_test.cpp
  kernels/equivalence_test.cpp
  kernels/originals_test.cpp
  kernels/registry_test.cpp
  kernels/rules_test.cpp
  render/camera_test.cpp
  render/framing_test.cpp
  render/image_encoders_test.cpp
  render/palette_test.cpp
  render/recorder_test.cpp
  render/text_encoders_test.cpp
  render/viewport_test.cpp
  support/allocations.cpp
  support/fires.cpp
  support/pictures.cpp
  support/process.cpp
  support/screen.cpp
  support/terminal_session.cpp
  verify/broken_kernels.cpp
  verify/tost_test.cpp
  verify/verifier_test.cpp)
target_include_directories(ember-tests PRIVATE .)
target_link_libraries(ember-tests PRIVATE
  ember_app Catch2::Catch2WithMain nlohmann_json::nlohmann_json PNG::PNG vterm)

if(EMBER_WINDOW)
  target_sources(ember-tests PRIVATE apps/window_test.cpp)
  add_dependencies(ember-tests ember-window)
endif()
# Inlined into the tests, its operators would look mismatched to GCC.
set_source_files_properties(support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The time goes into compiling the tests, and into running the code that they test.
target_compile_options(ember-tests PRIVATE -O1)
target_precompile_headers(ember-tests PRIVATE
  <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
  <catch2/matchers/catch_matchers_string.hpp> <algorithm> <chrono> <filesystem> <functional> <random>)

add_executable(ember-pictures verify/pictures.cpp verify/broken_kernels.cpp)
target_include_directories(ember-pictures PRIVATE .)
target_link_libraries(ember-pictures PRIVATE ember::kernels ember::render)

# Only for clang-tidy's sake. ./ember fuzz and ./ember check-package build these.
file(GLOB examples ${PROJECT_SOURCE_DIR}/examples/*/*.cpp)
add_library(ember_built_elsewhere OBJECT EXCLUDE_FROM_ALL apps/input_fuzzer.cpp ${examples})
target_link_libraries(ember_built_elsewhere PRIVATE ember_app $<TARGET_NAME_IF_EXISTS:benchmark::benchmark>)

add_subdirectory(portability)

add_dependencies(ember-tests ember-fast ember-checksums)
# The sanitize preset runs neither, and they are slow to build there.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  add_dependencies(ember-tests ember-pictures ember-verify-rungs)
endif()
target_compile_definitions(ember-tests PRIVATE EMBER_FAST="$<TARGET_FILE:ember-fast>")

include(Catch)
catch_discover_tests(ember-tests DISCOVERY_MODE PRE_TEST)
