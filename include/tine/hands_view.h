// The view of a player with hands (grab.h), in a headset and on a flat screen alike; and of fragile things (fragile.h).
//
//     .types = TINE_TYPES(&tine_hands_style_type), .styles = TINE_TYPES(&tine_hands_style_type),
//     .actions = TINE_CHOICES(TINE_HANDS_ACTIONS),
//     .controls = {.move = {...}, .look = TINE_HANDS_LOOK},
//
// Zero both states in `begin`, and make each call from the part of the view that it is named after. `player` has a rig
// and hands; while it is dead the calls do nothing. docs/hands.md has the controls, and bindings to start from.
#ifndef TINE_HANDS_VIEW_H
#define TINE_HANDS_VIEW_H

#include "tine/flourish.h"
#include "tine/fragile.h"
#include "tine/puppet.h"

#define TINE_HANDS_ACTIONS "left_hand", "right_hand", "throw", "look_left", "look_right", "look_down", "look_up"
#define TINE_HANDS_LOOK                                                                                                \
    { "look_left", "look_right", "look_down", "look_up" }

// The section "hands_styles", of which "default" is used.
typedef struct tine_hands_style {
    tine_model_ref left_model, right_model; // their clips "open", "grip" and "hold" are used, if they have them
    tine_model_ref sleeve_model;
    tine_vec3 cuff;
    tine_ref grab_cue, pull_cue, throw_cue, teleport_cue, step_cue;
    tine_color highlight, refusal;
    float field_of_view, turn_speed;
    float least_throw, greatest_throw, wind_up_seconds;
} tine_hands_style;

extern const tine_type tine_hands_style_type;

typedef struct tine_hands_view {
    // Of this frame, once it is drawn. In the world.
    tine_play_space space;
    tine_pose head, hands[TINE_HANDS];
    tine_entity pointed; // what the crosshair is on, that could be taken; null in a headset

    // Its own.
    tine_entity player;
    bool begun, snapped, interrupted, kept[TINE_HANDS];
    tine_pose last_head, next_head;
    tine_vec3 shown_hands[TINE_HANDS];
    float turn, pitch, wind_up, blink, grips[TINE_HANDS], order_seconds[TINE_HANDS];
    tine_hand_order orders[TINE_HANDS];
} tine_hands_view;

void tine_hands_input(tine_hands_view *view, const tine_frame *frame, tine_entity player, tine_input *input);
void tine_hands_react(tine_hands_view *view, tine_frame *frame, tine_entity player);
// First in `draw`. Sets the camera or the play space, and draws the hands, the crosshair and the teleport's arc.
void tine_hands_draw(tine_hands_view *view, tine_frame *frame, tine_entity player);

// After that: how to draw anything that may be held. It is where the drawn hand has it, and lit if it is on offer.
tine_instance tine_hands_instance(const tine_hands_view *view, const tine_frame *frame, tine_entity thing,
                                  const tine_model *model);

enum { TINE_MAX_SHARDS = 96 };

typedef struct tine_fragile_view {
    tine_flashes flashes;
    tine_popups numbers;
    struct tine_shard {
        tine_vec3 position, velocity, axis;
        tine_color color;
        float angle, size, seconds_left;
    } shards[TINE_MAX_SHARDS];
    int32_t next_shard;
    tine_random random;
} tine_fragile_view;

void tine_fragiles_react(tine_fragile_view *view, tine_frame *frame);
// Draws every fragile thing with its flash, the numbers and the shards. A thing in sight has a bar while it is damaged
// or on offer. `hands` may be NULL.
void tine_fragiles_draw(tine_fragile_view *view, const tine_frame *frame, const tine_hands_view *hands);
// The same in two steps, for a view that culls or dresses the things itself: each one, then the numbers and shards.
void tine_fragile_draw(const tine_fragile_view *view, const tine_frame *frame, const tine_hands_view *hands,
                       tine_entity thing, tine_instance look);
void tine_fragiles_draw_damage(tine_fragile_view *view, const tine_frame *frame);

#endif
