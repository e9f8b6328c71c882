// All that stands, lies or hovers on the island, by its look.
#include "../view.h"

static const float switch_time = 0.7f, coasting = 3, beam_height = 420, steam_sight = 420;
static const float indoor_sight = 42, wag_rate = 5, before_door = 1.1f, door_light_sight = 20;

static float seconds_since_use(const view *it, tine_entity entity) {
    const tine_world *world = it->frame->world;
    const tine_interactable *handle = TINE_GET(world, entity, tine_interactable);
    if (!handle || !handle->on)
        return 0;
    return tine_max((float)(tine_now(world) - handle->changed_tick) + it->frame->blend, 0) * tine_tick_seconds(world);
}

static float use_of(const view *it, tine_entity entity) {
    const tine_world *world = it->frame->world;
    const prop *thing = TINE_GET(world, entity, prop);
    const door *leaves = TINE_GET(world, entity, door);
    if (leaves)
        return tine_smoothstep(0, 1, 1 - leaves->shut);
    if (thing && thing->note > 0)
        return tine_ui_ease(it->frame->ui, tine_say("stone %d", thing->note).text,
                            expedition_of(it)->song >= thing->note ? 1 : 0, 3);
    if (TINE_GET(world, entity, tine_lamp) && !TINE_GET(world, entity, tine_interactable))
        return TINE_GET(world, entity, tine_lamp)->standby ? 0 : lamp_level(it, entity);
    return tine_smoothstep(0, switch_time, seconds_since_use(it, entity));
}

float state_of(const view *it, tine_entity entity, condition when) {
    switch (when) {
    case WHEN_ON: return use_of(it, entity);
    case WHEN_OFF: return 1 - use_of(it, entity);
    case WHEN_POWERED: return mains_level(it);
    default: return 1;
    }
}

// How long a part has been going round, as if at full speed.
static double running_time(const view *it, tine_entity entity, condition when) {
    const tine_world *world = it->frame->world;
    float since = seconds_since_use(it, entity), coasted = coasting * (1 - expf(-since / coasting));
    if (when == WHEN_OFF)
        return ((double)tine_now(world) + it->frame->blend) * tine_tick_seconds(world) - since + coasted;
    return when == WHEN_ON ? since - coasted : it->clock;
}

static tine_node_pose pose_of(const view *it, tine_entity entity, const tine_model *model, const part *piece) {
    float state = state_of(it, entity, piece->when);
    float angle = tine_turned_by(running_time(it, entity, piece->when), piece->spin) +
                  state * (piece->turn + piece->wag * sinf(tine_turned_by(it->clock, wag_rate)));
    tine_node_pose pose = turned_node(model, piece->node, tine_vec3_normalize(piece->axis), angle);
    pose.offset.position = tine_vec3_scale(tine_vec3_normalize(piece->axis), state * piece->slide);
    if (piece->glows && state < 0.5f)
        pose.offset.scale = (tine_vec3){0};
    return pose;
}

