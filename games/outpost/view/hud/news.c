// The stories' own words as they are earned, the warning of hunters, and the frame round the finale.
#include "hud.h"

#include <string.h>

static const float fading = 0.4f, cut_time = 0.7f, warning_time = 4, hoop_time = 1, bar_share = 0.11f;
static const float glance = 3.5f, reading_speed = 16; // seconds, and letters a second

static void paint_tally(const view *it, tine_rect *row, float presence) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    for (int32_t i = tine_data_count(it->frame->data, &tine_story_type) - 1; i >= 0; i--) {
        bool told = i < expedition_of(it)->stories_told;
        tine_ui_symbol(it->frame->ui, tine_rect_center(tine_rect_cut_right(row, 24)), told ? 17 : 11,
                       told ? TINE_SYMBOL_DIAMOND : TINE_SYMBOL_RING,
                       tine_color_fade(told ? theme->accent : theme->text_dim, presence));
    }
}

static void show_warning(view *it, tine_rect room) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_count_down(&it->show.hunted, warning_time, it->frame->world_seconds);
    if (it->show.hunted <= 0)
        return;
    tine_rect plate = tine_rect_anchor(tine_rect_inset(room, 0, 12), TINE_TOP, grown(it, 290), grown(it, 48));
    paint_plate(it, plate, theme->bad);
    plate = tine_rect_inset(plate, 16, 4);
    tine_ui_symbol(it->frame->ui, tine_rect_center(tine_rect_cut_left(&plate, 34)), 22, TINE_SYMBOL_TRIANGLE,
                   theme->bad);
    paint_heading(it, plate, "Hunters ahead", 26, theme->bad, TINE_CENTER);
}

static void show_hoop(view *it, tine_rect room) {
    tine_count_down(&it->show.hoop, hoop_time, it->frame->world_seconds);
    if (it->show.hoop <= 0)
        return;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    float presence = tine_min(3 * it->show.hoop, 1);
    tine_paint_text(
        it->frame->ui, tine_rect_move(tine_rect_anchor(room, TINE_CENTER, 300, 60), 0, 40 * it->show.hoop - 90),
        tine_say("+%d", it->show.hoop_points).text,
        &(tine_text_style){36, tine_color_fade(theme->good, presence),
                           .outline = tine_color_fade(theme->well, presence), .anchor = TINE_CENTER, .heading = true});
}

static void paint_news(const view *it, tine_rect room, const char *title, const char *text, float presence) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_text_style style = {19, tine_color_fade(theme->text, presence), .wrap = true};
    float width = tine_min(grown(it, 540), room.width), head = grown(it, title[0] ? 36 : 0);
    tine_rect plate =
        tine_rect_anchor(room, TINE_BOTTOM, width, tine_measure_text(ui, width - 44, text, &style).y + head + 26);
    tine_paint_box(ui, plate,
                   &(tine_box){tine_color_fade(glass(it), presence), .radius = theme->button_radius, .border = 1.5f,
                               .border_color = tine_color_fade(title[0] ? theme->accent : theme->good, presence)});
    plate = tine_rect_inset(plate, 21, 12);
    if (title[0]) {
        tine_rect row = tine_rect_inset(tine_rect_cut_top(&plate, head), 0, 2);
        paint_tally(it, &row, presence);
        paint_heading(it, row, title, 24, tine_color_fade(theme->accent, presence), TINE_LEFT);
    }
    tine_paint_text(ui, plate, text, &style);
}

// A story that comes to be tracked is introduced once nothing else is being said.
void show_news(view *it, tine_rect room, tine_rect foot) {
    const tine_frame *frame = it->frame;
    news *now = &it->show.news;
    show_warning(it, room);
    show_hoop(it, room);
    tine_ref tracked = TINE_STATE_OF(frame->world, tine_chronicle)->tracked;
    if (!now->story.id && tracked.id && tracked.id != it->show.introduced.id) {
        *now = (news){tracked, .step = -1};
        it->show.introduced = tracked;
    }
    const tine_story *story = TINE_DEF(frame->data, tine_story, now->story);
    if (!story || now->step >= story->step_count || it->show.reading.generation || is_relighting(it))
        return;
    const char *text = now->step < 0 ? story->summary : story->steps[now->step].journal;
    now->age += frame->world_seconds;
    float left = glance + (float)strlen(text) / reading_speed - now->age;
    paint_news(it, foot,
               now->told       ? tine_say("Told: %s", story->title).text
               : now->step < 0 ? story->title
                               : "",
               text, tine_clamp(tine_min(left, now->age) / fading, 0, 1));
    if (left <= 0)
        *now = (news){0};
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
        if (tine_outcome_of(it->frame->world) == TINE_RUNNING)
            tine_paint_text(ui, tine_rect_inset(foot, 40, 6), it->style.finale.text,
                            &(tine_text_style){24, .anchor = TINE_CENTER, .wrap = true});
    }
    if (dark > 0)
        tine_paint_box(ui, screen, &(tine_box){.fill = tine_color_fade(theme->shade, dark)});
}
