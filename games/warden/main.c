#include "warden.h"

int main(int argc, char **argv) {
    return tine_main(&warden_game, argc, argv);
}
