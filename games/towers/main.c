#include "towers.h"

int main(int argc, char **argv) {
    return tine_main(&towers_game, argc, argv);
}
