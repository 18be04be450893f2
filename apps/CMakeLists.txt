add_subdirectory(controls)
add_subdirectory(ember-fast)
