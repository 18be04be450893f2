add_library(ember_verify STATIC
  src/correlations.cpp
  src/exact.cpp
  src/profile.cpp
  src/survey.cpp
  src/tost.cpp
  src/verifier.cpp)
add_library(ember::verify ALIAS ember_verify)
target_include_directories(ember_verify PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
# A build for another CPU can use this machine's headers, but not its library.
target_link_libraries(ember_verify
  PUBLIC ember::kernels
  PRIVATE $<BUILD_INTERFACE:boost_math> $<IF:$<BOOL:${CMAKE_CROSSCOMPILING}>,fmt::fmt-header-only,fmt::fmt>)
