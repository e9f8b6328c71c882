// Animation as simulation: which states an entity plays, how far they are, and the events that they pass.
//
// List TINE_ANIMATOR_TYPES in the rules and run tine_run_animators. The rules ask for states by name, so data alone can
// give them another model. Clocks are whole numbers, so one long step passes the same events in the same order as many
// short ones. Only the state asked for last has events; those that fade out keep moving, in silence.
#ifndef TINE_ANIMATOR_H
#define TINE_ANIMATOR_H

#include "tine/posture.h"
#include "tine/world.h"

enum { TINE_MAX_STATES = 48, TINE_MAX_STATE_EVENTS = 8, TINE_MAX_STATE_WINDOWS = 6, TINE_MAX_STATE_NAME = 32 };
enum { TINE_MAX_PLAYING = 6 };       // at once; one more replaces the faintest
enum { TINE_CLOCK_SECOND = 360000 }; // whole at every usual rate of ticks and of keys

typedef struct tine_timed_event {
    char name[TINE_MAX_STATE_NAME];
    float time; // seconds into the clip
} tine_timed_event;

// A stretch of a state in which something holds: a blade hurts, or the next blow may be asked for.
typedef struct tine_timed_window {
    char name[TINE_MAX_STATE_NAME];
    float from, to; // seconds into the clip
} tine_timed_window;

typedef struct tine_animation_state {
    char name[TINE_MAX_STATE_NAME], clip[TINE_MAX_CLIP_NAME];
    bool loop;
    float rate;
    float fade;                     // seconds that it takes to come in
    char then[TINE_MAX_STATE_NAME]; // follows at its end; without one it holds its last frame
    tine_timed_event events[TINE_MAX_STATE_EVENTS];
    int32_t event_count;
    tine_timed_window windows[TINE_MAX_STATE_WINDOWS];
    int32_t window_count;
} tine_animation_state;

// The section "animations". An animator starts in the first state.
typedef struct tine_animation {
    tine_model_ref model;
    tine_animation_state states[TINE_MAX_STATES];
    int32_t state_count;
} tine_animation;

typedef struct tine_playing {
    int32_t state, clip; // `clip` only saves a search by name
    int64_t clock, step; // where it is in its clip, and how far the last advance took it
    float weight, weight_before;
    uint32_t open_windows; // a bit for each of its state's that the last advance touched
    bool begun;
} tine_playing;

// The component "animator".
typedef struct tine_animator {
    tine_ref animation;
    float speed;                            // multiplies each state's rate; fades take their time regardless
    tine_playing playing[TINE_MAX_PLAYING]; // the current state last; their weights add up to 1
    int32_t playing_count;
    int64_t fade_left;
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

extern const tine_type tine_animation_type, tine_animator_type, tine_animation_event_type, tine_animation_end_type;
#define TINE_ANIMATOR_TYPES                                                                                            \
    &tine_animation_type, &tine_animator_type, &tine_animation_event_type, &tine_animation_end_type

// Fades to a state from whatever shows now, unless it is the current one already. False, changing nothing, if the
// entity has no animator or its animation has no such state.
bool tine_animate(tine_world *world, tine_entity entity, const char *state);
// The same, but always from the start of its clip.
bool tine_animate_afresh(tine_world *world, tine_entity entity, const char *state);
// Moves one animator on by any time, with all the events on the way. Harmless if the entity has none.
void tine_animator_advance(tine_world *world, tine_entity entity, float seconds);
void tine_run_animators(tine_world *world); // a tick for each

const tine_animation_state *tine_animator_state(const tine_data *data,
                                                const tine_animator *animator); // the current one
float tine_animator_time(const tine_animator *animator);                        // seconds into that state's clip

// Whether the last advance touched a window of that name, so that no rate steps over one. Asking for another state
// shuts the windows at once. These three take any entity.
bool tine_in_window(const tine_world *world, tine_entity entity, const char *window);
// Whether the state is the current one and has not reached its end. A loop has no end.
bool tine_state_playing(const tine_world *world, tine_entity entity, const char *state);
// How far along the state is, from 0 to 1, or -1 unless it is the current one.
float tine_state_progress(const tine_world *world, tine_entity entity, const char *state);

// For the view. `blend` runs from 0 before the last advance to 1 after it, as a frame's does.
void tine_animator_posture(const tine_data *data, const tine_animator *animator, float blend, tine_posture *out);
// For the rules: where a node such as a hand is now, in the world. The entity must have an animator and a transform.
tine_transform tine_animator_node(const tine_world *world, tine_entity entity, int32_t node);

int32_t tine_animation_find_state(const tine_animation *animation, const char *name); // or -1

#endif
