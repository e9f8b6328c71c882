#include "play/hands/reach.h"

#include "physics/geometry.h"

enum { MOST_SLIDES = 3 };

static const float skin = 0.002f, least_radius = 0.02f, empty_hand_radius = 0.08f;
static const float contact_reach = 0.02f; // physics reports a contact from this far off

tine_pose tine_space_to_world(tine_play_space space, tine_pose pose) {
    return tine_pose_within((tine_pose){space.origin, tine_quat_from_yaw(space.yaw)}, pose);
}

tine_pose tine_world_to_space(tine_play_space space, tine_pose pose) {
    return tine_pose_seen_from((tine_pose){space.origin, tine_quat_from_yaw(space.yaw)}, pose);
}

const tine_vr_rig *tine_rig_of(const tine_world *world, tine_entity entity) {
    const tine_vr_rig *rig = TINE_GET(world, entity, tine_vr_rig);
    TINE_ASSERT(rig && TINE_GET(world, entity, tine_mover) && TINE_GET(world, entity, tine_transform),
                "entity %u.%u needs a vr_rig, a mover and a transform", entity.index, entity.generation);
    return rig;
}

tine_play_space tine_space_under(const tine_vr_rig *rig, tine_vec3 feet, float yaw) {
    return (tine_play_space){tine_vec3_sub(feet, tine_quat_rotate(tine_quat_from_yaw(yaw), rig->stand)), yaw};
}

tine_vec3 tine_spine_of(const tine_world *world, tine_entity entity, float drop) {
    const tine_mover *mover = TINE_GET(world, entity, tine_mover);
    tine_vec3 feet = TINE_GET(world, entity, tine_transform)->position;
    float height = tine_vr_head(world, entity).position.y - feet.y - drop;
    return tine_raised(feet, tine_clamp(height, mover->radius, tine_mover_height(mover) - mover->radius));
}

tine_filter tine_walls(void) {
    return (tine_filter){.skip_layers = TINE_LAYER_BIT(TINE_LAYER_PROP) | TINE_LAYER_BIT(TINE_LAYER_PLAYER) |
                                        TINE_LAYER_BIT(TINE_LAYER_ENEMY) | TINE_LAYER_BIT(TINE_LAYER_DEBRIS) |
                                        TINE_LAYER_BIT(TINE_LAYER_HAND)};
}

bool tine_in_sight(const tine_world *world, tine_vec3 from, tine_vec3 to) {
    return !tine_cast_ray(world, from, to, tine_walls(), NULL);
}

static tine_bounds bounds_of_part(const tine_data *data, const tine_shape *shape) {
    const tine_model *model = shape->kind == TINE_SHAPE_HULL ? tine_data_model(data, shape->model) : NULL;
    float radius = shape->radius;
    tine_vec3 half = shape->kind == TINE_SHAPE_SPHERE    ? (tine_vec3){radius, radius, radius}
                     : shape->kind == TINE_SHAPE_CAPSULE ? (tine_vec3){radius, shape->height / 2, radius}
                                                         : tine_vec3_scale(shape->size, 0.5f);
    tine_affine place = tine_affine_from(&(tine_transform){shape->offset, shape->rotation, {1, 1, 1}});
    return tine_bounds_moved(model ? model->bounds : (tine_bounds){tine_vec3_scale(half, -1), half}, &place);
}

tine_bounds tine_bounds_of_thing(const tine_world *world, tine_entity thing) {
    const tine_shape *whole = &TINE_GET(world, thing, tine_body)->shape;
    int32_t count = 0;
    const tine_shape *parts = tine_shape_parts(whole, tine_world_data(world), &count);
    tine_bounds bounds = TINE_NO_BOUNDS;
    for (int32_t i = 0; i < count; i++)
        bounds = tine_bounds_join(bounds, bounds_of_part(tine_world_data(world), &parts[i]));
    if (whole->kind == TINE_SHAPE_COMPOUND) {
        tine_affine place = tine_affine_from(&(tine_transform){whole->offset, whole->rotation, {1, 1, 1}});
        bounds = tine_bounds_moved(bounds, &place);
    }
    tine_affine scaled =
        tine_affine_from(&(tine_transform){{0, 0, 0}, TINE_NO_ROTATION, TINE_GET(world, thing, tine_transform)->scale});
    return tine_bounds_moved(bounds, &scaled);
}

