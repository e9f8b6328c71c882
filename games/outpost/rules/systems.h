// The parts of the rules, for each other and for tests.
#ifndef OUTPOST_SYSTEMS_H
#define OUTPOST_SYSTEMS_H

#include "rules.h"

// Labels of random streams, so that one kind of chance never shifts another.
enum { DEPOSIT_STREAM = 1, NEST_STREAM, WEATHER_STREAM };

tine_entity spawn_at(tine_world *world, tine_ref prefab, tine_vec3 position, float yaw);
tine_vec3 on_the_ground(const tine_world *world, tine_vec3 point);                   // or on the sea
void park_craft(tine_world *world);                                                  // on the last pad
void board_craft(tine_world *world);                                                 // from anywhere
void fly_drone_to(tine_world *world, tine_entity drone, tine_vec3 to, float height); // above the sea

// At the start.
void raise_island(tine_world *world);
void build_sites(tine_world *world);
void make_solid(tine_world *world);
void place_deposits(tine_world *world);
void fill_nests(tine_world *world);
void choose_weather(tine_world *world);
void spawn_hero(tine_world *world);
void spawn_craft(tine_world *world);

// In each tick.
void obey_orders(tine_world *world);
void steer_hero(tine_world *world);
void steer_craft(tine_world *world, const tine_input *input);
void fit_gear(tine_world *world);
void judge_ground(tine_world *world);
void hold_to_bounds(tine_world *world);
void run_scanner(tine_world *world);
void run_nests(tine_world *world);
void fly_drones(tine_world *world);
void raise_alerts(tine_world *world);
void run_hunt(tine_world *world);
void fly_hoops(tine_world *world);
void run_doors(tine_world *world);
void keep_logbook(tine_world *world);
void remove_fallen_foes(tine_world *world);
void run_weather(tine_world *world);
void run_geysers(tine_world *world);
void sing_stones(tine_world *world);
void work_props(tine_world *world);
void lead_companions(tine_world *world);
void suffer_falls(tine_world *world);
void mend_or_rescue(tine_world *world);
void keep_score(tine_world *world);

#endif
