// A user's game, which reaches physics, navigation, a model and the typefaces.
#include "rules/drop.h"

int main(int argc, char **argv) {
    const tine_game game = {.title = "Drop",
                            .folder = TINE_GAME_FOLDER,
                            .rules = &drop_rules,
                            .bots = (const tine_bot[]){{"idle", NULL}, {NULL, NULL}}};
    return tine_main(&game, argc, argv);
}
