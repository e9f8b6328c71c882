#ifndef OUTPOST_H
#define OUTPOST_H

#include <tine/game.h>

extern const tine_game outpost_game;

#endif
