# The binding to Jolt: the only code that sees Jolt's headers, or is compiled for the processors that Jolt needs.
find_package(Jolt REQUIRED CONFIG)

# The package holds only the Distribution build, whose classes these two definitions would lay out differently.
get_target_property(jolt_definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
string(REGEX REPLACE "JPH_DEBUG_RENDERER|JPH_PROFILE_ENABLED" "" jolt_definitions "${jolt_definitions}")
set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${jolt_definitions};JPH_NO_DEBUG")

file(GLOB jolt_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/physics/jolt/*.cpp)
add_library(tine_jolt STATIC ${jolt_sources})
set_target_properties(tine_jolt PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_include_directories(tine_jolt PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(tine_jolt PRIVATE -O2 -fno-rtti -fno-exceptions ${TINE_WARNINGS})
target_link_libraries(tine_jolt PRIVATE tine_core Jolt::Jolt ${CXX_RUNTIME})
