#ifndef TOWERS_H
#define TOWERS_H

#include <tine/game.h>

extern const tine_game towers_game;

#endif
