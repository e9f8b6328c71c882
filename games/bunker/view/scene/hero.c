// The hero: legs that follow the walk, a chest that follows the aim, and the weapon in hand.
#include "../view.h"

static const char *const clip_names[HERO_CLIP_COUNT] = {"idle", "walk", "dash", "fall", "cheer"};

static const float least_speed = 0.3f, snap_rate = 45, lamp_dip = 0.4f, trail_step = 0.25f;

static float eased_angle(float angle, float goal, float rate, float seconds) {
    return tine_wrap_angle(angle + tine_damp(0, tine_wrap_angle(goal - angle), rate, seconds));
}

static hero_clip wanted_clip(const view *it, float speed) {
    if (it->show.outcome != TINE_RUNNING)
        return it->show.outcome == TINE_WON ? CHEERING : FALLING;
    if (TINE_GET(it->frame->world, hero_of(it), tine_dash)->dashing)
        return DASHING;
    return speed > least_speed ? WALKING : IDLING;
}

static void turn_body(view *it, float aim, tine_vec3 velocity) {
    hero_motion *motion = &it->show.hero;
    const hero_look *style = &it->style.hero;
    float seconds = it->frame->world_seconds, travel = atan2f(velocity.x, velocity.z), goal = aim;
    if (motion->clip == WALKING) {
        // The two ranges overlap, so that walking sideways does not flip the legs to and fro.
        float apart = fabsf(tine_wrap_angle(travel - aim));
        motion->backward = apart > (motion->backward ? TINE_PI - style->most_twist : style->most_twist);
        goal = motion->backward ? travel + TINE_PI : travel;
    } else if (motion->clip == DASHING) {
        goal = travel;
    } else if (motion->clip == CHEERING) {
        goal = aim = 0; // toward the camera
    }
    motion->chest = eased_angle(motion->chest, aim, snap_rate, seconds);
    // The legs go round by way of the chest, and never through the back.
    float twist = tine_wrap_angle(motion->legs - motion->chest);
    motion->legs = motion->chest + tine_damp(twist, tine_wrap_angle(goal - motion->chest), style->turn_rate, seconds);
}

static void blend_clips(view *it, const tine_model *model, float speed, tine_vec3 feet) {
    hero_motion *motion = &it->show.hero;
    const hero_look *style = &it->style.hero;
    float seconds = it->frame->world_seconds;
    tine_clip_sample samples[HERO_CLIP_COUNT];
    int32_t count = 0;
    for (hero_clip i = IDLING; i < HERO_CLIP_COUNT; i++) {
        int32_t clip = tine_model_find_clip(model, clip_names[i], NULL);
        float length = clip < 0 ? 0 : TINE_SPAN(model, model->clips, tine_clip)[clip].duration;
        if (length <= 0)
            continue;
        float before = motion->times[i];
        float after = before + seconds * (i != WALKING ? 1 : (motion->backward ? -speed : speed) / style->walk_speed);
        if (i == WALKING && motion->clip == WALKING &&
            floorf(before / length * style->steps) != floorf(after / length * style->steps))
            flourish_at(it, style->step, feet);
        motion->times[i] = i == DASHING || i == FALLING ? after : after - floorf(after / length) * length;
        motion->weights[i] = tine_damp(motion->weights[i], i == motion->clip ? 1.0f : 0.0f, style->blend_rate, seconds);
        if (motion->weights[i] > 0.001f)
            samples[count++] = (tine_clip_sample){clip, motion->times[i], motion->weights[i]};
    }
    tine_posture_blend(&it->posture, model, samples, count);
}

static void leave_traces(view *it, const look *style, tine_vec3 feet, tine_vec3 velocity) {
    float covered = tine_vec3_length(velocity) * it->frame->world_seconds;
    tine_vec3 back = tine_vec3_scale(tine_vec3_normalize(velocity), -1);
    tine_frame_emit(it->frame, style->dust, tine_effect_at(feet), covered);
    it->show.walked += covered;
    for (int32_t i = 0; it->show.hero.clip == DASHING && (float)i * trail_step < covered; i++) {
        float behind = (float)i * trail_step;
        tine_frame_emit(it->frame, it->style.hero.trail,
                        (tine_effect_place){tine_along(feet, back, behind), back, 1, TINE_WHITE},
                        tine_min(trail_step, covered - behind));
    }
}

