add_executable(ember-checksums checksums.cpp)
target_link_libraries(ember-checksums PRIVATE ember::kernels)

add_test(NAME "a seed gives the same fire on every CPU and compiler"
         COMMAND sh -c "\"$0\" | diff \"$1\" -"
                 $<TARGET_FILE:ember-checksums> ${CMAKE_CURRENT_SOURCE_DIR}/checksums.txt)
