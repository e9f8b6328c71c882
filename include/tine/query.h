// Questions to the bodies of a world: rays, shape casts and overlaps.
//
// They see the bodies as the last tine_step_physics, tine_sync_physics or tine_body_teleport left them, so a result may
// name an entity that has died since. They change nothing, so bots, views and several threads may ask at once. Results
// are the same in every fork, ties included. The shape of a query is a box, sphere or capsule. Metres, in world space.
#ifndef TINE_QUERY_H
#define TINE_QUERY_H

#include "tine/physics.h"

// Zero lets every body count.
typedef struct tine_filter {
    uint32_t skip_layers; // of TINE_LAYER_BIT
    tine_entity skip[2];
    tine_layer as_layer; // with `as_body`, bodies that ignore this layer are skipped too
    bool as_body;
} tine_filter;

typedef struct tine_contact {
    tine_entity entity;      // null for a miss
    tine_vec3 point, normal; // on the body's surface, and away from it
    float distance;          // travelled by a ray or cast; of an overlap, minus its depth
} tine_contact;

typedef struct tine_segment {
    tine_vec3 from, to;
    tine_filter filter;
} tine_segment;

// The first body on the way. Triangles count from both sides, and a ray that starts inside a solid hits it at once.
// `hit` may be NULL.
bool tine_cast_ray(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_filter filter, tine_contact *hit);
void tine_cast_rays(const tine_world *world, const tine_segment *rays, int32_t count, tine_contact *hits);

// Moves a point to `to`, or to what it hits first. To fire a shot that crosses no wall, start it inside the shooter,
// sweep it to the muzzle, and then sweep it on in each tick.
bool tine_sweep_point(const tine_world *world, tine_vec3 *position, tine_vec3 to, tine_filter filter,
                      tine_contact *hit);

// A body that the shape overlaps at the start counts only if the shape moves further into it.
bool tine_cast_shape(const tine_world *world, const tine_shape *shape, tine_pose from, tine_vec3 to, tine_filter filter,
                     tine_contact *hit);

// Finds the deepest contact with each body that the shape touches, and returns how many it wrote, deepest first. If
// there are more than `capacity`, the shallowest are left out.
int32_t tine_overlap(const tine_world *world, const tine_shape *shape, tine_pose at, tine_filter filter,
                     tine_contact *contacts, int32_t capacity);

#endif