static void draw_weapon(view *it, const tine_instance *body, const look *weapon) {
    int32_t grip = tine_model_find_node(body->model, "grip");
    if (grip < 0 || !weapon)
        return;
    it->nodes.size = 0;
    tine_buffer_append(&it->nodes, NULL, body->model->nodes.count * sizeof(tine_affine));
    tine_affine root = tine_affine_from(&body->transform), *nodes = TINE_ITEMS(&it->nodes, tine_affine);
    tine_posture_place(&it->posture, &root, body->poses, body->pose_count, nodes);
    const hero_motion *motion = &it->show.hero;
    tine_transform place = tine_affine_to_transform(&nodes[grip]);
    float kick = weapon->kick * motion->recoil * motion->recoil, swap = motion->swap * motion->swap;
    place.position = tine_transform_point(&place, (tine_vec3){0, 0, -kick / 2});
    place.rotation = tine_quat_mul(place.rotation, tine_quat_from_angles(swap - kick, 0, 0));
    place.scale = tine_vec3_scale(place.scale, it->style.hero.weapon_size * (1 - swap / 2));
    tine_draw_model(it->frame->list, tine_data_model(it->frame->data, weapon->model), place);
}

static void light_hero(const view *it, tine_vec3 feet, float height) {
    const hero_look *style = &it->style.hero;
    tine_frame_shine(it->frame, &style->glow, tine_vec3_add(feet, (tine_vec3){0, height + 0.9f, 0.9f}), it->clock);
    if (it->show.hero.clip == FALLING)
        return;
    tine_vec3 ahead = tine_quat_rotate(tine_quat_from_angles(lamp_dip, it->show.hero.chest, 0), (tine_vec3){0, 0, 1});
    tine_vec3 lens = tine_along(tine_raised(feet, height), ahead, 0.5f);
    float gloom = it->show.gloom;
    tine_light lamp = {lens,
                       tine_color_mix(style->lamp.color, style->dark_lamp.color, gloom),
                       tine_lerp(style->lamp.intensity, style->dark_lamp.intensity, gloom),
                       tine_lerp(style->lamp.range, style->dark_lamp.range, gloom),
                       ahead,
                       style->lamp_angle / 3,
                       style->lamp_angle,
                       .casts_shadow = gloom > 0.5f && !is_low_quality(it)};
    tine_draw_light(it->frame->list, &lamp);
    if (gloom > 0.01f)
        draw_beam(it, lens, it->show.hero.chest, style->lamp_angle, lamp.range / 2,
                  tine_color_fade(style->beam, gloom));
    tine_draw_ring(it->frame->list, tine_raised(feet, 0.06f), 0.62f, 0.06f, style->ring);
}

void draw_hero(view *it) {
    const tine_frame *frame = it->frame;
    const look *style = look_of(frame->world, hero_of(it));
    const tine_model *model = style ? tine_data_model(frame->data, style->model) : NULL;
    if (!model)
        return;
    hero_motion *motion = &it->show.hero;
    tine_transform place = tine_frame_transform(frame, hero_of(it));
    tine_vec3 velocity = TINE_GET(frame->world, hero_of(it), tine_mover)->velocity;
    velocity = it->show.outcome == TINE_RUNNING ? (tine_vec3){velocity.x, 0, velocity.z} : (tine_vec3){0};
    hero_clip clip = wanted_clip(it, tine_vec3_length(velocity));
    if (clip != motion->clip && clip >= DASHING)
        motion->times[clip] = 0;
    motion->clip = clip;
    turn_body(it, tine_yaw_of(place.rotation), velocity);
    blend_clips(it, model, tine_vec3_length(velocity) / style->size, place.position);
    leave_traces(it, style, place.position, velocity);

    const look *weapon = look_of_arm(it, TINE_STATE_OF(frame->world, run)->arm);
    float kick = weapon ? weapon->kick * motion->recoil * motion->recoil : 0, most = it->style.hero.most_twist;
    float twist = tine_clamp(tine_wrap_angle(motion->chest - motion->legs), -most, most);
    tine_node_pose chest = {tine_model_find_node(model, "chest"),
                            {{0, 0, 0}, tine_quat_from_angles(-kick, twist, 0), {1, 1, 1}}};
    place.rotation = tine_quat_from_yaw(motion->legs);
    place.scale = tine_vec3_scale(place.scale, style->size);
    tine_instance body = tine_instance_of(model, place);
    body.posture = &it->posture;
    body.poses = &chest;
    body.pose_count = 1;
    body.flash = tine_color_fade(it->style.hero.hurt, flash_strength(it) * it->show.wound * it->show.wound);
    body.glow = 0.3f * motion->weights[DASHING];
    if (clip != FALLING && may_be_hidden(it, place.position))
        body.silhouette = it->style.hero.hidden;
    tine_draw_instance(frame->list, &body);
    draw_weapon(it, &body, weapon);
    draw_blot(it, place.position, 0.65f);
    light_hero(it, place.position, model->bounds.high.y * style->size);

    tine_count_down(&motion->recoil, it->style.hero.recoil_time, frame->world_seconds);
    tine_count_down(&motion->swap, it->style.hero.recoil_time, frame->world_seconds);
    tine_count_down(&it->show.wound, 3 * it->style.flash_time, frame->world_seconds);
}
