# One static library for each folder of src/. A program links tine::tine, which has them all, or tine::shipped, which
# has no importer. A library of a game's code links tine::engine, which is what those two share.

# What every program that uses Tine needs. Fused multiply-adds would make results depend on the compiler.
add_library(tine_base INTERFACE)
target_include_directories(tine_base INTERFACE ${PROJECT_SOURCE_DIR}/include)
set(TINE_EXACT_OPTIONS -ffp-contract=off -fno-math-errno)
target_compile_options(tine_base INTERFACE ${TINE_EXACT_OPTIONS})
target_compile_features(tine_base INTERFACE c_std_17)
target_link_libraries(tine_base INTERFACE m)

# What this repository holds its own code to. Another project's compiler may know of more warnings than ours.
if(PROJECT_IS_TOP_LEVEL)
    set(TINE_WARNINGS -Wall -Wextra -Wconversion -Werror)
endif()
add_library(tine_strict INTERFACE)
target_compile_options(tine_strict INTERFACE ${TINE_WARNINGS} -Wstrict-prototypes -Wvla)
target_compile_definitions(tine_strict INTERFACE _GNU_SOURCE)
# Whole constants are enums here, and newer clangs warn wherever one meets a float.
target_compile_options(tine_strict INTERFACE $<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)

function(tine_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "FOLDER" "USES;LIBRARIES")
    set(folder ${name})
    if(layer_FOLDER)
        set(folder ${layer_FOLDER})
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/(develop|shipped|home)/")
    # Folders named web/ are for the browser alone, and those named native/, sdl/ or openxr/ for everywhere else.
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "/src/${name}/(.*/)?(native|sdl|openxr)/")
    else()
        list(FILTER sources EXCLUDE REGEX "/src/${name}/(.*/)?web/")
    endif()
    if(NOT sources)
        add_library(tine_${name} INTERFACE)
        target_link_libraries(tine_${name} INTERFACE ${layer_USES})
        return()
    endif()
    add_library(tine_${name} STATIC ${sources})
    target_include_directories(tine_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
    target_link_libraries(tine_${name} PUBLIC ${layer_USES} PRIVATE $<BUILD_INTERFACE:tine_strict> ${layer_LIBRARIES})

    # src/a/b.glsl becomes "a/b.glsl.inc": its bytes and a terminator, to include between the braces of a char array.
    file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/${name}/*.glsl)
    foreach(shader ${shaders})
        set(embedded ${PROJECT_BINARY_DIR}/generated/${shader}.inc)
        add_custom_command(OUTPUT ${embedded} DEPENDS ${PROJECT_SOURCE_DIR}/src/${shader} VERBATIM
            COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/src/${shader} -DOUTPUT=${embedded}
                    -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
        target_sources(tine_${name} PRIVATE ${embedded})
    endforeach()
endfunction()

set(TINE_SHARE_FOLDER ${PROJECT_BINARY_DIR}/share/tine)

tine_add_layer(core USES tine_base LIBRARIES Threads::Threads PkgConfig::libxxhash)
tine_add_layer(asset USES tine_core)
tine_add_layer(world USES tine_asset LIBRARIES PkgConfig::stb)
tine_add_layer(anim USES tine_world)
tine_add_layer(physics USES tine_world)
if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/JoltWeb.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/Jolt.cmake)
endif()
# Only programs ask for Jolt, so one that sets TINE_WITHOUT_PHYSICS neither builds nor loads any of it.
set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
set(wants_physics $<NOT:$<BOOL:$<TARGET_PROPERTY:TINE_WITHOUT_PHYSICS>>>)
target_link_libraries(tine_physics INTERFACE $<$<AND:${is_program},${wants_physics}>:tine_jolt>)
tine_add_layer(nav USES tine_world)
tine_add_layer(play USES tine_anim tine_physics tine_nav)
if(EMSCRIPTEN)
    return()
endif()
tine_add_layer(view USES tine_play LIBRARIES PkgConfig::epoxy PkgConfig::cglm PkgConfig::stb OpenAL::OpenAL ${CXX_RUNTIME})
tine_add_layer(import USES tine_play
    LIBRARIES PkgConfig::yaml-0.1 PkgConfig::jansson PkgConfig::freetype2 PkgConfig::stb assimp::assimp sndfile
              z ${CXX_RUNTIME})
include(${CMAKE_CURRENT_LIST_DIR}/Recast.cmake)
tine_add_layer(platform USES tine_view LIBRARIES SDL3::SDL3)
tine_add_layer(app USES tine_platform)
tine_add_layer(shipped FOLDER app/shipped USES tine_app)
add_library(tine_home SHARED ${PROJECT_SOURCE_DIR}/src/app/home/share_folder.c)
target_link_libraries(tine_home PRIVATE tine_base tine_strict ${CMAKE_DL_LIBS})
set_target_properties(tine_home PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/tine>)
tine_add_layer(develop FOLDER app/develop USES tine_app tine_import LIBRARIES tine_home)
add_library(tine::tine ALIAS tine_develop)
add_library(tine::shipped ALIAS tine_shipped)
add_library(tine::engine ALIAS tine_app)
