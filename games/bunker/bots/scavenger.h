// Both bots are one scavenger, with more or less skill.
#ifndef BUNKER_SCAVENGER_H
#define BUNKER_SCAVENGER_H

#include <tine/bot.h>
#include <tine/flat.h>
#include <tine/query.h>

#include "../rules/rules.h"

typedef struct skill {
    float aim_error;  // radians, to either side
    float attention;  // the share of the time that it looks where it is going
    bool dodges;      // shots, bombs and barrels, and by dashing
    bool picks_arms;  // for the job, and not only the biggest gun
    bool reads_signs; // and goes where there is a prize
} skill;

typedef struct sighting {
    tine_entity entity;
    tine_vec3 position, velocity;
    float distance, health;
    const tine_brain_state *state;
} sighting;

typedef struct scavenger {
    const tine_world *world;
    skill skill;
    tine_entity hero;
    tine_vec3 position;
    sighting foes[MAX_FOES];
    int32_t foe_count;
} scavenger;

// Where it wants to be, and what it wants to shoot on the way, if anything.
typedef struct errand {
    tine_vec3 place;
    tine_entity crate;
} errand;

errand choose_errand(const scavenger *it);
bool choose_pickup(const scavenger *it, float within, tine_vec3 *place);
tine_vec3 way_to(const scavenger *it, tine_vec3 place); // the first leg, of length 1

// Returns whether it has an enemy in its sights.
bool shoot_at_foes(const scavenger *it, tine_input *input);
void shoot_at_crate(const scavenger *it, tine_entity crate, tine_input *input);

// Walks as near to `wanted` as is safe.
void pick_way(const scavenger *it, tine_vec3 wanted, tine_input *input);

static inline tine_vec2 right_and_north(tine_vec3 way) {
    return (tine_vec2){way.x, -way.z};
}

#endif
