// Lock-on: choosing an enemy to face, and keeping to it.
//
// List TINE_LOCK_ON_TYPES in the rules, and run tine_run_lock_ons. An enemy is a living thing with a transform, on
// another team that is not 0, and hidden by no status. It is visible unless scenery or a prop is in the way. A view is
// a camera's position and direction, as the input record gives them; the camera has no roll. Metres and seconds.
#ifndef TINE_LOCK_ON_H
#define TINE_LOCK_ON_H

#include "tine/blow.h"

// The component "lock_on".
typedef struct tine_lock_on {
    float range;        // within which it takes a target
    float keep_range;   // beyond which it loses one
    float lose_seconds; // out of sight, after which it loses one
    float eye_height;

    tine_entity target; // null for none; clear it to let go
    int32_t unseen_ticks;
} tine_lock_on;

typedef enum tine_flick { TINE_FLICK_LEFT = -1, TINE_FLICK_RIGHT = 1 } tine_flick;

typedef struct tine_lock_event {
    tine_entity entity, target; // a null target: the lock has ended
} tine_lock_event;

extern const tine_type tine_lock_on_type, tine_lock_event_type;
#define TINE_LOCK_ON_TYPES TINE_STATUS_TYPES, TINE_PHYSICS_TYPES, &tine_lock_on_type, &tine_lock_event_type

// Lets go of the target; or, without one, takes the nearest visible enemy that is not behind the view. A view whose
// direction is zero sees all round. Returns whether it now has a target.
bool tine_toggle_lock(tine_world *world, tine_entity entity, tine_ray view);
// Takes the visible enemy that comes next on that side of the target on the screen. False, keeping the target, if none.
bool tine_flick_lock(tine_world *world, tine_entity entity, tine_ray view, tine_flick side);
// The nearest visible enemy within `range` and within half of `arc` of a level direction, or null. It locks nothing.
tine_entity tine_enemy_toward(const tine_world *world, tine_entity entity, tine_vec3 direction, float arc, float range);

// A system. When a target dies or is lost, the lock moves to the nearest visible enemy, or ends.
void tine_run_lock_ons(tine_world *world);

#endif
