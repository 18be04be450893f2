# What a front end does with a fire, whatever shows it. It has no input or output of its own.
add_library(ember_controls STATIC
  bindings.cpp
  engine.cpp
  explorer.cpp
  live_fire.cpp
  overlay.cpp
  settings.cpp
  stage.cpp
  stats.cpp
  viewfinder.cpp
  worker.cpp)
target_include_directories(ember_controls PUBLIC ..)
target_link_libraries(ember_controls PUBLIC ember::kernels ember::render fmt::fmt)
