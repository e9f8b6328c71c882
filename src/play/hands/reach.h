// What the rig, the hands and the puppet all ask of the world: sizes, sight, and room to move a thing.
#ifndef TINE_PLAY_HANDS_REACH_H
#define TINE_PLAY_HANDS_REACH_H

#include "tine/flat.h"
#include "tine/grab.h"
#include "tine/model.h"
#include "tine/query.h"

// No arm is this fast: a hand that seems so was lost by its tracker, and has been found elsewhere.
#define TINE_FASTEST_HAND 15.0f

const tine_vr_rig *tine_rig_of(const tine_world *world, tine_entity entity); // asserts that it has what a rig needs
tine_play_space tine_space_under(const tine_vr_rig *rig, tine_vec3 feet, float yaw);
// The point of the body's axis that is `drop` below the head, or as near to that as the capsule reaches.
tine_vec3 tine_spine_of(const tine_world *world, tine_entity entity, float drop);

tine_filter tine_walls(void);
bool tine_in_sight(const tine_world *world, tine_vec3 from, tine_vec3 to);

tine_bounds tine_bounds_of_thing(const tine_world *world, tine_entity thing); // along its own axes
float tine_radius_of_thing(const tine_world *world, tine_entity thing);       // half its longest side
tine_pose tine_pose_of_thing(const tine_world *world, tine_entity thing);     // at its centre of mass

// Stands in for a held thing in queries. It is never wider than its holder, so there is always room for it by the body.
typedef struct tine_ball {
    const tine_world *world;
    float radius;
    tine_filter filter;
} tine_ball;

tine_ball tine_ball_for(const tine_world *world, tine_entity holder, tine_entity thing, float margin);
// Wide enough for its rims too: for slowing down in time, where too early does no harm.
tine_ball tine_bumper_for(const tine_world *world, tine_entity holder, tine_entity thing);
bool tine_ball_blocked(const tine_ball *ball, tine_vec3 from, tine_vec3 travel, tine_contact *hit);
// Where it ends, sliding along what it meets.
tine_vec3 tine_ball_slide(const tine_ball *ball, tine_vec3 from, tine_vec3 travel);

#endif
