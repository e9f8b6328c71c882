# The physics tests as WebAssembly, on the browser's binding to Jolt. tests/physics/parity.sh runs them.
set(tests_folder ${PROJECT_SOURCE_DIR}/tests)
add_library(test_support STATIC EXCLUDE_FROM_ALL process.c ../test.c ../yard.c)
target_include_directories(test_support PUBLIC ${tests_folder} ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC tine_play tine_strict)
target_link_options(test_support INTERFACE
    -sENVIRONMENT=node -sNODERAWFS -sEXPORT_ES6 -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=ENV)

add_custom_target(physics-tests)
foreach(name physics/bodies physics/fork physics/queries play/mover)
    string(REPLACE "/" "-" target test-${name})
    add_executable(${target} EXCLUDE_FROM_ALL ${tests_folder}/${name}_test.c)
    target_link_libraries(${target} PRIVATE test_support)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests SUFFIX .mjs)
    add_dependencies(physics-tests ${target})
endforeach()
