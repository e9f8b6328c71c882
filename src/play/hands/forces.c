// The velocities that bring a dynamic thing to the hand, or keep it there, without dashing it against anything.
#include "play/hands/carry.h"

static const float touching = 0.03f, cushion = 0.05f, cushion_rate = 10, fastest_catch_up = 6, fastest_turn = 15;
static const float arrived_distance = 0.06f, longest_flight = 1.2f, lift_seconds = 0.1f, lift_speed = 1.5f;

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

void tine_track_hand(tine_world *world, tine_entity holder, tine_entity thing, tine_pose last, tine_pose goal) {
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
