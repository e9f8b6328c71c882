// What tells the player how things stand: the top bar, banners and lessons.
#include <stdio.h>

#include "parts.h"

static const float banner_seconds = 2.6f;

static void show_counter(hud *it, tine_rect *bar, float width, tine_image_ref icon, tine_color color,
                         const char *text) {
    tine_rect plate = tine_rect_anchor(tine_rect_cut_left(bar, width), TINE_TOP, width, 46);
    tine_rect_cut_left(bar, 8);
    tine_ui_block(it->frame->ui, plate);
    paint_figure(it, tine_rect_inset(paint_plate(it, plate), 0, 1), icon, color, text);
}

static void next_speed(hud *it) {
    it->speed = it->stopped ? it->speed : it->speed % (SPEED_STEPS - 1) + 1;
    it->stopped = false;
}

// A phone has room for two buttons, of which one goes through the speeds.
static void show_speeds_for_fingers(hud *it, tine_rect row) {
    tine_ui *ui = it->frame->ui;
    it->stopped ^= tine_ui_button(
        ui, tine_rect_cell(row, 2, 1, 0, 6),
        &(tine_button){
            .id = "Stop time", .icon = it->icons->speeds[0], .primary = it->stopped, .selected = it->stopped});
    if (tine_ui_button(ui, tine_rect_cell(row, 2, 1, 1, 6),
                       &(tine_button){tine_say("%d\u00d7", 1 << (it->speed - 1)).text, .id = "Speed"}))
        next_speed(it);
}

static void show_speeds(hud *it, tine_rect *bar) {
    tine_ui *ui = it->frame->ui;
    tine_ui_key_cap(ui, tine_rect_inset(tine_rect_cut_right(bar, 46), 0, 11), "speed", TINE_LEFT);
    tine_rect row = tine_rect_inset(tine_rect_cut_right(bar, 220), 6, 0);
    tine_ui_key_cap(ui, tine_rect_inset(tine_rect_cut_right(bar, 60), 0, 11), "hold", TINE_RIGHT);
    const char *names[SPEED_STEPS] = {"Stop time", "1x speed", "2x speed", "4x speed"};
    for (int32_t step = 0; step < SPEED_STEPS; step++) {
        bool current = step == (it->stopped ? 0 : it->speed);
        tine_button button = {.id = names[step],
                              .tooltip = names[step],
                              .icon = it->icons->speeds[step],
                              .primary = current,
                              .selected = current};
        if (tine_ui_button(ui, tine_rect_cell(row, SPEED_STEPS, 1, step, 4), &button)) {
            it->stopped = step == 0 && !it->stopped;
            it->speed = step ? step : it->speed;
        }
    }
}

static void show_controls(hud *it, tine_rect *bar) {
    tine_ui *ui = it->frame->ui;
    if (tine_ui_button(ui, tine_rect_cut_right(bar, tine_ui_touchable(ui, 52)),
                       &(tine_button){.id = "menu", .icon = it->icons->menu}))
        it->frame->pause_asked = true;
    tine_rect_cut_right(bar, 12);
    if (on_phone(it))
        show_speeds_for_fingers(it, tine_rect_cut_right(bar, 2 * bar->height + 6));
    else
        show_speeds(it, bar);
    if (pressed(it, "speed"))
        next_speed(it);
    it->stopped ^= pressed(it, "hold");
    if (pressed(it, "speed") || pressed(it, "hold"))
        tine_audio_play(it->frame->audio, tine_ui_theme(ui)->move_cue);
}

void show_top_bar(hud *it, tine_rect bar) {
    tine_frame *frame = it->frame;
    const match *state = TINE_STATE_OF(frame->world, match);
    const tine_theme *theme = tine_ui_theme(frame->ui);
    it->hurt = tine_max(it->hurt - frame->seconds * 2, 0);
    float shudder = frame->settings->reduce_shake ? 0 : 5 * it->hurt * tine_sin(it->hurt * 25);
    tine_rect lives = tine_rect_move(tine_rect_cut_left(&bar, 106), shudder, 0);
    show_counter(it, &lives, 98, it->icons->heart, theme->bad, tine_say("%d", state->lives).text);
    float gold = tine_ui_ease(frame->ui, "gold", (float)state->money, 14);
    show_counter(it, &bar, 122, it->icons->coin, theme->accent, tine_say("%.0f", (double)gold).text);
    int32_t waves = TINE_SETUP(frame->world, setup)->waves;
    show_counter(it, &bar, 146, it->icons->flag, theme->good,
                 state->endless ? tine_say("%d", state->number).text : tine_say("%d / %d", state->number, waves).text);
    if (tine_outcome_of(frame->world) != TINE_RUNNING)
        return;
    if (frame->showing == TINE_SHOWING_PLAY)
        show_controls(it, &bar);
    if (!show_boss(it, bar))
        show_outlook(it, bar);
}

static void raise_banner(hud *it, const char *text, const char *detail) {
    snprintf(it->banner, sizeof it->banner, "%.*s", (int)sizeof it->banner - 1, text);
    snprintf(it->banner_detail, sizeof it->banner_detail, "%.*s", (int)sizeof it->banner_detail - 1, detail);
    it->banner_age = 0;
}

