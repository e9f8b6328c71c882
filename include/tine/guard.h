// Blocking: a raised guard absorbs blows from the front, and pays for them with stamina.
//
// List TINE_GUARD_TYPES in the rules, and run tine_run_guards before whatever strikes. The front is the entity's +Z,
// as seen from above. The blow that takes the last stamina is still absorbed, but it breaks the guard: the blocker is
// stunned, as in poise.h, and open to the next. A guard without stamina never breaks.
// A blow that meets a guard within `parry_seconds` of its rising is parried: it is free, and throws a blade back.
#ifndef TINE_GUARD_H
#define TINE_GUARD_H

#include "tine/blow.h"
#include "tine/poise.h"
#include "tine/stamina.h"

// The component "guard".
typedef struct tine_guard {
    float arc;              // the whole angle that it covers
    float cost;             // stamina for each point of damage
    float drain;            // stamina a second, while it is up
    float damage_share;     // that gets through all the same
    float knock_back_share; // likewise
    float stun_seconds;
    char stun_state[TINE_MAX_STATE_NAME]; // of its animator
    float parry_seconds, parry_rest;      // no parry until it has been down for the second
    float parry_shake, parry_stun;        // an attacker with no more poise than the first reels; others lose that much

    bool raise; // what it is asked to do; it holds until it is changed

    bool up;                         // not while it swings, dashes, reels or is exhausted
    int32_t parry_ticks, rest_ticks; // that are left of each
    tine_entity parried;             // who is thrown back in the next tick
} tine_guard;

typedef struct tine_block_event {
    tine_entity entity, source;
    tine_vec3 point, direction; // of the blow
    bool broke, parried;
} tine_block_event;

extern const tine_type tine_guard_type, tine_block_event_type;
#define TINE_GUARD_TYPES TINE_BLOW_TYPES, TINE_POISE_TYPES, TINE_STAMINA_TYPES, &tine_guard_type, &tine_block_event_type

// tine_land_blow calls this. If the blow is blocked, it pays, leaves in `blow` what gets through, and returns true.
bool tine_block(tine_world *world, tine_entity entity, tine_blow *blow);

void tine_run_guards(tine_world *world);

#endif
