// A held thing's move in a tick has two parts. What the play space did is done to it at once, as far as there is room,
// and gives it no velocity. What the arm did is left to the physics, and so is all that can do harm.
#include "play/hands/carry.h"

#include <string.h>

static const float snag_distance = 0.25f; // gained by bringing a thing round by the body, that makes it worth the jump
static const float chest_drop = 0.4f;
static const float touching = 0.03f, cushion = 0.05f, cushion_rate = 10, fastest_catch_up = 6, fastest_turn = 15;
static const float arrived_distance = 0.06f, longest_flight = 1.2f, lift_seconds = 0.1f, lift_speed = 1.5f;

static tine_quat turn_by(tine_vec3 turn) {
    float angle = tine_vec3_length(turn);
    return angle > 0 ? tine_quat_about(tine_vec3_scale(turn, 1 / angle), angle) : TINE_NO_ROTATION;
}

static tine_quat shortest_turn(tine_vec3 from, tine_vec3 to) {
    tine_vec3 axis = tine_vec3_cross(from, to);
    return turn_by(
        tine_vec3_scale(tine_vec3_normalize(axis), tine_atan2(tine_vec3_length(axis), tine_vec3_dot(from, to))));
}

tine_pose tine_goal_of(const tine_world *world, tine_entity holder, tine_entity thing) {
    const tine_hands *hands = TINE_GET(world, holder, tine_hands);
    tine_pose left = tine_vr_hand(world, holder, TINE_LEFT_HAND), right = tine_vr_hand(world, holder, TINE_RIGHT_HAND);
    if (!tine_same(hands->left.held, thing))
        return tine_pose_within(right, hands->right.offset);
    if (!tine_same(hands->right.held, thing))
        return tine_pose_within(left, hands->left.offset);
    // With both, the line between its two grips lies along the line between the hands.
    tine_vec3 left_grip = tine_pose_inverse(hands->left.offset).position;
    tine_vec3 right_grip = tine_pose_inverse(hands->right.offset).position;
    tine_quat rotation = tine_quat_blend(tine_quat_mul(left.rotation, hands->left.offset.rotation),
                                         tine_quat_mul(right.rotation, hands->right.offset.rotation), 0.5f);
    if (tine_vec3_distance(left_grip, right_grip) > 0.1f)
        rotation = tine_quat_mul(shortest_turn(tine_quat_rotate(rotation, tine_vec3_sub(left_grip, right_grip)),
                                               tine_vec3_sub(left.position, right.position)),
                                 rotation);
    return (tine_pose){tine_vec3_sub(tine_vec3_lerp(left.position, right.position, 0.5f),
                                     tine_quat_rotate(rotation, tine_vec3_lerp(left_grip, right_grip, 0.5f))),
                       rotation};
}

static tine_vec3 position_for(const tine_hold *hold, tine_pose center) {
    return tine_vec3_sub(center.position, tine_quat_rotate(center.rotation, hold->center));
}

void tine_put_thing(tine_world *world, tine_entity thing, tine_pose center) {
    center.rotation = tine_quat_blend(center.rotation, center.rotation, 0); // 1 long again, after many products
    tine_body_teleport(world, thing, position_for(&TINE_GET(world, thing, tine_grabbable)->hold, center),
                       center.rotation);
}

tine_vec3 tine_seat_for(const tine_world *world, tine_entity holder, tine_entity thing, tine_vec3 goal) {
    tine_ball ball = tine_ball_for(world, holder, thing, 0);
    tine_vec3 chest = tine_spine_of(world, holder, chest_drop), way = tine_vec3_sub(goal, chest);
    tine_contact hit;
    return tine_ball_blocked(&ball, chest, way, &hit) ? tine_vec3_add(chest, tine_capped(way, hit.distance)) : goal;
}

static void ride_along(tine_world *world, tine_entity holder, tine_entity thing, tine_vec3 travel, tine_quat turn,
                       tine_vec3 goal) {
    tine_pose at = tine_pose_of_thing(world, thing);
    tine_vec3 wanted = tine_vec3_add(at.position, travel), reached = wanted;
    if (TINE_GET(world, thing, tine_grabbable)->mode == TINE_GRAB_VELOCITY) {
        tine_ball ball = tine_ball_for(world, holder, thing, 0);
        reached = tine_ball_slide(&ball, at.position, travel);
    }
    if (tine_vec3_distance(reached, wanted) > 1e-4f) {
        tine_vec3 seat = tine_seat_for(world, holder, thing, goal);
        if (tine_rig_of(world, holder)->jumped ||
            tine_vec3_distance(seat, goal) + snag_distance < tine_vec3_distance(reached, goal))
            reached = seat;
    }
    tine_put_thing(world, thing, (tine_pose){reached, tine_quat_mul(turn, at.rotation)});
    tine_body *body = TINE_GET(world, thing, tine_body);
    body->velocity = tine_quat_rotate(turn, body->velocity);
    body->spin = tine_quat_rotate(turn, body->spin);
}

