#include "app/flavour.h"

int tine_main(const tine_game *game, int argc, char **argv) {
    return tine_run_game(game, &(tine_flavour){0}, argc, argv);
}
