// From the shapes of components to Jolt's.
#ifndef TINE_PHYSICS_GEOMETRY_H
#define TINE_PHYSICS_GEOMETRY_H

#include "physics/jolt/binding.h"
#include "tine/physics.h"

static inline bool tine_shape_is_primitive(const tine_shape *shape) {
    return shape->kind <= TINE_SHAPE_CAPSULE;
}

// For whatever comes from Jolt, whose builds differ in the sign of a zero.
static inline tine_vec3 tine_unsigned_zeros(tine_vec3 v) {
    return (tine_vec3){v.x + 0.0f, v.y + 0.0f, v.z + 0.0f};
}

// The part of a shape's check that is cheap enough for every new body.
bool tine_shape_usable(const tine_shape *shape, const tine_data *data, tine_complaint *complaint);
const tine_shape *tine_shape_parts(const tine_shape *shape, const tine_data *data, int32_t *count); // or itself
void tine_shape_corners(const tine_model *model, int32_t node, tine_buffer *corners); // tine_vec3, three a triangle

// Why Jolt cannot be given this value, by its table and its own check, as "body.mass is ...".
bool tine_physics_check(const tine_type *type, const void *value, const tine_data *data, tine_error *error);

// Returns a reference.
const tine_jolt_shape *tine_cook_shape(const tine_data *data, const tine_body *body, tine_vec3 scale);
// Changes with whatever the shape takes from the data.
uint64_t tine_shape_fingerprint(const tine_shape *shape, const tine_data *data);

// A box, sphere or capsule on an entity at `place`.
tine_jolt_probe tine_probe_of(const tine_shape *shape, const tine_transform *place);

#endif
