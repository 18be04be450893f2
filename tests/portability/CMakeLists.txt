add_executable(ember-checksums checksums.cpp)
target_link_libraries(ember-checksums PRIVATE ember::kernels)

add_test(NAME "a seed gives the same fire on every CPU and compiler"
         COMMAND sh -c "\"$0\" | diff \"$1\" -"
                 $<TARGET_FILE:ember-checksums> ${CMAKE_CURRENT_SOURCE_DIR}/checksums.txt)

add_executable(ember-verify-rungs rungs.cpp)
target_link_libraries(ember-verify-rungs PRIVATE ember_ladder ember::verify)
add_test(NAME "statistics: the ladder's rungs make the same fire, but for the table of noise"
         COMMAND ember-verify-rungs)
