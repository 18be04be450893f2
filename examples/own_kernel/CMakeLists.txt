cmake_minimum_required(VERSION 3.25)
project(own_kernel LANGUAGES CXX)

find_package(ember 0.2 REQUIRED)
find_package(benchmark REQUIRED)

add_executable(own_kernel main.cpp my_kernel.cpp)
target_link_libraries(own_kernel PRIVATE ember::verify benchmark::benchmark)
