#ifndef BUNKER_H
#define BUNKER_H

#include <tine/game.h>

extern const tine_game bunker_game;

#endif
