# The programs in bin/: the games, the tool, the benchmarks and the examples.

function(tine_add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE tine::tine tine_strict)
endfunction()

add_custom_target(programs)
tine_add_game(towers ${PROJECT_SOURCE_DIR}/games/towers)
set_target_properties(towers towers-shipped PROPERTIES TINE_WITHOUT_PHYSICS ON)
tine_add_game(bunker ${PROJECT_SOURCE_DIR}/games/bunker)
tine_add_game(warden ${PROJECT_SOURCE_DIR}/games/warden)
tine_add_game(outpost ${PROJECT_SOURCE_DIR}/games/outpost)
tine_add_game(heist ${PROJECT_SOURCE_DIR}/games/heist)

get_property(games GLOBAL PROPERTY TINE_GAMES)
foreach(game ${games})
    target_link_libraries(${game}_game PRIVATE tine_strict)
    target_link_libraries(${game}-shipped PRIVATE tine_strict) # and so main.c
    add_dependencies(programs ${game} ${game}-shipped)
endforeach()
add_custom_target(games)
add_dependencies(games ${games})
if(EMSCRIPTEN)
    return()
endif()

file(GLOB tool_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/tine/*.c ${PROJECT_SOURCE_DIR}/tools/tine/report/*.c)
set(report_style ${PROJECT_SOURCE_DIR}/tools/tine/report/style.css)
set(embedded_style ${PROJECT_BINARY_DIR}/generated/report/style.css.inc)
add_custom_command(OUTPUT ${embedded_style} DEPENDS ${report_style} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${report_style} -DOUTPUT=${embedded_style} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
tine_add_program(tine ${tool_sources} ${embedded_style})
target_include_directories(tine PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(tine PRIVATE PkgConfig::jansson)
target_compile_definitions(tine PRIVATE TINE_GAME_FOLDER="${PROJECT_SOURCE_DIR}/tools/tine")
tine_add_program(towers-bench ${PROJECT_SOURCE_DIR}/bench/towers.c)
target_link_libraries(towers-bench PRIVATE towers_game)
tine_add_program(bunker-bench ${PROJECT_SOURCE_DIR}/bench/bunker.c)
target_link_libraries(bunker-bench PRIVATE bunker_game)
add_dependencies(programs tine towers-bench bunker-bench)

foreach(name towers bunker warden outpost heist)
    tine_add_program(${name}-frames ${PROJECT_SOURCE_DIR}/bench/frames.c)
    target_compile_definitions(${name}-frames PRIVATE GAME=${name}_game)
    target_link_libraries(${name}-frames PRIVATE ${name}_game)
    add_dependencies(programs ${name}-frames)
endforeach()

# tine_add_stepped_program(NAME GAME SOURCE...): its frames last as many ticks as it says.
function(tine_add_stepped_program name game)
    tine_add_program(${name} ${ARGN} ${PROJECT_SOURCE_DIR}/tests/xr/stepped_clock.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name} PRIVATE GAME=${game}_game)
    target_link_libraries(${name} PRIVATE ${game}_game PkgConfig::epoxy)
    target_link_options(${name} PRIVATE LINKER:--wrap=tine_clock_seconds)
endfunction()

tine_add_stepped_program(heist-stereo heist ${PROJECT_SOURCE_DIR}/bench/stereo.c
    ${PROJECT_SOURCE_DIR}/tests/support/scripted_headset.c ${PROJECT_SOURCE_DIR}/tests/xr/mute_driver.c)
add_dependencies(programs heist-stereo)
tine_add_stepped_program(heist-client heist ${PROJECT_SOURCE_DIR}/tests/xr/heist_client.c)
set_target_properties(heist-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

file(GLOB bench_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bench/tine-bench/*.c)
tine_add_program(tine-bench ${bench_sources})
target_compile_definitions(tine-bench PRIVATE
    TINE_VERSION="${PROJECT_VERSION}" TINE_PEERS_FOLDER="${PROJECT_SOURCE_DIR}/bench/peers")
tine_add_program(tine-bench-empty-level ${PROJECT_SOURCE_DIR}/bench/empty_level.c)
add_executable(tine-bench-empty-level-shipped ${PROJECT_SOURCE_DIR}/bench/empty_level.c)
target_link_libraries(tine-bench-empty-level-shipped PRIVATE tine::shipped tine_strict)
add_dependencies(tine-bench tine-bench-empty-level tine-bench-empty-level-shipped)
add_dependencies(programs tine-bench)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(source ${examples})
    cmake_path(GET source STEM name)
    tine_add_program(example-${name} ${source})
    set_target_properties(example-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/Reference.cmake)
