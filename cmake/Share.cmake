# Gathers what every game loads into the share folder: the engine's data and assets, and the typefaces with their
# licences, which come from the system's font packages.
file(MAKE_DIRECTORY ${TINE_SHARE_FOLDER}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${TINE_SHARE_FOLDER}/data SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${TINE_SHARE_FOLDER}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/view/render/shaders ${TINE_SHARE_FOLDER}/shaders SYMBOLIC) # for live editing
configure_file(${PROJECT_SOURCE_DIR}/tools/bundle ${TINE_SHARE_FOLDER}/bundle COPYONLY)

# These are compiled into each program. `bundle` finds the licences of the shared libraries.
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${TINE_SHARE_FOLDER}/licences/tine.txt COPYONLY)
find_file(CGLM_LICENCE copyright PATH_SUFFIXES share/doc/libcglm-dev)
if(CGLM_LICENCE)
    configure_file(${CGLM_LICENCE} ${TINE_SHARE_FOLDER}/licences/cglm.txt COPYONLY)
endif()

function(tine_share_font family)
    string(REGEX REPLACE "-.*" "" folder ${family})
    foreach(face ${ARGN})
        find_file(FONT_${face} ${face}.ttf PATH_SUFFIXES share/fonts/truetype/${folder} share/fonts/TTF REQUIRED)
        configure_file(${FONT_${face}} ${TINE_SHARE_FOLDER}/fonts/${face}.ttf COPYONLY)
    endforeach()
    find_file(FONT_LICENCE_${family} copyright PATH_SUFFIXES share/doc/fonts-${family})
    if(FONT_LICENCE_${family})
        configure_file(${FONT_LICENCE_${family}} ${TINE_SHARE_FOLDER}/fonts/${family}-licence.txt COPYONLY)
    endif()
endfunction()

tine_share_font(quicksand Quicksand-Bold)
tine_share_font(lato Lato-Bold Lato-BlackItalic)
tine_share_font(crosextra-caladea Caladea-Bold)
