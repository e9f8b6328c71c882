cmake_minimum_required(VERSION 3.25)
project(Tine VERSION 0.1.0 LANGUAGES C CXX) # C++ only so that the libraries written in it get their runtime

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(TINE_CORPUS "" CACHE PATH "A folder of other people's models and sounds, with expected.json, for the import tests")

if(EMSCRIPTEN)
    include(cmake/Web.cmake)
    include(cmake/Layers.cmake)
    add_subdirectory(tests/support/web)
    return()
endif()

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Share.cmake)
include(cmake/sdk/TineGame.cmake)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Programs.cmake)
    include(cmake/Install.cmake)
    enable_testing()
    add_subdirectory(tests)
endif()
