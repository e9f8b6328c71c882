// Hit reactions: blows wear down poise, and without it a character staggers.
//
// List TINE_POISE_TYPES in the rules, and run tine_run_poise after whatever steers movers, and before
// tine_run_movers. While it staggers, tine_can_act is false and its mover's wish, sprint and jump are cleared.
#ifndef TINE_POISE_H
#define TINE_POISE_H

#include "tine/animator.h"

// The component "poise". Blows never stagger what has none.
typedef struct tine_poise {
    float max;              // 0 staggers at every blow
    float recovery_seconds; // without a blow, after which it is whole again
    float stagger_seconds;
    char state[TINE_MAX_STATE_NAME]; // of its animator, played as it staggers

    float lost;
    int64_t recovers_at; // a tick
} tine_poise;

// The component "reeling", which an entity has for as long as it staggers or is stunned by a broken guard.
typedef struct tine_reeling {
    int64_t until; // a tick
} tine_reeling;

typedef struct tine_stagger_event {
    tine_entity entity, source;
    float seconds;
} tine_stagger_event;

extern const tine_type tine_poise_type, tine_reeling_type, tine_stagger_event_type;
#define TINE_POISE_TYPES &tine_poise_type, &tine_reeling_type, &tine_stagger_event_type

// Blows call this. One that reels loses no poise, so no run of blows holds it for ever.
void tine_shake_poise(tine_world *world, tine_entity entity, float amount, tine_entity source);
// Staggers it whatever its poise, and plays that state if it has one, unless it reels for longer already.
void tine_stagger(tine_world *world, tine_entity entity, float seconds, const char *state, tine_entity source);
bool tine_is_reeling(const tine_world *world, tine_entity entity);

void tine_run_poise(tine_world *world);

#endif
