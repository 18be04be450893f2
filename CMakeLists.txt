cmake_minimum_required(VERSION 3.25)
project(ember VERSION 0.2.0 DESCRIPTION "The DOOM fire, on SIMD and every core" LANGUAGES C CXX)

option(EMBER_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(EMBER_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(EMBER_WINDOW "Build ember-window, which needs SDL3" OFF)
option(EMBER_ENGINE_ONLY "Build only the engine and the checks of its portability" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/Dependencies.cmake)
include(cmake/VectorSource.cmake)

# After the dependencies, so that it applies to our own targets only.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)

add_subdirectory(core)
add_subdirectory(kernels)
add_subdirectory(kernels/verify)
add_subdirectory(bench/ladder EXCLUDE_FROM_ALL)
if(EMBER_ENGINE_ONLY)
  add_subdirectory(tests/portability)
  return()
endif()

add_subdirectory(render)
add_subdirectory(apps)
if(EMBER_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(EMBER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
