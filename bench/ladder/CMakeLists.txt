# The rungs need only the engine, so that they also build for other CPUs.
add_library(ember_ladder STATIC
  01_original.cpp
  02_xorshift.cpp
  03_no_clamps.cpp
  07_in_place.cpp
  08_prefetching.cpp
  09_row_bands.cpp
  10_passes.cpp
  bit_planes.cpp
  rungs.cpp
  two_grids.cpp)
target_include_directories(ember_ladder PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/kernels/src)
target_link_libraries(ember_ladder PUBLIC ember::kernels)
foreach(source 04_auto_vectorised 05_xsimd 06_fewer_bits
               lost_bit_planes lost_noise_table lost_streaming_stores)
  ember_add_vector_source(ember_ladder ${source}.cpp)
endforeach()
