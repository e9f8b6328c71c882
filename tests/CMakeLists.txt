# Each FOLDER/NAME_test.c is a cmocka program, known to CTest as FOLDER/NAME. Each FOLDER/NAME_test.sh is a script that
# gets the source and build folders as its arguments.
pkg_check_modules(cmocka QUIET IMPORTED_TARGET cmocka)
if(NOT cmocka_FOUND) # playing does not need it
    message(STATUS "cmocka is not installed, so the tests are left out")
    return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC tine::tine tine_strict PkgConfig::cmocka PkgConfig::epoxy SDL3::SDL3)
target_compile_definitions(test_support PUBLIC TEST_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    TEST_BUILD_FOLDER="${PROJECT_BINARY_DIR}" TEST_SHARE_FOLDER="${TINE_SHARE_FOLDER}" TEST_CORPUS_FOLDER="${TINE_CORPUS}")

find_library(DETOUR_LIBRARY Detour REQUIRED)
tine_add_recast_binding(detour_oracle nav/detour_oracle.cpp ${DETOUR_LIBRARY})

# A game whose source app/live_code edits while it runs.
configure_file(${PROJECT_SOURCE_DIR}/examples/catch.c edited-game/main.c COPYONLY)
tine_add_game(edited ${CMAKE_CURRENT_BINARY_DIR}/edited-game)
set_target_properties(edited PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set_target_properties(edited-shipped PROPERTIES EXCLUDE_FROM_ALL ON)

# The example as docs/architecture.md changes it.
set(architecture ${PROJECT_SOURCE_DIR}/docs/architecture.md)
set(follow ${CMAKE_CURRENT_SOURCE_DIR}/docs/follow_tutorial.py)
add_custom_command(OUTPUT examples/catch.c DEPENDS ${PROJECT_SOURCE_DIR}/examples/catch.c ${architecture} ${follow} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/examples/catch.c examples/catch.c
    COMMAND python3 ${follow} ${architecture} | sh -e)
tine_add_program(windy ${CMAKE_CURRENT_BINARY_DIR}/examples/catch.c)
set_target_properties(windy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

tine_add_game(crashing ${CMAKE_CURRENT_SOURCE_DIR}/app/crashing)
set_target_properties(crashing crashing-shipped PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests TINE_WITHOUT_PHYSICS ON)

# Tests never reach the desktop, the speakers or the folders of whoever runs them.
function(tine_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "SDL_VIDEO_DRIVER=offscreen;ALSOFT_DRIVERS=null;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/cache;XDG_DATA_HOME=${PROJECT_BINARY_DIR}/tests/home")
endfunction()

foreach(game towers bunker warden outpost heist)
    tine_add_stepped_program(test-games-${game}-steady ${game} games/steady.c)
    target_link_libraries(test-games-${game}-steady PRIVATE test_support)
    set_target_properties(test-games-${game}-steady PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    tine_add_test(games/${game}/steady test-games-${game}-steady)
endforeach()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c *_test.sh)
foreach(source ${tests})
    string(REGEX REPLACE "_test\\.(c|sh)$" "" name ${source})
    if(source MATCHES "\\.sh$")
        tine_add_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${source} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    else()
        string(REPLACE "/" "-" target test-${name})
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE test_support)
        if(name MATCHES "^games/([^/]+)/")
            target_link_libraries(${target} PRIVATE ${CMAKE_MATCH_1}_game)
        endif()
        if(name STREQUAL "view/audio/files")
            target_link_libraries(${target} PRIVATE ebur128)
        endif()
        if(name STREQUAL "physics/altered") # to seal the block
            target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
        endif()
        if(name STREQUAL "nav/paths")
            target_link_libraries(${target} PRIVATE detour_oracle)
        endif()
        set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        tine_add_test(${name} ${target})
    endif()
endforeach()
