// The tables of physics, and what can be done with the components alone. Nothing here needs Jolt.
#include "physics/geometry.h"

const char *const tine_layer_names[] = {"scenery", "prop",    "player",  "enemy",   "debris", "hand",
                                        "barrier", "spare_1", "spare_2", "spare_3", NULL};
_Static_assert(TINE_LENGTH(tine_layer_names) == TINE_LAYER_COUNT + 1 && (int)TINE_LAYER_COUNT == TINE_JOLT_LAYER_COUNT,
               "every layer has a name, and a bit in Jolt");

static bool check_body(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_body *body = value;
    int32_t count = 0;
    const tine_shape *parts = tine_shape_parts(&body->shape, data, &count);
    for (int32_t i = 0; i < count && body->motion == TINE_DYNAMIC; i++)
        if (parts[i].kind == TINE_SHAPE_MESH || parts[i].kind == TINE_SHAPE_HEIGHT_FIELD)
            return tine_complain(complaint, "motion", -1, "a mesh or height field cannot be dynamic; use a hull");
    return true;
}

static const tine_field body_fields[] = {
    TINE_FIELD(tine_body, shape, .type = &tine_shape_type, .help = "What collides."),
    TINE_FIELD(tine_body, motion, .choices = TINE_CHOICES("static", "kinematic", "dynamic"),
               .help = "Moved by nothing, by the rules, or by forces."),
    TINE_FIELD(tine_body, layer, .choices = tine_layer_names, .help = "By which others ignore it."),
    TINE_LIST(tine_body, ignores, ignore_count, .choices = tine_layer_names, .help = "Layers that it passes through."),
    TINE_FIELD(tine_body, mass, .initial = "10", .min = 0.0009, .max = 1e7, .unit = "kg", .help = "Spread evenly."),
    TINE_FIELD(tine_body, friction, .initial = "0.6", .max = 10, .help = "A pair has the geometric mean."),
    TINE_FIELD(tine_body, bounce, .max = 1, .help = "The share of speed that comes back; a pair has the greater."),
    TINE_FIELD(tine_body, damping, .initial = "0.05", .max = 100, .unit = "1/s", .help = "Loss of velocity."),
    TINE_FIELD(tine_body, spin_damping, .initial = "0.05", .max = 100, .unit = "1/s", .help = "Loss of spin."),
    TINE_FIELD(tine_body, gravity_scale, .initial = "1", .min = -100, .max = 100, .help = "Multiplies gravity."),
    TINE_FIELD(tine_body, continuous, .initial = "true", .help = "Swept, so that it crosses no thin wall."),
    TINE_FIELD(tine_body, upright, .help = "Turns about Y only."),
    TINE_FIELD(tine_body, sleepless, .help = "Never falls asleep."),
    TINE_FIELD(tine_body, asleep, .help = "At rest, and costing next to nothing, until it is disturbed."),
    TINE_FIELD(tine_body, velocity, .unit = "m/s", .help = "Of its centre."),
    TINE_FIELD(tine_body, spin, .unit = "deg/s", .help = "About the world's axes."),
    TINE_FIELD(tine_body, force, .unit = "N", .runtime = true, .help = "For the next step."),
    TINE_FIELD(tine_body, torque, .unit = "N m", .runtime = true, .help = "For the next step."),
    TINE_FIELD(tine_body, center, .unit = "m", .runtime = true, .help = "Of its mass, along its own axes."),
};
const tine_type tine_body_type = TINE_TYPE(tine_body, TINE_COMPONENT, "body", body_fields, .check = check_body,
                                           .needs = TINE_TYPES(&tine_transform_type));

static bool check_joint(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    return tine_vec3_length(((const tine_joint *)value)->axis) > 0 ||
           tine_complain(complaint, "axis", -1, "the 'axis' has no length");
}

