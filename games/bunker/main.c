#include "bunker.h"

int main(int argc, char **argv) {
    return tine_main(&bunker_game, argc, argv);
}
