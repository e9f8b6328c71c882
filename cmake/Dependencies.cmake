# As a subproject, Tine installs its conda-forge libraries beside its sources unless the project's own paths have them.
if(NOT PROJECT_IS_TOP_LEVEL)
    find_package(Jolt QUIET CONFIG)
    if(NOT Jolt_FOUND)
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/setup libraries COMMAND_ERROR_IS_FATAL ANY)
    endif()
    list(APPEND CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/.env)
    set(PKG_CONFIG_USE_CMAKE_PREFIX_PATH OFF)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SDL3 3.4 REQUIRED CONFIG)
find_package(OpenAL REQUIRED CONFIG)
find_package(assimp 6 REQUIRED CONFIG)
foreach(package cglm epoxy freetype2 jansson libxxhash stb yaml-0.1 zlib)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
find_library(SNDFILE_LIBRARY sndfile REQUIRED)
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
add_library(sndfile UNKNOWN IMPORTED)
set_target_properties(sndfile PROPERTIES
    IMPORTED_LOCATION ${SNDFILE_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${SNDFILE_INCLUDE_DIR})

# OpenAL and Assimp need the C++ runtime that they were built with, which may be newer than the compiler's.
get_target_property(openal_library OpenAL::OpenAL LOCATION)
cmake_path(GET openal_library PARENT_PATH openal_folder)
find_library(CXX_RUNTIME NAMES libstdc++.so.6 HINTS ${openal_folder} REQUIRED)
