// All that the engine asks of Jolt. It is narrow and batched because each platform binds it afresh, and it holds no
// rule: ids, capacities and the order of everything are the caller's.
//
// Every field is one 32-bit word in the browser, where web/layout.js numbers them: change the two together. The builds
// of Jolt agree in all but the sign of a zero, so what comes back must lose that before it enters a world.
#ifndef TINE_PHYSICS_JOLT_BINDING_H
#define TINE_PHYSICS_JOLT_BINDING_H

#include <stdbool.h>
#include <stddef.h>

#include "tine/math.h"

#ifdef __cplusplus
extern "C" {
#endif

// A body's id is its slot, below a count of that slot's reuses which keeps old contacts from a new body.
enum { TINE_JOLT_SLOT_BITS = 23, TINE_JOLT_REUSE_BITS = 8, TINE_JOLT_LAYER_COUNT = 10 };
#define TINE_JOLT_NO_BODY UINT32_MAX

typedef struct tine_jolt tine_jolt;
typedef struct tine_jolt_shape tine_jolt_shape; // immutable, and counts its references
struct tine_jobs;
struct tine_buffer;

typedef struct tine_jolt_pose {
    tine_vec3 position;
    tine_quat rotation;
} tine_jolt_pose;

// A box with rounded edges if it has extents; else a capsule if it has a half height; else a sphere.
typedef struct tine_jolt_primitive {
    tine_vec3 half_extents;
    float radius, half_height; // the half height leaves out the cap
} tine_jolt_primitive;

typedef struct tine_jolt_part {
    const tine_jolt_shape *shape;
    tine_vec3 scale;
    tine_jolt_pose pose;
} tine_jolt_part;

void tine_jolt_start(void); // before anything else; any thread, any number of times
uint32_t tine_jolt_version(void);

// Each returns a reference, or NULL for geometry that makes no such shape.
const tine_jolt_shape *tine_jolt_make_primitive(const tine_jolt_primitive *primitive);
const tine_jolt_shape *tine_jolt_make_hull(const tine_vec3 *points, int32_t count, float rounding);
const tine_jolt_shape *tine_jolt_make_mesh(const tine_vec3 *corners, int32_t count); // three a triangle
// `side` by `side` samples, FLT_MAX for a hole; sample x, z lies at offset + scale * (x, height, z).
const tine_jolt_shape *tine_jolt_make_height_field(const float *heights, int32_t side, tine_vec3 offset,
                                                   tine_vec3 scale);
const tine_jolt_shape *tine_jolt_assemble(const tine_jolt_part *parts, int32_t count);
const tine_jolt_shape *tine_jolt_retain(const tine_jolt_shape *shape);
void tine_jolt_release(const tine_jolt_shape *shape);
tine_vec3 tine_jolt_center_of_mass(const tine_jolt_shape *shape);

typedef struct tine_jolt_room {
    int32_t bodies, pairs, contacts;
} tine_jolt_room;

tine_jolt *tine_jolt_create(tine_jolt_room room);
void tine_jolt_destroy(tine_jolt *jolt);

typedef struct tine_jolt_body {
    const tine_jolt_shape *shape;
    uint32_t id;
    int32_t motion; // static, kinematic, dynamic
    uint32_t layer, ignored_layers;
    tine_jolt_pose pose;
    tine_vec3 velocity, spin;
    float mass, friction, bounce, damping, spin_damping, gravity_scale;
    int32_t upright, sleepless, asleep;
} tine_jolt_body;

void tine_jolt_add_bodies(tine_jolt *jolt, const tine_jolt_body *bodies, int32_t count);
void tine_jolt_tidy(tine_jolt *jolt); // gives back the tree nodes that additions use up, as a step does
void tine_jolt_remove_bodies(tine_jolt *jolt, const uint32_t *ids, int32_t count);
const tine_jolt_shape *tine_jolt_shape_of(const tine_jolt *jolt, uint32_t id); // the body's own reference

// Carried out in this order.
enum {
    TINE_JOLT_WAKE_NEIGHBOURS = 1, // before and after any placing
    TINE_JOLT_PLACE = 2,
    TINE_JOLT_WAKE = 4,
    TINE_JOLT_SET_VELOCITY = 8,
    TINE_JOLT_ADD_FORCE = 16,
    TINE_JOLT_SWEEP = 32, // to the pose, during the next step
};

typedef struct tine_jolt_order {
    uint32_t id, actions;
    tine_jolt_pose pose;
    tine_vec3 linear, angular; // velocities, or a force and a torque
} tine_jolt_order;

void tine_jolt_obey(tine_jolt *jolt, const tine_jolt_order *orders, int32_t count, float step_seconds);

typedef struct tine_jolt_joint {
    struct tine_jolt_joint_end {
        uint32_t id;
        tine_vec3 point, axis, normal; // in the body's own space
    } ends[2];
    int32_t kept; // the place that it had among the joints, or -1 to make it anew
    int32_t hinge;
    float min_angle, max_angle, friction, motor_speed, motor_torque;
} tine_jolt_joint;

void tine_jolt_set_joints(tine_jolt *jolt, const tine_jolt_joint *joints, int32_t count); // all, in solving order

typedef struct tine_jolt_motion {
    uint32_t id;
    int32_t asleep;
    float inner_radius;
    tine_jolt_pose pose;
    tine_vec3 velocity, spin;
} tine_jolt_motion;

typedef struct tine_jolt_touch {
    uint32_t ids[2];
    int32_t touched_before, point_count;
    tine_vec3 normal;
    struct tine_jolt_touch_point {
        tine_vec3 position, velocities[2]; // of each body there
    } points[4];
    float depth;
} tine_jolt_touch;

typedef struct tine_jolt_step_def {
    float seconds;
    float slop, most_corrected_depth;
    tine_vec3 gravity;
    struct tine_jobs *jobs;
    // Appended to, in no particular order: the dynamic bodies that were awake, and the new contacts.
    struct tine_buffer *motions, *touches;
} tine_jolt_step_def;

// False if it ran out of room for pairs or contacts, after which the state is of no use.
bool tine_jolt_step(tine_jolt *jolt, const tine_jolt_step_def *def);

// Restoring needs the same bodies and joints to be there.
void tine_jolt_save(const tine_jolt *jolt, struct tine_buffer *out);
bool tine_jolt_restore(tine_jolt *jolt, const void *bytes, size_t size);

typedef struct tine_jolt_filter {
    uint32_t skip_layers, skip_ignoring; // the second has at most one bit, and skips bodies that ignore that layer
    uint32_t skip_ids[2];
    uint32_t skip_motions; // a bit for each
} tine_jolt_filter;

typedef struct tine_jolt_probe {
    tine_jolt_primitive shape; // all zero for a ray
    tine_jolt_pose pose;
    tine_vec3 travel;
    tine_jolt_filter filter;
} tine_jolt_probe;

typedef struct tine_jolt_find {
    uint32_t id, part;
    float fraction;        // of the travel; not of an overlap
    float depth;           // this and the rest are not of a ray
    tine_vec3 point, axis; // the point is from the probe's position, and the axis leads into the body
} tine_jolt_find;

// Each find is put here for `weigh`, in no particular order, but with those of one body in a row. It returns the share
// of the travel past which a cast need look no more.
typedef struct tine_jolt_search {
    float (*weigh)(struct tine_jolt_search *search);
    float margin; // how far beyond a shape to look
    tine_jolt_find find;
} tine_jolt_search;

// Back faces count.
void tine_jolt_cast_ray(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_search *search);
void tine_jolt_cast_shape(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_search *search);
void tine_jolt_overlap(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_search *search);
tine_vec3 tine_jolt_normal_at(const tine_jolt *jolt, uint32_t id, uint32_t part, tine_vec3 point);

#ifdef __cplusplus
}
#endif

#endif
