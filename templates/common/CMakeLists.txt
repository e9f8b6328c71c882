cmake_minimum_required(VERSION 3.25)
project(@NAME@ C)
find_package(Tine 0.1 REQUIRED)

# A missing header or a wrong pointer would otherwise build, and corrupt the running game.
add_compile_options(-Wall -Wextra -Werror=implicit-function-declaration -Werror=incompatible-pointer-types)
tine_add_game(@NAME@ .) # every C file in and below this folder