// Returns the last goal, carried too. An arm that works against the play space, to keep a thing still in the world,
// cancels that share of the carrying.
static tine_pose go_with_play_space(tine_world *world, tine_entity holder, tine_entity thing, tine_pose goal) {
    const tine_vr_rig *rig = tine_rig_of(world, holder);
    const tine_mover *mover = TINE_GET(world, holder, tine_mover);
    tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    tine_pose last = {hold->goal, hold->goal_rotation};
    tine_vec3 travel = tine_vec3_sub(
        tine_space_to_world(rig->space, tine_world_to_space(rig->last_space, last)).position, last.position);
    float length = tine_vec3_length(travel), turn = tine_wrap_angle(rig->space.yaw - rig->last_space.yaw);
    hold->walk = (tine_vec3){0};
    if (length < 1e-4f && turn == 0)
        return last;
    float along = tine_vec3_dot(tine_vec3_sub(goal.position, last.position), travel);
    float share = rig->jumped || length < 1e-4f ? 1 : tine_clamp(along / (length * length), 0, 1);
    tine_quat turned = tine_quat_from_yaw(turn * share);
    ride_along(world, holder, thing, tine_vec3_scale(travel, share), turned, goal.position);
    hold->walk = tine_vec3_scale(tine_vec3_add(mover->velocity, mover->drift), share);
    return (tine_pose){tine_along(last.position, travel, share), tine_quat_mul(turned, last.rotation)};
}

typedef struct pull {
    tine_ball ball;
    tine_vec3 center;
    float acceleration, ease_speed, rate;
} pull;

// As fast as it can still be stopped, and slow by the time that it meets anything.
static tine_vec3 catch_up(const pull *it, tine_vec3 lag, tine_contact *hit) {
    float distance = tine_vec3_length(lag), most = tine_min(sqrtf(it->acceleration * distance), fastest_catch_up);
    *hit = (tine_contact){0};
    if (distance * it->rate > it->ease_speed &&
        tine_ball_blocked(&it->ball, it->center, tine_vec3_scale(lag, 1 + cushion / distance), hit)) {
        float room = tine_max(hit->distance - cushion, 0);
        most = tine_min(most, it->ease_speed + tine_min(room * cushion_rate, sqrtf(it->acceleration * room)));
    }
    return tine_capped(tine_vec3_scale(lag, it->rate), most);
}

static tine_vec3 without(tine_vec3 v, tine_vec3 normal) {
    return tine_along(v, normal, -tine_vec3_dot(v, normal));
}

static tine_vec3 wanted_velocity(const pull *it, tine_vec3 stroke, tine_vec3 lag) {
    // A hand that comes back toward the thing only makes up the lag.
    tine_vec3 behind = tine_vec3_normalize(lag);
    float made_up = tine_clamp(-tine_vec3_dot(stroke, behind), 0, tine_vec3_length(lag));
    tine_vec3 arm = tine_vec3_scale(tine_along(stroke, behind, made_up), it->rate);
    lag = tine_along(lag, behind, -made_up);
    tine_contact wall, beside;
    tine_vec3 extra = catch_up(it, lag, &wall);
    if (!wall.entity.generation || wall.distance > touching || -tine_vec3_dot(lag, wall.normal) < touching)
        return tine_vec3_add(arm, extra);
    tine_vec3 sliding = tine_along(without(lag, wall.normal), wall.normal, 0.002f);
    return tine_along(without(tine_vec3_add(arm, catch_up(it, sliding, &beside)), wall.normal), wall.normal,
                      -it->ease_speed);
}

static tine_vec3 wanted_spin(const pull *it, tine_vec3 stroke, tine_vec3 lag, float radius) {
    float angle = tine_vec3_length(lag), gentle = it->ease_speed / radius;
    float most = tine_min(sqrtf(it->acceleration / radius * angle), fastest_turn);
    tine_shape around = tine_sphere_shape(1.5f * radius + touching);
    tine_contact near;
    if (angle * it->rate > gentle &&
        tine_overlap(it->ball.world, &around, (tine_pose){it->center, TINE_NO_ROTATION}, it->ball.filter, &near, 1))
        most = tine_min(most, gentle);
    return tine_along(tine_capped(tine_vec3_scale(lag, it->rate), most), stroke, it->rate);
}

