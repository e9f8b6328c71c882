#ifndef HEIST_BOTS_H
#define HEIST_BOTS_H

#include <tine/bot.h>

void novice_think(const tine_world *world, int32_t player, tine_input *input);
void newcomer_think(const tine_world *world, int32_t player, tine_input *input);
void expert_think(const tine_world *world, int32_t player, tine_input *input);

#endif
