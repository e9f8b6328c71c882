// What the files of the rules share among themselves.
#ifndef TOWERS_SYSTEMS_H
#define TOWERS_SYSTEMS_H

#include "rules.h"

void begin_match(tine_world *world);
void obey_orders(tine_world *world);
void run_waves(tine_world *world);
void use_abilities(tine_world *world);
void fire_towers(tine_world *world);
void settle_defeats_and_leaks(tine_world *world);
void end_wave_or_match(tine_world *world);

void spawn_enemy(tine_world *world, tine_ref kind, float distance);
void earn(tine_world *world, int32_t gold);

extern const tine_judge wave_judge;

#endif
