# The browser's side of Dependencies.cmake: how Emscripten compiles and links, and the same libraries by the same names.

# emcc takes longer to start than most files take to compile, so objects come straight from the clang behind it.
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags
    OUTPUT_VARIABLE emcc_flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "<CMAKE_C_COMPILER>" "\"${TINE_WEB_TOOLS}/emscripten/bin/clang\" ${emcc_flags} -fvisibility=hidden"
    CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env EM_BINARYEN_ROOT=${TINE_WEB_TOOLS}/binaryen)

set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O2)
# Fixed-width SIMD rounds as scalar code does. Relaxed SIMD would not.
add_compile_options(-msimd128)
add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)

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
target_link_options(OpenAL::OpenAL INTERFACE -lopenal)
target_link_options(PkgConfig::epoxy INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)

# tine_add_js_library(TARGET FILE): whatever links TARGET gets the functions of an Emscripten JavaScript library.
function(tine_add_js_library target file)
    target_link_options(${target} INTERFACE "--js-library=${file}")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS ${file})
endfunction()
