// The coming wave, and the director's forecast behind it.
#include "parts.h"

enum { SQUAD_WIDTH = 92, CANDIDATE_WIDTH = 150, FORECAST_ROW = 41 };

static void paint_weaknesses(hud *it, tine_rect row, const enemy_kind *kind) {
    const tine_element *element = TINE_DEF(it->frame->data, tine_element, kind->element);
    float icons = row.height * (float)element->weak_count;
    row = tine_rect_anchor(row, TINE_CENTER, icons + grown(it, 38), row.height);
    tine_rect marks = tine_rect_cut_right(&row, icons);
    for (int32_t i = 0; i < element->weak_count; i++)
        paint_element(it, tine_rect_cell(marks, element->weak_count, 1, i, 0), element->weak_to[i]);
    if (element->weak_count > 0)
        paint_note(it, row, "Fears", 14, TINE_LEFT);
}

static tine_words describe_enemy(const hud *it, tine_ref kind) {
    const tine_data *data = it->frame->data;
    const enemy_kind *stats = TINE_DEF(data, enemy_kind, kind);
    const tine_element *element = TINE_DEF(data, tine_element, stats->element);
    tine_words weak = tine_say("%s", "");
    for (int32_t i = 0; i < element->weak_count; i++)
        weak =
            tine_say("%.100s%s%s%s", weak.text, i ? " and " : "\nWeak to ",
                     look_of_element(data, element->weak_to[i])->title, i + 1 == element->weak_count ? " towers." : "");
    return tine_say("%s, %.0f health\n%s%.60s", look_of_enemy(data, kind)->title,
                    (double)(stats->health * TINE_STATE_OF(it->frame->world, match)->toughness),
                    look_of_enemy(data, kind)->blurb, weak.text);
}

// The portrait, with the count at its feet.
static void paint_squad(hud *it, tine_rect rect, const struct squad *squad) {
    float side = tine_min(rect.height, rect.width * 0.78f);
    tine_rect picture = tine_rect_anchor(rect, TINE_BOTTOM_LEFT, side, side);
    paint_enemy(it, picture, squad->kind);
    tine_rect_cut_left(&rect, picture.width * 0.72f);
    tine_paint_text(it->frame->ui, rect, tine_say("\u00d7%d", squad->count).text,
                    &(tine_text_style){17, .outline = tine_ui_theme(it->frame->ui)->shade, .anchor = TINE_BOTTOM_LEFT,
                                       .heading = true});
}

static void show_squads(hud *it, tine_rect room, const wave *group) {
    tally all = tally_of(it->frame->data, group);
    if (all.count == 1) {
        tine_rect words = tine_rect_inset(tine_rect_cut_right(&room, room.width - SQUAD_WIDTH), 6, 4);
        paint_heading(it, tine_rect_cut_top(&words, words.height * 0.38f), all.squads[0].title, 19,
                      tine_ui_theme(it->frame->ui)->text, TINE_LEFT);
        paint_note(it, words, look_of_enemy(it->frame->data, all.squads[0].kind)->blurb, 15, TINE_TOP_LEFT);
    }
    room = tine_rect_anchor(room, TINE_LEFT, (float)(all.count * SQUAD_WIDTH), room.height);
    for (int32_t i = 0; i < all.count; i++) {
        tine_ref kind = all.squads[i].kind;
        tine_rect cell = tine_rect_cell(room, all.count, 1, i, 2);
        tine_ui_area(it->frame->ui, cell, &(tine_area){.id = "squad", describe_enemy(it, kind).text});
        paint_weaknesses(it, tine_rect_cut_bottom(&cell, grown(it, 19)), TINE_DEF(it->frame->data, enemy_kind, kind));
        paint_squad(it, cell, &all.squads[i]);
    }
}

static void show_scouting(hud *it, tine_rect room) {
    tine_ui *ui = it->frame->ui;
    const setup *tuning = TINE_SETUP(it->frame->world, setup);
    const tine_director *director = TINE_STATE_OF(it->frame->world, tine_director);
    float left = (float)(director->choice_tick - tine_now(it->frame->world)) / (float)tuning->choice_delay;
    tine_rect eye = tine_rect_cut_left(&room, room.height);
    tine_paint_arc(ui, tine_rect_center(eye), eye.height / 2 - 6, 4, 0, 2 * TINE_PI * (1 - left),
                   tine_ui_theme(ui)->accent);
    tine_paint_image(ui, tine_rect_inset(eye, 17, 17), it->icons->eye, tine_ui_theme(ui)->text);
    paint_note(it, tine_rect_inset(room, 8, 0),
               tine_say("It is trying %d waves on your defence.", tuning->candidates).text, 17, TINE_LEFT);
}

static tine_words wave_headline(const tine_world *world) {
    const match *state = TINE_STATE_OF(world, match);
    switch (state->phase) {
    case BUILDING:
        return tine_say("Wave %d comes in %d s", state->number,
                        (state->timer + tine_tick_rate(world) - 1) / tine_tick_rate(world));
    case FIGHTING:
        return tine_say("Wave %d: %d left", state->number,
                        state->wave.count - state->spawned + TINE_COUNT(world, enemy));
    case RESTING: return tine_say("Wave %d is over", state->number);
    default: return tine_say("The enemy is looking ahead");
    }
}

