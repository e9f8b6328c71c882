// The dash: a mover goes straight, at a set speed, for a set number of ticks.
//
// List TINE_DASH_TYPES in the rules, and run tine_run_dashes before tine_run_movers and before whatever hurts.
// Walls stop it or turn it aside, as they do a walk. Metres and seconds.
#ifndef TINE_DASH_H
#define TINE_DASH_H

#include "tine/blow.h"
#include "tine/mover.h"

// The component "dash", on an entity with a mover.
typedef struct tine_dash {
    float speed, duration;
    float cooldown; // from the end of one to the start of the next
    float early_press_seconds;
    tine_layer passes[TINE_MAX_IGNORED_LAYERS]; // as many as the body's `ignores` has room for
    int32_t pass_count;
    bool evades;
    float stamina; // what it costs, where there is any (stamina.h)

    bool start; // asks for one, toward the mover's wish, or else where it faces. It lasts for one tick

    bool dashing; // whether it moved by a dash in the last tick
    tine_vec3 direction;
    int32_t ticks_left, cooldown_ticks, early_press_ticks, layers_lent;
} tine_dash;

typedef struct tine_dash_event {
    tine_entity entity;
    tine_vec3 direction;
    bool began; // or else it has ended
} tine_dash_event;

extern const tine_type tine_dash_type, tine_dash_event_type;
#define TINE_DASH_TYPES TINE_MOVER_TYPES, TINE_HEALTH_TYPES, &tine_dash_type, &tine_dash_event_type

// For an icon: 0 during a dash, and rising to 1 when the next may start.
float tine_dash_readiness(const tine_world *world, const tine_dash *dash);

void tine_run_dashes(tine_world *world);

#endif
