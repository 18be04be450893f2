add_executable(ember-bench
  machine.cpp
  main.cpp
  plan.cpp
  results.cpp
  runner.cpp
  settings.cpp
  table.cpp
  verdicts.cpp
  workloads/baselines.cpp
  workloads/ceiling.cpp
  workloads/frames.cpp
  workloads/start.cpp
  workloads/steps.cpp)
target_include_directories(ember-bench PRIVATE .)
target_link_libraries(ember-bench PRIVATE
  ember_app benchmark::benchmark boost_math nlohmann_json::nlohmann_json)
ember_add_vector_source(ember-bench workloads/increment.cpp)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
target_compile_definitions(ember-bench PRIVATE
  EMBER_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  EMBER_FLAGS="${flags}"
  EMBER_FAST="$<TARGET_FILE:ember-fast>")
add_dependencies(ember-bench ember-fast)

add_executable(ember-draw-stream draw_stream.cpp)
target_link_libraries(ember-draw-stream PRIVATE ember::kernels)
