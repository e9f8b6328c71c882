#include "play/hands/offer.h"

enum { MOST_TOUCHED = 8 };

static const float nearness_weight = 0.002f; // radians that a metre counts for, between things in one line
static const float slowest_punch = 0.5f, arm_mass = 3;

static bool can_reach(const tine_world *world, tine_entity holder, tine_vec3 hand, tine_entity thing, tine_vec3 point) {
    const tine_vr_rig *rig = tine_rig_of(world, holder);
    if (rig->head_depth > rig->head_radius)
        return false;
    tine_vec3 head = tine_vr_head(world, holder).position;
    tine_filter walls = tine_walls();
    walls.skip[0] = thing;
    return !tine_cast_ray(world, head, point, walls, NULL) ||
           (tine_in_sight(world, head, hand) && !tine_cast_ray(world, hand, point, walls, NULL));
}

static bool is_loose(const tine_world *world, tine_entity thing) {
    const tine_body *body = TINE_GET(world, thing, tine_body);
    const tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    return body && body->motion == TINE_DYNAMIC && !(grabbable && grabbable->holder.generation);
}

tine_entity tine_touched_by(const tine_world *world, tine_entity holder, tine_vec3 hand) {
    tine_shape palm = tine_sphere_shape(TINE_GET(world, holder, tine_hands)->grab_radius);
    tine_contact touched[MOST_TOUCHED];
    int32_t count = tine_overlap(world, &palm, (tine_pose){hand, TINE_NO_ROTATION}, (tine_filter){.skip = {holder}},
                                 touched, MOST_TOUCHED);
    for (int32_t i = 0; i < count; i++) {
        tine_entity thing = touched[i].entity;
        const tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
        if (grabbable && (is_loose(world, thing) || (tine_same(grabbable->holder, holder) && !grabbable->flying)) &&
            can_reach(world, holder, hand, thing, tine_pose_of_thing(world, thing).position))
            return thing;
    }
    return (tine_entity){0};
}

tine_entity tine_pointed_at(const tine_world *world, tine_entity holder, tine_ray ray) {
    const tine_hands *hands = TINE_GET(world, holder, tine_hands);
    if (!hands)
        return (tine_entity){0};
    tine_vec3 head = tine_vr_head(world, holder).position;
    tine_entity best = {0};
    float least_miss = INFINITY;
    TINE_EACH (world, tine_grabbable, grabbable, thing) {
        if (!grabbable->pullable || !is_loose(world, thing))
            continue;
        tine_vec3 center = tine_pose_of_thing(world, thing).position, way = tine_vec3_sub(center, ray.origin);
        if (tine_vec3_distance(head, center) > hands->pull_range)
            continue;
        float distance = tine_vec3_length(way);
        float angle =
            tine_atan2(tine_vec3_length(tine_vec3_cross(way, ray.direction)), tine_vec3_dot(way, ray.direction));
        float miss = angle + nearness_weight * distance;
        if (miss < least_miss && angle <= hands->pull_cone + tine_atan2(tine_radius_of_thing(world, thing), distance) &&
            can_reach(world, holder, ray.origin, thing, center)) {
            best = thing;
            least_miss = miss;
        }
    }
    return best;
}

// Only a hand that comes from outside strikes, so one that has just let go does not.
void tine_strike_with(tine_world *world, tine_entity holder, tine_hand hand) {
    const tine_vr_rig *rig = tine_rig_of(world, holder);
    const tine_hands *hands = TINE_GET(world, holder, tine_hands);
    const tine_hand_state *state = tine_hand_of(hands, hand);
    tine_vec3 from =
        tine_space_to_world(rig->space, hand == TINE_LEFT_HAND ? rig->last_left_hand : rig->last_right_hand).position;
    tine_vec3 stroke = tine_vec3_sub(tine_vr_hand(world, holder, hand).position, from);
    tine_vec3 velocity = tine_vec3_scale(stroke, (float)tine_tick_rate(world));
    float speed = tine_vec3_length(velocity);
    tine_ball fist = {world, hands->hand_radius, {.skip = {holder}}};
    tine_contact hit;
    if (speed < (state->closed && !state->closing_ticks ? slowest_punch : hands->reach_speed) ||
        speed > TINE_FASTEST_HAND || !tine_ball_blocked(&fist, from, stroke, &hit) || hit.distance <= 0 ||
        !is_loose(world, hit.entity) ||
        !can_reach(world, holder, from, hit.entity, tine_body_center(world, hit.entity)))
        return;
    tine_vec3 inward = tine_vec3_scale(hit.normal, -1);
    float closing = tine_vec3_dot(tine_vec3_sub(velocity, tine_body_velocity_at(world, hit.entity, hit.point)), inward);
    if (closing <= 0)
        return;
    tine_body *body = TINE_GET(world, hit.entity, tine_body);
    body->velocity = tine_along(body->velocity, inward, closing * arm_mass / (arm_mass + body->mass));
    TINE_EMIT(world, tine_hand_event, holder, hit.entity, hand, TINE_HAND_STRUCK, hit.point, closing, inward);
}
