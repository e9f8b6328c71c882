cmake_minimum_required(VERSION 3.25)
project(drop C)

if(TINE_URL)
    include(FetchContent)
    FetchContent_Declare(Tine GIT_REPOSITORY ${TINE_URL} GIT_TAG ${TINE_COMMIT})
    FetchContent_MakeAvailable(Tine)
else()
    find_package(Tine 0.1 REQUIRED)
endif()

tine_add_game(drop .)
