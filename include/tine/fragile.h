// Things whose value falls when they are knocked, until they shatter.
//
// List TINE_FRAGILE_TYPES in the rules, and run tine_run_fragiles after tine_step_physics. An impact above the kind's
// safe speed takes (closing speed - safe speed) x multiplier, and below a value of 1 the thing is destroyed. One impact
// counts once; resting, rolling and sliding are free; fragile things do not harm each other; a hand's strike (grab.h)
// counts like any other. With rooms, keep `full_value` and `value`. Metres, seconds and kilograms.
//
//     fragile_kinds:
//       urn: {label: Canopic urn, model: urn.glb, mass: 3, sound: clink, safe_speed: 1.5, multiplier: 40,
//             least_value: 200, greatest_value: 400}
//     prefabs:
//       urn: {transform: {}, fragile: {kind: urn}, grabbable: {}}
#ifndef TINE_FRAGILE_H
#define TINE_FRAGILE_H

#include "tine/physics.h"

// The section "fragile_kinds".
typedef struct tine_fragile_kind {
    char label[48];
    tine_model_ref model;
    float mass;
    char sound[48], shatter_sound[48]; // names of cues, which are the view's own
    float safe_speed, multiplier;
    int32_t least_value, greatest_value;
    tine_color shard_color;
} tine_fragile_kind;

// The component "fragile". Its body gets the kind's mass. Without one it is given the hull of the kind's model: a
// dynamic prop that the player walks through.
typedef struct tine_fragile {
    tine_ref kind;
    float full_value, value; // both 0 until it is rolled

    // Of the last moments only, so that losing them does no harm.
    tine_vec3 last_position, last_velocity, last_spin, impact_normal;
    tine_quat last_rotation;
    float held_back, impact_speed;
    int32_t impact_ticks;
} tine_fragile;

typedef struct tine_fragile_event {
    tine_entity entity, other; // `entity` is gone once the system returns, if it shattered
    tine_ref kind;
    tine_vec3 point, center; // of the impact, and of the thing
    float speed;
    float lost, value; // `value` is what is left
    bool shattered;    // then all that it had is lost
} tine_fragile_event;

extern const tine_type tine_fragile_kind_type, tine_fragile_type, tine_fragile_event_type;
#define TINE_FRAGILE_TYPES TINE_PHYSICS_TYPES, &tine_fragile_kind_type, &tine_fragile_type, &tine_fragile_event_type

// Gives a new thing a whole value in its kind's range, and its body. The system does it for any that you have not, from
// the world's stream.
void tine_fragile_roll(tine_world *world, tine_entity entity, tine_random *random);

void tine_run_fragiles(tine_world *world);

#endif
