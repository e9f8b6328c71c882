#include "heist.h"

int main(int argc, char **argv) {
    return tine_main(&heist_game, argc, argv);
}
