# The binding to Recast, which comes with no CMake file of its own.
find_library(RECAST_LIBRARY Recast REQUIRED)
find_path(RECAST_INCLUDE_DIR recastnavigation/Recast.h REQUIRED)

function(tine_add_recast_binding name source library)
    add_library(${name} STATIC ${source})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_include_directories(${name} SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
    target_compile_options(${name} PRIVATE ${TINE_WARNINGS})
    target_link_libraries(${name} PRIVATE ${library} ${CXX_RUNTIME})
endfunction()

tine_add_recast_binding(tine_recast ${PROJECT_SOURCE_DIR}/src/import/recast.cpp ${RECAST_LIBRARY})
target_link_libraries(tine_import PRIVATE tine_recast)
