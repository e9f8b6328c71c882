// Taking and letting go.
#include "play/hands/carry.h"
#include "play/hands/offer.h"

static const float closing_seconds = 0.15f, stuck_seconds = 0.25f;
static const float arrival_shelter = 0.3f, fall_shelter = 2; // seconds

static tine_hand_state *state_of(tine_world *world, tine_entity holder, tine_hand hand) {
    tine_hands *hands = TINE_GET(world, holder, tine_hands);
    return hand == TINE_LEFT_HAND ? &hands->left : &hands->right;
}

static tine_hand other_than(tine_hand hand) {
    return hand == TINE_LEFT_HAND ? TINE_RIGHT_HAND : TINE_LEFT_HAND;
}

tine_entity tine_held_by(const tine_world *world, tine_entity holder, tine_hand hand) {
    const tine_hands *hands = TINE_GET(world, holder, tine_hands);
    tine_entity thing = hands ? tine_hand_of(hands, hand)->held : (tine_entity){0};
    return TINE_GET(world, thing, tine_grabbable) && TINE_GET(world, thing, tine_body) ? thing : (tine_entity){0};
}

static void announce(tine_world *world, tine_entity holder, tine_hand hand, tine_entity thing, tine_hand_deed deed,
                     float speed) {
    TINE_EMIT(world, tine_hand_event, holder, thing, hand, deed, tine_pose_of_thing(world, thing).position, speed,
              {0, 0, 0});
}

static void pass_through(tine_body *body, tine_layer layer) {
    if (!(tine_layer_bits(body->ignores, body->ignore_count) & TINE_LAYER_BIT(layer)) &&
        body->ignore_count < TINE_MAX_IGNORED_LAYERS)
        body->ignores[body->ignore_count++] = layer;
}

// In flight it passes through its like, so that it knocks no neighbour off a shelf.
static void fit_body(tine_world *world, tine_entity holder, tine_entity thing) {
    const tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    const tine_body *holders = TINE_GET(world, holder, tine_body);
    tine_body *body = TINE_GET(world, thing, tine_body);
    bool steered = grabbable->holder.generation && !grabbable->flying && grabbable->mode != TINE_GRAB_VELOCITY;
    body->motion = steered ? TINE_KINEMATIC : grabbable->hold.motion;
    body->ignore_count = grabbable->hold.ignore_count;
    body->layer = grabbable->holder.generation ? TINE_LAYER_HAND : grabbable->hold.layer;
    if (holders)
        pass_through(body, holders->layer);
    if (grabbable->holder.generation)
        pass_through(body, TINE_LAYER_HAND);
    if (grabbable->flying)
        pass_through(body, TINE_LAYER_PROP);
}

// A new grip starts from rest in the play space, so that the change of goal is not taken for a stroke of the arm.
static void restart_goal(tine_world *world, tine_entity holder, tine_entity thing) {
    const tine_vr_rig *rig = tine_rig_of(world, holder);
    tine_pose goal =
        tine_space_to_world(rig->last_space, tine_world_to_space(rig->space, tine_goal_of(world, holder, thing)));
    tine_hold *hold = &TINE_GET(world, thing, tine_grabbable)->hold;
    hold->goal = goal.position;
    hold->goal_rotation = goal.rotation;
}

static tine_pose offset_by_grip(const tine_grabbable *grabbable) {
    return tine_pose_seen_from((tine_pose){grabbable->grip_position, grabbable->grip_rotation},
                               (tine_pose){grabbable->hold.center, TINE_NO_ROTATION});
}

// Upright against the palm, and facing its holder.
static tine_pose offset_by_palm(const tine_world *world, tine_hand hand, tine_entity thing) {
    tine_bounds bounds = tine_bounds_of_thing(world, thing);
    float half_width = (bounds.high.x - bounds.low.x) / 2 + 0.015f;
    return (tine_pose){{hand == TINE_LEFT_HAND ? -half_width : half_width, 0.02f, 0.03f}, tine_quat_from_yaw(TINE_PI)};
}

static void grip_as_it_is(tine_world *world, tine_entity holder, tine_hand hand, tine_entity thing) {
    const tine_vr_rig *rig = tine_rig_of(world, holder);
    tine_pose at = tine_pose_of_thing(world, thing);
    if (TINE_GET(world, thing, tine_grabbable)->holder.generation) // it has yet to be carried in this tick
        at = tine_space_to_world(rig->space, tine_world_to_space(rig->last_space, at));
    state_of(world, holder, hand)->offset = tine_pose_seen_from(tine_vr_hand(world, holder, hand), at);
}

