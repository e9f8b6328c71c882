// The HUD's layout, and its data.
#include "parts.h"

enum { MARGIN = 10, TOP_BAR_HEIGHT = 46, BOTTOM_BAR_HEIGHT = 108, BUILD_BAR_WIDTH = 690, WAVE_PANEL_WIDTH = 558 };
enum { OUTLOOK_TICKS = 400 }; // in a frame

#define ICON(member, what) TINE_FIELD(hud_look, member, .required = true, .help = (what))

static const tine_field hud_look_fields[] = {
    ICON(heart, "Lives."),
    ICON(coin, "Gold."),
    ICON(flag, "The wave."),
    ICON(crown, "A boss."),
    ICON(star, "A rank."),
    ICON(eye, "The forecast."),
    ICON(menu, "The pause menu."),
    TINE_LIST(hud_look, speeds, speed_count, .required = true, .help = "Stopped, 1x, 2x and 4x."),
    ICON(upgrade, "Upgrading."),
    ICON(sell, "Selling."),
    ICON(target, "A tower's aim."),
    ICON(damage, "A tower's damage."),
    ICON(rate, "A tower's rate of fire."),
    ICON(range, "A tower's range."),
    ICON(weak, "More damage."),
    ICON(armoured, "Less damage."),
    ICON(immune, "No damage."),
    ICON(cross, "A refusal."),
};
const tine_type hud_look_type = TINE_TYPE(hud_look, TINE_DEFINITION, "hud_looks", hud_look_fields);

static const tine_field lesson_fields[] = {
    TINE_FIELD(lesson, wave, .min = 1, .max = 1000, .help = "It shows before this wave."),
    TINE_FIELD(lesson, until, .choices = TINE_CHOICES("wave", "picking", "built", "upgraded", "safe"),
               .help = "What ends it."),
    TINE_FIELD(lesson, action, .type = &tine_action_type, .help = "The key that it shows."),
    TINE_FIELD(lesson, text, .required = true, .help = "What it says."),
};
const tine_type lesson_type = TINE_TYPE(lesson, TINE_DEFINITION, "lessons", lesson_fields);

void hud_open(hud *it, tine_frame *frame) {
    static const hud_look no_icons;
    const hud_look *icons = TINE_DEF(frame->data, hud_look, tine_data_find(frame->data, &hud_look_type, "default"));
    *it = (hud){frame, scene_open(frame), .icons = icons ? icons : &no_icons};
}

void hud_begin(hud *it) {
    const map *land = map_of(it->frame->world);
    bool same_game =
        it->showing == it->frame->showing && it->showing != TINE_SHOWING_TITLE && tine_now(it->frame->world) > 0;
    outlook_forget(&it->outlook);
    *it = (hud){it->frame,
                it->scene,
                it->icons,
                .lens = same_game ? it->lens : (lens){0},
                .showing = it->frame->showing,
                .speed = 1,
                .marks = {.x = map_width(land) / 2, .y = land->row_count / 2}};
    scene_begin(it->scene, it->frame);
}

// At speed, the time to build against a dangerous wave would be gone before the player had read of it.
static void slow_down_for_danger(hud *it) {
    const match *state = TINE_STATE_OF(it->frame->world, match);
    const prophecy *foreseen = outlook_on(&it->outlook, it->frame->world);
    if (state->phase != BUILDING) {
        it->speed = it->held_speed > it->speed ? it->held_speed : it->speed;
        it->held_speed = 0;
    } else if (foreseen && foreseen->lives < state->lives && it->warned_of != state->number) {
        it->warned_of = state->number;
        it->held_speed = it->speed;
        it->speed = 1;
    }
}

void hud_show(hud *it) {
    tine_frame *frame = it->frame;
    tine_rect screen = tine_rect_inset(tine_ui_screen(frame->ui), MARGIN, MARGIN);
    show_top_bar(it, tine_rect_cut_top(&screen, tine_ui_touchable(frame->ui, TOP_BAR_HEIGHT)));
    show_banner(it, screen);
    if (frame->showing == TINE_SHOWING_REPLAY)
        return;
    outlook_follow(&it->outlook, frame->world, OUTLOOK_TICKS);
    slow_down_for_danger(it);
    steer_cursor(it);
    if (TINE_STATE_OF(frame->world, tine_standing)->outcome != TINE_RUNNING) {
        it->stopped = it->forecast_open = false;
        it->speed = 1;
        frame->speed = 1;
        return;
    }
    tine_rect bar = tine_rect_anchor(tine_rect_cut_bottom(&screen, grown(it, BOTTOM_BAR_HEIGHT)), TINE_CENTER,
                                     BUILD_BAR_WIDTH + 12 + WAVE_PANEL_WIDTH, INFINITY);
    show_lesson(it, screen);
    show_wave_panel(it, tine_rect_cut_right(&bar, WAVE_PANEL_WIDTH));
    if (tine_alive(frame->world, it->marks.selected))
        show_tower_panel(it, tine_rect_cut_left(&bar, BUILD_BAR_WIDTH));
    else
        show_build_cards(it, tine_rect_cut_left(&bar, BUILD_BAR_WIDTH));
    show_cursor_tag(it);
    it->forecast_open &= frame->in_control;
    if (it->forecast_open)
        show_forecast(it);
    frame->speed = it->stopped || it->forecast_open ? 0 : (float)(1 << (it->speed - 1));
}
