# What `cmake --install` installs, and what CPack puts into an archive.

if(POLICY CMP0207)
  cmake_policy(SET CMP0207 NEW)
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# ember_install_program(<target> <component> [<folder of a library>...])
#
# With its manual page, and with the shared libraries that the system may lack. They go into a folder
# of their own, so they never replace another program's.
function(ember_install_program target component)
  set(private_libraries ${CMAKE_INSTALL_LIBDIR}/ember)
  install(TARGETS ${target} RUNTIME_DEPENDENCY_SET ${target}-libraries COMPONENT ${component})
  if(APPLE)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH @loader_path/../${private_libraries})
  else()
    # CMake's own change of the RPATH would keep the folder that conda's compiler adds. It would also
    # pad the built program's with empty entries, which mean the current folder.
    set(folders $<TARGET_FILE_DIR:TBB::tbb> ${ARGN})
    set_target_properties(${target} PROPERTIES
      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON
      INSTALL_RPATH "$ORIGIN/../${private_libraries};${folders}")
    set(installed "\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/${target}")
    install(CODE "file(RPATH_SET FILE \"${installed}\" NEW_RPATH [[$ORIGIN/../${private_libraries}]])"
            COMPONENT ${component})
  endif()
  install(RUNTIME_DEPENDENCY_SET ${target}-libraries
          POST_EXCLUDE_REGEXES ^/lib ^/usr/lib ^/System/ /sysroot/
          DESTINATION ${private_libraries} COMPONENT ${component})

  set(page ${PROJECT_BINARY_DIR}/${target}.1)
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:${target}>\" --man OUTPUT_FILE \"${page}\"
                                COMMAND_ERROR_IS_FATAL ANY)"
          COMPONENT ${component})
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

if(EMBER_APPS)
  ember_install_program(ember-fast program)
  install(FILES LICENSE TYPE DOC COMPONENT program)
endif()
if(EMBER_WINDOW)
  ember_install_program(ember-window window $<TARGET_FILE_DIR:SDL3::SDL3>)
endif()

# A library that was fetched is not installed, so a user of ours could not find it.
get_property(fetched GLOBAL PROPERTY EMBER_FETCHED)
list(FILTER fetched INCLUDE REGEX "^(xsimd|TBB|fmt|simdutf|PNG|GIF)$")
if(fetched)
  install(CODE "message(WARNING \"No CMake package is installed, because these were fetched: ${fetched}.
Install them and configure again, or take ember by FetchContent.\")" COMPONENT library)
else()
  foreach(library core kernels verify render)
    set_target_properties(ember_${library} PROPERTIES EXPORT_NAME ${library})
    install(TARGETS ember_${library} EXPORT ember COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endforeach()
  install(DIRECTORY core/include/ kernels/include/ kernels/verify/include/ render/include/
          TYPE INCLUDE COMPONENT library)

  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ember)
  install(EXPORT ember NAMESPACE ember:: FILE ember-targets.cmake DESTINATION ${package_folder} COMPONENT library)
  file(TO_CMAKE_PATH "$ENV{CMAKE_PREFIX_PATH}" prefixes)
  list(PREPEND prefixes ${CMAKE_PREFIX_PATH})
  configure_file(cmake/ember-config.cmake.in ember-config.cmake @ONLY)
  write_basic_package_version_file(ember-config-version.cmake COMPATIBILITY SameMinorVersion)
  install(FILES ${PROJECT_BINARY_DIR}/ember-config.cmake ${PROJECT_BINARY_DIR}/ember-config-version.cmake
          DESTINATION ${package_folder} COMPONENT library)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME ember-fast-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};ember;program;/")
set(CPACK_STRIP_FILES ON)
include(CPack)
