// The view's life, its camera, and the order of its picture.
#include "view.h"

#include <string.h>

static const float long_ago = 1000; // seconds

const expedition *expedition_of(const view *it) {
    return TINE_STATE_OF(it->frame->world, expedition);
}

bool on_title(const view *it) {
    return it->frame->showing == TINE_SHOWING_TITLE;
}

bool is_staged(const view *it) {
    return on_title(it) || finale_seconds(it) > 0;
}

bool on_foot(const view *it) {
    return !is_staged(it) && !is_aboard(it->frame->world);
}

float health_share(const view *it, tine_entity entity) {
    return tine_health_share(TINE_GET(it->frame->world, entity, tine_health));
}

float distance_to(const view *it, tine_vec3 point) {
    return tine_vec3_distance(point, it->frame->camera.position);
}

void play(const view *it, tine_ref cue) {
    if (!on_title(it))
        tine_audio_play(it->frame->audio, cue);
}

void flourish_at(view *it, tine_ref flourish, tine_vec3 position) {
    tine_frame_flourish(it->frame, flourish, tine_effect_at(position));
}

tine_node_pose turned_node(const tine_model *model, const char *name, tine_vec3 axis, float angle) {
    return (tine_node_pose){tine_model_find_node(model, name),
                            {.rotation = tine_quat_about(axis, angle), .scale = {1, 1, 1}}};
}

void view_open(void *state, tine_frame *frame) {
    view *it = state;
    const tine_data *data = frame->data;
    it->frame = frame;
    const staging *style = TINE_DEF_NAMED(data, staging, "default");
    it->style = *style;
    it->land = tine_land_at(data, ((const setup *)tine_data_setup(data))->terrain, (tine_vec3){0});
    it->puff = make_puff();
    open_buildings(it);
}

void view_close(void *state, tine_frame *frame) {
    (void)frame;
    view *it = state;
    close_buildings(it);
    tine_landscape_destroy(it->landscape);
    tine_target_destroy(it->chart);
    tine_free(it->puff);
}

void view_begin(void *state, tine_frame *frame) {
    view *it = state;
    memset(&it->show, 0, sizeof it->show);
    it->show.since_power = long_ago;
    it->show.scanned_at = it->show.fired_at = it->clock - long_ago;
    it->show.relays_closed = it->style.relay_count;
    it->show.shelter = 1 - tine_sky_share(frame->world, tine_raised(hero_position(frame->world), 1));
    it->show.craft.power = is_aboard(frame->world) ? 1 : 0;
    tine_gunfire_clear(&it->gunfire);
    if (tine_now(frame->world) > 0)
        it->show.introduced = TINE_STATE_OF(frame->world, tine_chronicle)->tracked;
    it->show.hour = (float)expedition_of(it)->stories_told;
    gather_flocks(it, long_ago);
}

static void draw_landscape(view *it) {
    tine_frame *frame = it->frame;
    tine_quality quality = tine_settings_quality(frame->settings);
    if (!it->landscape || quality != it->quality) {
        tine_landscape_destroy(it->landscape);
        it->landscape = tine_landscape_create(frame->data, TINE_SETUP(frame->world, setup)->terrain, quality);
        it->quality = quality;
    }
    tine_camera camera = tine_frame_camera(frame);
    tine_draw_landscape(frame->list, it->landscape, it->land.center, &camera, frame->viewport.x / frame->viewport.y);
}

static void hide_pointer_in_flight(const view *it) {
    tine_frame_hide_pointer(it->frame);
    tine_controls_mode mode = tine_controls_get_mode(it->frame->controls);
    mode.captured &= !is_staged(it);
    tine_controls_set_mode(it->frame->controls, mode);
}

void view_draw(void *state, tine_frame *frame) {
    view *it = state;
    it->clock += frame->world_seconds;
    if (on_title(it))
        fly_behind_title(it);
    else if (is_staged(it))
        stage_finale(it);
    else if (!it->followed)
        follow_craft(it);
    it->followed = false;
    hide_pointer_in_flight(it);
    choose_environment(it);
    play_backdrop(it);
    gather_flocks(it, frame->world_seconds);

    it->sees_outside = sees_outside(it);
    if (it->sees_outside) {
        draw_landscape(it);
        draw_night(it);
        draw_weather(it);
        draw_flocks(it);
        draw_finale(it);
        draw_craft(it);
    } else {
        it->environment.shadow_distance = 0;
    }
    draw_tool(it);
    draw_buildings(it);
    draw_lamps(it);
    draw_things(it);
    draw_scan(it);
    tine_gunfire_draw(&it->gunfire, frame);
    tine_flashes_fade(&it->show.flashes, 0.25f, frame->world_seconds);
}
