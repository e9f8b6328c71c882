# tine_add_game(NAME FOLDER [SOURCES FILE...])
#
# FOLDER holds main.c, data/ and assets/. The game's other C files are SOURCES, or else all those below FOLDER but for
# tests/ and build folders. It makes three targets, with the programs in bin/ of the build folder:
#
#   NAME_game     a library of those files, for tests to link too, beside tine::tine
#   NAME          the development program, which reads FOLDER
#   NAME-shipped  the same without the importers, for `NAME pack` to ship
#
# With NAME comes NAME-module, the same code as a library that the running program builds and loads (docs/live.md).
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
        tine_add_module(${name} "${folder}")
    endif()
    target_link_libraries(${name}-shipped PRIVATE ${name}_game tine::shipped)
    set_property(TARGET ${name}-shipped APPEND PROPERTY BUILD_RPATH $ORIGIN/lib) # so that `pack` has an rpath to replace
    set_property(GLOBAL APPEND PROPERTY TINE_GAMES ${name})
    set_target_properties(${name} PROPERTIES TINE_GAME_FOLDER "${folder}")
endfunction()

function(tine_add_module name folder)
    set(module ${name}-module)
    set(place "${CMAKE_CURRENT_BINARY_DIR}/live/${name}")
    add_library(${module} MODULE "${folder}/main.c")
    get_target_property(kind ${name}_game TYPE)
    if(kind STREQUAL "STATIC_LIBRARY")
        set_target_properties(${name}_game PROPERTIES POSITION_INDEPENDENT_CODE ON)
        target_compile_options(${name}_game PRIVATE -fno-semantic-interposition)
        target_sources(${module} PRIVATE $<TARGET_OBJECTS:${name}_game>)
    endif()
    # It is compiled as the program is, and links nothing: the engine that it calls is the running one.
    foreach(property COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_OPTIONS INCLUDE_DIRECTORIES)
        set_property(TARGET ${module} PROPERTY ${property} $<TARGET_PROPERTY:${name},${property}>)
    endforeach()
    set_target_properties(${module} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "$<1:${place}>" LINKER_LANGUAGE C
        C_VISIBILITY_PRESET default)
    target_link_options(${module} PRIVATE LINKER:-Bsymbolic)
    target_link_libraries(${module} PRIVATE m)
    add_dependencies(${name} ${module})

    # An edit may call what the game did not, so the program gets all that the headers name, unless that needs Jolt.
    cmake_path(SET headers NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../include/tine")
    if(NOT EXISTS "${headers}")
        cmake_path(SET headers NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../include/tine")
    endif()
    file(GLOB all_headers "${headers}/*.h")
    set(plain_headers ${all_headers})
    list(FILTER plain_headers INCLUDE REGEX
        "/(camera|controls|curve|data|decals|error|fields|math|memory|model|paint|particles|random|rect|render|ui|widgets|world)\\.h$")
    tine_write_wanted_names("${CMAKE_BINARY_DIR}/live/all.ld" ${all_headers})
    tine_write_wanted_names("${CMAKE_BINARY_DIR}/live/plain.ld" ${plain_headers})
    target_link_options(${name} PRIVATE "LINKER:--export-dynamic-symbol=tine_*"
        "${CMAKE_BINARY_DIR}/live/$<IF:$<BOOL:$<TARGET_PROPERTY:${name},TINE_WITHOUT_PHYSICS>>,plain,all>.ld")

    file(GENERATE OUTPUT "$<TARGET_FILE_DIR:${name}>/.$<TARGET_FILE_NAME:${name}>.live" CONTENT
        "$<TARGET_FILE:${module}>\n${folder}\n${headers}\n${CMAKE_COMMAND}\n${CMAKE_BINARY_DIR}\n${module}\n$<CONFIG>\n")
endfunction()

# A script for the linker, once in each run of CMake. A name that no library defines does no harm there.
function(tine_write_wanted_names path)
    get_property(written GLOBAL PROPERTY "TINE_WROTE ${path}")
    if(written)
        return()
    endif()
    set_property(GLOBAL PROPERTY "TINE_WROTE ${path}" ON)
    set(names)
    foreach(header ${ARGN})
        file(READ "${header}" text)
        string(REGEX MATCHALL "tine_[a-z0-9_]+(\\(|_type)" found "${text}")
        string(APPEND names " ${found}")
    endforeach()
    string(REGEX REPLACE "[(;]" " " names "${names}")
    file(WRITE "${path}" "EXTERN(${names})\n")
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
