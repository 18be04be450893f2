# Everything but main(), so that the tests can link it.
add_library(ember_app STATIC
  cli/command_line.cpp
  cli/flags.cpp
  cli/values.cpp
  commands/burn_in_terminal.cpp
  commands/burn_to_stream.cpp
  commands/list.cpp
  commands/record.cpp
  commands/verify.cpp
  commands/verify_report.cpp
  engine.cpp
  options.cpp
  stats.cpp
  system/memory.cpp
  system/output_file.cpp
  system/signals.cpp
  system/standard_output.cpp
  terminal/color_support.cpp
  terminal/full_screen.cpp
  terminal/input.cpp
  terminal/keys.cpp
  terminal/painter.cpp)
target_include_directories(ember_app PUBLIC .)
find_package(Threads REQUIRED)
target_link_libraries(ember_app
  PUBLIC ember::kernels ember::render ember::verify fmt::fmt CLI11::CLI11
  PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(cli/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS EMBER_VERSION="${PROJECT_VERSION}")

add_executable(ember-fast main.cpp)
target_link_libraries(ember-fast PRIVATE ember_app)
