// The HUD's layout, what the hero carries, and the menus of the stories.
#include "hud.h"

enum { MARGIN = 18, GAP = 10, DIAL = 128, ROW = 40, WIDEST = 1800, CHART_PIXELS = 640 };

static const float gain_time = 2.5f;

static void paint_count(const view *it, tine_rect cell, tine_ref item, const char *text, tine_color color) {
    tine_paint_image(it->frame->ui, tine_rect_inset(tine_rect_cut_left(&cell, cell.height), 4, 4),
                     TINE_DEF(it->frame->data, tine_item, item)->icon, TINE_WHITE);
    paint_heading(it, tine_rect_inset(cell, 2, 4), text, 20, color, TINE_LEFT);
}

// A lifebuoy, and how many are left.
static void paint_rescues(const view *it, tine_rect cell) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    int32_t left = rescues_left(it->frame->world);
    tine_vec2 middle = tine_rect_center(tine_rect_cut_left(&cell, cell.height));
    tine_paint_arc(ui, middle, cell.height * 0.23f, 6, 0, 2 * TINE_PI, theme->text);
    for (int32_t i = 0; i < 4; i++)
        tine_paint_arc(ui, middle, cell.height * 0.23f, 6, TINE_PI * ((float)i + 0.45f) / 2, 0.15f, theme->accent);
    paint_heading(it, tine_rect_inset(cell, 2, 4), expedition_of(it)->endless ? "Any" : tine_say("%d", left).text, 20,
                  left > 0 || expedition_of(it)->endless ? theme->text : theme->bad, TINE_LEFT);
}

static void show_line(const view *it, tine_rect *column, tine_ref item, const char *text, tine_color color) {
    tine_rect row = tine_rect_cut_top(column, grown(it, ROW - 4));
    tine_rect_cut_top(column, GAP / 2.0f);
    float width = tine_measure_text(it->frame->ui, row.width, text, &(tine_text_style){20, .heading = true}).x;
    row = tine_rect_cut_right(&row, width + row.height + 30);
    paint_plate(it, row, tine_color_fade(color, 0.35f));
    paint_count(it, tine_rect_inset(row, 10, 0), item, text, color);
}

static void show_cargo(view *it, tine_rect column) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_entity hero = expedition_of(it)->hero;
    int32_t grades = TINE_SETUP(frame->world, setup)->grade_count;
    tine_rect row = tine_rect_cut_top(&column, grown(it, ROW));
    row = tine_rect_cut_right(&row, grown(it, 76) * (float)(grades + 1) + 20);
    paint_plate(it, row, tine_color_fade(theme->text, 0.35f));
    for (int32_t i = 0; i < grades; i++) {
        tine_ref item = grade_item(frame->data, i);
        paint_count(it, tine_rect_cell(tine_rect_inset(row, 12, 0), grades + 1, 1, i, 0), item,
                    tine_say("%d", tine_inventory_count(frame->world, hero, item)).text, theme->text);
    }
    paint_rescues(it, tine_rect_cell(tine_rect_inset(row, 12, 0), grades + 1, 1, grades, 0));
    if (frame->showing == TINE_SHOWING_PLAY) {
        tine_rect keys =
            tine_rect_anchor(tine_rect_cut_top(&column, ROW + 4), TINE_RIGHT, grown(it, 240) + 20, ROW - 6);
        paint_plate(it, keys, (tine_color){0});
        keys = tine_rect_inset(keys, 16, 5);
        tine_ui_prompt(frame->ui, tine_rect_cut_right(&keys, keys.width * 0.45f), "map", "Map", TINE_RIGHT);
        tine_ui_prompt(frame->ui, keys, "journal", "Journal", TINE_LEFT);
    }
    TINE_EACH_DEF (frame->data, tine_item, kind, item) {
        int32_t count = tine_inventory_count(frame->world, hero, item);
        if (kind->kind == TINE_ITEM_KEY && count > 0)
            show_line(it, &column, item, count > 1 ? tine_say("%s \xC3\x97%d", kind->title, count).text : kind->title,
                      theme->text);
    }
    tine_count_down(&it->show.gain_life, gain_time, frame->seconds);
    const tine_item *gained = TINE_DEF(frame->data, tine_item, it->show.gained);
    if (it->show.gain_life > 0 && gained->kind != TINE_ITEM_KEY)
        show_line(it, &column, it->show.gained, tine_say("+%d %s", it->show.gain, gained->title).text, theme->accent);
}

static void show_menus(view *it) {
    tine_frame *frame = it->frame;
    float half = it->land.terrain->size / 2;
    tine_chart_marker craft = {"Your craft", it->show.craft.place.position, TINE_SYMBOL_SQUARE};
    tine_story_menu before = it->show.menu;
    if (before == TINE_STORY_MENU_MAP && !it->chart)
        it->chart = tine_land_chart(&it->land, 2 * half, CHART_PIXELS);
    tine_chart map = {.target = it->chart,
                      .low = {-half, -half},
                      .high = {half, half},
                      .markers = &craft,
                      .marker_count = on_foot(it)};
    tine_frame_story_menus(frame, &it->show.menu, &(tine_story_menus){"journal", "map", .map = map});
    if (it->show.menu && !before)
        play(it, it->style.sounds.journal);
    if (it->show.menu == TINE_STORY_MENU_JOURNAL && !before && !TINE_STATE_OF(frame->world, logbook)->read)
        tine_frame_command(frame, (tine_command){.kind = ORDER_NOTE_READING});
}

void view_hud(void *state, tine_frame *frame) {
    view *it = state;
    if (is_staged(it)) {
        show_finale(it);
        return;
    }
    follow_craft(it);
    move_sight(it);
    tine_rect screen = tine_frame_hud_room(frame, WIDEST, (tine_vec2){MARGIN, MARGIN});
    tine_rect foot = tine_rect_cut_bottom(&screen, grown(it, DIAL));
    if (!it->show.menu && expedition_of(it)->rescue_ticks == 0) {
        show_markers(it, tine_rect_inset(screen, 40, 30));
        show_instruments(it, foot);
        foot = tine_rect_anchor(foot, TINE_CENTER, 600, foot.height);
        show_compass(it, tine_rect_inset(tine_rect_cut_bottom(&foot, grown(it, 38)), 50, 0));
        show_landing(it, tine_rect_anchor(tine_rect_inset(screen, 0, GAP), TINE_BOTTOM, screen.width, grown(it, 42)));

        tine_rect column = tine_rect_anchor(screen, TINE_LEFT, grown(it, 340), screen.height);
        tine_rect_cut_top(&column, tine_ui_objective(frame->ui, frame->world, column).height + GAP);
        show_lesson(it, column);
        show_cargo(it, tine_rect_anchor(screen, TINE_RIGHT, grown(it, 330), screen.height));
        show_reading(it, screen);
        show_news(it, screen, (tine_rect){foot.x, screen.y, foot.width, screen.height + foot.height - GAP});
        if (on_foot(it))
            tine_frame_prompt(frame, expedition_of(it)->hero, "use");
        show_sight(it);
    }
    show_mishap(it, screen);
    show_finale(it);
    if (expedition_of(it)->finale_ticks == 0)
        show_menus(it);
}
