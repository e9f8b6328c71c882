// Walking in the first person, on a mover: pace that sinks with stamina, head bob, footsteps, and a dip on landing.
//
// List TINE_FIRST_PERSON_TYPES in the rules. In each tick call tine_walk, then run tine_run_stamina, tine_step_physics,
// tine_run_movers and tine_run_first_persons. The camera does the looking, and the rules get its direction.
// Metres, seconds and radians.
#ifndef TINE_FIRST_PERSON_H
#define TINE_FIRST_PERSON_H

#include "tine/curve.h"
#include "tine/mover.h"
#include "tine/stamina.h"

typedef struct tine_head {
    float stoop;   // below the standing eye, by crouching
    float dip;     // and by a landing
    tine_vec2 bob; // right and up
} tine_head;

// The component "first_person". Its entity has a mover, whose `sprint_speed` it sets.
typedef struct tine_first_person {
    float run_speed, eye_height, stoop_rate;
    tine_ref bob;       // a looping curve of one stride, from -1 to 1: the sway. Each of its events is a footstep
    float stride;       // two steps
    tine_vec2 bob_size; // right and up
    float dip, most_dip, dip_rate;

    tine_vec3 facing; // 1 long
    float phase;      // the curve's time
    float swing;      // how much of the bob shows, 0 to 1
    float dip_speed;
    bool left_foot; // made the last step
    tine_head head, last_head;
} tine_first_person;

typedef struct tine_stroll {
    tine_vec2 move;   // right and forward
    tine_vec3 facing; // the input record's `aim_direction`; zero to keep it
    bool run, crouch, jump;
} tine_stroll;

typedef struct tine_footstep_event {
    tine_entity entity, ground;
    tine_vec3 position;
    float speed;
    bool left;
} tine_footstep_event;

extern const tine_type tine_first_person_type, tine_footstep_event_type;
#define TINE_FIRST_PERSON_TYPES                                                                                        \
    TINE_MOVER_TYPES, TINE_STAMINA_TYPES, &tine_curve_type, &tine_first_person_type, &tine_footstep_event_type

void tine_walk(tine_world *world, tine_entity entity, const tine_stroll *stroll); // does nothing without a mover
void tine_run_first_persons(tine_world *world);

// From the eye, without the bob: for a lamp, a scanner or a shot. It must have a first_person and a transform.
tine_ray tine_gaze_of(const tine_world *world, tine_entity entity);
// For the view: how far the eye is from where it is when standing still. `blend` runs through the last tick.
tine_vec3 tine_head_offset(const tine_first_person *person, float blend, bool with_bob);

#endif