static void draw_model(const view *it, tine_entity entity, const look *its, tine_transform place, float light) {
    const tine_frame *frame = it->frame;
    const tine_model *model =
        its->level.id ? tine_level_model(frame->data, its->level) : tine_data_model(frame->data, its->model);
    if (!model)
        return;
    tine_node_pose poses[MAX_PARTS + 2];
    int32_t count = 0;
    for (; count < its->part_count; count++)
        poses[count] = pose_of(it, entity, model, &its->parts[count]);
    const tine_turret *turret = TINE_GET(frame->world, entity, tine_turret);
    if (turret && tine_model_find_node(model, "turret") >= 0) {
        poses[count++] = turned_node(model, "turret", (tine_vec3){0, 1, 0}, turret->yaw);
        poses[count++] = turned_node(model, "barrel", (tine_vec3){1, 0, 0}, turret->pitch);
    } else if (turret) {
        place.rotation = tine_quat_mul(place.rotation, tine_quat_from_yaw(turret->yaw));
    }
    tine_instance instance = tine_instance_of(model, place);
    instance.poses = poses;
    instance.pose_count = count;
    instance.sway = its->sway;
    instance.no_shadow = TINE_GET(frame->world, entity, tine_lamp) || TINE_GET(frame->world, entity, tine_pickup);
    instance.flash = tine_color_fade(TINE_WHITE, tine_flash_of(&it->show.flashes, entity) *
                                                     (frame->settings->reduce_flashing ? 0.25f : 0.9f));
    if (light < 1)
        instance.flash = (tine_color){0, 0, 0, 1 - light * light}; // what glows would give itself away
    tine_draw_level_instance(frame->list, &instance);
    int32_t slot = its->holds.id && use_of(it, entity) > 0 ? tine_model_find_node(model, "slot") : -1;
    if (slot >= 0) {
        place.position =
            tine_transform_point(&place, tine_raised(tine_model_node_transform(model, slot, NULL, 0).position,
                                                     0.3f * (1 - use_of(it, entity))));
        tine_draw_model(frame->list, tine_data_model(frame->data, its->holds), place);
    }
}

// It widens with distance, so that it shows from across the island, and fades from near, where it would be in the way.
static void draw_beam(const view *it, tine_vec3 foot, tine_color color) {
    float distance = tine_flat_distance(it->frame->camera.position, foot), width = 2.4f + 0.014f * distance;
    color.a *= tine_lerp(0.25f, 1, tine_smoothstep(20, 120, distance));
    tine_frame_shaft(it->frame, foot, tine_raised(foot, beam_height), (tine_vec2){width, 1.5f * width}, color);
}

static float light_on(const view *it, tine_entity entity, tine_vec3 at) {
    const tine_frame *frame = it->frame;
    const show *now = &it->show;
    const deposit *laid = TINE_GET(frame->world, entity, deposit);
    const tine_lamp *lamp = TINE_GET(frame->world, expedition_of(it)->hero, tine_lamp);
    float light = laid ? sqrtf(4 * laid->light) : 1, distance = distance_to(it, at);
    if (is_in_station(it))
        light += mains_level(it);
    if (now->scan > 0 && tine_vec3_distance(at, now->scan_origin) < now->scan_front)
        light += 2 * now->scan;
    if (on_foot(it) && !lamp->off && distance < lamp->range) {
        float facing = tine_vec3_dot(tine_camera_forward(&frame->camera), tine_vec3_sub(at, frame->camera.position)) /
                       tine_max(distance, 0.01f);
        light += tine_smoothstep(cosf(lamp->outer_angle), cosf(lamp->outer_angle * 0.6f), facing) *
                 tine_smoothstep(0, 0.3f, 1 - distance / lamp->range);
    }
    return tine_min(light, 1);
}

static void draw_glint(const view *it, tine_entity entity, tine_vec3 at, tine_color color) {

    float phase = tine_turned_by(it->clock, 2.2f) + 7 * tine_quirk((int32_t)entity.index, 1);
    float twinkle = it->frame->settings->reduce_flashing ? 0.6f : 0.3f + 0.7f * powf(fabsf(sinf(phase)), 6);
    tine_vec3 tip = tine_along(tine_raised(at, 0.25f), tine_flat_way(at, it->frame->camera.position), 0.35f);
    tine_draw_sprite(it->frame->list,
                     &(tine_sprite){TINE_SPRITE_STAR, tip, twinkle * (0.3f + 0.022f * distance_to(it, at)), phase,
                                    .color = color, .glow = 0.7f});
}

static void draw_vent(const view *it, tine_entity entity, tine_vec3 at) {
    const tine_frame *frame = it->frame;
    geyser_phase phase = geyser_phase_of(frame->world, entity);
    if (phase == GEYSER_ERUPTING)
        tine_frame_emit(frame, it->style.steam, tine_effect_at(tine_raised(at, 1)), frame->world_seconds);
    const tine_trigger *reach = TINE_GET(frame->world, entity, tine_trigger);
    if (phase != GEYSER_QUIET && reach)
        tine_draw_warning(frame->list, tine_raised(at, 0.3f), reach->shape.radius,
                          phase == GEYSER_ERUPTING ? 1 : tine_turned_by(it->clock, 9) / (2 * TINE_PI),
                          tine_ui_theme(frame->ui)->bad);
}

