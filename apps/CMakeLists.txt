add_subdirectory(ember-fast)
