// What a headset and a flat screen share: the play space between ticks, the hands' models, and what they hold.
#include "app/hands/parts.h"

static const float least_snap = 10 * TINE_DEGREE; // a turn of this much in a tick is not smoothed
static const float curl_rate = 20, least_throw_heard = 4.5f;

static bool attend(tine_hands_view *view, const tine_frame *frame, tine_entity player) {
    view->player = player;
    return TINE_GET(frame->world, player, tine_hands);
}

static tine_pose local_head(const tine_frame *frame, tine_entity player) {
    return tine_world_to_space(tine_vr_space(frame->world, player), tine_vr_head(frame->world, player));
}

void tine_hands_input(tine_hands_view *view, const tine_frame *frame, tine_entity player, tine_input *input) {
    if (!attend(view, frame, player))
        return;
    if (frame->tracking.active)
        tine_headset_hands_input(view, frame, input);
    else
        tine_flat_hands_input(view, frame, input);
}

static void answer(tine_frame *frame, const tine_hand_event *event) {
    const tine_hands_style *style = tine_hands_style_of(frame);
    tine_ref cue = {0};
    if (event->deed == TINE_HAND_GRABBED) {
        cue = style->grab_cue;
        tine_frame_buzz(frame, event->hand, 0.5f, 0.05f);
    } else if (event->deed == TINE_HAND_PULLED) {
        cue = style->pull_cue;
        tine_frame_buzz(frame, event->hand, 0.2f, 0.15f);
    } else if (event->deed != TINE_HAND_RELEASED) {
        tine_frame_buzz(frame, event->hand, tine_min(0.2f + event->speed / 4, 1), 0.08f);
    } else if (event->speed > least_throw_heard) {
        cue = style->throw_cue;
    }
    tine_audio_play_at(frame->audio, cue, event->point);
}

void tine_hands_react(tine_hands_view *view, tine_frame *frame, tine_entity player) {
    if (!attend(view, frame, player))
        return;
    const tine_world *world = frame->world;
    view->last_head = view->next_head;
    view->next_head = local_head(frame, player);
    if (!view->begun)
        view->last_head = view->next_head;
    if (TINE_GET(world, player, tine_vr_rig)->jumped)
        view->blink = 1;
    TINE_EACH_EVENT (world, tine_shift_event, shift) {
        view->space.origin = tine_vec3_add(view->space.origin, shift->offset);
        for (int32_t hand = 0; hand < TINE_HANDS; hand++)
            view->orders[hand].point = tine_vec3_add(view->orders[hand].point, shift->offset);
    }
    if (frame->showing == TINE_SHOWING_TITLE)
        return;
    TINE_EACH_EVENT (world, tine_hand_event, event)
        if (tine_same(event->holder, player))
            answer(frame, event);
    TINE_EACH_EVENT (world, tine_teleport_event, event)
        if (tine_same(event->entity, player))
            tine_audio_play(frame->audio, tine_hands_style_of(frame)->teleport_cue);
    TINE_EACH_EVENT (world, tine_footstep_event, step)
        if (tine_same(step->entity, player))
            tine_audio_play_at(frame->audio, tine_hands_style_of(frame)->step_cue, step->position);
}

// As the stage blends the things in it.
static tine_play_space blended_space(const tine_frame *frame, tine_entity player) {
    const tine_vr_rig *rig = TINE_GET(frame->world, player, tine_vr_rig);
    if (!rig->placed)
        return tine_vr_space(frame->world, player);
    float turn = tine_wrap_angle(rig->space.yaw - rig->last_space.yaw);
    return (tine_play_space){tine_vec3_lerp(rig->last_space.origin, rig->space.origin, frame->blend),
                             rig->last_space.yaw + turn * frame->blend};
}

static bool has_jumped(const tine_frame *frame, tine_entity player) {
    const tine_vr_rig *rig = TINE_GET(frame->world, player, tine_vr_rig);
    return rig->jumped || fabsf(tine_wrap_angle(rig->space.yaw - rig->last_space.yaw)) > least_snap;
}

static void draw_hand(tine_hands_view *view, const tine_frame *frame, tine_hand hand) {
    const tine_hands_style *style = tine_hands_style_of(frame);
    const tine_model *model =
        tine_data_model(frame->data, hand == TINE_LEFT_HAND ? style->left_model : style->right_model);
    if (!model)
        return;
    const tine_hand_state *state = tine_hand_of(TINE_GET(frame->world, view->player, tine_hands), hand);
    const tine_grabbable *held = TINE_GET(frame->world, state->held, tine_grabbable);
    bool closed = state->closed && !(held && held->flying);
    view->grips[hand] = tine_damp(view->grips[hand], closed, view->begun ? curl_rate : 1e6f, frame->seconds);
    tine_clip_sample samples[] = {
        {tine_model_find_clip(model, "open", NULL), 0, 1 - view->grips[hand]},
        {tine_model_find_clip(model, held && !held->has_grip ? "hold" : "grip", NULL), 0, view->grips[hand]}};
    tine_instance look =
        tine_instance_of(model, (tine_transform){view->hands[hand].position, view->hands[hand].rotation, {1, 1, 1}});
    tine_posture_room room;
    if (samples[0].clip >= 0 && samples[1].clip >= 0) {
        tine_posture *posture = tine_posture_in(&room);
        tine_posture_blend(posture, model, samples, TINE_LENGTH(samples));
        look.posture = posture;
    }
    look.no_shadow = true; // a torch in the hand would throw it over half the room
    tine_draw_instance(frame->list, &look);
}

