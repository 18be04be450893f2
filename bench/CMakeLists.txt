add_executable(ember-bench
  baselines.cpp
  ceiling.cpp
  frames.cpp
  kernels.cpp
  main.cpp)
target_link_libraries(ember-bench PRIVATE ember::kernels ember::render benchmark::benchmark fmt::fmt)
ember_add_vector_source(ember-bench increment.cpp)

add_executable(ember-draw-stream draw_stream.cpp)
target_link_libraries(ember-draw-stream PRIVATE ember::kernels)
