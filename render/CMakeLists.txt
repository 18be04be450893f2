add_library(ember_render STATIC
  src/camera.cpp
  src/colorizer.cpp
  src/framing.cpp
  src/locator.cpp
  src/palette.cpp
  src/viewport.cpp)
add_library(ember::render ALIAS ember_render)
target_include_directories(ember_render PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ember_render PUBLIC ember::core)
ember_add_vector_source(ember_render src/average_line.cpp)

# A web page has no use for terminals or files.
if(NOT EMSCRIPTEN)
  target_sources(ember_render PRIVATE
    src/diff_encoder.cpp
    src/escapes.cpp
    src/file_formats.cpp
    src/gif_recorder.cpp
    src/kitty_encoder.cpp
    src/npy_recorder.cpp
    src/pen.cpp
    src/plain_encoder.cpp
    src/png_recorder.cpp
    src/png_writer.cpp
    src/repaint_encoder.cpp
    src/sixel_encoder.cpp
    src/terminal_colors.cpp
    src/y4m_recorder.cpp)
  target_link_libraries(ember_render PRIVATE fmt::fmt GIF::GIF PNG::PNG simdutf::simdutf Threads::Threads)
endif()
