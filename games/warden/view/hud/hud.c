// The HUD's layout, and what covers the whole picture.
#include "hud.h"

enum { MARGIN = 22, BELT = 78, WIDEST = 1700 };

static const float wound_time = 0.5f, waking_time = 0.6f;

static void show_wounds(view *it) {
    tine_count_down(&it->show.wound, wound_time, it->frame->seconds);
    bool low = health_share(it, hero_of(it)) <= it->style.low_health;
    float strength = tine_max(0.6f * flash_strength(it) * it->show.wound, low ? 0.25f : 0);
    tine_ui_edge_glow(it->frame->ui, (tine_vec2){130, 0}, tine_color_fade(it->style.colors.danger, strength));
}

// The picture darkens before the hero is carried back to the shrine, and clears after.
static void show_knock_out(view *it) {
    const tine_world *world = it->frame->world;
    const quest *state = TINE_STATE_OF(world, quest);
    tine_count_down(&it->show.darkness, waking_time, it->frame->seconds);
    float darkness = it->show.darkness;
    if (tine_is_dead(world, hero_of(it)) && state->lives > 0) {
        float lain = (float)state->pause_ticks * tine_tick_seconds(world);
        darkness = tine_smoothstep(waking_time, 0, TINE_SETUP(world, setup)->down_seconds - lain);
        paint_heading(it, tine_rect_inset(tine_ui_screen(it->frame->ui), 0, 200), "Knocked out", 56,
                      tine_ui_theme(it->frame->ui)->text, TINE_TOP);
    }
    if (darkness > 0 && it->frame->world_seconds > 0)
        tine_ui_fade(it->frame->ui, darkness);
}

static void show_bag(view *it) {
    bool was_open = it->show.bag_open;
    tine_frame_inventory(it->frame, &it->show.bag_open, hero_of(it), "inventory");
    it->show.new_gear &= !it->show.bag_open;
    if (was_open != it->show.bag_open)
        flourish_at(it, was_open ? it->style.moments.bag_closed : it->style.moments.bag_opened,
                    tine_frame_position(it->frame, hero_of(it)));
}

static void show_overlay(view *it) {
    tine_frame *frame = it->frame;
    tine_rect screen = tine_frame_hud_room(frame, WIDEST, (tine_vec2){MARGIN, MARGIN});
    show_wounds(it);
    show_marks(it);
    show_crosshair(it);
    tine_rect top = tine_rect_cut_top(&screen, grown(it, 72));
    show_vitals(it, top);
    show_objective(it, top);
    show_banner(it, screen);
    show_boss(it, screen);
    show_lesson(it, screen);
    show_belt(it, tine_rect_cut_bottom(&screen, grown(it, BELT)));
    show_toasts(it, screen);
    tine_frame_prompt(frame, hero_of(it), "interact");
    show_knock_out(it);
}

void view_hud(void *state, tine_frame *frame) {
    view *it = state;
    place_camera(it);
    if (!tine_ui_has_keys(frame->ui) && tine_action_pressed(frame->controls, TINE_ANY_PLAYER, "explain")) {
        it->explaining = !it->explaining;
        tine_ui_toast(frame->ui, it->explaining ? "Showing what enemies think" : "Hiding what enemies think");
    }
    if (!it->show.bag_open && it->show.outcome == TINE_RUNNING)
        show_overlay(it);
    show_bag(it);
}
