add_library(ember_core STATIC
  src/bands.cpp
  src/blaze_field.cpp
  src/grid.cpp
  src/isa.cpp
  src/noise.cpp
  src/pass.cpp
  src/simulation.cpp)
add_library(ember::core ALIAS ember_core)
target_include_directories(ember_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(ember_core PUBLIC cxx_std_20)
target_link_libraries(ember_core PUBLIC xsimd)
if(NOT EMSCRIPTEN)
  target_link_libraries(ember_core PRIVATE TBB::tbb)
endif()
ember_add_vector_source(ember_core src/field_loops.cpp)
