cmake_minimum_required(VERSION 3.25)
project(@NAME@ C)
find_package(Tine 0.1 REQUIRED)

add_compile_options(-Wall -Wextra)
tine_add_game(@NAME@ .) # every C file in and below this folder
