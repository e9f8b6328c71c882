// The section "animations": a model, and the graph that moves it. animator.h plays it; docs/animation.md explains it.
//
// Only this data knows the model's clips and joints. The rules know states, events, windows, parameters and sockets, so
// another character takes a hero's place by data alone. Members below a comment "Linked" are worked out when the data
// loads, or in tine_data_add, which therefore needs the model to be there. Start each struct from tine_value_init.
#ifndef TINE_ANIMATION_H
#define TINE_ANIMATION_H

#include "tine/data.h"
#include "tine/ik.h"

enum { TINE_MAX_STATES = 64, TINE_MAX_STATE_EVENTS = 8, TINE_MAX_STATE_WINDOWS = 6, TINE_MAX_STATE_NAME = 32 };
enum {
    TINE_MAX_BLEND_CLIPS = 12,
    TINE_MAX_PARAMETERS = 10,
    TINE_MAX_ANIMATION_LAYERS = 3,
    TINE_MAX_ANIMATION_TRANSITIONS = 32
};
enum { TINE_MAX_WHENS = 4, TINE_MAX_LEGS = 4, TINE_MAX_GRIPS = 2, TINE_MAX_SOCKETS = 12, TINE_MAX_HIDDEN = 16 };
enum { TINE_CLOCK_SECOND = 360000 }; // whole at every usual rate of ticks and of keys

// A state's own time runs from 0 to its `duration`. Without one, that is the length of its clip, or 1 for a blend.
typedef struct tine_timed_event {
    char name[TINE_MAX_STATE_NAME];
    float time;
} tine_timed_event;

// A stretch of a state in which something holds: a blade hurts, or the next blow may be asked for.
typedef struct tine_timed_window {
    char name[TINE_MAX_STATE_NAME];
    float from, to;
} tine_timed_window;

// A clip as a state plays it.
typedef struct tine_blend_clip {
    char clip[TINE_MAX_CLIP_NAME];
    float at[2];
    int32_t at_count;
    float from, to, phase, ground_speed;
    bool backward, in_phase;
    // Linked.
    bool free;
    int32_t index, length; // of the clip in the model, and of the part that plays in clock units
    float start, span;     // seconds; a span is negative if it plays backward
    tine_vec2 stride;      // over the ground in one cycle
} tine_blend_clip;

typedef enum tine_root_motion { TINE_ROOT_STAYS, TINE_ROOT_TRAVELS, TINE_ROOT_TRAVELS_AND_TURNS } tine_root_motion;

typedef struct tine_animation_state {
    char name[TINE_MAX_STATE_NAME], layer[TINE_MAX_STATE_NAME], clip[TINE_MAX_CLIP_NAME];
    float from, to, duration;
    bool loop, ping_pong, backward, plant_feet;
    float rate;
    float fade;                     // seconds that it takes to come in
    char then[TINE_MAX_STATE_NAME]; // follows at its end; without one it holds its last frame
    char by[2][TINE_MAX_STATE_NAME], follow[2][TINE_MAX_STATE_NAME];
    int32_t by_count, follow_count;
    float ground_speed;
    tine_root_motion root_motion;
    float distance;
    int32_t event_count, window_count, blend_count;
    tine_timed_event events[TINE_MAX_STATE_EVENTS];
    tine_timed_window windows[TINE_MAX_STATE_WINDOWS];
    tine_blend_clip blend[TINE_MAX_BLEND_CLIPS];
    // Linked.
    uint32_t key;
    int32_t layer_index, next, length;      // the base is layer 0; `length` is of a whole cycle, in clock units
    int32_t by_x, by_y, follow_x, follow_y; // parameters, or -1
    float travel_scale, even_travel;
    tine_blend_clip own;                                               // `clip`
    int32_t corner_count, corners[3 * (2 * TINE_MAX_BLEND_CLIPS - 5)]; // of the triangles of a 2D blend
} tine_animation_state;

typedef struct tine_animation_parameter {
    char name[TINE_MAX_STATE_NAME];
    float initial, ease;
    // Linked.
    uint32_t key;
} tine_animation_parameter;

// True from `low` to `high`, or outside that if `negated`.
typedef struct tine_animation_condition {
    int32_t parameter;
    float low, high;
    bool negated;
} tine_animation_condition;

