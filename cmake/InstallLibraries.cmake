# Run by `cmake --install`: gathers the shared libraries, and writes what -ltine and -ltine-shipped link.
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
cmake_path(ABSOLUTE_PATH prefix)
execute_process(COMMAND "${TINE_SHARE_FOLDER}/bundle" "${prefix}/lib/tine" "${prefix}/share/tine/library-licences"
    ${TINE_PROGRAMS} COMMAND_ERROR_IS_FATAL ANY)

file(GLOB shared RELATIVE "${prefix}/lib" "${prefix}/lib/tine/*.so" "${prefix}/lib/tine/*.so.*")
list(JOIN shared " " shared)

# A linker script: its names count from its own folder, and a program loads only the libraries that it calls.
function(write_library name left_out)
    set(archives ${TINE_ARCHIVES})
    list(FILTER archives EXCLUDE REGEX "^tine_(${left_out})$")
    list(TRANSFORM archives REPLACE ".+" "tine/lib\\0.a")
    list(JOIN archives " " archives)
    file(WRITE "${prefix}/lib/lib${name}.a" "GROUP(${archives} AS_NEEDED(${shared}))\n")
endfunction()

write_library(tine shipped)
write_library(tine-shipped "develop|import|recast")
