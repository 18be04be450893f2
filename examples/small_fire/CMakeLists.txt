cmake_minimum_required(VERSION 3.25)
project(small_fire LANGUAGES CXX)

set(EMBER_URL "" CACHE STRING "The git URL of ember-fast")
include(FetchContent)
FetchContent_Declare(ember GIT_REPOSITORY ${EMBER_URL} GIT_TAG HEAD)
FetchContent_MakeAvailable(ember)

add_executable(small_fire main.cpp)
target_link_libraries(small_fire PRIVATE ember::kernels ember::render)
