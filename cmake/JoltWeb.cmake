# The browser's binding to Jolt: a JavaScript library, and the scripts behind it.
set(jolt_folder ${PROJECT_SOURCE_DIR}/src/physics/jolt/web)
add_library(tine_jolt INTERFACE)
tine_add_js_library(tine_jolt ${jolt_folder}/library.js)

file(GLOB jolt_scripts CONFIGURE_DEPENDS ${jolt_folder}/*.js)
list(REMOVE_ITEM jolt_scripts ${jolt_folder}/library.js)
set_property(TARGET tine_jolt APPEND PROPERTY INTERFACE_LINK_DEPENDS ${jolt_scripts})
list(TRANSFORM jolt_scripts PREPEND --pre-js=)
target_link_options(tine_jolt INTERFACE ${jolt_scripts})
