// The HUD's layout, and its top row: health, the dash, enemies, rooms and score.
#include "hud.h"

enum { MARGIN = 14, GAP = 8, ROW = 46, BELT = 66, HEALTH_CELLS = 10, WIDEST = 1700 };
enum { UPGRADES_WIDTH = 250 };

static void show_health(const view *it, tine_rect plate) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    bool low = is_low_on_health(it);
    tine_color color = low ? tine_color_mix(theme->bad, TINE_WHITE, 0.35f * pulse(it, 7)) : theme->good;
    paint_plate(it, plate, low ? theme->bad : theme->accent);
    if (low) {
        tine_rect tag = {plate.x, plate.y + plate.height, grown(it, 130), grown(it, 26)};
        tine_paint_box(ui, tag, &(tine_box){.fill = theme->bad});
        paint_heading(it, tag, "LOW HEALTH", 17, theme->well, TINE_CENTER);
    }
    tine_rect room = tine_rect_move(tine_rect_inset(plate, 11, 10), 0, -1);
    tine_paint_image(ui, tine_rect_cut_left(&room, room.height), low ? it->style.icons.warning : it->style.icons.health,
                     color);
    float left = tine_health_left(TINE_GET(it->frame->world, hero_of(it), tine_health));
    paint_heading(it, tine_rect_inset(tine_rect_cut_right(&room, 48), 0, -6), tine_say("%.0f", ceil((double)left)).text,
                  26, theme->text, TINE_RIGHT);
    float share = health_share(it), ghost = tine_ui_ease(ui, "health", share, 2.5f);
    for (int32_t i = 0; i < HEALTH_CELLS; i++) {
        tine_rect cell = tine_rect_cell(tine_rect_inset(room, 8, 3), HEALTH_CELLS, 1, i, 3);
        const float fills[] = {1, ghost * HEALTH_CELLS - (float)i, share * HEALTH_CELLS - (float)i};
        const tine_color colors[] = {theme->button, theme->text, color};
        for (int32_t layer = 0; layer < TINE_LENGTH(fills); layer++)
            if (fills[layer] > 0.02f)
                tine_paint_box(ui, tine_rect_anchor(cell, TINE_LEFT, cell.width * fills[layer], cell.height),
                               &(tine_box){colors[layer], .radius = 1.5f});
    }
}

static void show_dash(const view *it, tine_rect room) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    float ready = tine_dash_readiness(it->frame->world, TINE_GET(it->frame->world, hero_of(it), tine_dash));
    tine_rect dial = tine_rect_cut_left(&room, room.height);
    tine_vec2 middle = tine_rect_center(dial);
    float radius = dial.height / 2, swell = tine_ui_ease(ui, "dash", ready >= 1 ? 1.0f : 0.0f, 18);
    tine_paint_circle(ui, middle, radius, tine_color_fade(theme->well, 0.92f));
    tine_paint_arc(ui, middle, radius - 3, 4, 0, 2 * TINE_PI, theme->button);
    if (ready > 0)
        tine_paint_arc(ui, middle, radius - 3, 4, 0, 2 * TINE_PI * ready, ready >= 1 ? theme->accent : theme->text_dim);
    tine_paint_image(ui, tine_rect_inset(dial, 14 - 4 * swell, 14 - 4 * swell), it->style.icons.dash,
                     tine_color_mix(theme->button, theme->accent, swell));
    if (it->frame->showing == TINE_SHOWING_PLAY)
        tine_ui_key_cap(ui, tine_rect_inset(room, 5, (room.height - 22) / 2), "dash", TINE_LEFT);
}

static void paint_figure(const view *it, tine_rect room, tine_image_ref icon, tine_color color, const char *text) {
    tine_rect square = tine_rect_cut_left(&room, room.height);
    tine_paint_image(it->frame->ui, tine_rect_inset(square, 3, 3), icon, color);
    paint_heading(it, tine_rect_inset(room, 4, -2), text, 23, tine_ui_theme(it->frame->ui)->text, TINE_LEFT);
}

