add_library(ember_kernels STATIC
  src/draws.cpp
  src/parallel.cpp
  src/reference.cpp
  src/registry.cpp
  src/simd.cpp)
add_library(ember::kernels ALIAS ember_kernels)
target_include_directories(ember_kernels PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ember_kernels PUBLIC ember::core)
ember_add_vector_source(ember_kernels src/simd/sweep.cpp)
