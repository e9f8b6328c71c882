// One mind's tick, and the parts that it is split into.
#ifndef TINE_PLAY_BRAIN_THINKER_H
#define TINE_PLAY_BRAIN_THINKER_H

#include "tine/brain.h"
#include "tine/navigation.h"

typedef struct tine_thinker {
    tine_world *world;
    tine_entity entity;
    tine_mind *mind;
    const tine_brain *brain;
    const tine_brain_state *state;
    tine_transform *place;
    // Any of these may be NULL.
    tine_senses *senses;
    tine_nav_agent *agent;
    const tine_health *health;
} tine_thinker;

// Each is -1 if there is none. Names match in any letter case.
int32_t tine_brain_find_state(const tine_brain *brain, const char *name);
int32_t tine_brain_find_sequence(const tine_brain *brain, const char *name);

// `begin` runs on entering a state, and the others on each tick in it.
void tine_brain_begin_move(tine_thinker *it);
void tine_brain_keep_moving(tine_thinker *it);
void tine_brain_turn(tine_thinker *it);
bool tine_brain_has_arrived(const tine_thinker *it);

void tine_brain_choose_patient(tine_thinker *it);
void tine_brain_begin_deeds(tine_thinker *it);
void tine_brain_do_deeds(tine_thinker *it);
bool tine_brain_deeds_done(const tine_thinker *it);

static inline bool tine_brain_strikes(const tine_brain_state *state) {
    return state->attack.id || state->chain.id;
}

static inline tine_vec3 tine_brain_ahead(const tine_thinker *it, float distance) {
    return tine_vec3_add(it->place->position, tine_quat_rotate(it->place->rotation, (tine_vec3){0, 0, distance}));
}

// Whether it has a place to go by: its target's, or a lead.
static inline bool tine_brain_has_place(const tine_thinker *it) {
    return it->senses && (tine_is_alert(it->senses) || it->senses->lead_ticks > 0);
}

#endif
