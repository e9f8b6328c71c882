// Animation as simulation: which states an entity plays, how far they are, and the events that they pass.
//
// List TINE_ANIMATOR_TYPES in the rules and run tine_run_animators. The rules ask for states and set parameters by name
// (animation.h). Clocks are whole numbers, so one long step passes the same events in the same order as many short
// ones. Each layer has one current state, which alone has events, windows and root motion; those that fade out keep
// moving, in silence. Every function here that takes an entity is harmless on one with no animator, unless it says so.
#ifndef TINE_ANIMATOR_H
#define TINE_ANIMATOR_H

#include "tine/animation.h"
#include "tine/world.h"

enum { TINE_MAX_PLAYING = 8 }; // at once, in all layers; one more replaces the faintest

// Times are in clock units. Each `step` and `before` is of the last advance, for drawing between ticks.
typedef struct tine_playing {
    int64_t age;  // since it began, at its rate
    uint32_t key; // of its name, by which a save finds it again
    int32_t state, clock, step, age_step, fade_left;
    float weight, weight_before; // those of a layer add up to 1
    uint32_t open_windows;       // a bit for each of its state's that the last advance touched
    bool begun;
} tine_playing;

typedef struct tine_parameter_value {
    uint32_t key;
    float goal, value, before;
} tine_parameter_value;

// The component "animator". The rules may change `animation` and `speed`.
typedef struct tine_animator {
    tine_ref animation;
    float speed; // multiplies each state's rate; fades take their time regardless
    int32_t held_ticks;
    uint32_t layout;
    int32_t playing_count, parameter_count;

    bool root_moves;  // whether the last advance had root motion,
    tine_vec3 travel; // which went this far in the space that the entity had before,
    float turn;       // and turned this much about Y

    bool aim_asked;
    float aim_weight, aim_weight_before;
    tine_vec3 aim_goal, aim_point, aim_point_before; // in the entity's space

    tine_playing playing[TINE_MAX_PLAYING]; // the last of each layer is its current state
    tine_parameter_value parameters[TINE_MAX_PARAMETERS];
} tine_animator;

// The names belong to the data.
typedef struct tine_animation_event {
    tine_entity entity;
    const char *state, *name;
} tine_animation_event;

// A state that does not loop has reached its end.
typedef struct tine_animation_end {
    tine_entity entity;
    const char *state;
} tine_animation_end;

extern const tine_type tine_animator_type, tine_animation_event_type, tine_animation_end_type;
#define TINE_ANIMATOR_TYPES                                                                                            \
    &tine_animation_type, &tine_animator_type, &tine_animation_event_type, &tine_animation_end_type

// Fades to a state, in its own layer, from whatever shows there now, unless it is the current one already. False,
// changing nothing, if there is no such state.
bool tine_animate(tine_world *world, tine_entity entity, const char *state);
// The same, but always from its start.
bool tine_animate_afresh(tine_world *world, tine_entity entity, const char *state);
// It holds until it is set again, and is kept within a million of 0. False if there is no such parameter, or the value
// is not finite.
bool tine_set_parameter(tine_world *world, tine_entity entity, const char *parameter, float value);
// Turns the animation's `aim` joints toward a point in the world. Call it on every tick: without that they ease back.
void tine_aim_body(tine_world *world, tine_entity entity, tine_vec3 point);
// Stops its clocks for the next so many ticks, as a hit-stop does. It never shortens a hold.
void tine_hold_animator(tine_world *world, tine_entity entity, int32_t ticks);

// Moves one animator on by any time, with all the events on the way.
void tine_animator_advance(tine_world *world, tine_entity entity, float seconds);
void tine_run_animators(tine_world *world); // a tick for each

// Whether the last advance touched a window of that name, so that no rate steps over one. Asking for another state
// shuts its layer's windows at once.
bool tine_in_window(const tine_world *world, tine_entity entity, const char *window);
// Whether the state is its layer's current one and has not reached its end. A loop has no end.
bool tine_state_playing(const tine_world *world, tine_entity entity, const char *state);
// How far along the state is, from 0 to 1, or -1 unless it is its layer's current one.
float tine_state_progress(const tine_world *world, tine_entity entity, const char *state);

// The state of that name in the entity's animation, playing or not, or NULL.
const tine_animation_state *tine_state_named(const tine_world *world, tine_entity entity, const char *state);

// The current state of the base layer, and how far it is in its own time.
const tine_animation_state *tine_animator_state(const tine_data *data, const tine_animator *animator);
float tine_animator_time(const tine_data *data, const tine_animator *animator);

// With layers, aim and grips; figure.h adds the feet. `blend` runs from 0 before the last advance to 1 after it, as a
// frame's does.
void tine_animator_posture(const tine_data *data, const tine_animator *animator, float blend, tine_posture *out);
// For the rules: where a node such as a hand is now, in the world. The entity must have an animator and a transform.
tine_transform tine_animator_node(const tine_world *world, tine_entity entity, int32_t node);

#endif