static void brake_before_walls(const pull *it, tine_body *body, float radius) {
    float speed = tine_vec3_length(body->velocity);
    tine_contact hit;
    if (speed > it->ease_speed &&
        tine_ball_blocked(&it->ball, it->center, tine_vec3_scale(body->velocity, 1 / it->rate + cushion / speed),
                          &hit)) {
        body->velocity = tine_capped(body->velocity, it->ease_speed);
        body->spin = tine_capped(body->spin, it->ease_speed / radius / 2);
    }
}

static void cancel_gravity(const tine_world *world, tine_body *body) {
    body->velocity = tine_along(body->velocity, TINE_STATE_OF(world, tine_physics)->gravity,
                                -body->gravity_scale * tine_tick_seconds(world));
}

static void track(tine_world *world, tine_entity holder, tine_entity thing, tine_pose last, tine_pose goal) {
    const tine_hands *hands = TINE_GET(world, holder, tine_hands);
    tine_body *body = TINE_GET(world, thing, tine_body);
    tine_pose at = tine_pose_of_thing(world, thing);
    float strength = hands->strength * (tine_same(hands->left.held, hands->right.held) ? 2.0f : 1.0f);
    pull it = {tine_bumper_for(world, holder, thing), at.position, strength / body->mass, hands->ease_speed,
               (float)tine_tick_rate(world)};
    if (tine_vec3_distance(last.position, goal.position) * it.rate > TINE_FASTEST_HAND)
        last = goal;
    float radius = tine_radius_of_thing(world, thing), most = it.acceleration / it.rate;
    tine_vec3 velocity =
        wanted_velocity(&it, tine_vec3_sub(goal.position, last.position), tine_vec3_sub(last.position, at.position));
    tine_vec3 spin = wanted_spin(&it, tine_turn_between(last.rotation, goal.rotation),
                                 tine_turn_between(at.rotation, last.rotation), radius);
    body->velocity = tine_vec3_add(body->velocity, tine_capped(tine_vec3_sub(velocity, body->velocity), most));
    body->spin = tine_vec3_add(body->spin, tine_capped(tine_vec3_sub(spin, body->spin), most / radius));
    // A wall that the legs have brought it to, or that it meets while it is not where the hand is, is no fault of an
    // arm that only reaches.
    const tine_vr_rig *rig = tine_rig_of(world, holder);
    bool carried =
        rig->space.yaw != rig->last_space.yaw || tine_vec3_distance(rig->space.origin, rig->last_space.origin) > 1e-3f;
    if ((carried || tine_vec3_distance(last.position, at.position) > cushion) &&
        tine_vec3_distance(last.position, goal.position) * it.rate < hands->reach_speed)
        brake_before_walls(&it, body, radius);
    cancel_gravity(world, body);
}

void tine_carry(tine_world *world, tine_entity holder, tine_entity thing) {
    tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    tine_hold *hold = &grabbable->hold;
    tine_pose goal = tine_goal_of(world, holder, thing), last = go_with_play_space(world, holder, thing, goal);
    tine_pose at = tine_pose_of_thing(world, thing);
    hold->center_was = at.position;
    hold->rotation_was = at.rotation;
    hold->goal = goal.position;
    hold->goal_rotation = goal.rotation;
    if (grabbable->mode == TINE_GRAB_VELOCITY) {
        track(world, holder, thing, last, goal);
    } else if (grabbable->mode == TINE_GRAB_INSTANT) {
        tine_put_thing(world, thing, goal);
    } else {
        tine_transform *place = TINE_GET(world, thing, tine_transform);
        place->position = position_for(hold, goal);
        place->rotation = goal.rotation;
    }
}

