// A held thing's move in a tick has two parts. What the play space did is done to it at once, as far as there is room,
// and gives it no velocity. What the arm did is left to the physics, and so is all that can do harm.
#include "play/hands/carry.h"

static const float snag_distance = 0.25f; // gained by bringing a thing round by the body, that makes it worth the jump
static const float chest_drop = 0.4f;

static tine_quat shortest_turn(tine_vec3 from, tine_vec3 to) {
    tine_vec3 axis = tine_vec3_cross(from, to);
    return tine_quat_from_turn(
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
    center.rotation = tine_quat_normalize(center.rotation);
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
        tine_track_hand(world, holder, thing, last, goal);
    } else if (grabbable->mode == TINE_GRAB_INSTANT) {
        tine_put_thing(world, thing, goal);
    } else {
        tine_transform *place = TINE_GET(world, thing, tine_transform);
        place->position = position_for(hold, goal);
        place->rotation = goal.rotation;
    }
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