static void take(tine_world *world, tine_entity holder, tine_hand hand) {
    tine_hand_state *state = state_of(world, holder, hand), *other = state_of(world, holder, other_than(hand));
    tine_entity thing = state->offer;
    tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    const tine_body *body = TINE_GET(world, thing, tine_body);
    if (tine_same(other->held, thing) && !grabbable->two_handed) {
        other->held = (tine_entity){0};
        announce(world, holder, other_than(hand), thing, TINE_HAND_RELEASED, 0);
    }
    grip_as_it_is(world, holder, hand, thing);
    if (!grabbable->holder.generation)
        grabbable->hold =
            (tine_hold){.center = body->center,
                        .goal_rotation = TINE_NO_ROTATION,
                        .rotation_was = TINE_NO_ROTATION,
                        .changed = true,
                        .motion = body->motion,
                        .layer = body->layer,
                        .ignore_count = grabbable->hold.changed ? grabbable->hold.ignore_count : body->ignore_count};
    if (tine_same(other->held, thing))
        grip_as_it_is(world, holder, other_than(hand), thing);
    else if (grabbable->has_grip)
        state->offset = offset_by_grip(grabbable);
    else if (state->offer_is_far)
        state->offset = offset_by_palm(world, hand, thing);
    grabbable->holder = holder;
    grabbable->flying = state->offer_is_far;
    *state = (tine_hand_state){.held = thing, .closed = true, .offset = state->offset};
    fit_body(world, holder, thing);
    restart_goal(world, holder, thing);
    announce(world, holder, hand, thing, grabbable->flying ? TINE_HAND_PULLED : TINE_HAND_GRABBED, 0);
}

void tine_hand_drop(tine_world *world, tine_entity holder, tine_hand hand) {
    tine_entity thing = tine_held_by(world, holder, hand);
    if (!thing.generation)
        return;
    tine_hand_state *state = state_of(world, holder, hand), *other = state_of(world, holder, other_than(hand));
    tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    state->held = (tine_entity){0};
    if (tine_same(other->held, thing)) {
        grip_as_it_is(world, holder, other_than(hand), thing);
        if (grabbable->has_grip)
            other->offset = offset_by_grip(grabbable);
        restart_goal(world, holder, thing);
        announce(world, holder, hand, thing, TINE_HAND_RELEASED, 0);
        return;
    }
    tine_pose at = tine_pose_of_thing(world, thing);
    tine_vec3 pivot = tine_pose_within(at, tine_pose_inverse(state->offset)).position;
    tine_swing swing = tine_throw_of(world, holder, thing, pivot);
    if (grabbable->mode != TINE_GRAB_VELOCITY && !tine_in_sight(world, tine_spine_of(world, holder, 0), at.position))
        tine_put_thing(world, thing, (tine_pose){tine_seat_for(world, holder, thing, at.position), at.rotation});
    announce(world, holder, hand, thing, TINE_HAND_RELEASED, tine_vec3_length(swing.velocity));
    grabbable->sheltered_ticks = grabbable->flying ? tine_ticks(world, fall_shelter) : 0;
    grabbable->holder = (tine_entity){0};
    grabbable->flying = false;
    fit_body(world, holder, thing);
    tine_body *body = TINE_GET(world, thing, tine_body);
    body->center = grabbable->hold.center;
    body->velocity = swing.velocity;
    body->spin = swing.spin;
    body->asleep = false;
}

static void work_grip(tine_world *world, tine_entity holder, tine_hand hand) {
    tine_hand_state *state = state_of(world, holder, hand);
    const tine_input *input = tine_world_input(world, tine_rig_of(world, holder)->player);
    tine_quat given = hand == TINE_LEFT_HAND ? input->left_hand.rotation : input->right_hand.rotation;
    bool unreported = given.x == 0 && given.y == 0 && given.z == 0 && given.w == 0;
    bool grips = tine_held(input, TINE_ACTION_GRIP + (int32_t)hand) || (unreported && state->closed);
    state->held = tine_held_by(world, holder, hand);
    state->closing_ticks = !grips          ? 0
                           : state->closed ? state->closing_ticks - (state->closing_ticks > 0)
                                           : tine_ticks(world, closing_seconds);
    state->closed = grips;
    if (state->held.generation)
        return;
    tine_pose at = tine_vr_hand(world, holder, hand);
    state->offer = tine_touched_by(world, holder, at.position);
    state->offer_is_far = !state->offer.generation;
    if (state->offer_is_far)
        state->offer = tine_pointed_at(world, holder, (tine_ray){at.position, tine_forward_of(at.rotation)});
    if (state->closing_ticks > 0 && state->offer.generation)
        take(world, holder, hand);
    else
        tine_strike_with(world, holder, hand);
}

