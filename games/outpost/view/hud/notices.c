// What takes the middle of the screen for a while: a log that is read, and a mishap with its cause.
#include "hud.h"

static const float reading_range = 4.5f, wound_time = 0.6f, arrival_time = 0.8f;

void show_reading(view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const prop *log = TINE_GET(frame->world, it->show.reading, prop);
    if (!log || tine_flat_distance(tine_position_of(frame->world, it->show.reading), hero_position(frame->world)) >
                    reading_range) {
        it->show.reading = (tine_entity){0};
        return;
    }
    tine_text_style style = {20, .wrap = true};
    tine_vec2 size = tine_measure_text(frame->ui, 560, log->text, &style);
    tine_rect plate = tine_rect_anchor(room, TINE_BOTTOM, size.x + 52, size.y + 36);
    paint_plate(it, plate, tine_ui_theme(frame->ui)->accent);
    tine_paint_text(frame->ui, tine_rect_inset(plate, 24, 16), log->text, &style);
}

static void paint_wound(view *it) {
    tine_ui *ui = it->frame->ui;
    tine_count_down(&it->show.wound, wound_time, it->frame->seconds);
    float strength = it->show.wound * (it->frame->settings->reduce_flashing ? 0.15f : 0.5f);
    tine_ui_edge_glow(ui, (tine_vec2){150, 0}, tine_color_fade(tine_ui_theme(ui)->bad, strength));
}

static tine_words cost_of_mishap(const view *it) {
    int32_t left = rescues_left(it->frame->world);
    if (expedition_of(it)->endless || expedition_of(it)->cause == RECALLED)
        return tine_say("This costs nothing.");
    if (left < 0)
        return tine_say("No rescues are left.");
    if (left == 0)
        return tine_say("That was your last rescue. Tell a story to earn another.");
    return tine_say("%d %s left.", left, left == 1 ? "rescue is" : "rescues are");
}

static void paint_advice(const view *it, tine_rect room, const advice *words) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_rect plate = tine_rect_anchor(room, TINE_CENTER, grown(it, 640), grown(it, 180));
    paint_plate(it, plate, theme->accent);
    plate = tine_rect_inset(plate, 24, 16);
    paint_heading(it, tine_rect_cut_top(&plate, plate.height * 0.45f), words->title, 42, theme->accent, TINE_CENTER);
    tine_paint_text(it->frame->ui, tine_rect_cut_bottom(&plate, plate.height * 0.45f), cost_of_mishap(it).text,
                    &(tine_text_style){18, theme->good, .anchor = TINE_CENTER});
    tine_paint_text(it->frame->ui, plate, words->text, &(tine_text_style){21, .anchor = TINE_CENTER, .wrap = true});
}

void show_mishap(view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    const expedition *state = expedition_of(it);
    const setup *rules = TINE_SETUP(frame->world, setup);
    float tick = tine_tick_seconds(frame->world), left = (float)state->rescue_ticks * tick;
    paint_wound(it);
    tine_count_down(&it->show.arrival, arrival_time, frame->seconds);
    float dark = state->rescue_ticks > 0 ? 1 - left / rules->rescue_seconds : it->show.arrival;
    bool lost = !state->endless && rescues_left(frame->world) < 0;
    dark *= lost ? 0.6f : 1;
    if (dark > 0)
        tine_paint_box(frame->ui, tine_ui_screen(frame->ui), &(tine_box){.fill = tine_color_fade(theme->shade, dark)});
    if (state->recall_ticks > 0)
        paint_dial(it, tine_rect_anchor(room, TINE_CENTER, 130, 130),
                   &(dial){"RETURN", "Pad", .share = (float)state->recall_ticks * tick / rules->recall_seconds});
    if (state->rescue_ticks > 0 && (int32_t)state->cause < it->style.advice_count)
        paint_advice(it, room, &it->style.advice[state->cause]);
}
