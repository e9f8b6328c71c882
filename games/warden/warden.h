#ifndef WARDEN_H
#define WARDEN_H

#include <tine/game.h>

extern const tine_game warden_game;

#endif
