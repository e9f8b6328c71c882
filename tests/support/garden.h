// A small game for the tests of the world: bugs wander, breed and die, and the player's presses add more.
#ifndef TESTS_SUPPORT_GARDEN_H
#define TESTS_SUPPORT_GARDEN_H

#include "tine/bot.h"

typedef struct bug {
    char name[8];
    int32_t age;
    tine_entity parent;
    tine_random random;
    float meals[3];
    int32_t meal_count;
} bug;

typedef struct garden {
    int32_t size;
} garden;

typedef struct birth {
    tine_entity child;
} birth;

extern const tine_type bug_type, garden_type, birth_type;
extern const tine_rules garden_rules;
extern const tine_bot garden_bot;

tine_world *garden_create(uint64_t seed);
void run_ticks(tine_world *world, int32_t ticks);

#endif
