// The stories' own words as they are earned, the warning of hunters, and the frame round the finale.
#include "hud.h"

static const float fading = 0.4f, cut_time = 0.7f, warning_time = 4, bar_share = 0.11f;

static void paint_tally(const view *it, tine_rect row, float presence) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    for (int32_t i = tine_data_count(it->frame->data, &tine_story_type) - 1; i >= 0; i--) {
        bool told = i < expedition_of(it)->stories_told;
        tine_ui_symbol(it->frame->ui, tine_rect_center(tine_rect_cut_right(&row, 24)), told ? 17 : 11,
                       told ? TINE_SYMBOL_DIAMOND : TINE_SYMBOL_RING,
                       tine_color_fade(told ? theme->accent : theme->text_dim, presence));
    }
}

static void show_warning(view *it, tine_rect room) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_run_down(&it->show.hunted, warning_time, it->frame->world_seconds);
    if (it->show.hunted <= 0)
        return;
    tine_rect plate = tine_rect_anchor(tine_rect_inset(room, 0, 12), TINE_TOP, grown(it, 290), grown(it, 48));
    paint_plate(it, plate, theme->bad);
    plate = tine_rect_inset(plate, 16, 4);
    tine_ui_symbol(it->frame->ui, tine_rect_center(tine_rect_cut_left(&plate, 34)), 22, TINE_SYMBOL_TRIANGLE,
                   theme->bad);
    paint_heading(it, plate, "Hunters ahead", 26, theme->bad, TINE_CENTER);
}

void show_news(view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    show *now = &it->show;
    show_warning(it, room);
    const tine_story *story = TINE_DEF(frame->data, tine_story, now->news.story);
    if (now->news_left <= 0 || !story || now->news.step >= story->step_count || now->reading.generation ||
        is_relighting(it))
        return;
    now->news_left -= frame->world_seconds;
    float presence = tine_clamp(now->news_left / fading, 0, 1), head = grown(it, now->told_now ? 38 : 0);
    const char *text = story->steps[now->news.step].journal;
    tine_text_style style = {19, tine_color_fade(theme->text, presence), .wrap = true};
    float width = grown(it, 540), height = tine_measure_text(frame->ui, width - 44, text, &style).y + head + 26;
    room.height += grown(it, 70);
    tine_rect plate = tine_rect_anchor(room, TINE_BOTTOM, width, height);
    tine_paint_box(frame->ui, plate,
                   &(tine_box){tine_color_fade(glass(it), presence), .radius = theme->button_radius, .border = 1.5f,
                               .border_color = tine_color_fade(now->told_now ? theme->accent : theme->good, presence)});
    plate = tine_rect_inset(plate, 21, 12);
    if (now->told_now) {
        tine_rect row = tine_rect_inset(tine_rect_cut_top(&plate, head), 0, 3);
        paint_tally(it, row, presence);
        row.width -= 124;
        paint_heading(it, row, tine_say("Told: %s", story->title).text, 24, tine_color_fade(theme->accent, presence),
                      TINE_LEFT);
    }
    tine_paint_text(frame->ui, plate, text, &style);
}

void show_finale(const view *it) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    float seconds = finale_seconds(it), dark = 1 - fabsf(seconds) / cut_time;
    tine_rect screen = tine_ui_screen(ui);
    if (seconds > 0) {
        tine_rect rest = screen, foot = tine_rect_cut_bottom(&rest, screen.height * bar_share);
        tine_paint_box(ui, foot, &(tine_box){.fill = theme->shade});
        tine_paint_box(ui, tine_rect_cut_top(&rest, foot.height / 2), &(tine_box){.fill = theme->shade});
        if (TINE_STATE_OF(it->frame->world, tine_standing)->outcome == TINE_RUNNING)
            tine_paint_text(ui, tine_rect_inset(foot, 40, 6), it->style.finale.text,
                            &(tine_text_style){24, .anchor = TINE_CENTER, .wrap = true});
    }
    if (dark > 0)
        tine_paint_box(ui, screen, &(tine_box){.fill = tine_color_fade(theme->shade, dark)});
}