float tine_radius_of_thing(const tine_world *world, tine_entity thing) {
    tine_bounds bounds = tine_bounds_of_thing(world, thing);
    tine_vec3 size = tine_vec3_sub(bounds.high, bounds.low);
    return tine_max(tine_max(size.x, tine_max(size.y, size.z)) / 2, least_radius);
}

tine_pose tine_pose_of_thing(const tine_world *world, tine_entity thing) {
    const tine_transform *place = TINE_GET(world, thing, tine_transform);
    const tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    // Physics forgets the centre of a body that has been made kinematic.
    tine_vec3 center =
        grabbable->holder.generation ? grabbable->hold.center : TINE_GET(world, thing, tine_body)->center;
    return tine_pose_within((tine_pose){place->position, place->rotation}, (tine_pose){center, TINE_NO_ROTATION});
}

tine_ball tine_ball_for(const tine_world *world, tine_entity holder, tine_entity thing, float margin) {
    const tine_hands *hands = TINE_GET(world, holder, tine_hands);
    const tine_body *body = TINE_GET(world, thing, tine_body), *own = TINE_GET(world, holder, tine_body);
    float radius = (body ? tine_radius_of_thing(world, thing) : empty_hand_radius) + margin;
    uint32_t passed = TINE_LAYER_BIT(TINE_LAYER_DEBRIS) | TINE_LAYER_BIT(own ? own->layer : TINE_LAYER_PLAYER) |
                      (body ? tine_layer_bits(body->ignores, body->ignore_count) : 0);
    return (tine_ball){world,
                       tine_min(radius, 0.95f * TINE_GET(world, holder, tine_mover)->radius),
                       {.skip_layers = passed, .skip = {hands->left.held, hands->right.held}}};
}

tine_ball tine_bumper_for(const tine_world *world, tine_entity holder, tine_entity thing) {
    tine_ball ball = tine_ball_for(world, holder, thing, 0);
    tine_bounds bounds = tine_bounds_of_thing(world, thing);
    tine_vec3 center = TINE_GET(world, thing, tine_grabbable)->hold.center;
    tine_vec3 above = tine_vec3_sub(bounds.high, center), below = tine_vec3_sub(center, bounds.low);
    tine_vec3 most = {tine_max(above.x, below.x), tine_max(above.y, below.y), tine_max(above.z, below.z)};
    float least = tine_min(most.x, tine_min(most.y, most.z));
    ball.radius = sqrtf(tine_vec3_dot(most, most) - least * least) + contact_reach;
    return ball;
}

bool tine_ball_blocked(const tine_ball *ball, tine_vec3 from, tine_vec3 travel, tine_contact *hit) {
    tine_shape shape = tine_sphere_shape(ball->radius);
    return tine_vec3_length(travel) > 1e-5f && tine_cast_shape(ball->world, &shape, (tine_pose){from, TINE_NO_ROTATION},
                                                               tine_vec3_add(from, travel), ball->filter, hit);
}

tine_vec3 tine_ball_slide(const tine_ball *ball, tine_vec3 from, tine_vec3 travel) {
    tine_contact hit;
    for (int32_t i = 0; i < MOST_SLIDES; i++) {
        if (!tine_ball_blocked(ball, from, travel, &hit))
            return tine_vec3_add(from, travel);
        tine_vec3 made = tine_capped(travel, tine_max(hit.distance - skin, 0));
        from = tine_vec3_add(from, made);
        travel = tine_vec3_sub(travel, made);
        // A hair more than its part into the surface, or rounding has the next cast stopped by the same one.
        travel = tine_along(travel, hit.normal, 0.01f * tine_vec3_length(travel) - tine_vec3_dot(travel, hit.normal));
    }
    return from;
}