void show_wave_panel(hud *it, tine_rect bar) {
    tine_frame *frame = it->frame;
    tine_ui *ui = frame->ui;
    const match *state = TINE_STATE_OF(frame->world, match);
    const tine_director *director = TINE_STATE_OF(frame->world, tine_director);
    tine_ui_block(ui, bar);
    tine_rect room = paint_plate(it, bar), buttons = tine_rect_cut_right(&room, 196);
    tine_rect_cut_right(&room, 6);
    paint_heading(it, tine_rect_inset(tine_rect_cut_top(&room, grown(it, 20)), 4, 0), wave_headline(frame->world).text,
                  18, tine_ui_theme(ui)->accent, TINE_LEFT);
    if (state->phase == SCOUTING)
        show_scouting(it, room);
    else
        show_squads(it, room, &state->wave);

    int32_t columns = on_phone(it) ? 2 : 1, rows = 2 / columns;
    int32_t bonus = early_bonus(frame->world);
    tine_words label = bonus ? tine_say(on_phone(it) ? "Start\n+%d" : "Start +%d", bonus) : tine_say("Start");
    tine_button start = {label.text,  "start",         bonus ? "Starting early pays gold" : NULL,
                         "call_wave", .primary = true, .disabled = state->phase != BUILDING};
    if (tine_ui_button(ui, tine_rect_cell(buttons, columns, rows, 0, 6), &start))
        tine_frame_command(frame, (tine_command){.kind = ORDER_CALL_WAVE});
    bool ranked = director->candidate_count > 0 && !director->deciding;
    tine_button forecast = {on_phone(it) ? NULL : "Forecast",
                            "forecast",
                            ranked ? NULL : "The enemy has not looked ahead yet",
                            "forecast",
                            .icon = it->icons->eye,
                            .disabled = !ranked};
    if (tine_ui_button(ui, tine_rect_cell(buttons, columns, rows, 1, 6), &forecast))
        it->forecast_open = true;
}

static void paint_named_squad(hud *it, tine_rect rect, const struct squad *squad) {
    paint_enemy(it, tine_rect_cut_left(&rect, rect.height), squad->kind);
    paint_heading(it, tine_rect_inset(rect, 4, 0), tine_say("%s \u00d7%d", squad->title, squad->count).text, 17,
                  tine_ui_theme(it->frame->ui)->text, TINE_LEFT);
}

static void show_candidate(hud *it, tine_rect row, int32_t rank, bool chosen, const tine_forecast *forecast) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_ui_area(ui, row, &(tine_area){.id = "candidate", .preferred = chosen});
    tine_paint_box(ui, row,
                   &(tine_box){chosen ? theme->button : theme->well, .radius = 10, .border = chosen ? 2 : 0,
                               .border_color = theme->accent});
    row = tine_rect_inset(row, 10, 0);
    paint_heading(it, tine_rect_cut_left(&row, 40), tine_say("%d", rank).text, 20, theme->text_dim, TINE_LEFT);
    int32_t leaks = forecast->figures[FORECAST_LEAKS];
    paint_figure(it, tine_rect_inset(tine_rect_cut_right(&row, 96), 0, 9), it->icons->coin, theme->accent,
                 tine_say("+%d", forecast->figures[FORECAST_PAY]).text);
    paint_figure(it, tine_rect_inset(tine_rect_cut_right(&row, 126), 0, 9), it->icons->heart,
                 leaks ? theme->bad : theme->text_dim, leaks ? tine_say("-%d", leaks).text : "no leak");
    tine_rect road = tine_rect_inset(tine_rect_cut_right(&row, 150), 10, 0);
    tine_paint_image(ui, tine_rect_inset(tine_rect_cut_right(&road, 28), 4, 0), it->icons->flag, theme->text_dim);
    tine_ui_progress(ui, tine_rect_anchor(road, TINE_CENTER, road.width, 12),
                     (float)forecast->figures[FORECAST_ADVANCE] / 100, leaks ? theme->bad : theme->good);
    paint_heading(it, tine_rect_cut_right(&row, 84), chosen ? "Chosen" : "", 20, theme->accent, TINE_LEFT);
    wave group = draw_wave(it->frame->world, forecast->seed, TINE_STATE_OF(it->frame->world, match)->number);
    tally all = tally_of(it->frame->data, &group);
    for (int32_t i = 0; i < all.count; i++)
        paint_named_squad(
            it,
            tine_rect_cell(tine_rect_anchor(row, TINE_LEFT, (float)(all.count * CANDIDATE_WIDTH), row.height),
                           all.count, 1, i, 4),
            &all.squads[i]);
}

void show_forecast(hud *it) {
    tine_ui *ui = it->frame->ui;
    const tine_director *director = TINE_STATE_OF(it->frame->world, tine_director);
    const tine_dialog dialog = {"Forecast", .width = 1160, .height = 490};
    bool was_open = tine_ui_has_keys(ui);
    tine_rect body = tine_dialog_begin(ui, &dialog);
    paint_note(it, tine_rect_cut_top(&body, 46),
               "Each of these waves was played to its end against your defence as it then stood. The worst for you is "
               "first, and "
               "the bar is how far it got. Change nothing, and the chosen one will go exactly so.",
               17, TINE_TOP);
    tine_rect list = tine_ui_list_begin(ui, body, "candidates", (float)(director->candidate_count * FORECAST_ROW + 12));
    list = tine_rect_inset(list, 8, 6);
    for (int32_t i = director->candidate_count - 1; i >= 0; i--)
        show_candidate(it, tine_rect_inset(tine_rect_cut_top(&list, FORECAST_ROW), 0, 1.5f),
                       director->candidate_count - i, i == director->chosen, &director->candidates[i]);
    tine_ui_list_end(ui);
    if (tine_dialog_end(ui, &dialog) == TINE_CHOSE_BACK ||
        (was_open && tine_action_pressed(it->frame->controls, 0, "forecast")))
        it->forecast_open = false;
    it->frame->back_taken = true;
}
