// Head and hands for a player who has none to track: turns intentions into the poses and grips of an input record.
//
// A mouse, a pad and a bot all work a rig (grab.h) through it. It carries things low in the view and clear of walls,
// takes by force grab, and sets down so gently that nothing is harmed. Like a bot it only reads the world and keeps no
// memory: repeat an order in every tick until the hand is full, or empty. Metres, seconds and radians.
#ifndef TINE_PUPPET_H
#define TINE_PUPPET_H

#include "tine/grab.h"

typedef enum tine_order_kind {
    TINE_ORDER_NONE,     // keeps hold of whatever it has
    TINE_ORDER_TAKE,     // `thing`, once that is in sight and within the hands' `pull_range`
    TINE_ORDER_SET_DOWN, // on the surface at or below `point`; by the feet if there is no room there, or it is too far
    TINE_ORDER_WIND_UP,  // draws back for a throw
    TINE_ORDER_THROW,    // along the gaze, at `speed`
} tine_order_kind;

typedef struct tine_hand_order {
    tine_order_kind kind;
    tine_entity thing;
    tine_vec3 point;
    float speed;
} tine_hand_order;

typedef struct tine_intent {
    tine_vec2 move;   // right and forward
    float yaw, pitch; // of the gaze, in the world; a pitch above 0 looks up
    tine_hand_order hands[TINE_HANDS];
} tine_intent;

// Sets the record's `move`, `look`, poses and grip bits, and leaves the rest. `entity` has hands.
void tine_puppet_act(const tine_world *world, tine_entity entity, const tine_intent *intent, tine_input *input);

// Turns the intent's gaze to a point in the world.
void tine_intent_look_at(tine_intent *intent, const tine_world *world, tine_entity entity, tine_vec3 point);
// The point of a surface on which an order to set down at `point` would put what that hand holds. False if the hand is
// empty, or there is no room even by the feet.
bool tine_puppet_spot(const tine_world *world, tine_entity entity, tine_hand hand, tine_vec3 point, tine_vec3 *spot);

#endif
