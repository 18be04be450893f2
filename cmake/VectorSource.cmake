# ember_add_vector_source(<target> <source>)
#
# Compiles <source> once for each instruction set, with EMBER_ARCH naming its xsimd architecture.
# ember/core/dispatch.hpp chooses among the copies at run time.
#
# Every function that such a source emits must have the architecture in its name. An ordinary
# inline function, such as std::min or std::span::size, would be emitted with AVX-512 instructions,
# and the linker may keep that copy for the whole program. So a vector source calls only templates
# on the architecture and functions that are always inlined.
function(ember_add_vector_source target source)
  if(EMSCRIPTEN)
    set(architectures wasm)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
    set(architectures sse2 avx2 avx512bw)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    set(architectures neon64)
  else()
    message(FATAL_ERROR "ember runs on x86-64 and 64-bit Arm, not on ${CMAKE_SYSTEM_PROCESSOR}")
  endif()
  set(avx2_flags -mavx2)
  set(avx512bw_flags -mavx512f -mavx512cd -mavx512dq -mavx512bw)
  # GCC 12 warns about its own AVX-512 header.
  list(APPEND avx512bw_flags -Wno-uninitialized $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

  cmake_path(GET source STEM name)
  foreach(architecture IN LISTS architectures)
    set(copy ${target}_${name}_${architecture})
    add_library(${copy} OBJECT ${source})
    target_link_libraries(${copy} PRIVATE xsimd)
    target_include_directories(${copy} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_options(${copy} PRIVATE ${${architecture}_flags})
    target_compile_definitions(${copy} PRIVATE EMBER_ARCH=${architecture})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${copy}>)
  endforeach()
endfunction()
