// A world with every part of combat, a floor and a gravity of 10, whose data is the text that a test gives it.
#ifndef TESTS_SUPPORT_ARENA_H
#define TESTS_SUPPORT_ARENA_H

#include "support/yard.h"

#include "tine/health.h"

#define NAMED(world, T, name) tine_data_find(tine_world_data(world), &T##_type, name)
// The component, which the entity must have.
#define PART(world, entity, T) ((T *)arena_part(world, entity, &T##_type))
// The last tick's first event of a type, which it must have.
#define FIRST_EVENT(world, T) ((const T *)arena_first_event(world, &T##_type))
// Runs that many ticks, and gives the number of events of a type in them.
#define RUN_COUNTING(world, ticks, T) arena_run_counting(world, ticks, &T##_type)

// The data also has the prefabs `hero` (a mover of team 1) and `dummy` (a kinematic capsule of team 2), each with 100
// health, a radius of 0.35 and a height of 1.8.
tine_world *arena_create(const char *yaml);
void arena_destroy(tine_world *world); // and its data
void assert_arena_refuses(const char *yaml, const char *part_of_message);

tine_entity arena_spawn(tine_world *world, const char *prefab, tine_vec3 position);
void arena_shift(tine_world *world, int32_t x, int32_t z); // the origin, at the start of the next tick
float lost_by(tine_world *world, tine_entity entity);
tine_vec3 position_of(tine_world *world, tine_entity entity);

// A fork and a loaded save must each keep the world's hash for that many ticks, which the world runs too.
void assert_copies_keep_step(tine_world *world, int32_t ticks);

void *arena_part(tine_world *world, tine_entity entity, const tine_type *type);
const void *arena_first_event(const tine_world *world, const tine_type *type);
int32_t arena_run_counting(tine_world *world, int32_t ticks, const tine_type *event);

#endif