static void show_foes_left(const view *it, tine_rect plate) {
    const tine_world *world = it->frame->world;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    int32_t left = foes_to_come(world) + foes_in_room(world);
    paint_plate(it, plate, left ? theme->bad : theme->good);
    tine_rect room = tine_rect_move(tine_rect_inset(plate, 10, 8), 0, -1);
    paint_figure(it, tine_rect_cut_right(&room, grown(it, 96)), left ? it->style.icons.foe : it->style.icons.done,
                 left ? theme->bad : theme->good, left ? tine_say("%d", left).text : "Clear");
    tine_rect_cut_right(&room, GAP);
    paint_heading(it, room, layout_at(world, hero_cell(world))->title, 18, theme->text_dim, TINE_LEFT);
}

static void show_standing(const view *it, tine_rect plate) {
    const tine_world *world = it->frame->world;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    const run *state = TINE_STATE_OF(world, run);
    paint_plate(it, plate, theme->accent);
    tine_rect room = tine_rect_move(tine_rect_inset(plate, 8, 8), 0, -1);
    tine_words rooms = state->endless ? tine_say("%d", state->rooms_cleared)
                                      : tine_say("%d/%d", state->rooms_cleared, TINE_SETUP(world, setup)->rooms_to_win);
    float score = tine_ui_ease(it->frame->ui, "score", (float)TINE_STATE_OF(world, tine_standing)->score, 12);
    paint_figure(it, tine_rect_cut_left(&room, room.width / 2), it->style.icons.door, theme->accent, rooms.text);
    paint_figure(it, room, it->style.icons.score, theme->accent, tine_say("%.0f", (double)score).text);
}

void view_hud(void *state, tine_frame *frame) {
    view *it = state;
    tine_rect screen = tine_frame_hud_room(frame, WIDEST, (tine_vec2){MARGIN, MARGIN});
    show_danger_at_the_edges(it);
    show_arrows(it);

    tine_rect top = tine_rect_cut_top(&screen, grown(it, ROW));
    tine_rect middle = tine_rect_anchor(top, TINE_CENTER, grown(it, 250), top.height);
    show_foes_left(it, middle);
    tine_rect corner = tine_rect_cut_right(&top, grown(it, 220));
    show_standing(it, corner);
    show_health(it, tine_rect_cut_left(&top, 280));
    tine_rect_cut_left(&top, GAP);
    show_dash(it, tine_rect_cut_left(&top, middle.x - top.x));
    show_belt(it, tine_rect_cut_bottom(&screen, grown(it, BELT)));

    tine_rect below = tine_rect_inset(screen, 0, GAP);
    show_upgrades(it, tine_rect_move(below, 0, is_low_on_health(it) ? grown(it, 26) : 0));
    if (show_boss(it,
                  tine_rect_anchor(below, TINE_TOP, tine_min(560, below.width - 2 * UPGRADES_WIDTH), grown(it, 38))))
        tine_rect_cut_top(&screen, grown(it, 38) + GAP);
    if (frame->in_control && tine_action_held(frame->controls, 0, "map")) {
        // Play goes on, so the room shows through.
        tine_rect sheet = tine_rect_anchor(screen, TINE_CENTER, 860, 540);
        tine_paint_box(frame->ui, sheet,
                       &(tine_box){tine_color_fade(tine_ui_theme(frame->ui)->well, 0.74f), .radius = 4, .border = 2,
                                   .border_color = tine_ui_theme(frame->ui)->accent});
        show_map(it, sheet, 112);
        it->show.feats[SAW_MAP] = true;
    } else {
        tine_rect inset = tine_rect_anchor(below, TINE_TOP_RIGHT, 164, 124);
        paint_plate(it, inset, tine_ui_theme(frame->ui)->button);
        show_map(it, inset, 38);
        show_chain(it, (tine_rect){inset.x, inset.y + inset.height + GAP, inset.width, grown(it, 40)});
        show_banner(it, screen);
        show_lesson(it, screen);
    }
    show_crosshair(it);
}
