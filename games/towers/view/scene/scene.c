#include <string.h>

#include "parts.h"

scene *scene_open(tine_frame *frame) {
    (void)frame;
    scene *it = tine_alloc(sizeof *it);
    it->portrait_list = tine_draw_list_create();
    return it;
}

void scene_close(scene *it, tine_frame *frame) {
    tine_audio_stop(frame->audio, it->ambience.voice);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->islands, island); i++)
        island_destroy(&TINE_ITEMS(&it->islands, island)[i], frame);
    tine_buffer_free(&it->islands);
    free_portraits(it);
    tine_draw_list_destroy(it->portrait_list);
    tine_free(it);
}

// Islands are kept once made, since choosing a map flips between them.
static island island_for(scene *it, const tine_frame *frame, tine_ref chart) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->islands, island); i++)
        if (TINE_ITEMS(&it->islands, island)[i].map.id == chart.id)
            return TINE_ITEMS(&it->islands, island)[i];
    island made = island_create(frame, chart);
    *TINE_PUSH(&it->islands, island) = made;
    return made;
}

take take_of(scene *it, tine_frame *frame, tine_ref chart) {
    const map_look *look = TINE_DEF(frame->data, map_look, TINE_DEF(frame->data, map, chart)->look);
    const staging *style = TINE_DEF(frame->data, staging, look->staging);
    return (take){.scene = it,
                  .show = &it->show,
                  .frame = frame,
                  .data = frame->data,
                  .world = frame->world,
                  .list = frame->list,
                  .look = look,
                  .land = TINE_DEF(frame->data, land, look->land),
                  .style = style,
                  .island = island_for(it, frame, chart),
                  .seconds = frame->speed == 0 ? frame->seconds : frame->world_seconds,
                  .lights_left = style->max_lights};
}

void scene_begin(scene *it, tine_frame *frame) {
    memset(&it->show, 0, sizeof it->show);
    it->show.outcome = tine_outcome_of(frame->world);
    it->show.day = (float)(TINE_STATE_OF(frame->world, match)->number - 1);
}

void scene_react(scene *it, tine_frame *frame) {
    take now = take_of(it, frame, TINE_SETUP(frame->world, setup)->map);
    react_to_events(&now);
}

static void play_backdrop(const take *now) {
    scene *it = now->scene;
    tine_audio *audio = now->frame->audio;
    tine_audio_set_music(audio, now->frame->showing == TINE_SHOWING_TITLE ? now->style->title_music : now->look->music);
    tine_frame_loop(now->frame, &it->ambience, now->look->ambience, NULL);
}

void scene_draw(scene *it, tine_frame *frame, const marks *marked, const prophecy *foreseen) {
    take now = take_of(it, frame, TINE_SETUP(frame->world, setup)->map);
    it->clock += now.seconds;
    it->real_clock += frame->seconds;
    tine_count_down(&it->show.remark_wait, now.style->remark_gap, frame->seconds);
    it->show.since_outcome = it->show.outcome == TINE_RUNNING ? 0 : it->show.since_outcome + frame->seconds;
    follow_the_day(&now);
    play_backdrop(&now);
    draw_island(&now, true);
    draw_weather(&now);
    draw_omen(&now, foreseen);
    if (frame->showing != TINE_SHOWING_TITLE && it->show.outcome == TINE_RUNNING)
        draw_marks(&now, marked);
    draw_towers(&now);
    draw_shots(&now);
    tine_flashes_fade(&it->show.flashes, now.style->flash_time, now.seconds);
    draw_enemies(&now);
    draw_popups(&now);
    launch_fireworks(&now);
}
