# What a front end does with a fire, whatever shows it. It has no input or output of its own.
add_library(ember_controls STATIC
  bindings.cpp
  engine.cpp
  explorer.cpp
  settings.cpp
  stats.cpp
  viewfinder.cpp)
target_include_directories(ember_controls PUBLIC ..)
target_link_libraries(ember_controls PUBLIC ember::kernels ember::render fmt::fmt)

# A browser runs the loop itself.
if(NOT EMSCRIPTEN)
  target_sources(ember_controls PRIVATE live_fire.cpp overlay.cpp stage.cpp worker.cpp)
  target_link_libraries(ember_controls PUBLIC Threads::Threads)
endif()
