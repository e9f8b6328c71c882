#include "outpost.h"

int main(int argc, char **argv) {
    return tine_main(&outpost_game, argc, argv);
}
