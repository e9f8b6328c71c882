// Each hand is steered by its load: the centre of what it holds, or the hand itself while it is empty.
#include "tine/puppet.h"

#include "play/hands/spot.h"

static const float steepest_gaze = 1.55f, belly_drop = 0.5f, wall_margin = 0.06f;
static const float follow_rate = 20, turn_rate = 6, carry_speed = 2.8f, lay_speed = 5, touch_speed = 0.35f;
static const float least_slant = 0.3f; // what it only grazes is passed faster, down to this cosine
static const float longest_lag = 0.15f, longest_throw = 1.5f, fastest_throw = 12;

typedef struct limb {
    const tine_world *world;
    tine_entity entity, thing;
    tine_hand hand;
    const tine_hand_state *state;
    const tine_grabbable *grabbable; // NULL while it is empty
    tine_play_space space;           // as it will be in the coming tick
    tine_pose head, load, offset;    // the first two in play space
    float radius, acceleration, seconds;
} limb;

static tine_vec3 point_in_world(const limb *it, tine_vec3 point) {
    return tine_space_to_world(it->space, (tine_pose){point, TINE_NO_ROTATION}).position;
}

static tine_quat turned_toward(const limb *it, tine_quat from, tine_quat to) {
    float angle = tine_vec3_length(tine_turn_between(from, to)), most = turn_rate * it->seconds;
    return angle > most ? tine_quat_blend(from, to, most / angle) : to;
}

// In the world. It slows in time for whatever is in the way, and so only ever touches.
static tine_vec3 stepped_toward(const limb *it, tine_vec3 from, tine_vec3 to, float distance, float top_speed) {
    tine_vec3 way = tine_vec3_normalize(tine_vec3_sub(to, from));
    float speed = tine_min(tine_min(top_speed, distance * follow_rate), sqrtf(it->acceleration * distance));
    tine_ball ball = it->grabbable ? tine_bumper_for(it->world, it->entity, it->thing) : (tine_ball){0};
    tine_contact hit;
    if (it->grabbable && speed > touch_speed &&
        tine_ball_blocked(&ball, from, tine_vec3_scale(way, tine_min(distance + wall_margin, 1)), &hit)) {
        float room = tine_max(hit.distance - wall_margin, 0);
        float touch = touch_speed / tine_max(-tine_vec3_dot(way, hit.normal), least_slant);
        speed = tine_min(speed, touch + tine_min(room * follow_rate / 2, sqrtf(it->acceleration * room)));
    }
    return tine_along(from, way, tine_min(speed * it->seconds, tine_vec3_distance(from, to)));
}

// Low at its side of the view, or as far toward that as there is room from the body.
static tine_pose carried(const limb *it, bool wound_up) {
    float side = it->hand == TINE_LEFT_HAND ? 1 : -1, size = it->radius;
    tine_vec3 seen = {side * (0.27f + 0.8f * size), -0.2f - 0.5f * size, 0.44f + 1.5f * size};
    if (wound_up)
        seen = (tine_vec3){seen.x * 0.9f, seen.y * 0.3f, seen.z * 0.7f};
    tine_vec3 wanted = point_in_world(it, tine_pose_within(it->head, (tine_pose){seen, TINE_NO_ROTATION}).position);
    tine_vec3 belly = point_in_world(it, tine_raised(it->head.position, -belly_drop)),
              way = tine_vec3_sub(wanted, belly);
    tine_ball ball = tine_ball_for(it->world, it->entity, it->thing, wall_margin);
    wanted = tine_ball_slide(&ball, belly, way);
    tine_pose at = tine_space_to_world(it->space, it->load);
    float distance = tine_vec3_distance(at.position, wanted);
    // An empty hand that is far off comes back at once, which is too fast to be taken for a blow.
    at.position = !it->grabbable && distance > 1.5f * TINE_FASTEST_HAND * it->seconds
                      ? wanted
                      : stepped_toward(it, at.position, wanted, distance, carry_speed);
    tine_pose load = tine_world_to_space(it->space, at);
    bool upright = it->grabbable && !it->grabbable->has_grip;
    load.rotation = turned_toward(it, it->load.rotation,
                                  upright ? tine_quat_from_yaw(tine_yaw_of(it->offset.rotation))
                                          : tine_quat_mul(it->head.rotation, it->offset.rotation));
    return load;
}

