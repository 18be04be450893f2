add_library(ember_render STATIC
  src/ansi_encoder.cpp
  src/file_formats.cpp
  src/framing.cpp
  src/npy_recorder.cpp
  src/palette.cpp
  src/png_recorder.cpp
  src/viewport.cpp)
add_library(ember::render ALIAS ember_render)
target_include_directories(ember_render PUBLIC include)
target_link_libraries(ember_render PUBLIC ember::core PRIVATE fmt::fmt PNG::PNG)
ember_add_vector_source(ember_render src/average_line.cpp)