void view_react(void *state, tine_frame *frame) {
    hud *it = state;
    const tine_world *world = frame->world;
    const match *now = TINE_STATE_OF(world, match);
    TINE_EACH_EVENT (world, happening, event) {
        const enemy_look *look = event->what == ENEMY_ENTERED ? look_of_enemy(frame->data, event->kind) : NULL;
        const enemy_look *closer =
            event->what == WAVE_CHOSEN ? look_of_enemy(frame->data, now->wave.enemies[now->wave.count - 1]) : NULL;
        bool last = now->number == TINE_SETUP(world, setup)->waves;
        if (event->what == WAVE_STARTED)
            raise_banner(it, last ? "The last wave" : tine_say("Wave %d", now->number).text, "");
        else if (event->what == WAVE_CLEARED && last)
            raise_banner(it, "The keep stands!", "");
        else if (event->what == WAVE_CLEARED)
            raise_banner(it, now->wave_leaks ? "Wave survived" : "Wave defeated!",
                         tine_say("+%d gold", event->amount).text);
        else if (closer && closer->boss)
            raise_banner(it, "A boss draws near", closer->title);
        else if (look && look->boss)
            raise_banner(it, look->title, look->blurb);
        else if (event->what == ENEMY_LEAKED)
            it->hurt = 1;
    }
    scene_react(it->scene, frame);
}

void show_banner(hud *it, tine_rect below_top_bar) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    if (it->stopped)
        tine_paint_text(ui, tine_rect_move(tine_rect_anchor(below_top_bar, TINE_BOTTOM, 800, 36), 0, -grown(it, 132)),
                        "Time is stopped. You can still build.",
                        &(tine_text_style){22, .outline = theme->shade, .anchor = TINE_CENTER, .heading = true});
    it->banner_age += it->frame->seconds;
    float shown = tine_smoothstep(0, 0.2f, it->banner_age) *
                  (1 - tine_smoothstep(banner_seconds - 0.5f, banner_seconds, it->banner_age));
    if (!it->banner[0] || shown == 0)
        return;
    tine_rect rect = tine_rect_move(tine_rect_anchor(below_top_bar, TINE_TOP, 800, 88), 0, 14 * shown - 8);
    tine_text_style style = {44,
                             tine_color_fade(theme->text, shown),
                             tine_color_fade(theme->accent, shown),
                             tine_color_fade(theme->shade, shown),
                             TINE_CENTER,
                             .heading = true,
                             .bold = true};
    tine_paint_text(ui, tine_rect_cut_top(&rect, 58), it->banner, &style);
    style = (tine_text_style){21, style.color, .outline = style.outline, .anchor = TINE_CENTER, .heading = true};
    tine_paint_text(ui, rect, it->banner_detail, &style);
}

static bool is_done(const hud *it, const lesson *step) {
    const tine_world *world = it->frame->world;
    const prophecy *foreseen = outlook_on(&it->outlook, world);
    bool any_upgraded = false;
    TINE_EACH (world, tower, built, entity)
        any_upgraded |= built->level > 1;
    switch (step->until) {
    case UNTIL_PICKING: return it->marks.placing.id || TINE_COUNT(world, tower) > 0;
    case UNTIL_BUILT: return TINE_COUNT(world, tower) > 0;
    case UNTIL_SAFE: return foreseen && foreseen->lives == TINE_STATE_OF(world, match)->lives;
    case UNTIL_UPGRADED: return any_upgraded;
    default: return false;
    }
}

// A free cell with much road around it, early on the way, so that the first fight comes soon.
static void hint_at_a_bend(hud *it) {
    const map *land = map_of(it->frame->world);
    float most = 0;
    for (int32_t y = 0; y < land->row_count; y++) {
        for (int32_t x = 0; x < map_width(land); x++) {
            float road =
                -0.3f * tine_vec3_distance(road_of(it->frame->world)->points[0], (tine_vec3){(float)x, 0, (float)y});
            for (int32_t near = 0; near < 25 && map_cell(land, x, y) == OPEN_GROUND; near++)
                road += map_cell(land, x + near % 5 - 2, y + near / 5 - 2) == ROAD ? 1.0f : 0;
            if (road > most) {
                most = road;
                it->marks.hint_x = x;
                it->marks.hint_y = y;
            }
        }
    }
    it->marks.has_hint = most > 0;
}

void show_lesson(hud *it, tine_rect below_top_bar) {
    const tine_frame *frame = it->frame;
    const match *state = TINE_STATE_OF(frame->world, match);
    const lesson *step = NULL;
    for (int32_t i = tine_data_count(frame->data, &lesson_type) - 1; i >= 0; i--) {
        const lesson *candidate = TINE_DEF(frame->data, lesson, tine_data_at(frame->data, &lesson_type, i));
        if (candidate->wave == state->number && state->phase == BUILDING && !is_done(it, candidate))
            step = candidate;
    }
    it->marks.has_hint = false;
    if (!step || !frame->in_control)
        return;
    if (step->until == UNTIL_BUILT)
        hint_at_a_bend(it);
    it->banner[0] = '\0';
    tine_text_style style = {19, .anchor = TINE_CENTER, .wrap = true};
    tine_vec2 size = tine_measure_text(frame->ui, 900, step->text, &style);
    const char *action = step->action.id && !by_finger(it) ? tine_data_name(frame->data, step->action.id) : NULL;
    float cap =
        action ? tine_measure_text(frame->ui, 200, tine_action_prompt(frame->controls, 0, action), &style).x + 30 : 0;
    tine_rect plate = tine_rect_anchor(tine_rect_inset(below_top_bar, 0, 6), TINE_TOP, size.x + cap + 40, size.y + 22);
    tine_rect room = paint_plate(it, plate);
    if (action)
        tine_ui_key_cap(frame->ui, tine_rect_anchor(tine_rect_cut_right(&room, cap), TINE_CENTER, cap, 26), action,
                        TINE_CENTER);
    tine_paint_text(frame->ui, room, step->text, &style);
}
