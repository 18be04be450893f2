include(FetchContent)

# ember_fetch(<name> <GitHub repository> <tag> <commit> [<FetchContent_Declare argument>...])
#
# Adds a pinned release to the build. FetchContent could do the cloning, but when that fails it
# ends the configuration with no way to tell the user what to do.
macro(ember_fetch name repository tag commit)
  _ember_provide_sources(${name} https://github.com/${repository}.git ${tag} ${commit})
  FetchContent_Declare(${name} SOURCE_DIR ${ember_sources} SYSTEM ${ARGN})
  FetchContent_MakeAvailable(${name})
  set_property(GLOBAL APPEND PROPERTY EMBER_FETCHED ${name})
endmacro()

# Sets ember_sources to a folder that holds the release.
function(_ember_provide_sources name url tag commit)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} override)
  if(${override})
    set(ember_sources ${${override}} PARENT_SCOPE)
    return()
  endif()

  set(folder ${FETCHCONTENT_BASE_DIR}/${name}-${tag})
  set(ember_sources ${folder} PARENT_SCOPE)
  if(EXISTS ${folder})
    return()
  endif()

  # The folder gets its name last, so an interrupted clone is never taken for a whole one.
  message(STATUS "Fetching ${name} ${tag}")
  file(REMOVE_RECURSE ${folder}.part)
  execute_process(
    COMMAND git -c advice.detachedHead=false clone --quiet --depth 1 --branch ${tag} ${url} ${folder}.part
    RESULT_VARIABLE failure ERROR_VARIABLE reason ERROR_STRIP_TRAILING_WHITESPACE)
  if(NOT failure)
    execute_process(COMMAND git -C ${folder}.part rev-parse HEAD
                    OUTPUT_VARIABLE fetched OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(fetched STREQUAL commit)
      file(RENAME ${folder}.part ${folder})
      return()
    endif()
    set(reason "the tag is at commit ${fetched}, not at ${commit}")
  elseif(NOT reason)
    set(reason "git: ${failure}")
  endif()

  message(FATAL_ERROR
    "No recent ${name} is installed, and ${tag} could not be fetched from ${url}\n"
    "  ${reason}\n"
    "Do one of these:\n"
    "  - install git, check the network, and try again\n"
    "  - install micromamba, mamba or conda, and ./ember takes everything from conda-forge\n"
    "  - install ${name} ${tag}, and add its prefix to CMAKE_PREFIX_PATH\n"
    "  - use a copy of its sources: cmake --preset release -D${override}=FOLDER\n")
endfunction()