// A doorway is a room of its own, which the lamps on either side do not reach, so its light keeps to the eye's side.
static tine_vec3 heart_of(const view *it, tine_entity entity, const look *its, const tine_transform *place) {
    tine_vec3 heart = tine_transform_point(place, its->light_at);
    if (!TINE_GET(it->frame->world, entity, door))
        return heart;
    tine_vec3 through = tine_quat_rotate(place->rotation, (tine_vec3){0, 0, 1});
    float side = tine_vec3_dot(through, tine_vec3_sub(it->frame->camera.position, heart));
    return tine_along(heart, through, tine_clamp(side, -before_door, before_door));
}

static void draw_halo(const view *it, tine_vec3 at, tine_color color) {
    float distance = distance_to(it, at);
    tine_draw_sprite(it->frame->list,
                     &(tine_sprite){TINE_SPRITE_DOT, at, 3 + 0.035f * distance,
                                    .color = tine_color_fade(color, tine_smoothstep(10, 60, distance)), .glow = 0.6f});
}

static void draw_thing(const view *it, tine_entity entity, const look *its) {
    const tine_frame *frame = it->frame;
    tine_vec3 at = tine_position_of(frame->world, entity);
    float distance = distance_to(it, at);
    if (distance >
        (it->sees_outside ? its->sight * TINE_GET(frame->world, entity, tine_transform)->scale.y : indoor_sight))
        return;
    if (distance > indoor_sight && tine_sky_share(frame->world, tine_raised(at, 0.1f)) < 1)
        return;
    tine_transform place = tine_frame_transform(frame, entity);
    const companion *rider = TINE_GET(frame->world, entity, companion);
    if (rider && !on_foot(it) && use_of(it, entity) > 0) {
        place.position = tine_transform_point(&it->show.craft.place, rider->seat);
        place.rotation = it->show.craft.place.rotation;
    }
    if (its->rise > 0 || its->bob > 0)
        place.position.y +=
            use_of(it, entity) *
            (its->rise + its->bob * fabsf(sinf(tine_turned_by(it->clock, its->rise > 0 ? 0.8f : wag_rate))));
    float light = its->glint.a > 0 ? light_on(it, entity, place.position) : 1;
    if (light > 0)
        draw_model(it, entity, its, place, light);
    if (light * its->glint.a > 0.05f)
        draw_glint(it, entity, place.position, tine_color_fade(its->glint, light));
    if (TINE_GET(frame->world, entity, geyser) && distance < steam_sight)
        draw_vent(it, entity, at);

    float active = state_of(it, entity, its->active);
    tine_vec3 heart = heart_of(it, entity, its, &place);
    if (its->halo.a > 0)
        draw_halo(it, heart, its->halo);
    tine_color beam = tine_color_mix(its->idle_beam, its->beam, active);
    if (beam.a > 0)
        draw_beam(it, tine_raised(place.position, its->beam_from * place.scale.y), beam);
    if (its->smoke.id && distance < steam_sight)
        tine_frame_emit(frame, its->smoke, tine_effect_at(heart), active * frame->world_seconds);
    tine_shine shine = its->light;
    float reach = TINE_GET(frame->world, entity, door) ? door_light_sight : indoor_sight;
    shine.intensity *= active * (1 - tine_smoothstep(0.6f * reach, reach, distance));
    tine_frame_shine(frame, &shine, heart, it->clock);
}

void draw_things(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, shown, thing, entity)
        if (thing->look.id && !tine_same(entity, expedition_of(it)->craft))
            draw_thing(it, entity, look_of(world, entity));
}
