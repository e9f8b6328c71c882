// The parts of a tick of Warden, which rules.c puts in order.
#ifndef WARDEN_SYSTEMS_H
#define WARDEN_SYSTEMS_H

#include "rules.h"

void furnish_keep(tine_world *world);
void tend_fixtures(tine_world *world);
void pass_gate(tine_world *world);

void spawn_hero(tine_world *world);
void use_belt(tine_world *world);
void tend_hero(tine_world *world);
void take_keep_kit(tine_world *world);
void refresh_hero(tine_world *world);

void begin_encounter(tine_world *world); // afresh
void summon_help(tine_world *world);
void settle_falls(tine_world *world);
void run_encounter(tine_world *world);

void teach(tine_world *world);

// Tells the view, and counts as progress.
void announce(tine_world *world, occasion what, tine_entity entity, int32_t amount);
void score(tine_world *world, occasion what, tine_entity entity, int32_t points);

#endif
