add_executable(ember-window events.cpp main.cpp window_stage.cpp)
target_link_libraries(ember-window PRIVATE ember_app SDL3::SDL3)
