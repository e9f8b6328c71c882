// A player's head and hands, on a mover: walking, turning and teleporting, for a headset, a mouse or a bot alike.
//
// List TINE_VR_RIG_TYPES in the rules, and run TINE_VR_RIG_SYSTEMS before tine_step_physics. The rig reads its player's
// input record. `head`, `left_hand` and `right_hand` are in play space: the floor of the player's room, with Y up. A
// pose faces its own +Z, and one of all zeros means "as before". `move` is relative to the head's heading, and `look.x`
// turns the play space to the right about the head. The body follows the head as far as walls allow; the head itself
// is never pushed. Metres, seconds and radians. docs/hands.md has more.
#ifndef TINE_VR_RIG_H
#define TINE_VR_RIG_H

#include "tine/first_person.h"
#include "tine/tracking.h"

// The last four bits of the record's `held`, clear of a game's own actions. Add a tine_hand to either. A teleport is
// aimed while its bit is set, and made when that clears. Setting both calls it off.
enum { TINE_ACTION_GRIP = TINE_MAX_ACTIONS - 4, TINE_ACTION_TELEPORT = TINE_MAX_ACTIONS - 2 };
enum { TINE_MAX_ARC_POINTS = 40 };

typedef struct tine_play_space { // where it lies in the world
    tine_vec3 origin;
    float yaw;
} tine_play_space;

// The component "vr_rig". Its entity has a mover, whose `wish` it sets, and is turned to the head's heading.
typedef struct tine_vr_rig {
    int32_t player;
    float eye_height; // at rest, until a head is reported
    float head_radius, step_length;
    float teleport_range, teleport_rise;
    bool rooted; // it neither walks nor teleports; yours to set

    tine_pose head, left_hand, right_hand, last_left_hand, last_right_hand; // in play space
    tine_vec3 stand; // the point of the play space's floor that the body is on
    tine_play_space space, last_space;
    bool placed, jumped;   // `jumped`: the last tick had a teleport, which a view must not smooth
    float head_depth;      // how far the ball of the head is in a wall, or beyond one
    float teleport_charge; // how far it can teleport now: it grows at the walking speed, and walking spends it too
    bool left_aims, right_aims;
    float walked; // since the last footstep
    bool left_foot;
} tine_vr_rig;

typedef struct tine_teleport_arc {
    tine_vec3 points[TINE_MAX_ARC_POINTS];
    int32_t point_count;
    bool lands; // whether the body can stand at `landing`
    tine_vec3 landing;
} tine_teleport_arc;

typedef struct tine_teleport_event {
    tine_entity entity;
    tine_vec3 from, to;
} tine_teleport_event;

extern const tine_type tine_vr_rig_type, tine_teleport_event_type;
#define TINE_VR_RIG_TYPES TINE_MOVER_TYPES, &tine_vr_rig_type, &tine_teleport_event_type, &tine_footstep_event_type

void tine_steer_vr_rigs(tine_world *world);
void tine_place_vr_rigs(tine_world *world);
#define TINE_VR_RIG_SYSTEMS tine_sync_physics, tine_steer_vr_rigs, tine_run_movers, tine_place_vr_rigs

static inline tine_pose tine_vr_local_hand(const tine_vr_rig *rig, tine_hand hand) {
    return hand == TINE_LEFT_HAND ? rig->left_hand : rig->right_hand;
}
// In the world. These and the next three need an entity with a rig, a mover and a transform.
tine_play_space tine_vr_space(const tine_world *world, tine_entity entity);
tine_pose tine_vr_head(const tine_world *world, tine_entity entity);
tine_pose tine_vr_hand(const tine_world *world, tine_entity entity, tine_hand hand);

// What `head_depth` would be with the head at that point in the world.
float tine_vr_head_depth(const tine_world *world, tine_entity entity, tine_vec3 head);
// Where a teleport would go from a hand with that pose in the world.
tine_teleport_arc tine_vr_arc(const tine_world *world, tine_entity entity, tine_pose hand);
// Puts the feet there at once, with the head over them and facing `yaw`. What it holds comes along, unharmed.
void tine_vr_relocate(tine_world *world, tine_entity entity, tine_vec3 feet, float yaw);

tine_pose tine_space_to_world(tine_play_space space, tine_pose pose);
tine_pose tine_world_to_space(tine_play_space space, tine_pose pose);

#endif
