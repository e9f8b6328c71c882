// What the files of the rules share.
#ifndef HEIST_SYSTEMS_H
#define HEIST_SYSTEMS_H

#include "rules.h"

void plan_tomb(tine_world *world);
chamber *chamber_to_change(tine_world *world, tine_cell cell);

void furnish_room(tine_world *world, tine_entity room, tine_random *random);
tine_entity spawn_furnishing(tine_world *world, tine_ref kind, tine_transform place);
tine_transform start_of(const tine_world *world, tine_ref level, tine_cell cell);

void begin_in_museum(tine_world *world);
void run_gates(tine_world *world);
void run_clock(tine_world *world);
void count_treasure(tine_world *world);
void run_scanners(tine_world *world);

void wake_guardians(tine_world *world);
void run_guardians(tine_world *world);

#endif
