// The parts of a tick of Bunker, which rules.c puts in order.
#ifndef BUNKER_SYSTEMS_H
#define BUNKER_SYSTEMS_H

#include "rules.h"

tine_ref layout_of(const tine_world *world, tine_cell cell);
void furnish_room(tine_world *world, tine_entity room, tine_random *random);
void block_ground_with_resting_props(tine_world *world);

void spawn_hero(tine_world *world);
void steer_hero(tine_world *world);
void tend_hero(tine_world *world);

void fit_upgrades(tine_world *world);
void work_upgrades(tine_world *world);
void perhaps_overload(tine_world *world, tine_entity fallen);
void fly_drones(tine_world *world);

void run_waves(tine_world *world);
void let_out_broods(tine_world *world);
void wear_chain(tine_world *world);
void settle_falls_of_explosives(tine_world *world);
void part_leftovers(tine_world *world);
void settle_falls_and_breaks(tine_world *world);
void end_room_or_run(tine_world *world);

// Spawns a prefab that the rooms keep. Returns null for a null one.
tine_entity leave_at(tine_world *world, tine_ref prefab, tine_vec3 position);
void score(tine_world *world, occasion what, tine_entity entity, tine_vec3 position, int32_t points);

#endif
