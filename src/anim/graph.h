// What the parts of the animator share.
#ifndef TINE_ANIM_GRAPH_H
#define TINE_ANIM_GRAPH_H

#include "tine/figure.h"

enum { TINE_MAX_SHARES = 3 };

// An animation with its model.
typedef struct tine_graph {
    const tine_animation *animation;
    const tine_model *model;
} tine_graph;

// The clips of a state that show, with weights that add up to 1.
typedef struct tine_shares {
    const tine_blend_clip *clips[TINE_MAX_SHARES];
    float weights[TINE_MAX_SHARES];
    int32_t count;
} tine_shares;

// Level travel and a turn about Y.
typedef struct tine_root_step {
    tine_vec3 travel;
    float turn;
} tine_root_step;

static inline int64_t tine_rounded_units(double units) {
    return units > 0 ? (int64_t)(units + 0.5) : 0;
}
static inline int64_t tine_units_of(float seconds) {
    return tine_rounded_units((double)seconds * TINE_CLOCK_SECOND);
}
static inline const tine_animation_state *tine_state_of(const tine_animation *animation, const tine_playing *playing) {
    return &animation->states[playing->state < animation->state_count ? playing->state : 0];
}
static inline int32_t tine_layer_of(const tine_animation *animation, const tine_playing *playing) {
    return tine_state_of(animation, playing)->layer_index;
}
// The place of a layer's current state among those that play, or -1.
static inline int32_t tine_current_in(const tine_animation *animation, const tine_animator *animator, int32_t layer) {
    int32_t i = animator->playing_count - 1;
    while (i >= 0 && tine_layer_of(animation, &animator->playing[i]) != layer)
        i--;
    return i;
}
// Between the last two advances. The parameter -1 is 0.
static inline float tine_parameter_at(const tine_animator *animator, int32_t parameter, float blend) {
    if (parameter < 0)
        return 0;
    return tine_lerp(animator->parameters[parameter].value, animator->parameters[parameter].before, 1 - blend);
}
// Closes in by 95% in `ease` seconds, and arrives.
float tine_ease(float value, float goal, float ease, float seconds);
tine_vec3 tine_ease_vec3(tine_vec3 value, tine_vec3 goal, float ease, float seconds);

// Linking. Each returns tine_complain(...) on a fault.
typedef struct tine_linker {
    tine_animation *animation;
    const tine_model *model;
    const char *path;
    tine_complaint *complaint;
    const char *field; // being linked, and its item
    int32_t item;
} tine_linker;

#define TINE_REFUSE(linker, ...) tine_complain((linker)->complaint, (linker)->field, (linker)->item, __VA_ARGS__)
// In any list of an animation whose items begin with their names. An empty name gives -1.
bool tine_link_name(const tine_linker *linker, const char *list, const char *name, int32_t *place);
bool tine_link_clip(const tine_linker *linker, const char *name, int32_t *clip);
bool tine_link_animation(void *value, const tine_data *data, tine_complaint *complaint);
bool tine_link_joints(tine_linker *linker);
bool tine_link_transitions(tine_linker *linker);
bool tine_link_blend(const tine_linker *linker, tine_animation_state *state);
float tine_measure_ground_speed(const tine_linker *linker, const tine_blend_clip *clip); // 0 without legs
void tine_link_root_motion(const tine_linker *linker, tine_animation_state *state);

tine_graph tine_graph_of(const tine_data *data, const tine_animator *animator);
// The animator, or else a copy in `spare`, as it is once it has taken up its animation's present layout.
const tine_animator *tine_animator_fitted(const tine_animation *animation, const tine_animator *animator,
                                          tine_animator *spare);
void tine_take_up_layout(const tine_animation *animation, tine_animator *animator);
// A fade below 0 is the state's own.
void tine_enter_state(const tine_animation *animation, tine_animator *animator, int32_t index, bool afresh, float fade);
tine_playing tine_take_playing(tine_animator *animator, int32_t index);
// The first that holds for a layer's current state, or NULL.
const tine_animation_transition *tine_due_transition(const tine_animation *animation, const tine_animator *animator,
                                                     const tine_playing *current);

void tine_share_out(const tine_animation_state *state, const tine_animator *animator, float blend, tine_shares *out);
// How fast a state's clock runs, before any rate.
double tine_state_tempo(const tine_animation_state *state, const tine_animator *animator);
// How many of its cycles a clip has behind it at that time of its state, and the time in the clip that such a count
// comes to.
double tine_cycles_at(const tine_animation_state *state, const tine_blend_clip *clip, int64_t clock, int64_t age);
float tine_clip_time(const tine_animation_state *state, const tine_blend_clip *clip, double cycles);

// Adds to the animator's travel and turn what a state makes in a step from where it is.
void tine_add_root_motion(tine_graph graph, tine_animator *animator, const tine_playing *playing, int64_t step,
                          int64_t age_step);
// The root joint in its parent's space, less what the state takes from it.
tine_transform tine_root_in_place(tine_graph graph, const tine_animation_state *state, const tine_blend_clip *clip,
                                  float time);

// The steps of tine_figure_posture: clips and layers, then the feet, then aim and grips.
void tine_pose_clips(tine_graph graph, const tine_animator *animator, float blend, tine_posture *out);
void tine_pose_feet(const tine_animation_feet *feet, const tine_footing *footing, float blend, tine_posture *posture);
void tine_pose_whole(tine_graph graph, const tine_animator *animator, const tine_footing *footing, float blend,
                     tine_posture *out);
// `bend`, from 0 to 1, is how much the limb's own counts.
void tine_reach_with(tine_posture *posture, const tine_animation_limb *limb, tine_vec3 target, float bend);
tine_transform tine_socket_in(const tine_posture *posture, const tine_animation_socket *socket,
                              const tine_transform *place);

#endif
