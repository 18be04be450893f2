# What ember-bench and ember-ladder share.
add_library(ember_bench STATIC
  machine.cpp
  plan.cpp
  results.cpp
  runner.cpp
  samples.cpp
  settings.cpp
  table.cpp
  verdicts.cpp
  workloads/ceiling.cpp
  workloads/encodings.cpp
  workloads/frames.cpp
  workloads/pictures.cpp
  workloads/probes.cpp
  workloads/pty_process.cpp
  workloads/start.cpp
  workloads/steps.cpp
  workloads/whole_process.cpp)
target_include_directories(ember_bench PUBLIC .)
target_link_libraries(ember_bench
  PUBLIC ember_app ember_ladder benchmark::benchmark
  PRIVATE boost_math nlohmann_json::nlohmann_json)
ember_add_vector_source(ember_bench workloads/increment.cpp)
ember_add_vector_source(ember_bench workloads/vector_operations.cpp)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
target_compile_definitions(ember_bench PRIVATE
  EMBER_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  EMBER_FLAGS="${flags}"
  EMBER_FAST="$<TARGET_FILE:ember-fast>")

add_executable(ember-bench main.cpp)
target_link_libraries(ember-bench PRIVATE ember_bench)
add_dependencies(ember-bench ember-fast)

add_executable(ember-ladder ladder_main.cpp)
target_link_libraries(ember-ladder PRIVATE ember_bench)

add_executable(ember-draw-stream draw_stream.cpp)
target_link_libraries(ember-draw-stream PRIVATE ember::kernels)
