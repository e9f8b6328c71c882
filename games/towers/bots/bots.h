#ifndef TOWERS_BOTS_H
#define TOWERS_BOTS_H

#include <tine/bot.h>

// Buys whatever comes to mind, somewhere near the road, and never looks at the coming wave.
void novice_think(const tine_world *world, int32_t player, tine_input *input);
// Buys what most strengthens its weakest defence for the price, above all against the coming wave.
void expert_think(const tine_world *world, int32_t player, tine_input *input);

#endif
