# Each library is taken from the system if it is new enough, and fetched otherwise.

include(${CMAKE_CURRENT_LIST_DIR}/Fetch.cmake)

# Lets the variables below override the options of fetched projects.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)

find_package(xsimd 14.2 QUIET)
if(NOT xsimd_FOUND)
  ember_fetch(xsimd xtensor-stack/xsimd 14.2.0 80c23624ce008d937da7e845e528e82ce0cbf4e0)
endif()

find_package(TBB 2021.8 QUIET CONFIG COMPONENTS tbb)
if(NOT TBB_FOUND)
  block()
    set(CMAKE_UNITY_BUILD OFF)
    set(TBB_TEST OFF)
    set(TBB_STRICT OFF)
    set(TBBMALLOC_BUILD OFF)
    set(TBB_DISABLE_HWLOC_AUTOMATIC_SEARCH ON)
    ember_fetch(TBB uxlfoundation/oneTBB v2023.1.0 3046c8b0c29df995980003ea24f4d78c80ec0c8d)
  endblock()
endif()

find_package(fmt 9.1 QUIET)
if(NOT fmt_FOUND)
  ember_fetch(fmt fmtlib/fmt 12.2.0 1be298e1bd68957e4cd352e1f676f00e07dcfb57)
endif()

# Boost.Math is all headers, and since 1.77 it needs no other part of Boost.
find_path(BOOST_MATH_INCLUDE_DIR boost/math/tools/is_standalone.hpp)
if(NOT BOOST_MATH_INCLUDE_DIR)
  ember_fetch(BoostMath boostorg/math boost-1.91.0 f4685530293e666a952675944762e473a3667f70
              SOURCE_SUBDIR include)
  set(BOOST_MATH_INCLUDE_DIR ${boostmath_SOURCE_DIR}/include)
endif()
add_library(boost_math INTERFACE IMPORTED)
target_include_directories(boost_math INTERFACE ${BOOST_MATH_INCLUDE_DIR})
target_compile_definitions(boost_math INTERFACE BOOST_MATH_STANDALONE)

if(EMBER_ENGINE_ONLY)
  return()
endif()

find_package(Threads REQUIRED)

find_package(simdutf 8.2 QUIET CONFIG)
if(NOT simdutf_FOUND)
  block()
    set(SIMDUTF_TESTS OFF)
    set(SIMDUTF_TOOLS OFF)
    set(SIMDUTF_ICONV OFF)
    ember_fetch(simdutf simdutf/simdutf v8.2.0 fd476229424b40ae71a58dd5a205795c3d76b5f1)
  endblock()
endif()

find_package(PNG 1.6 QUIET)
if(NOT PNG_FOUND)
  block()
    set(SKIP_INSTALL_ALL ON)
    if(NOT ZLIB_FOUND)
      set(ZLIB_BUILD_EXAMPLES OFF)
      ember_fetch(zlib madler/zlib v1.3.1 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf)
      add_library(ZLIB::ZLIB ALIAS zlibstatic)
      # libpng looks for zlib itself. This hands it the fetched one.
      set(ZLIB_INCLUDE_DIR ${zlib_SOURCE_DIR})
      set(ZLIB_LIBRARY zlibstatic)
    endif()
    set(PNG_SHARED OFF)
    set(PNG_FRAMEWORK OFF)
    set(PNG_TESTS OFF)
    set(PNG_TOOLS OFF)
    # Without awk, libpng uses its ready-made configuration.
    set(AWK OFF)
    ember_fetch(PNG pnggroup/libpng v1.6.58 3061454d980de7d53608f594194cfac722721d2a)
    add_library(PNG::PNG ALIAS png_static)
  endblock()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Giflib.cmake)

if(NOT EMBER_APPS)
  return()
endif()

find_package(CLI11 2.6 QUIET)
if(NOT CLI11_FOUND)
  ember_fetch(CLI11 CLIUtils/CLI11 v2.7.2 cbd58a3696887b34c70949aef21a71735a0c2ad5)
endif()

find_package(nlohmann_json 3.11 QUIET)
if(NOT nlohmann_json_FOUND)
  ember_fetch(nlohmann_json nlohmann/json v3.11.3 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03)
endif()

if(EMBER_WINDOW)
  find_package(SDL3 3.2.12 QUIET CONFIG)
  if(NOT SDL3_FOUND)
    ember_fetch(SDL3 libsdl-org/SDL release-3.4.8 d9d5536704d585616d4db3c8ba3c4ff6fc2757e1)
  endif()
endif()

if(EMBER_BENCHMARKS)
  find_package(benchmark 1.9 QUIET)
  if(NOT benchmark_FOUND)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    ember_fetch(benchmark google/benchmark v1.9.5 192ef10025eb2c4cdd392bc502f0c852196baa48)
  endif()
endif()

if(EMBER_TESTS)
  find_package(Catch2 3.7 QUIET)
  if(NOT Catch2_FOUND)
    ember_fetch(Catch2 catchorg/Catch2 v3.7.1 fa43b77429ba76c462b1898d6cd2f2d7a9416b14)
    list(APPEND CMAKE_MODULE_PATH ${catch2_SOURCE_DIR}/extras)
  endif()
  include(${CMAKE_CURRENT_LIST_DIR}/Vterm.cmake)
endif()
