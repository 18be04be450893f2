# Everything but main(), so that the tests can link it.
add_library(ember_app STATIC
  cli/command_line.cpp
  cli/fire_flags.cpp
  cli/flags.cpp
  cli/manual_page.cpp
  cli/program.cpp
  cli/values.cpp
  commands/burn_in_terminal.cpp
  commands/burn_to_stream.cpp
  commands/light_fire.cpp
  commands/list.cpp
  commands/record.cpp
  commands/term_bench.cpp
  commands/verify.cpp
  commands/verify_report.cpp
  options.cpp
  system/memory.cpp
  system/output_file.cpp
  system/shared_memory.cpp
  system/signals.cpp
  system/standard_output.cpp
  term_bench/results.cpp
  term_bench/workloads.cpp
  terminal/abilities.cpp
  terminal/canvas.cpp
  terminal/environment.cpp
  terminal/full_screen.cpp
  terminal/input.cpp
  terminal/input_parser.cpp
  terminal/link.cpp
  terminal/terminal.cpp
  terminal/terminal_stage.cpp)
target_include_directories(ember_app PUBLIC .)
target_link_libraries(ember_app
  PUBLIC ember_controls ember::verify CLI11::CLI11
  PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB $<$<PLATFORM_ID:Linux>:rt>)
set_source_files_properties(cli/program.cpp PROPERTIES
  COMPILE_DEFINITIONS EMBER_VERSION="${PROJECT_VERSION}")

add_executable(ember-fast main.cpp)
target_link_libraries(ember-fast PRIVATE ember_app)
