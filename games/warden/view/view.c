// The view's life, and the order of its picture.
#include "view.h"

#include <string.h>

tine_entity hero_of(const view *it) {
    return the_hero(it->frame->world);
}

float health_share(const view *it, tine_entity entity) {
    return tine_health_share(TINE_GET(it->frame->world, entity, tine_health));
}

bool is_alert(const view *it, tine_entity entity) {
    const tine_senses *senses = TINE_GET(it->frame->world, entity, tine_senses);
    return senses && tine_is_alert(senses);
}

int32_t boss_phase(const view *it) {
    tine_entity boss = the_boss(it->frame->world);
    const tine_mind *mind = TINE_GET(it->frame->world, boss, tine_mind);
    const tine_brain *brain = mind ? TINE_LOOK_UP(it->frame->world, tine_brain, mind->brain) : NULL;
    int32_t phase = 0;
    for (int32_t i = 0; brain && i < brain->always_count; i++)
        phase += health_share(it, boss) < brain->always[i].health_below;
    return phase;
}

float flash_strength(const view *it) {
    return it->frame->settings->reduce_flashing ? it->style.reduced_flash : it->style.flash;
}

void flourish_at(view *it, tine_ref flourish, tine_vec3 position) {
    tine_frame_flourish(it->frame, flourish, tine_effect_at(position));
}

void view_open(void *state, tine_frame *frame) {
    view *it = state;
    it->frame = frame;
    const staging *style = TINE_DEF_NAMED(frame->data, staging, "default");
    if (style)
        it->style = *style;
    else
        tine_value_init(&staging_type, &it->style);
    open_keep(it);
}

void view_close(void *state, tine_frame *frame) {
    (void)frame;
    close_keep(state);
}

void view_begin(void *state, tine_frame *frame) {
    view *it = state;
    memset(&it->show, 0, sizeof it->show);
    it->show.outcome = tine_outcome_of(frame->world);
    it->show.area = TINE_STATE_OF(frame->world, quest)->area;
    it->show.boss_phases = boss_phase(it) + is_alert(it, the_boss(frame->world));
    tine_gunfire_clear(&it->gunfire);
    if (tine_now(frame->world) == 0)
        announce_area(it, 0);
    if (frame->showing != TINE_SHOWING_TITLE)
        place_camera(it); // or the first tick would steer by the title's camera
    it->show.camera_placed = false;
}

void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    (void)player;
    tine_frame_aim(frame, input);
}

static void draw_play(view *it) {
    tine_frame *frame = it->frame;
    place_camera(it);
    const zone *here = zone_at(it, tine_frame_position(frame, hero_of(it)));
    if (here)
        it->show.area = here->area;
    draw_figures(it);
    draw_things(it);
    draw_keep(it);
    draw_way(it);
    tine_gunfire_draw(&it->gunfire, frame);
    tine_trails_draw(&it->show.trails, frame);
    if (it->explaining)
        tine_frame_brains(frame, it->style.mark_range);
    tine_popups_draw(&it->show.popups, frame, it->style.text_size, it->style.text_time);
    tine_flashes_fade(&it->show.flashes, it->style.flash_time, frame->world_seconds);
}

void view_draw(void *state, tine_frame *frame) {
    view *it = state;
    set_sky(it);
    it->clock += frame->world_seconds;
    play_backdrop(it);
    if (frame->showing == TINE_SHOWING_TITLE)
        draw_tableau(it);
    else
        draw_play(it);
    draw_air(it);
    it->show.camera_placed = false;
}
