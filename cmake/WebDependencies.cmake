# Both are only headers here, so this machine's serve WebAssembly too. Their CMake packages would
# refuse its 32 bits.

find_path(XSIMD_INCLUDE_DIR xsimd/xsimd.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_library(xsimd INTERFACE IMPORTED)
target_include_directories(xsimd INTERFACE ${XSIMD_INCLUDE_DIR})
target_compile_options(xsimd INTERFACE -msimd128)

find_path(FMT_INCLUDE_DIR fmt/format.h NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${FMT_INCLUDE_DIR})
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY FMT_USE_LOCALE=0)
