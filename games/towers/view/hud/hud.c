// The HUD's layout.
#include "parts.h"

enum { MARGIN = 10, TOP_BAR_HEIGHT = 46, BOTTOM_BAR_HEIGHT = 108, BUILD_BAR_WIDTH = 690, WAVE_PANEL_WIDTH = 558 };
enum { OUTLOOK_TICKS = 400 }; // in a frame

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

void view_hud(void *state, tine_frame *frame) {
    hud *it = state;
    tine_rect screen = tine_rect_inset(tine_ui_screen(frame->ui), MARGIN, MARGIN);
    show_top_bar(it, tine_rect_cut_top(&screen, tine_ui_touchable(frame->ui, TOP_BAR_HEIGHT)));
    show_banner(it, screen);
    if (frame->showing == TINE_SHOWING_REPLAY)
        return;
    outlook_follow(&it->outlook, frame->world, OUTLOOK_TICKS);
    slow_down_for_danger(it);
    steer_cursor(it);
    if (tine_outcome_of(frame->world) != TINE_RUNNING) {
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