static bool take(const limb *it, tine_entity thing, tine_pose *load) {
    if (!TINE_GET(it->world, thing, tine_grabbable) || !TINE_GET(it->world, thing, tine_body))
        return false;
    tine_vec3 way =
        tine_vec3_sub(tine_world_to_space(it->space, tine_pose_of_thing(it->world, thing)).position, load->position);
    load->rotation = tine_quat_facing(way);
    return !it->state->closed && tine_same(it->state->offer, thing);
}

// Returns whether to keep hold.
static bool set_down(const limb *it, tine_vec3 point, tine_pose *load) {
    tine_vec3 spot;
    if (!tine_puppet_spot(it->world, it->entity, it->hand, point, &spot))
        return true;
    const tine_hold *hold = &it->grabbable->hold;
    tine_pose real = tine_pose_of_thing(it->world, it->thing), at = {hold->goal, hold->goal_rotation};
    tine_ball ball = tine_ball_for(it->world, it->entity, it->thing, 0);
    tine_vec3 rest = tine_rest_over(it->world, it->thing, spot), over = tine_approach_to(&ball, rest, spot);
    float aside = tine_flat_distance(at.position, rest);
    bool upright = tine_quat_rotate(real.rotation, (tine_vec3){0, 1, 0}).y > 0.995f;
    tine_vec3 to = upright ? tine_vec3_lerp(rest, over, tine_smoothstep(0.02f, 0.15f, aside)) : over;
    tine_contact hit;
    if (aside > 0.15f && tine_ball_blocked(&ball, real.position, tine_vec3_sub(over, real.position), &hit))
        to = tine_vec3_lerp(tine_spine_of(it->world, it->entity, 0), over, 0.1f); // the way from there is clear
    if (tine_vec3_distance(real.position, at.position) > longest_lag)
        to = real.position;
    at.position = stepped_toward(it, at.position, to, tine_vec3_distance(at.position, to), lay_speed);
    at.rotation = turned_toward(it, at.rotation, tine_quat_from_yaw(tine_yaw_of(at.rotation)));
    *load = tine_world_to_space(it->space, at);
    tine_vec3 drift = {0};
    for (int32_t i = 0; i < hold->swing_count; i++)
        drift = tine_along(drift, hold->swings[i].velocity, 1.0f / TINE_THROW_TICKS);
    return tine_flat_distance(real.position, rest) > 0.03f || real.position.y > rest.y + 0.01f ||
           tine_vec3_length(tine_flat(drift)) > 0.1f || !upright;
}

// The hand speeds up no faster than the thing can, so that it leaves at just the speed asked for.
static bool throw_ahead(const limb *it, float speed, tine_pose *load) {
    const tine_hold *hold = &it->grabbable->hold;
    tine_vec3 mark = tine_pose_within(it->head, (tine_pose){{0, 0, 6}, TINE_NO_ROTATION}).position;
    tine_vec3 way = tine_vec3_normalize(tine_vec3_sub(mark, it->load.position));
    float walk = tine_vec3_dot(tine_quat_rotate(tine_quat_from_yaw(-it->space.yaw), hold->walk), way);
    float latest = hold->swing_count ? tine_vec3_dot(hold->swings[0].velocity, way) - walk : 0;
    float oldest = hold->swing_count == TINE_THROW_TICKS
                       ? tine_vec3_dot(hold->swings[TINE_THROW_TICKS - 1].velocity, way) - walk
                       : 0;
    speed = speed > 0 ? tine_min(speed, fastest_throw) : 0;
    *load = it->load;
    load->position =
        tine_along(load->position, way,
                   tine_min(speed, tine_max(latest, 0) + 0.9f * it->acceleration * it->seconds) * it->seconds);
    return oldest < 0.97f * speed && tine_vec3_distance(load->position, it->head.position) < longest_throw &&
           tine_vec3_distance(tine_pose_of_thing(it->world, it->thing).position, hold->goal) < longest_lag;
}

