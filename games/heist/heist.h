#ifndef HEIST_H
#define HEIST_H

#include <tine/game.h>

extern const tine_game heist_game;

#endif