static void move_held(tine_world *world, tine_entity holder, tine_hand hand, tine_entity thing) {
    tine_grabbable *grabbable = TINE_GET(world, thing, tine_grabbable);
    if (grabbable->flying) {
        bool arrived = false;
        tine_fly_to_hand(world, holder, thing, &arrived);
        grabbable->sheltered_ticks = tine_ticks(world, arrival_shelter);
        if (!arrived)
            return;
        grabbable->flying = false;
        fit_body(world, holder, thing);
        restart_goal(world, holder, thing);
        announce(world, holder, hand, thing, TINE_HAND_GRABBED, 0);
    }
    tine_carry(world, holder, thing);
    bool far = tine_vec3_distance(tine_pose_of_thing(world, thing).position, grabbable->hold.goal) >
               TINE_GET(world, holder, tine_hands)->let_go_distance;
    grabbable->hold.stuck_ticks = far ? grabbable->hold.stuck_ticks + 1 : 0;
    if (grabbable->hold.stuck_ticks > tine_ticks(world, stuck_seconds))
        for (tine_hand each = TINE_LEFT_HAND; each <= TINE_RIGHT_HAND; each++)
            if (tine_same(tine_held_by(world, holder, each), thing))
                tine_hand_drop(world, holder, each);
}

static bool is_by_a_body(const tine_world *world, tine_entity thing) {
    float radius = 2 * tine_radius_of_thing(world, thing);
    TINE_EACH (world, tine_hands, hands, holder)
        if (tine_flat_distance(tine_body_center(world, holder), tine_body_center(world, thing)) <
            TINE_GET(world, holder, tine_mover)->radius + radius)
            return true;
    return false;
}

// A thing that was let go passes through its holder until the two have parted.
static void tend(tine_world *world, tine_entity thing, tine_grabbable *grabbable) {
    grabbable->sheltered_ticks -= grabbable->sheltered_ticks > 0;
    if (!grabbable->hold.changed || tine_same(tine_held_by(world, grabbable->holder, TINE_LEFT_HAND), thing) ||
        tine_same(tine_held_by(world, grabbable->holder, TINE_RIGHT_HAND), thing))
        return;
    bool orphaned = grabbable->holder.generation;
    grabbable->holder = (tine_entity){0};
    grabbable->flying = false;
    if (TINE_GET(world, thing, tine_body) && (orphaned || !is_by_a_body(world, thing))) {
        fit_body(world, grabbable->holder, thing);
        grabbable->hold.changed = false;
    }
}

void tine_move_hands(tine_world *world) {
    TINE_EACH (world, tine_hands, hands, holder) {
        // Grips before releases, so that a thing passed within one tick never falls.
        for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++)
            work_grip(world, holder, hand);
        for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++)
            if (!tine_hand_of(hands, hand)->closed)
                tine_hand_drop(world, holder, hand);
        bool both = tine_same(hands->left.held, hands->right.held);
        if (hands->left.held.generation)
            move_held(world, holder, TINE_LEFT_HAND, hands->left.held);
        if (hands->right.held.generation && !both)
            move_held(world, holder, TINE_RIGHT_HAND, hands->right.held);
    }
    TINE_EACH (world, tine_grabbable, grabbable, thing)
        tend(world, thing, grabbable);
}

void tine_feel_held_things(tine_world *world) {
    TINE_EACH (world, tine_hands, hands, holder)
        for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
            tine_entity thing = tine_held_by(world, holder, hand);
            if (!thing.generation || TINE_GET(world, thing, tine_grabbable)->flying)
                continue;
            if (hand == TINE_LEFT_HAND || !tine_same(thing, hands->left.held))
                tine_note_swing(world, holder, thing);
            TINE_EACH_EVENT (world, tine_collision_event, hit)
                if (tine_same(hit->a, thing) || tine_same(hit->b, thing))
                    TINE_EMIT(world, tine_hand_event, holder, thing, hand, TINE_HAND_BUMPED, hit->point,
                              hit->closing_speed, {0, 0, 0});
        }
}