static const tine_field joint_fields[] = {
    TINE_FIELD(tine_joint, kind, .choices = TINE_CHOICES("fixed", "hinge"), .help = "What it leaves free."),
    TINE_FIELD(tine_joint, other, .runtime = true, .help = "What it holds on to; null for the world."),
    TINE_FIELD(tine_joint, anchor, .unit = "m", .help = "From the body's position, along its own axes."),
    TINE_FIELD(tine_joint, axis, .initial = "0 1 0", .help = "Of a hinge, along the body's own axes."),
    TINE_FIELD(tine_joint, min_angle, .initial = "-180", .min = -180, .unit = TINE_DEGREES, .help = "A hinge's stop."),
    TINE_FIELD(tine_joint, max_angle, .initial = "180", .max = 180, .unit = TINE_DEGREES, .help = "Its other stop."),
    TINE_FIELD(tine_joint, friction, .max = 1e9, .unit = "N m", .help = "Resists turning, unless a motor runs."),
    TINE_FIELD(tine_joint, motor_speed, .unit = "deg/s", .help = "What the motor aims at."),
    TINE_FIELD(tine_joint, motor_torque, .max = 1e9, .unit = "N m", .help = "The most it gives; 0 for no motor."),
    TINE_FIELD(tine_joint, attached, .runtime = true, .help = "Whether it has taken hold."),
    TINE_FIELD(tine_joint, other_anchor, .unit = "m", .runtime = true, .help = "The anchor, seen from the other."),
    TINE_FIELD(tine_joint, rest_rotation, .runtime = true, .help = "The body's rotation, seen from the other."),
    TINE_FIELD(tine_joint, angle, .unit = TINE_DEGREES, .runtime = true, .help = "How far the hinge has turned."),
};

static bool joint_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    const tine_joint *it = value;
    return check_joint(it, tine_world_data(world), complaint) &&
           (!tine_same(it->other, owner) || tine_complain(complaint, "other", -1, "'other' is itself"));
}

const tine_type tine_joint_type = TINE_TYPE(tine_joint, TINE_COMPONENT, "joint", joint_fields, .check = check_joint,
                                            .check_in_world = joint_makes_sense);

static bool check_trigger(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    return tine_shape_is_primitive(&((const tine_trigger *)value)->shape) ||
           tine_complain(complaint, "shape", -1, "a trigger's 'shape' is a box, sphere or capsule");
}

static const tine_field trigger_fields[] = {
    TINE_FIELD(tine_trigger, shape, .type = &tine_shape_type, .help = "A box, sphere or capsule."),
    TINE_LIST(tine_trigger, ignores, ignore_count, .choices = tine_layer_names,
              .help = "Layers that it does not notice."),
    TINE_LIST(tine_trigger, inside, inside_count, .runtime = true, .help = "What touches it."),
};

static bool trigger_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                tine_complaint *complaint) {
    (void)world, (void)owner;
    const tine_trigger *it = value;
    return tine_shape_is_primitive(&it->shape) ||
           tine_complain(complaint, "shape", -1, "its shape is no box, sphere or capsule");
}

const tine_type tine_trigger_type =
    TINE_TYPE(tine_trigger, TINE_COMPONENT, "trigger", trigger_fields, .check = check_trigger,
              .needs = TINE_TYPES(&tine_transform_type), .check_in_world = trigger_makes_sense);

static const tine_field physics_fields[] = {
    TINE_FIELD(tine_physics, gravity, .initial = "0 -9.8 0", .unit = "m/s2", .help = "On every dynamic body."),
    TINE_FIELD(tine_physics, least_impact_speed, .initial = "0.5", .max = 1000, .unit = "m/s",
               .help = "Slower meetings make no event."),
    TINE_FIELD(tine_physics, slop, .initial = "0.02", .min = 0.0009, .max = 1, .unit = "m",
               .help = "How far bodies may rest in each other."),
    TINE_FIELD(tine_physics, max_bodies, .initial = "65536", .min = 1, .max = TINE_MAX_BODIES,
               .help = "Further ones wait."),
    TINE_FIELD(tine_physics, waiting_bodies, .runtime = true, .help = "How many do."),
    TINE_FIELD(tine_physics, retaken_steps, .runtime = true, .help = "For want of room for contacts."),
    TINE_FIELD(tine_physics, origin_x, .unit = "m", .runtime = true, .help = "The sum of all shifts."),
    TINE_FIELD(tine_physics, origin_y, .unit = "m", .runtime = true, .help = "The sum of all shifts."),
    TINE_FIELD(tine_physics, origin_z, .unit = "m", .runtime = true, .help = "The sum of all shifts."),
};
const tine_type tine_physics_type = TINE_TYPE(tine_physics, TINE_STATE, "physics", physics_fields);

