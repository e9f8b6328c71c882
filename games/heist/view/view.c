// The view's life, and the order of its picture.
#include "view.h"

#include <string.h>

const raid *raid_of(const view *it) {
    return TINE_STATE_OF(it->frame->world, raid);
}

const setup *setup_of(const view *it) {
    return TINE_SETUP(it->frame->world, setup);
}

const tine_model *model_of(const view *it, tine_model_ref model) {
    return tine_data_model(it->frame->data, model);
}

bool on_title(const view *it) {
    return it->frame->showing == TINE_SHOWING_TITLE;
}

bool shows_tableau(const view *it) {
    return on_title(it) || tine_outcome_of(it->frame->world) == TINE_WON;
}

bool in_headset(const view *it) {
    return it->frame->tracking.active;
}

bool is_in_hall(const view *it) {
    const tine_world *world = it->frame->world;
    return tine_same_cell(tine_cell_at(world, hero_position(world)), hall_cell(world));
}

float seconds_left(const view *it) {
    return (float)raid_of(it)->ticks_left * tine_tick_seconds(it->frame->world);
}

float peril(const view *it) {
    return 1 - seconds_left(it) / setup_of(it)->raid_seconds;
}

float seconds_home(const view *it) {
    const tine_world *world = it->frame->world;
    return way_length(world, hero_position(world), raid_of(it)->zone) / it->style.collapse.trail_pace;
}

float distance_to(const view *it, tine_vec3 point) {
    return tine_vec3_distance(point, it->frame->camera.position);
}

float wave(const view *it, float rate, float phase) {
    return sinf(tine_turned_by(it->clock, rate) + phase);
}

void flourish_at(view *it, tine_ref flourish, tine_vec3 position) {
    tine_frame_flourish(it->frame, flourish, tine_effect_at(position));
}

const tine_hand_state *hand_of(const view *it, tine_hand hand) {
    return tine_hand_of(TINE_GET(it->frame->world, raid_of(it)->hero, tine_hands), hand);
}

bool is_held(const view *it, tine_entity thing) {
    const tine_grabbable *grabbable = TINE_GET(it->frame->world, thing, tine_grabbable);
    return grabbable && grabbable->holder.generation;
}

void view_open(void *state, tine_frame *frame) {
    view *it = state;
    it->frame = frame;
    it->staging_list = tine_draw_list_create();
    it->style = *TINE_DEF_NAMED(frame->data, staging, "default");
}

void view_close(void *state, tine_frame *frame) {
    (void)frame;
    view *it = state;
    clear_scenery(it);
    tine_draw_list_destroy(it->staging_list);
}

void view_begin(void *state, tine_frame *frame) {
    (void)frame;
    view *it = state;
    clear_scenery(it);
    bool again = it->show.ended;
    memset(&it->show, 0, sizeof it->show);
    it->show.ended = raid_of(it)->phase == OVER;
    it->show.until_debris = it->style.collapse.first_interval;
    lay_out_chambers(it);
    recall_lessons(it, again);
}

void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)player;
    view *it = state;
    tine_hands_input(&it->show.player, frame, raid_of(it)->hero, input);
}

static void run_timers(show *now, const notice_look *look, float seconds) {
    tine_count_down(&now->whiteout, look->whiteout_seconds, seconds);
    tine_count_down(&now->fright, look->fright_seconds, seconds);
    tine_count_down(&now->haul_pulse, look->pulse_seconds, seconds);
    tine_count_down(&now->caption_life, look->caption_seconds, seconds);
}

void view_draw(void *state, tine_frame *frame) {
    view *it = state;
    it->clock += frame->world_seconds;
    run_timers(&it->show, &it->style.notices, frame->world_seconds);
    if (shows_tableau(it))
        stage_tableau(it);
    else
        tine_hands_draw(&it->show.player, frame, raid_of(it)->hero);
    find_place(it);
    choose_environment(it);
    play_backdrop(it);
    draw_places(it);
    if (shows_tableau(it)) {
        draw_tableau(it);
        return;
    }

    draw_contact_shadows(it);
    draw_fires(it);
    draw_fittings(it);
    draw_gate(it);
    draw_guardians(it);
    draw_signs(it);
    draw_things(it);
    draw_collapse(it);
    tine_popups_draw(&it->show.popups, frame, it->style.notices.popup_size, it->style.notices.popup_seconds);
    if (in_headset(it))
        frame->shake = (tine_shake){0};
}