typedef struct tine_animation_transition {
    char from[8][TINE_MAX_STATE_NAME], to[TINE_MAX_STATE_NAME], when[TINE_MAX_WHENS][2 * TINE_MAX_STATE_NAME];
    int32_t from_count, when_count;
    float after, fade;
    // Linked.
    uint64_t sources; // a bit for each state
    int32_t target, condition_count;
    tine_animation_condition conditions[TINE_MAX_WHENS];
} tine_animation_transition;

typedef struct tine_animation_layer {
    char name[TINE_MAX_STATE_NAME], mask[4][TINE_MAX_NODE_NAME], except[4][TINE_MAX_NODE_NAME];
    int32_t mask_count, except_count;
    bool additive;
    char reference[TINE_MAX_CLIP_NAME];
    float weight;
    char by[TINE_MAX_STATE_NAME];
    // Linked.
    int32_t first_state, parameter, reference_clip, word_count;
    uint32_t words[TINE_MASK_WORDS];
} tine_animation_layer;

typedef struct tine_animation_aim {
    char joints[TINE_MAX_AIM_JOINTS][TINE_MAX_NODE_NAME], pointer[TINE_MAX_NODE_NAME];
    int32_t joint_count;
    tine_vec3 axis;
    float max_yaw, max_pitch, ease;
    // Linked.
    int32_t nodes[TINE_MAX_AIM_JOINTS], node_count, pointer_node;
} tine_animation_aim;

typedef struct tine_animation_limb {
    char upper[TINE_MAX_NODE_NAME], middle[TINE_MAX_NODE_NAME], end[TINE_MAX_NODE_NAME];
    tine_vec3 bend;
    // Linked.
    int32_t upper_node, middle_node, end_node;
    float rest_height; // of its end
} tine_animation_limb;

typedef struct tine_animation_feet {
    char pelvis[TINE_MAX_NODE_NAME];
    tine_animation_limb legs[TINE_MAX_LEGS];
    int32_t leg_count;
    float reach, max_tilt, lean, ease, traction;
    // Linked.
    int32_t pelvis_node;
} tine_animation_feet;

// An arm that holds on to a socket, such as a free hand on a rifle's stock.
typedef struct tine_animation_grip {
    tine_animation_limb arm;
    char socket[TINE_MAX_STATE_NAME], by[TINE_MAX_STATE_NAME];
    // Linked.
    int32_t socket_index, parameter;
} tine_animation_grip;

// A named place on the body. Its offset is in metres along the node's axes, whatever the scale of the rig.
typedef struct tine_animation_socket {
    char name[TINE_MAX_STATE_NAME], node[TINE_MAX_NODE_NAME];
    tine_vec3 position;
    tine_quat rotation;
    float scale;
    // Linked.
    int32_t node_index;
} tine_animation_socket;

// An animator starts in the first state of each layer.
typedef struct tine_animation {
    tine_model_ref model;
    float scale, turn;
    tine_vec3 offset;
    int32_t state_count, parameter_count, transition_count, layer_count, grip_count, socket_count, hide_count;
    char root[TINE_MAX_NODE_NAME], hide[TINE_MAX_HIDDEN][TINE_MAX_NODE_NAME];
    tine_animation_parameter parameters[TINE_MAX_PARAMETERS];
    tine_animation_state states[TINE_MAX_STATES];
    tine_animation_transition transitions[TINE_MAX_ANIMATION_TRANSITIONS];
    tine_animation_layer layers[TINE_MAX_ANIMATION_LAYERS]; // above the base
    tine_animation_aim aim;
    tine_animation_feet feet;
    tine_animation_grip grips[TINE_MAX_GRIPS];
    tine_animation_socket sockets[TINE_MAX_SOCKETS];
    // Linked.
    uint32_t layout; // differs if states, layers or parameters have other names or another order
    uint32_t only_turning;
    bool fitted;
    int32_t root_node, hidden_count, hidden[TINE_MAX_HIDDEN];
    tine_transform fit, root_space; // from the model, and from the root's parent, to the entity
} tine_animation;

extern const tine_type tine_animation_type;

// Each gives a place in its list, or -1. Names match in any letter case.
int32_t tine_animation_find_state(const tine_animation *animation, const char *name);
int32_t tine_animation_find_parameter(const tine_animation *animation, const char *name);
int32_t tine_animation_find_socket(const tine_animation *animation, const char *name);

#endif
