// Hands that take, carry, pass and throw things, on a rig (vr_rig.h).
//
// List TINE_GRAB_TYPES in the rules, and run TINE_GRAB_SYSTEMS, which moves the characters and steps the physics too. A
// hand takes what it is offered as its grip bit (TINE_ACTION_GRIP + hand) is set, and holds it until that clears.
// A record with no pose for a hand leaves it closed, so nothing falls while nobody plays.
// Walking, turning and teleporting carry a thing without giving it speed: only the arm can dash it against a wall.
// While a thing is held it is of the layer hand, and passes through its holder and through other held things.
// Walls are all bodies but those of the layers prop, player, enemy, debris and hand. Metres, seconds and radians.
#ifndef TINE_GRAB_H
#define TINE_GRAB_H

#include "tine/vr_rig.h"

enum { TINE_THROW_TICKS = 3 };

typedef enum tine_grab_mode {
    TINE_GRAB_VELOCITY,  // stays dynamic: walls stop it, and a heavy one lags
    TINE_GRAB_KINEMATIC, // swept to the hand, through walls, knocking loose things aside
    TINE_GRAB_INSTANT,   // put at the hand, through everything
} tine_grab_mode;

typedef struct tine_swing { // of a held thing in one tick, along the axes of the play space
    tine_vec3 velocity, spin;
} tine_swing;

typedef struct tine_hold { // the hands' own notes on a thing
    tine_vec3 center;      // of its mass, along its own axes
    tine_vec3 goal, center_was;
    tine_quat goal_rotation, rotation_was;
    tine_vec3 walk;
    tine_swing swings[TINE_THROW_TICKS]; // the latest first
    int32_t swing_count;
    int32_t flight_ticks, stuck_ticks;
    bool changed; // its body, whose own settings follow
    tine_motion motion;
    tine_layer layer;
    int32_t ignore_count;
} tine_hold;

// The component "grabbable". Its entity has a dynamic body, which should be of the layer `prop`.
typedef struct tine_grabbable {
    tine_grab_mode mode;
    bool two_handed; // if not, a second hand takes it from the first
    bool pullable;   // by a force grab
    bool has_grip;   // it is always held by the grip: where the hand is, from its position along its own axes
    tine_vec3 grip_position;
    tine_quat grip_rotation;

    tine_entity holder;      // null while it is free
    bool flying;             // to the hand
    int32_t sheltered_ticks; // left in which nothing harms it, because of a force grab
    tine_hold hold;
} tine_grabbable;

typedef struct tine_hand_state {
    tine_entity held;
    tine_entity offer; // what a grip would take now: highlight it
    bool offer_is_far; // it would be a force grab
    bool closed;
    int32_t closing_ticks; // left in which a grip that came early still takes
    tine_pose offset;      // of the held thing's centre of mass and axes, as seen from the hand
} tine_hand_state;

// The component "hands". Its entity has a vr_rig.
typedef struct tine_hands {
    float grab_radius, pull_range, pull_cone, pull_speed;
    float strength, ease_speed, let_go_distance;
    float hand_radius, reach_speed;

    tine_hand_state left, right;
} tine_hands;

typedef enum tine_hand_deed {
    TINE_HAND_GRABBED,
    TINE_HAND_PULLED,   // a force grab began; GRABBED follows as the thing arrives
    TINE_HAND_RELEASED, // `speed` is the throw's; 0 if the other hand still has it
    TINE_HAND_BUMPED,   // what it holds hit something, at that closing speed
    TINE_HAND_STRUCK,   // the empty hand hit a loose thing, at that closing speed
} tine_hand_deed;

typedef struct tine_hand_event {
    tine_entity holder, thing;
    tine_hand hand;
    tine_hand_deed deed;
    tine_vec3 point;
    float speed;
    tine_vec3 normal; // of a strike: into the thing
} tine_hand_event;

extern const tine_type tine_grabbable_type, tine_hands_type, tine_hand_event_type;
#define TINE_GRAB_TYPES TINE_VR_RIG_TYPES, &tine_grabbable_type, &tine_hands_type, &tine_hand_event_type

void tine_move_hands(tine_world *world);
void tine_feel_held_things(tine_world *world);
#define TINE_GRAB_SYSTEMS TINE_VR_RIG_SYSTEMS, tine_move_hands, tine_step_physics, tine_feel_held_things

static inline const tine_hand_state *tine_hand_of(const tine_hands *hands, tine_hand hand) {
    return hand == TINE_LEFT_HAND ? &hands->left : &hands->right;
}
tine_entity tine_held_by(const tine_world *world, tine_entity holder, tine_hand hand); // null for nothing
// The thing that a force grab along that ray, whose direction is 1 long, would take; or null.
tine_entity tine_pointed_at(const tine_world *world, tine_entity holder, tine_ray ray);

// The hand lets go, and takes nothing until it grips anew. Harmless if it is empty.
void tine_hand_drop(tine_world *world, tine_entity holder, tine_hand hand);

#endif
