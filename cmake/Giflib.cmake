# Defines the target GIF::GIF. giflib has no CMake build, and Android's copy is the one on GitHub.

find_package(GIF 5.1 QUIET)
if(GIF_FOUND)
  return()
endif()

ember_fetch(GIF aosp-mirror/platform_external_giflib android-15.0.0_r1 b771f86bcb3d0086ee5eda84da70634e7ab746dd)
set(gif_sources egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_sources PREPEND ${gif_SOURCE_DIR}/)
add_library(ember_giflib STATIC ${gif_sources})
add_library(GIF::GIF ALIAS ember_giflib)
target_include_directories(ember_giflib SYSTEM PUBLIC ${gif_SOURCE_DIR})
