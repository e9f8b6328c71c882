#ifndef TOWERS_H
#define TOWERS_H

#include <tine/game.h>

extern const tine_game towers_game;

void report_on_match(const tine_world *world, tine_report *out);

#endif