const tine_type tine_collision_event_type = TINE_EVENT_TYPE(tine_collision_event);
const tine_type tine_trigger_event_type = TINE_EVENT_TYPE(tine_trigger_event);
const tine_type tine_shift_event_type = TINE_EVENT_TYPE(tine_shift_event);

static bool item_is_valid(const tine_field *field, const void *item) {
    if (field->storage == TINE_KIND_QUAT) {
        const tine_quat *q = item;
        return fabsf(q->x * q->x + q->y * q->y + q->z * q->z + q->w * q->w - 1) < 0.1f;
    }
    if (!field->choices)
        return tine_item_in_range(field, item);
    int32_t count = 0;
    while (field->choices[count])
        count++;
    return *(const uint32_t *)item < (uint32_t)count;
}

bool tine_physics_check(const tine_type *type, const void *value, const tine_data *data, tine_error *error) {
    tine_complaint complaint;
    if (type == &tine_compound_type && !type->check(value, data, &complaint)) // first, or it might contain itself
        return tine_fail(error, "%s", complaint.cause);
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        for (int32_t i = 0; i < tine_field_count(field, value); i++) {
            const void *item = tine_field_item(field, value, i);
            if (field->storage == TINE_KIND_STRUCT && !tine_physics_check(field->type, item, data, error))
                return false;
            if (!item_is_valid(field, item))
                return tine_fail(error, "%s.%s is out of its range", type->name, field->name);
        }
    const tine_shape *shape = type == &tine_shape_type ? value : NULL;
    if (shape && shape->kind == TINE_SHAPE_COMPOUND && shape->compound.id)
        return tine_physics_check(&tine_compound_type, TINE_DEF(data, tine_compound, shape->compound), data, error);
    bool ok = shape ? tine_shape_usable(shape, data, &complaint) : !type->check || type->check(value, data, &complaint);
    return ok || tine_fail(error, "%s.%s: %s", type->name, complaint.field, complaint.cause);
}

uint32_t tine_layer_bits(const tine_layer *layers, int32_t count) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < count; i++)
        bits |= TINE_LAYER_BIT(layers[i]);
    return bits;
}

tine_vec3 tine_body_center(const tine_world *world, tine_entity entity) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    const tine_body *body = TINE_GET(world, entity, tine_body);
    TINE_ASSERT(place, "tine_body_center: the entity is dead, or has no transform");
    return body ? tine_vec3_add(place->position, tine_quat_rotate(place->rotation, body->center)) : place->position;
}

tine_vec3 tine_body_velocity_at(const tine_world *world, tine_entity entity, tine_vec3 point) {
    const tine_body *body = TINE_GET(world, entity, tine_body);
    if (!body)
        return (tine_vec3){0};
    tine_vec3 arm = tine_vec3_sub(point, tine_body_center(world, entity));
    return tine_vec3_add(body->velocity, tine_vec3_cross(body->spin, arm));
}

void tine_body_force(tine_world *world, tine_entity entity, tine_vec3 force, tine_vec3 point) {
    tine_body *body = TINE_GET(world, entity, tine_body);
    if (!body || body->motion != TINE_DYNAMIC)
        return;
    tine_vec3 arm = tine_vec3_sub(point, tine_body_center(world, entity));
    body->force = tine_vec3_add(body->force, force);
    body->torque = tine_vec3_add(body->torque, tine_vec3_cross(arm, force));
}

void tine_body_impulse(tine_world *world, tine_entity entity, tine_vec3 impulse, tine_vec3 point) {
    tine_body_force(world, entity, tine_vec3_scale(impulse, (float)tine_tick_rate(world)), point);
}
