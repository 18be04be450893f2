# Defines the target vterm. libvterm has no CMake build or package of its own.

find_path(VTERM_INCLUDE_DIR vterm.h)
find_library(VTERM_LIBRARY vterm)
if(VTERM_INCLUDE_DIR AND VTERM_LIBRARY)
  file(STRINGS ${VTERM_INCLUDE_DIR}/vterm.h vterm_is_new_enough REGEX "VTERM_VERSION_MINOR +[3-9]")
endif()

if(vterm_is_new_enough)
  add_library(vterm UNKNOWN IMPORTED)
  set_target_properties(vterm PROPERTIES IMPORTED_LOCATION ${VTERM_LIBRARY}
                                         INTERFACE_INCLUDE_DIRECTORIES ${VTERM_INCLUDE_DIR})
  return()
endif()

ember_fetch(vterm neovim/libvterm v0.3.3 9d6d2112335080312ef8c36667fa717ded4f7daf)

find_package(Perl REQUIRED)
file(MAKE_DIRECTORY ${vterm_BINARY_DIR}/encoding)
foreach(table DECdrawing uk)
  execute_process(COMMAND ${PERL_EXECUTABLE} -CSD tbl2inc_c.pl src/encoding/${table}.tbl
                  WORKING_DIRECTORY ${vterm_SOURCE_DIR}
                  OUTPUT_FILE ${vterm_BINARY_DIR}/encoding/${table}.inc
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()

file(GLOB vterm_sources ${vterm_SOURCE_DIR}/src/*.c)
add_library(vterm STATIC ${vterm_sources})
target_include_directories(vterm SYSTEM PUBLIC ${vterm_SOURCE_DIR}/include PRIVATE ${vterm_BINARY_DIR})
