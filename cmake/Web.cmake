# The browser's side of Dependencies.cmake: how Emscripten compiles and links, and the same libraries by the same names.

# emcc takes longer to start than most files take to compile, so objects come straight from the clang behind it.
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags
    OUTPUT_VARIABLE emcc_flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "<CMAKE_C_COMPILER>" "\"${TINE_WEB_TOOLS}/emscripten/bin/clang\" ${emcc_flags} -fvisibility=hidden"
    CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")
set(TINE_WEB_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env EM_BINARYEN_ROOT=${TINE_WEB_TOOLS}/binaryen CACHE INTERNAL "")
set(CMAKE_C_LINKER_LAUNCHER ${TINE_WEB_LINKER_LAUNCHER})

set(CMAKE_C_FLAGS_RELEASE -O2)
# Fixed-width SIMD rounds as scalar code does. Relaxed SIMD would not.
add_compile_options(-msimd128)
set(TINE_WEB_LINK_OPTIONS -O2 -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB CACHE INTERNAL "")
add_link_options(${TINE_WEB_LINK_OPTIONS})

# These libraries are whole in their headers, which are linked to from a folder apart from the system's own C library.
set(portable_headers ${PROJECT_BINARY_DIR}/portable)
file(MAKE_DIRECTORY ${portable_headers})
foreach(header xxhash.h cglm stb/stb_image.h stb/stb_vorbis.h stb/stb_image_write.h)
    cmake_path(GET header FILENAME name)
    find_file(HEADER_${name} ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${HEADER_${name}} ${portable_headers}/${name} SYMBOLIC)
endforeach()
foreach(library Threads::Threads OpenAL::OpenAL PkgConfig::libxxhash PkgConfig::cglm PkgConfig::stb PkgConfig::epoxy)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${portable_headers})
endforeach()
target_compile_definitions(PkgConfig::libxxhash INTERFACE XXH_INLINE_ALL)
target_include_directories(PkgConfig::epoxy INTERFACE ${PROJECT_SOURCE_DIR}/src/view/render/web)
file(CONFIGURE OUTPUT ${portable_headers}/stb.c CONTENT [[
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_VORBIS_NO_STDIO
#include <stb_image_write.h>
#include <stb_vorbis.h>
]])
add_library(tine_stb STATIC ${portable_headers}/stb.c)
target_include_directories(tine_stb SYSTEM PRIVATE ${portable_headers})
target_link_libraries(PkgConfig::stb INTERFACE tine_stb)
target_link_options(OpenAL::OpenAL INTERFACE -lopenal)
target_link_options(PkgConfig::epoxy INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# tine_add_js_library(TARGET FILE): whatever links TARGET gets the functions of an Emscripten JavaScript library.
function(tine_add_js_library target file)
    target_link_options(${target} INTERFACE "--js-library=${file}")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS ${file})
endfunction()

set(TINE_NATIVE_PROGRAMS ${CMAKE_BINARY_DIR}/../bin CACHE PATH "The games as built for this machine, which bake the packs")
set(TINE_WEB_FOLDER ${CMAKE_BINARY_DIR}/../web CACHE PATH "Where each game gets its folder for the browser")

# tine_add_web_page(NAME PROGRAM FOLDER [TITLE text]) makes the target NAME, which writes TINE_WEB_FOLDER/NAME for any
# file host to serve. PROGRAM is an executable that links tine::shipped, and FOLDER holds the game's data/ and assets/.
function(tine_add_web_page name program folder)
    cmake_parse_arguments(PARSE_ARGV 3 page "" "TITLE" "")
    if(NOT page_TITLE)
        string(SUBSTRING ${name} 0 1 initial)
        string(SUBSTRING ${name} 1 -1 rest)
        string(TOUPPER ${initial} initial)
        set(page_TITLE ${initial}${rest})
    endif()
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH tine)
    cmake_path(APPEND TINE_WEB_FOLDER ${name} OUTPUT_VARIABLE site)
    cmake_path(NORMAL_PATH site)
    set(pack ${CMAKE_CURRENT_BINARY_DIR}/pages/${name}.pack)
    set(report ${CMAKE_CURRENT_BINARY_DIR}/pages/${name}.size)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/pages)

    set_target_properties(${program} PROPERTIES OUTPUT_NAME ${name}-game C_LINKER_LAUNCHER "${TINE_WEB_LINKER_LAUNCHER}")
    target_link_options(${program} PRIVATE ${TINE_WEB_LINK_OPTIONS}
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS)
    file(GLOB_RECURSE content CONFIGURE_DEPENDS ${folder}/data/* ${folder}/assets/* ${tine}/data/* ${tine}/assets/*)
    add_custom_command(OUTPUT ${pack} DEPENDS ${TINE_NATIVE_PROGRAMS}/${name} ${content} VERBATIM
        COMMAND ${TINE_NATIVE_PROGRAMS}/${name} pack -o ${pack})
    file(GLOB page_files CONFIGURE_DEPENDS ${tine}/web/*)
    add_custom_command(OUTPUT ${report} ${site}/index.html VERBATIM
        DEPENDS ${program} ${pack} ${page_files} ${tine}/cmake/WebPage.cmake
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DTITLE=${page_TITLE}" -DPROGRAM=$<TARGET_FILE:${program}> -DPACK=${pack}
                -DWITHOUT_PHYSICS=$<BOOL:$<TARGET_PROPERTY:${program},TINE_WITHOUT_PHYSICS>> -DFOLDER=${site}
                -DNATIVE=${TINE_NATIVE_PROGRAMS}/${name} -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH}
                -DREPORT=${report} -P ${tine}/cmake/WebPage.cmake)
    add_custom_target(${name} ALL COMMAND ${CMAKE_COMMAND} -E cat ${report} DEPENDS ${report} VERBATIM)
endfunction()
