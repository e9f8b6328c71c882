# The programs in bin/: the games, the tool, the benchmarks and the examples.

function(tine_add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE tine::tine tine_strict)
endfunction()

# The C files of a folder become NAME_game, a library for tests and benchmarks to link too; its main.c becomes NAME.
function(tine_add_game name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(REMOVE_ITEM sources ${folder}/main.c)
    add_library(${name}_game STATIC ${sources})
    target_include_directories(${name}_game PUBLIC ${folder})
    target_compile_definitions(${name}_game PRIVATE TINE_GAME_FOLDER="${folder}")
    target_link_libraries(${name}_game PUBLIC tine::tine PRIVATE tine_strict)
    tine_add_program(${name} ${folder}/main.c)
    target_link_libraries(${name} PRIVATE ${name}_game)
    add_dependencies(programs ${name})
endfunction()

add_custom_target(programs)
tine_add_game(towers ${PROJECT_SOURCE_DIR}/games/towers)
set_target_properties(towers PROPERTIES TINE_WITHOUT_PHYSICS ON)
tine_add_game(bunker ${PROJECT_SOURCE_DIR}/games/bunker)
tine_add_game(warden ${PROJECT_SOURCE_DIR}/games/warden)

file(GLOB tool_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/tine/*.c)
tine_add_program(tine ${tool_sources})
target_compile_definitions(tine PRIVATE TINE_GAME_FOLDER="${PROJECT_SOURCE_DIR}/tools/tine")
tine_add_program(towers-bench ${PROJECT_SOURCE_DIR}/bench/towers.c)
target_link_libraries(towers-bench PRIVATE towers_game)
tine_add_program(bunker-bench ${PROJECT_SOURCE_DIR}/bench/bunker.c)
target_link_libraries(bunker-bench PRIVATE bunker_game)
add_dependencies(programs tine towers-bench bunker-bench)

file(GLOB bench_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bench/tine-bench/*.c)
tine_add_program(tine-bench ${bench_sources})
target_compile_definitions(tine-bench PRIVATE
    TINE_VERSION="${PROJECT_VERSION}" TINE_PEERS_FOLDER="${PROJECT_SOURCE_DIR}/bench/peers")
tine_add_program(tine-bench-empty-level ${PROJECT_SOURCE_DIR}/bench/empty_level.c)
add_dependencies(tine-bench tine-bench-empty-level)
add_dependencies(programs tine-bench)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source ${examples})
    cmake_path(GET source STEM name)
    tine_add_program(example-${name} ${source})
    set_target_properties(example-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
