// What the HUD has to say: the objective, lessons, the titles of areas, and what has been found.
#include "hud.h"

static const float learnt_time = 0.7f;

static tine_words objective_of(const tine_world *world) {
    const quest *state = TINE_STATE_OF(world, quest);
    tine_entity lever = fixture_in(world, LEVER, state->area);
    if (lesson_now(world))
        return tine_say("Lesson %d of %d", state->lesson + 1, TINE_SETUP(world, setup)->lesson_count);
    if (the_boss(world).generation)
        return tine_say("Defeat the king");
    if (!state->cleared)
        return tine_say("Enemies left: %d", foes_left(world));
    if (!fixture_in(world, GATE, state->area).generation)
        return tine_say("The keep is yours");
    return tine_say("%s", lever.generation && !is_on(world, lever) ? "Pull the lever" : "Go through the gate");
}

void show_objective(const view *it, tine_rect corner) {
    const tine_world *world = it->frame->world;
    tine_rect scroll = tine_rect_move(tine_rect_anchor(corner, TINE_RIGHT, grown(it, 226), grown(it, 58)), -6, -2);
    bool onward = lesson_now(world) || TINE_STATE_OF(world, quest)->cleared;
    paint_scroll(it, scroll);
    scroll = tine_rect_inset(scroll, 14, 4);
    tine_paint_image(it->frame->ui, tine_rect_inset(tine_rect_cut_left(&scroll, 34), 2, 2),
                     onward ? it->style.icons.way : it->style.icons.foe, tine_ui_theme(it->frame->ui)->panel);
    tine_rect_cut_left(&scroll, 8);
    paint_ink(it, tine_rect_cut_top(&scroll, scroll.height * 0.54f), area_now(world)->title,
              (tine_text_style){21, .heading = true});
    paint_ink(it, scroll, objective_of(world).text, (tine_text_style){.size = 16});
}

// The scroll rolls up on a lesson that is learnt, and unrolls on the next.
void show_lesson(view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const lesson *taught = lesson_now(frame->world);
    tine_count_down(&it->show.learnt, learnt_time, frame->seconds);
    if (!taught)
        return;
    float between_the_pouches = room.width - 2 * grown(it, 185);
    tine_rect scroll =
        tine_rect_anchor(room, TINE_BOTTOM, tine_min(grown(it, 660), between_the_pouches), grown(it, 78));
    float open = tine_smoothstep(0.5f, 0, it->show.learnt);
    tine_rect unrolled =
        tine_rect_anchor(scroll, TINE_CENTER, tine_lerp(scroll.height, scroll.width, open), scroll.height);
    paint_scroll(it, unrolled);
    if (open == 0) {
        tine_paint_image(frame->ui, tine_rect_inset(unrolled, 16, 16), it->style.icons.done,
                         tine_ui_theme(frame->ui)->panel);
        return;
    }
    tine_paint_push_clip(frame->ui, tine_rect_inset(unrolled, 6, 0));
    scroll = tine_rect_inset(scroll, 22, 6);
    tine_rect heading = tine_rect_cut_top(&scroll, scroll.height * 0.55f);
    for (int32_t i = taught->action_count - 1; i >= 0; i--) {
        if (i < taught->label_count) {
            tine_text_style style = {.size = 18};
            float width = tine_measure_text(frame->ui, heading.width, taught->labels[i], &style).x;
            paint_ink(it, tine_rect_cut_right(&heading, width + 1), taught->labels[i], style);
            tine_rect_cut_right(&heading, 6);
        }
        tine_rect cap = tine_ui_key_cap(frame->ui, tine_rect_inset(heading, 0, 4), taught->actions[i], TINE_RIGHT);
        tine_rect_cut_right(&heading, cap.width + 18);
    }
    paint_ink(it, heading, taught->title, (tine_text_style){27, .heading = true});
    paint_ink(it, scroll, taught->text, (tine_text_style){18, .wrap = true});
    tine_paint_pop_clip(frame->ui);
}

void show_banner(view *it, tine_rect room) {
    banner *news = &it->show.banner;
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_count_down(&news->life, it->style.banner_time, it->frame->world_seconds);
    float strength = tine_smoothstep(1, 0.88f, news->life) * tine_smoothstep(0, 0.2f, news->life);
    if (strength <= 0)
        return;
    tine_rect plate = tine_rect_anchor(tine_rect_inset(room, 0, 14), TINE_TOP, 760, grown(it, 112));
    tine_color gold = tine_color_fade(theme->accent, strength), clear = tine_color_fade(gold, 0);
    tine_paint_box(ui, tine_rect_inset(plate, 120, 12),
                   &(tine_box){tine_color_fade(theme->shade, 0.5f * strength), .radius = 40, .blur = 70});
    paint_heading(it, tine_rect_cut_top(&plate, plate.height * 0.6f), news->title.text, 52,
                  tine_color_fade(theme->text, strength), TINE_CENTER);
    tine_rect rule = tine_rect_anchor(tine_rect_cut_top(&plate, 12), TINE_CENTER, 560 * strength, 2);
    tine_vec2 middle = tine_rect_center(rule);
    tine_paint_box(ui, tine_rect_cut_left(&rule, rule.width / 2),
                   &(tine_box){clear, gold, .gradient = TINE_GRADIENT_RIGHT});
    tine_paint_box(ui, rule, &(tine_box){gold, clear, .gradient = TINE_GRADIENT_RIGHT});
    paint_gem(it, middle, 11, gold);
    paint_heading(it, plate, news->detail.text, 21, gold, TINE_CENTER);
}

void show_toasts(view *it, tine_rect room) {
    tine_ui *ui = it->frame->ui;
    tine_rect_cut_bottom(&room, 30);
    for (toast *each = it->show.toasts; each < it->show.toasts + MAX_TOASTS; each++) {
        tine_count_down(&each->life, it->style.toast_time, it->frame->world_seconds);
        if (each->life <= 0)
            return;
        const tine_item *item = TINE_DEF(it->frame->data, tine_item, each->item);
        float in = tine_smoothstep(1, 0.95f, each->life) * tine_smoothstep(0, 0.06f, each->life);
        tine_rect row =
            tine_rect_anchor(tine_rect_cut_bottom(&room, grown(it, 46)), TINE_RIGHT, grown(it, 230), grown(it, 40));
        tine_paint_push_clip(
            ui, tine_rect_anchor(tine_rect_inset(row, -6, -6), TINE_RIGHT, (row.width + 12) * in, INFINITY));
        paint_plaque(it, row, 8);
        row = tine_rect_inset(row, 10, 3);
        tine_ui_item_icon(ui, tine_rect_cut_left(&row, row.height), each->item);
        if (each->count > 1)
            paint_heading(it, tine_rect_cut_right(&row, 48), tine_say("+%d", each->count).text, 19,
                          tine_ui_theme(ui)->accent, TINE_RIGHT);
        tine_paint_text(ui, tine_rect_inset(row, 8, 0), item->title, &(tine_text_style){19, .heading = true});
        tine_paint_pop_clip(ui);
    }
}
