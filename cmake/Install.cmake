# The installed layout (docs/install.md). Every part finds the others by relative paths, so the whole can be moved.
include(CMakePackageConfigHelpers)

get_property(targets DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
set(archives)
foreach(target ${targets})
    get_target_property(type ${target} TYPE)
    if(target MATCHES "^tine_" AND type STREQUAL "STATIC_LIBRARY")
        list(APPEND archives ${target})
    endif()
endforeach()
install(TARGETS ${archives} tine_home DESTINATION lib/tine)
install(DIRECTORY include/tine DESTINATION include)

install(DIRECTORY data assets ${TINE_SHARE_FOLDER}/fonts ${TINE_SHARE_FOLDER}/licences
    DESTINATION share/tine PATTERN art EXCLUDE)
install(PROGRAMS tools/bundle DESTINATION share/tine)
install(DIRECTORY docs examples DESTINATION share/doc/tine PATTERN __pycache__ EXCLUDE)
install(FILES README.md LICENSE THIRD_PARTY.md DESTINATION share/doc/tine)

# A program in bin/ takes its files from share/tine/games, under the name of its rules.
install(DIRECTORY tools/tine/data tools/tine/assets DESTINATION share/tine/games/tine)
install(DIRECTORY tools/tine/viewer/ DESTINATION share/tine/games/view)
set(programs tine)
foreach(game ${games})
    get_target_property(folder ${game} TINE_GAME_FOLDER)
    install(DIRECTORY ${folder}/data ${folder}/assets DESTINATION share/tine/games/${game})
    list(APPEND programs ${game} ${game}-shipped)
endforeach()
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/tine)
foreach(program ${programs})
    # The older kind of rpath also holds for the libraries of libraries.
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()
install(TARGETS ${programs} DESTINATION bin)
add_custom_target(installed)
add_dependencies(installed ${programs} ${archives} tine_home)

list(TRANSFORM programs REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE program_files)
install(CODE "
    set(TINE_PROGRAMS [[${program_files}]])
    set(TINE_ARCHIVES ${archives})
    set(TINE_SHARE_FOLDER [[${TINE_SHARE_FOLDER}]])
    include([[${CMAKE_CURRENT_LIST_DIR}/InstallLibraries.cmake]])")

set(generated ${PROJECT_BINARY_DIR}/sdk)
list(JOIN TINE_EXACT_OPTIONS " " exact_options)
configure_file(cmake/sdk/TineConfig.cmake.in ${generated}/TineConfig.cmake @ONLY)
write_basic_package_version_file(${generated}/TineConfigVersion.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES ${generated}/TineConfig.cmake ${generated}/TineConfigVersion.cmake cmake/sdk/TineGame.cmake
    DESTINATION lib/cmake/Tine)

function(tine_install_pkg_config flavour description)
    configure_file(cmake/sdk/tine.pc.in ${generated}/${flavour}.pc @ONLY)
    install(FILES ${generated}/${flavour}.pc DESTINATION lib/pkgconfig)
endfunction()

tine_install_pkg_config(tine "The Tine game engine")
tine_install_pkg_config(tine-shipped "The Tine game engine, without its importers")

add_custom_target(archives USES_TERMINAL VERBATIM DEPENDS ${programs}
    COMMAND ${PROJECT_SOURCE_DIR}/tools/package ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