void tine_hands_draw(tine_hands_view *view, tine_frame *frame, tine_entity player) {
    if (!attend(view, frame, player))
        return;
    if (!view->begun)
        view->last_head = view->next_head = local_head(frame, player);
    // Someone else's walk and turns would sicken whoever watches in a headset, so they stay where it began.
    bool onlooker = frame->tracking.active && frame->showing != TINE_SHOWING_PLAY;
    if (!onlooker || !view->begun)
        view->space = has_jumped(frame, player) ? tine_vr_space(frame->world, player) : blended_space(frame, player);
    if (frame->tracking.active)
        tine_headset_hands_draw(view, frame);
    else
        tine_flat_hands_draw(view, frame);
    frame->camera =
        (tine_camera){view->head.position, view->head.rotation, tine_hands_style_of(frame)->field_of_view, 0.05f, 300};
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++)
        draw_hand(view, frame, hand);
    view->begun = true;
}

bool tine_hands_offer(const tine_hands_view *view, const tine_frame *frame, tine_entity thing) {
    const tine_hands *hands = TINE_GET(frame->world, view->player, tine_hands);
    if (!hands || !frame->in_control)
        return false;
    return frame->tracking.active ? tine_same(hands->left.offer, thing) || tine_same(hands->right.offer, thing)
                                  : tine_same(view->pointed, thing);
}

// As far as it keeps up with the rules' hand, it goes on to the tracked one, which is ahead by a tick or so.
static tine_pose in_tracked_hand(const tine_hands_view *view, const tine_frame *frame, tine_entity thing,
                                 tine_hand hand, tine_pose behind) {
    const tine_hold *hold = &TINE_GET(frame->world, thing, tine_grabbable)->hold;
    const tine_transform *now = TINE_GET(frame->world, thing, tine_transform);
    tine_pose pose = {now->position, now->rotation};
    tine_vec3 center = tine_pose_within(pose, (tine_pose){hold->center, TINE_NO_ROTATION}).position;
    float kept_up = 1 - tine_smoothstep(0.01f, 0.06f, tine_vec3_distance(center, hold->goal));
    tine_pose ahead =
        tine_pose_within(view->hands[hand], tine_pose_seen_from(tine_vr_hand(frame->world, view->player, hand), pose));
    return (tine_pose){tine_vec3_lerp(behind.position, ahead.position, kept_up),
                       tine_quat_blend(behind.rotation, ahead.rotation, kept_up)};
}

static tine_transform shown_place(const tine_hands_view *view, const tine_frame *frame, tine_entity thing) {
    tine_transform place = tine_frame_transform(frame, thing);
    tine_hand hand =
        tine_same(tine_held_by(frame->world, view->player, TINE_RIGHT_HAND), thing) ? TINE_RIGHT_HAND : TINE_LEFT_HAND;
    if (!tine_same(tine_held_by(frame->world, view->player, hand), thing) ||
        TINE_GET(frame->world, thing, tine_grabbable)->flying || view->orders[hand].kind == TINE_ORDER_SET_DOWN ||
        (frame->tracking.active && frame->showing != TINE_SHOWING_PLAY))
        return place;
    tine_play_space space = blended_space(frame, view->player);
    if (has_jumped(frame, view->player)) {
        place = *TINE_GET(frame->world, thing, tine_transform);
        space = tine_vr_space(frame->world, view->player);
    }
    tine_pose pose =
        tine_space_to_world(view->space, tine_world_to_space(space, (tine_pose){place.position, place.rotation}));
    if (frame->tracking.active)
        pose = in_tracked_hand(view, frame, thing, hand, pose);
    return (tine_transform){pose.position, pose.rotation, place.scale};
}

tine_instance tine_hands_instance(const tine_hands_view *view, const tine_frame *frame, tine_entity thing,
                                  const tine_model *model) {
    tine_instance look = tine_instance_of(model, shown_place(view, frame, thing));
    if (tine_hands_offer(view, frame, thing))
        look.flash = tine_color_fade(tine_hands_style_of(frame)->highlight, 0.1f);
    return look;
}
