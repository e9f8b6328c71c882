// Both bots are one squire, with more or less skill.
#ifndef WARDEN_SQUIRE_H
#define WARDEN_SQUIRE_H

#include <tine/bot.h>
#include <tine/flat.h>
#include <tine/query.h>

#include "../rules/rules.h"

typedef struct skill {
    float attention; // the share of the time that it sees a blow or a shot coming
    float aim_error; // radians, to either side
    float thirst;    // it drinks below this share of its health
    bool thorough;   // climbs to chests, wears the best gear, and picks guns and targets for the job
} skill;

typedef struct squire {
    const tine_world *world;
    skill skill;
    tine_entity hero;
    tine_vec3 position;
    tine_input *input;
    tine_vec3 way; // that it walks, level and of length 1 or 0
    tine_vec3 view;
} squire;

void travel(squire *it, tine_vec3 goal);
void run_errands(squire *it);
void look_after_itself(squire *it);

tine_entity choose_foe(const squire *it);
void fight(squire *it, tine_entity enemy);
void strike(squire *it, tine_entity enemy);
void shoot(squire *it, tine_vec3 point);
void lock_on(squire *it, tine_entity enemy); // or lets go, for null

// Returns whether that takes all its attention.
bool defend(squire *it);

static inline void hold(squire *it, int32_t button) {
    it->input->held |= 1u << button;
}

static inline void press(squire *it, int32_t button) {
    it->input->pressed |= 1u << button;
}

static inline tine_vec3 eye_of(const squire *it) {
    return (tine_vec3){it->position.x, it->position.y + 1.4f, it->position.z};
}

#endif
