# The programs in bin/: the games, the tool, the benchmarks and the examples.

function(tine_add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE tine::tine tine_strict)
endfunction()

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source ${examples})
    cmake_path(GET source STEM name)
    tine_add_program(example-${name} ${source})
    set_target_properties(example-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