static bool work_hand(limb *it, const tine_hand_order *order, tine_pose *hand) {
    const tine_hands *hands = TINE_GET(it->world, it->entity, tine_hands);
    it->state = tine_hand_of(hands, it->hand);
    it->thing = tine_held_by(it->world, it->entity, it->hand);
    it->grabbable = TINE_GET(it->world, it->thing, tine_grabbable);
    it->offset = it->grabbable ? it->state->offset : (tine_pose){{0, 0, 0}, TINE_NO_ROTATION};
    it->radius = it->grabbable && !it->grabbable->has_grip ? tine_radius_of_thing(it->world, it->thing) : 0;
    it->acceleration = hands->strength / (it->grabbable ? TINE_GET(it->world, it->thing, tine_body)->mass : 1);
    it->load = tine_pose_within(
        tine_world_to_space(tine_vr_space(it->world, it->entity), tine_vr_hand(it->world, it->entity, it->hand)),
        it->offset);
    tine_pose load = carried(it, order->kind == TINE_ORDER_WIND_UP);
    bool grips = it->grabbable, in_hand = it->grabbable && !it->grabbable->flying;
    if (!it->grabbable && order->kind == TINE_ORDER_TAKE)
        grips = take(it, order->thing, &load);
    else if (in_hand && order->kind == TINE_ORDER_SET_DOWN)
        grips = set_down(it, order->point, &load);
    else if (in_hand && order->kind == TINE_ORDER_THROW)
        grips = throw_ahead(it, order->speed, &load);
    *hand = tine_pose_within(load, tine_pose_inverse(it->offset));
    return grips;
}

// By its last stride, since a mover that is wedged in a corner keeps a velocity.
static tine_vec3 next_feet(const tine_world *world, tine_entity entity, const tine_vr_rig *rig) {
    tine_vec3 feet = TINE_GET(world, entity, tine_transform)->position;
    tine_vec3 last = tine_space_to_world(rig->last_space, (tine_pose){rig->stand, TINE_NO_ROTATION}).position;
    float most = tine_vec3_length(TINE_GET(world, entity, tine_mover)->velocity) * tine_tick_seconds(world);
    return tine_vec3_add(feet, tine_capped(tine_vec3_sub(feet, last), most));
}

void tine_puppet_act(const tine_world *world, tine_entity entity, const tine_intent *intent, tine_input *input) {
    const tine_vr_rig *rig = tine_rig_of(world, entity);
    TINE_ASSERT(TINE_GET(world, entity, tine_hands), "tine_puppet_act: the entity has no hands");
    const tine_mover *mover = TINE_GET(world, entity, tine_mover);
    float seconds = tine_tick_seconds(world), pitch = tine_clamp(intent->pitch, -steepest_gaze, steepest_gaze);
    input->move = intent->move;
    input->look = (tine_vec2){tine_wrap_angle(tine_vr_space(world, entity).yaw - intent->yaw), 0};
    input->head = (tine_pose){tine_raised(rig->stand, rig->eye_height - mover->height + tine_mover_height(mover)),
                              tine_quat_from_angles(-pitch, 0, 0)};
    tine_vec3 feet = next_feet(world, entity, rig);
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        limb it = {world,
                   entity,
                   .hand = hand,
                   .space = tine_space_under(rig, feet, intent->yaw),
                   .head = input->head,
                   .seconds = seconds};
        uint32_t bit = 1u << (TINE_ACTION_GRIP + (int32_t)hand);
        bool grips =
            work_hand(&it, &intent->hands[hand], hand == TINE_LEFT_HAND ? &input->left_hand : &input->right_hand);
        input->held = grips ? input->held | bit : input->held & ~bit;
    }
}

void tine_intent_look_at(tine_intent *intent, const tine_world *world, tine_entity entity, tine_vec3 point) {
    tine_vec3 way = tine_vec3_sub(point, tine_vr_head(world, entity).position);
    intent->yaw = tine_atan2(way.x, way.z);
    intent->pitch = tine_atan2(way.y, tine_vec3_length(tine_flat(way)));
}
