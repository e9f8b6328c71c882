# tine_add_game(NAME FOLDER [SOURCES FILE...])
#
# FOLDER holds main.c, data/ and assets/. The game's other C files are SOURCES, or else all those below FOLDER but for
# tests/ and build folders. It makes three targets, with the programs in bin/ of the build folder:
#
#   NAME_game     a library of those files, for tests to link too, beside tine::tine
#   NAME          the development program, which reads FOLDER
#   NAME-shipped  the same without the importers, for `NAME pack` to ship
#
# In a build for the browser (docs/browser.md), NAME writes the game's page in place of being a program.
function(tine_add_game name folder)
    cmake_parse_arguments(PARSE_ARGV 2 game "" "" SOURCES)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    string(REGEX REPLACE "/$" "" folder "${folder}")
    if(game_UNPARSED_ARGUMENTS OR NOT EXISTS "${folder}/main.c")
        message(FATAL_ERROR "Write tine_add_game(NAME FOLDER [SOURCES FILE...]), with a main.c in ${folder}")
    endif()
    if(NOT game_SOURCES)
        tine_find_game_sources(game_SOURCES "${folder}")
    endif()

    if(game_SOURCES)
        add_library(${name}_game STATIC ${game_SOURCES})
        target_compile_definitions(${name}_game PRIVATE TINE_GAME_FOLDER="${folder}")
        target_include_directories(${name}_game PUBLIC "${folder}")
        target_link_libraries(${name}_game PUBLIC tine::engine)
    else()
        add_library(${name}_game INTERFACE)
    endif()

    set(programs ${name}-shipped)
    if(NOT EMSCRIPTEN)
        list(APPEND programs ${name})
    endif()
    foreach(program ${programs})
        add_executable(${program} "${folder}/main.c")
        target_compile_definitions(${program} PRIVATE TINE_GAME_FOLDER="${folder}")
        set_target_properties(${program} PROPERTIES LINKER_LANGUAGE C)
        if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
            set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
        endif()
    endforeach()
    if(EMSCRIPTEN)
        tine_add_web_page(${name} ${name}-shipped "${folder}")
    else()
        target_link_libraries(${name} PRIVATE ${name}_game tine::tine)
    endif()
    target_link_libraries(${name}-shipped PRIVATE ${name}_game tine::shipped)
    set_property(TARGET ${name}-shipped APPEND PROPERTY BUILD_RPATH $ORIGIN/lib) # so that `pack` has an rpath to replace
    set_property(GLOBAL APPEND PROPERTY TINE_GAMES ${name})
    set_target_properties(${name} PROPERTIES TINE_GAME_FOLDER "${folder}")
endfunction()

# Folder by folder, because a search that went into a build folder would find new files there after every build.
function(tine_find_game_sources result folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c")
    list(REMOVE_ITEM sources "${folder}/main.c")
    file(GLOB children CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    foreach(child ${children})
        set(path "${folder}/${child}")
        cmake_path(IS_PREFIX path "${CMAKE_BINARY_DIR}" holds_this_build)
        if(IS_DIRECTORY "${path}" AND NOT holds_this_build AND NOT EXISTS "${path}/CMakeLists.txt"
           AND NOT EXISTS "${path}/CMakeCache.txt" AND NOT child MATCHES "^(\\..*|tests|build|node_modules)$")
            file(GLOB_RECURSE below CONFIGURE_DEPENDS "${path}/*.c")
            list(APPEND sources ${below})
        endif()
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()
