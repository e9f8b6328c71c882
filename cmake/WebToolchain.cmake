# The toolchain file of a build for the browser: the Emscripten that `tools/setup web` installs.
file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/../.env/web TINE_WEB_TOOLS)
file(GLOB TINE_EMSCRIPTEN ${TINE_WEB_TOOLS}/emscripten/lib/emscripten-*)
if(NOT TINE_EMSCRIPTEN)
    message(FATAL_ERROR "Emscripten is not installed. Run: tools/setup web")
endif()
set(CMAKE_CROSSCOMPILING_EMULATOR ${TINE_WEB_TOOLS}/emscripten/bin/node)
include(${TINE_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
