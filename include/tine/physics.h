// Physics: rigid bodies, joints and triggers, as part of the forkable world. Queries are in query.h.
//
//     .types = TINE_TYPES(TINE_PHYSICS_TYPES, ...),
//     .systems = TINE_SYSTEMS(steer, tine_step_physics, shoot),
//     .extensions = {TINE_PHYSICS_EXTENSION},
//
// The components are the truth: add, change or remove them at any time, and the next step follows. A body's entity has
// a transform, whose scale sizes its shape. A step writes the transforms and velocities of dynamic bodies, and sweeps
// kinematic ones to wherever their transforms have been put. Metres, seconds, kilograms and radians, in world space.
// Keep things within 2 km of the origin, with tine_shift_origin. docs/physics.md has the limits.
#ifndef TINE_PHYSICS_H
#define TINE_PHYSICS_H

#include "tine/shape.h"
#include "tine/world.h"

enum { TINE_MAX_IGNORED_LAYERS = 6, TINE_MAX_IN_TRIGGER = 64 };
enum { TINE_MAX_BODIES = 1 << 18, TINE_MAX_CONTACTS = 1 << 21 };

// The names are a convention: no layer behaves differently from another.
typedef enum tine_layer {
    TINE_LAYER_SCENERY,
    TINE_LAYER_PROP,
    TINE_LAYER_PLAYER,
    TINE_LAYER_ENEMY,
    TINE_LAYER_DEBRIS,
    TINE_LAYER_HAND,
    TINE_LAYER_BARRIER,
    TINE_LAYER_SPARE_1,
    TINE_LAYER_SPARE_2,
    TINE_LAYER_SPARE_3,
    TINE_LAYER_COUNT
} tine_layer;

extern const char *const tine_layer_names[]; // the `choices` of a field that holds a layer

#define TINE_LAYER_BIT(layer) (1u << (layer))

typedef enum tine_motion { TINE_STATIC, TINE_KINEMATIC, TINE_DYNAMIC } tine_motion;

// The component "body". Start from TINE_ADD, which gives the defaults.
typedef struct tine_body {
    tine_shape shape;
    tine_motion motion;
    tine_layer layer;
    tine_layer ignores[TINE_MAX_IGNORED_LAYERS]; // two bodies pass through each other if either ignores the other
    int32_t ignore_count;
    float mass, friction, bounce, damping, spin_damping, gravity_scale;
    bool continuous; // swept when it moves fast, so that it crosses no thin wall
    bool upright;    // turns about Y only
    bool sleepless;

    bool asleep;              // clear it to wake the body; a body that is added with it starts asleep
    tine_vec3 velocity, spin; // of `center`. Yours to set on a dynamic body; the step reports a kinematic one's
    tine_vec3 force, torque;  // act during the next step, which clears them
    tine_vec3 center;         // set by the step: a dynamic body's centre of mass, from its position along its own axes
} tine_body;

typedef enum tine_joint_kind { TINE_JOINT_FIXED, TINE_JOINT_HINGE } tine_joint_kind;

// The component "joint": holds its entity's body to another, as they stand when the joint first takes hold. It lets go
// while either body is missing. Joined bodies still collide, unless their layers say otherwise.
typedef struct tine_joint {
    tine_joint_kind kind;
    tine_entity other;          // null for the world
    tine_vec3 anchor, axis;     // of the hinge, from this body's position along its own axes
    float min_angle, max_angle; // -pi and pi let it turn freely
    float friction;             // N m
    float motor_speed, motor_torque;

    // Set by the step. Clear `attached` to take hold afresh.
    bool attached;
    tine_vec3 other_anchor;
    tine_quat rest_rotation; // of this body, as seen from the other
    float angle;
} tine_joint;

// The component "trigger": a box, sphere or capsule that reports the kinematic and dynamic bodies that touch it. When
// it is full, newcomers wait for a place.
typedef struct tine_trigger {
    tine_shape shape;
    tine_layer ignores[TINE_MAX_IGNORED_LAYERS];
    int32_t ignore_count;
    tine_entity inside[TINE_MAX_IN_TRIGGER]; // in order of arrival
    int32_t inside_count;
} tine_trigger;

// The state "physics".
typedef struct tine_physics {
    tine_vec3 gravity;
    float least_impact_speed;
    float slop; // how far bodies may rest in each other. Less suits small things, and keeps tall stacks swaying
    int32_t max_bodies;
    int32_t waiting_bodies;               // beyond `max_bodies`: they take no part until others go
    int32_t retaken_steps;                // for want of room for contacts
    int64_t origin_x, origin_y, origin_z; // the sum of all shifts
} tine_physics;

// Two bodies, at least one of them dynamic, have met. A pair has at most one a tick: that of its fastest point.
typedef struct tine_collision_event {
    tine_entity a, b;
    tine_vec3 point, normal; // the normal points from `a` to `b`
    float closing_speed;     // along the normal
    bool first_touch;        // false if they already touched elsewhere, as when a crate slides into its room's wall
    float gap;               // between them as that step began; below 0 where they overlapped
} tine_collision_event;

typedef struct tine_trigger_event {
    tine_entity trigger, visitor; // a visitor that has left may be dead
    bool entered;
} tine_trigger_event;

typedef struct tine_shift_event {
    tine_vec3 offset; // for positions that are kept outside the world, such as a view's
} tine_shift_event;

extern const tine_type tine_body_type, tine_joint_type, tine_trigger_type, tine_physics_type;
extern const tine_type tine_collision_event_type, tine_trigger_event_type, tine_shift_event_type;
#define TINE_PHYSICS_TYPES                                                                                             \
    &tine_body_type, &tine_joint_type, &tine_trigger_type, &tine_physics_type, &tine_compound_type,                    \
        &tine_collision_event_type, &tine_trigger_event_type, &tine_shift_event_type

extern const struct tine_extension_type tine_physics_extension;
#define TINE_PHYSICS_EXTENSION                                                                                         \
    { &tine_physics_extension, NULL }

void tine_step_physics(tine_world *world); // a system
// A system too: lets queries see the bodies that were added, changed or removed, with no time passing. Kinematic bodies
// still wait for the step to move.
void tine_sync_physics(tine_world *world);

// Moves a body at once, for queries too, and without sweeping aside what lies between.
void tine_body_teleport(tine_world *world, tine_entity entity, tine_vec3 position, tine_quat rotation);

// Each acts at a point in the world during the next step, and does nothing unless the entity has a dynamic body.
void tine_body_force(tine_world *world, tine_entity entity, tine_vec3 force, tine_vec3 point);
void tine_body_impulse(tine_world *world, tine_entity entity, tine_vec3 impulse, tine_vec3 point);

tine_vec3 tine_body_center(const tine_world *world, tine_entity entity); // in the world; it must have a transform
tine_vec3 tine_body_velocity_at(const tine_world *world, tine_entity entity, tine_vec3 point); // zero without a body
uint32_t tine_layer_bits(const tine_layer *layers, int32_t count);

// Moves the origin to that point, in whole metres: every transform, and every other field that is marked `in_world`,
// moves the other way. Velocities, contacts, joints and sleep are kept, and a coordinate that ends no farther from zero
// loses no bit.
void tine_shift_origin(tine_world *world, int32_t x, int32_t y, int32_t z);

#endif