void tine_fly_to_hand(tine_world *world, tine_entity holder, tine_entity thing, bool *arrived) {
    tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    tine_body *body = TINE_GET(world, thing, tine_body);
    tine_pose goal = tine_goal_of(world, holder, thing), at = tine_pose_of_thing(world, thing);
    tine_vec3 way = tine_vec3_sub(goal.position, at.position);
    float rate = (float)tine_tick_rate(world), distance = tine_vec3_length(way);
    float walked = tine_vec3_length(TINE_GET(world, holder, tine_mover)->velocity);
    bool late = ++hold->flight_ticks > tine_ticks(world, longest_flight);
    *arrived = late || distance < arrived_distance + walked / rate;
    if (late)
        tine_put_thing(world, thing, (tine_pose){tine_seat_for(world, holder, thing, goal.position), at.rotation});
    float speed = tine_min(TINE_GET(world, holder, tine_hands)->pull_speed, 1 + distance * cushion_rate) + walked;
    body->velocity = *arrived ? (tine_vec3){0} : tine_capped(tine_vec3_scale(way, rate), speed);
    body->spin =
        *arrived ? (tine_vec3){0} : tine_vec3_scale(tine_turn_between(at.rotation, goal.rotation), cushion_rate);
    if (!*arrived &&
        hold->flight_ticks <= tine_ticks(world, lift_seconds)) { // clear of a pedestal, before it comes down
        body->velocity = tine_vec3_scale(body->velocity, (float)hold->flight_ticks / rate / lift_seconds);
        body->velocity.y = tine_max(body->velocity.y, lift_speed);
    }
    cancel_gravity(world, body);
}

void tine_note_swing(tine_world *world, tine_entity holder, tine_entity thing) {
    tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    tine_pose at = tine_pose_of_thing(world, thing);
    tine_quat to_space = tine_quat_from_yaw(-tine_rig_of(world, holder)->space.yaw);
    float rate = (float)tine_tick_rate(world);
    memmove(hold->swings + 1, hold->swings, sizeof hold->swings - sizeof *hold->swings);
    hold->swings[0] = (tine_swing){
        tine_quat_rotate(to_space, tine_along(hold->walk, tine_vec3_sub(at.position, hold->center_was), rate)),
        tine_quat_rotate(to_space, tine_vec3_scale(tine_turn_between(hold->rotation_was, at.rotation), rate))};
    hold->swing_count += hold->swing_count < TINE_THROW_TICKS;
}

tine_swing tine_throw_of(const tine_world *world, tine_entity holder, tine_entity thing, tine_vec3 pivot) {
    const tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    tine_quat to_world = tine_quat_from_yaw(tine_rig_of(world, holder)->space.yaw);
    tine_vec3 arm = tine_vec3_sub(tine_pose_of_thing(world, thing).position, pivot);
    tine_swing mean = {0};
    for (int32_t i = 0; i < hold->swing_count; i++) {
        tine_vec3 spin = tine_quat_rotate(to_world, hold->swings[i].spin);
        tine_vec3 arm_then =
            tine_quat_rotate(turn_by(tine_vec3_scale(spin, -((float)i + 0.5f) * tine_tick_seconds(world))), arm);
        tine_vec3 velocity = tine_vec3_add(tine_quat_rotate(to_world, hold->swings[i].velocity),
                                           tine_vec3_cross(spin, tine_vec3_sub(arm, arm_then)));
        mean.velocity = tine_along(mean.velocity, velocity, 1 / (float)hold->swing_count);
        mean.spin = tine_along(mean.spin, spin, 1 / (float)hold->swing_count);
    }
    return mean;
}

void tine_bring_held_things(tine_world *world, tine_entity holder, tine_play_space from, tine_play_space to) {
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        tine_entity thing = tine_held_by(world, holder, hand);
        if (!thing.generation ||
            (hand == TINE_RIGHT_HAND && tine_same(thing, tine_held_by(world, holder, TINE_LEFT_HAND))))
            continue;
        tine_pose goal = tine_goal_of(world, holder, thing);
        tine_pose at = tine_space_to_world(to, tine_world_to_space(from, tine_pose_of_thing(world, thing)));
        // The walls there may not exist yet, so it waits by the body, where there is sure to be room.
        at.position = tine_spine_of(world, holder, chest_drop);
        at.position = tine_vec3_add(at.position, tine_capped(tine_vec3_sub(goal.position, at.position), 0.15f));
        tine_put_thing(world, thing, at);
        tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
        grabbable->hold.goal = goal.position;
        grabbable->hold.goal_rotation = goal.rotation;
        grabbable->hold.center_was = at.position;
        grabbable->hold.rotation_was = at.rotation;
        grabbable->hold.swing_count = 0;
        grabbable->sheltered_ticks = tine_ticks(world, 0.5f);
        tine_body *body = TINE_GET(world, thing, tine_body);
        body->velocity = body->spin = (tine_vec3){0};
    }
}
