set(sources exports.cpp page_fire.cpp)
if(NOT EMSCRIPTEN)
  # Only for clang-tidy's sake.
  add_library(ember_web OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(ember_web PRIVATE ember_controls)
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/site)
add_executable(ember-web ${sources})
target_link_libraries(ember-web PRIVATE ember_controls)
target_link_options(ember-web PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sEXPORTED_RUNTIME_METHODS=ccall)
set_target_properties(ember-web PROPERTIES OUTPUT_NAME ember RUNTIME_OUTPUT_DIRECTORY ${site})

foreach(file controls.js elements.js engine.js index.html main.js race.js style.css teach.js)
  configure_file(page/${file} ${site}/${file} COPYONLY)
endforeach()
