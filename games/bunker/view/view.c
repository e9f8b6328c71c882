// The view's life, and the order of its picture.
#include "view.h"

#include <string.h>

#include <tine/query.h>

tine_entity hero_of(const view *it) {
    return TINE_STATE_OF(it->frame->world, run)->hero;
}

tine_vec3 drawn_hero(const view *it) {
    return tine_frame_position(it->frame, hero_of(it));
}

float health_share(const view *it) {
    return tine_health_share(TINE_GET(it->frame->world, hero_of(it), tine_health));
}

bool is_low_on_health(const view *it) {
    return it->show.outcome == TINE_RUNNING && health_share(it) <= it->style.low_health;
}

const look *look_of_arm(const view *it, int32_t place) {
    return look_named_after(it->frame->data, TINE_SETUP(it->frame->world, setup)->arms[place].weapon);
}

bool is_in_sight(const view *it, tine_vec3 point, float margin) {
    tine_camera camera = tine_frame_camera(it->frame);
    tine_vec2 size = it->frame->viewport, pixel;
    return tine_camera_project(&camera, size, point, &pixel) &&
           tine_rect_contains(tine_rect_inset((tine_rect){0, 0, size.x, size.y}, -margin * size.y, -margin * size.y),
                              pixel);
}

bool may_be_hidden(const view *it, tine_vec3 feet) {
    uint32_t layers = TINE_LAYER_BIT(TINE_LAYER_SCENERY) | TINE_LAYER_BIT(TINE_LAYER_BARRIER);
    return tine_cast_ray(it->frame->world, tine_raised(feet, 0.2f), it->frame->camera.position,
                         (tine_filter){.skip_layers = ~layers}, NULL);
}

float flash_strength(const view *it) {
    return it->frame->settings->reduce_flashing ? it->style.reduced_flash : it->style.flash;
}

void flourish_at(view *it, tine_ref flourish, tine_vec3 position) {
    tine_frame_flourish(it->frame, flourish, tine_effect_at(position));
}

void draw_blot(const view *it, tine_vec3 position, float radius) {
    if (it->frame->environment && it->frame->environment->shadow_distance <= 0)
        tine_draw_band(it->frame->list, (tine_vec3){position.x, 0.035f, position.z}, 0, radius, it->style.blot,
                       tine_color_fade(it->style.blot, 0));
}

void view_open(void *state, tine_frame *frame) {
    view *it = state;
    it->frame = frame;
    it->spare_list = tine_draw_list_create();
    const staging *style = TINE_DEF_NAMED(frame->data, staging, "default");
    if (style)
        it->style = *style;
    else
        tine_value_init(&staging_type, &it->style);
    // Scenery uploads its models, so no door has to wait for a room that is new.
    TINE_EACH_DEF (frame->data, tine_level, level, name)
        tine_draw_level(it->spare_list, frame->data, name, tine_transform_at((tine_vec3){0}));
    tine_scenery_destroy(tine_scenery_create(frame->renderer, it->spare_list));
}

void view_close(void *state, tine_frame *frame) {
    (void)frame;
    view *it = state;
    forget_rooms(it);
    free_portraits(it);
    tine_draw_list_destroy(it->spare_list);
    tine_posture_free(&it->posture);
    tine_buffer_free(&it->nodes);
}

void view_begin(void *state, tine_frame *frame) {
    view *it = state;
    memset(&it->show, 0, sizeof it->show);
    it->show.outcome = tine_outcome_of(frame->world);
    it->show.hero.weights[IDLING] = 1;
    it->show.hero.legs = it->show.hero.chest =
        tine_yaw_of(TINE_GET(frame->world, hero_of(it), tine_transform)->rotation);
    recall_feats(it);
    tine_gunfire_clear(&it->gunfire);
    forget_rooms(it);
}

void view_draw(void *state, tine_frame *frame) {
    view *it = state;
    const staging *style = &it->style;
    it->clock += frame->world_seconds;
    show_outcome(it);
    tine_frame_hide_pointer(frame);
    play_backdrop(it);
    place_camera(it);
    pace_play(it);
    light_the_room(it);

    draw_hero(it);
    tine_gunfire_draw(&it->gunfire, frame);
    draw_rooms(it);
    draw_things(it);
    draw_foes(it);
    draw_scraps(it);
    draw_aim(it);
    tine_popups_draw(&it->show.popups, frame, style->text_size, style->text_time);
    tine_flashes_fade(&it->show.flashes, style->flash_time, frame->world_seconds);
}
