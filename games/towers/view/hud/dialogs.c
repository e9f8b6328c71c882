// What Towers puts in the shared dialogs: its help, and the choices of a new game.
#include <string.h>

#include "parts.h"

static void show_gestures(hud *it, tine_rect rect) {
    const char *gestures[][2] = {{"Tap a card, then the ground", "See where the tower would stand"},
                                 {"Tap there again", "Build it"},
                                 {"Tap a tower", "Upgrade, aim or sell it"},
                                 {"Pinch", "Zoom"},
                                 {"Drag", "Move about, once zoomed in"}};
    for (int32_t i = 0; i < TINE_LENGTH(gestures); i++) {
        tine_rect row = tine_rect_inset(tine_rect_cell(rect, 1, TINE_LENGTH(gestures), i, 0), 20, 10);
        paint_heading(it, tine_rect_cut_top(&row, 32), gestures[i][0], 21, tine_ui_theme(it->frame->ui)->text,
                      TINE_LEFT);
        paint_note(it, row, gestures[i][1], 18, TINE_TOP_LEFT);
    }
}

static const char *key_of(const hud *it, const char *action, int32_t binding) {
    const tine_controls *controls = it->frame->controls;
    return tine_control_label(controls, 0,
                              tine_action_binding(controls, action, tine_controls_last_device(controls, 0), binding));
}

// What stands beside an action's key. Of four directions only the first has a row.
static tine_words use_of(const hud *it, const char *action) {
    bool keyboard = !tine_frame_on_pad(it->frame);
    if (strcmp(action, "cursor_up") == 0)
        return keyboard ? tine_say("%s, %s, %s: cursor", key_of(it, "cursor_left", 0), key_of(it, "cursor_down", 0),
                                   key_of(it, "cursor_right", 0))
                        : tine_say("Move the cursor");
    if (strcmp(action, "look_up") == 0)
        return keyboard ? tine_say("%s, %s, %s: look round", key_of(it, "look_left", 0), key_of(it, "look_down", 0),
                                   key_of(it, "look_right", 0))
                        : tine_say("Look round");
    const char *other = key_of(it, action, 1);
    return tine_say(*other ? "%s (or %s)" : "%s", TINE_DEF_NAMED(it->frame->data, tine_action, action)->label, other);
}

static void show_basics(hud *it, tine_rect body) {
    tine_ui *ui = it->frame->ui;
    const setup *tuning = tine_data_setup(it->frame->data);
    const tine_theme *theme = tine_ui_theme(ui);
    tine_rect keys = tine_rect_inset(tine_rect_cut_right(&body, 390), 10, 0);
    const tine_image_ref icons[] = {it->icons->heart, it->icons->coin, it->icons->weak, it->icons->eye};
    const char *titles[] = {"Hold the keep", "Build and upgrade", "Mind the elements", "Both sides look ahead"};
    tine_words texts[] = {
        tine_say("Enemies walk the road from the gate, and each that arrives costs lives. Survive %d waves to win.",
                 tuning->waves),
        tine_say("Defeats and waves pay gold. Each tower makes the next dearer, so upgrade too. Until a wave starts, "
                 "what you bought for it sells back in full."),
        tine_say("Each enemy is weak to some towers and shrugs off others. The coming wave shows its weakness."),
        tine_say(
            "From wave %d the enemy tries %d waves on your defence and picks one. The stream on the road shows you "
            "how far that one will get.",
            tuning->opening_count + 1, tuning->candidates)};
    for (int32_t i = 0; i < 4; i++) {
        tine_rect row = tine_rect_cell(body, 1, 4, i, 8);
        tine_paint_image(ui, tine_rect_inset(tine_rect_cut_left(&row, 84), 18, 18), icons[i], theme->accent);
        paint_heading(it, tine_rect_cut_top(&row, 36), titles[i], 23, theme->accent, TINE_BOTTOM_LEFT);
        tine_paint_text(ui, row, texts[i].text, &(tine_text_style){18, .anchor = TINE_TOP_LEFT, .wrap = true});
    }
    if (by_finger(it)) {
        show_gestures(it, keys);
        return;
    }
    const char *actions[] = {"cursor_up", "next_tower", "select", "cancel", "upgrade", "sell",   "aim",
                             "call_wave", "forecast",   "speed",  "hold",   "zoom",    "look_up"};
    for (int32_t i = 0; i < TINE_LENGTH(actions); i++) {
        tine_rect row = tine_rect_inset(tine_rect_cell(keys, 1, TINE_LENGTH(actions), i, 0), 0, 3);
        tine_ui_key_cap(ui, tine_rect_cut_left(&row, 110), actions[i], TINE_RIGHT);
        paint_note(it, tine_rect_inset(row, 10, 0), use_of(it, actions[i]).text, 17, TINE_LEFT);
    }
}

static void show_matchup(hud *it, tine_rect cell, float factor) {
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_color color = factor > 1 ? theme->good : factor == 0 ? theme->bad : theme->text_dim;
    tine_paint_box(it->frame->ui, cell,
                   &(tine_box){tine_color_mix(theme->well, color, factor == 1 ? 0 : 0.08f), .radius = 8});
    if (factor == 1)
        return;
    cell = tine_rect_anchor(cell, TINE_CENTER, 124, 26);
    tine_paint_image(it->frame->ui, tine_rect_cut_left(&cell, 26),
                     factor > 1    ? it->icons->weak
                     : factor == 0 ? it->icons->immune
                                   : it->icons->armoured,
                     color);
    tine_words text =
        factor == 0 ? tine_say("Immune") : tine_say("%s \u00d7%g", factor > 1 ? "Weak" : "Armour", (double)factor);
    paint_heading(it, tine_rect_inset(cell, 4, 0), text.text, 17, color, TINE_LEFT);
}

static void show_element_table(hud *it, tine_rect body) {
    const tine_data *data = it->frame->data;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    int32_t columns = tine_data_count(data, &tower_kind_type) + 1, rows = tine_data_count(data, &tine_element_type) + 1;
    paint_note(it, tine_rect_cell(body, columns, rows, 0, 5), "Enemy \\ Tower", 16, TINE_CENTER);
    for (int32_t i = 1; i < columns * rows; i++) {
        tine_rect cell = tine_rect_cell(body, columns, rows, i, 5);
        tine_ref tower = i % columns ? tine_data_at(data, &tower_kind_type, i % columns - 1) : (tine_ref){0};
        tine_ref enemy = i / columns ? tine_data_at(data, &tine_element_type, i / columns - 1) : (tine_ref){0};
        if (tower.id && enemy.id) {
            show_matchup(it, cell, tine_element_factor(data, element_of_tower(data, tower), enemy));
            continue;
        }
        paint_element(it, tine_rect_inset(tine_rect_cut_left(&cell, 46), 5, 5),
                      tower.id ? element_of_tower(data, tower) : enemy);
        paint_heading(it, cell, tower.id ? look_of_tower(data, tower)->title : look_of_element(data, enemy)->title, 19,
                      theme->text, TINE_LEFT);
    }
}

static tine_rect paint_entry(hud *it, tine_rect body, int32_t columns, int32_t count, int32_t index) {
    tine_rect cell = tine_rect_cell(body, columns, (count + columns - 1) / columns, index, 8);
    tine_paint_box(it->frame->ui, cell, &(tine_box){tine_ui_theme(it->frame->ui)->well, .radius = 12});
    return tine_rect_inset(cell, 10, 10);
}

static void show_towers(hud *it, tine_rect body) {
    int32_t count = tine_data_count(it->frame->data, &tower_kind_type);
    for (int32_t i = 0; i < count; i++) {
        tine_ref kind = tine_data_at(it->frame->data, &tower_kind_type, i);
        tine_rect cell = paint_entry(it, body, 2, count, i);
        tine_paint_target(it->frame->ui, tine_rect_cut_left(&cell, cell.height),
                          scene_tower_portrait(it->scene, it->frame, kind, TIERS), 0, TINE_WHITE);
        paint_tower_facts(it, tine_rect_inset(cell, 6, 4), kind);
    }
}

static void show_enemies(hud *it, tine_rect body) {
    const setup *tuning = tine_data_setup(it->frame->data);
    int32_t count = tuning->roster_count + tuning->boss_count;
    for (int32_t i = 0; i < count; i++) {
        tine_ref kind = i < tuning->roster_count ? tuning->roster[i] : tuning->bosses[i - tuning->roster_count];
        tine_rect cell = paint_entry(it, body, 3, count, i);
        paint_enemy(it, tine_rect_cut_left(&cell, cell.height), kind);
        cell = tine_rect_inset(cell, 8, 6);
        const enemy_look *look = look_of_enemy(it->frame->data, kind);
        paint_heading(it, tine_rect_cut_top(&cell, 32), look->title, 21, tine_ui_theme(it->frame->ui)->accent,
                      TINE_LEFT);
        tine_paint_text(it->frame->ui, cell, look->blurb,
                        &(tine_text_style){17, .anchor = TINE_TOP_LEFT, .wrap = true});
    }
}

void view_help(void *state, tine_frame *frame, tine_rect body) {
    hud *it = state;
    tine_ui_tabs(frame->ui, tine_rect_cut_top(&body, tine_ui_touchable(frame->ui, 46)), "pages",
                 TINE_CHOICES("Basics", "Elements", "Towers", "Enemies"), &it->help_tab);
    tine_rect_cut_top(&body, 14);
    void (*const pages[])(hud *, tine_rect) = {show_basics, show_element_table, show_towers, show_enemies};
    pages[it->help_tab](it, body);
}

// A crown for each difficulty on which the map was won, and the best result on the chosen one.
static void paint_results(hud *it, tine_rect picture, const setup *chosen, const char *map) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const tine_box plate = {tine_color_fade(theme->well, 0.9f), .radius = 8};
    tine_rect foot = tine_rect_cut_bottom(&picture, 26), crowns = tine_rect_cut_right(&foot, 78);
    tine_paint_box(ui, crowns, &plate);
    for (difficulty level = EASY; level < DIFFICULTY_COUNT; level++) {
        tine_rect place = tine_rect_cell(tine_rect_inset(crowns, 4, 3), DIFFICULTY_COUNT, 1, (int32_t)level, 2);
        if (best_result(&chosen->career, map, level) >= chosen->waves)
            tine_paint_image(ui, place, it->icons->crown, theme->accent);
        else
            tine_paint_circle(ui, tine_rect_center(place), 3, theme->text_dim);
    }
    int32_t best = best_result(&chosen->career, map, chosen->difficulty);
    if (best == 0)
        return;
    foot = tine_rect_anchor(foot, TINE_LEFT, 128, foot.height);
    tine_paint_box(ui, foot, &plate);
    paint_heading(it, tine_rect_inset(foot, 6, 0), tine_say("Best: %d wave%s", best, best == 1 ? "" : "s").text, 16,
                  theme->text, TINE_CENTER);
}

static void choose_map(hud *it, tine_rect rect, setup *chosen) {
    const tine_data *data = it->frame->data;
    tine_pick maps[MAX_MAPS];
    int32_t count = tine_data_count(data, &map_type), current = -1;
    for (int32_t i = 0; i < count; i++) {
        tine_ref ref = tine_data_at(data, &map_type, i);
        const map_look *look = TINE_DEF(data, map_look, TINE_DEF(data, map, ref)->look);
        maps[i] = (tine_pick){look->title, .blurb = look->blurb};
        current = ref.id == chosen->map.id ? i : current;
    }
    if (tine_ui_picks(it->frame->ui, rect, maps, count, &current))
        chosen->map = tine_data_at(data, &map_type, current);
    for (int32_t i = 0; i < count; i++) {
        tine_ref ref = tine_data_at(data, &map_type, i);
        float height = tine_min(maps[i].room.height, maps[i].room.width / 1.6f);
        tine_rect picture = tine_rect_anchor(maps[i].room, TINE_CENTER, height * 1.6f, height);
        tine_paint_target(it->frame->ui, picture, scene_map_portrait(it->scene, it->frame, ref), 9, TINE_WHITE);
        paint_results(it, tine_rect_inset(picture, 5, 5), chosen, tine_data_name(data, ref.id));
    }
}

void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen) {
    hud *it = state;
    setup *wanted = chosen;
    body = tine_rect_inset(body, 6, 4);
    tine_pick levels[DIFFICULTY_COUNT] = {{"Easy", .blurb = "It sends a mild one."},
                                          {"Normal", .blurb = "It sends a middling one."},
                                          {"Hard", .blurb = "It sends the worst."}};
    tine_rect row = tine_rect_cut_bottom(&body, grown(it, 88));
    paint_note(it, tine_rect_cut_bottom(&body, 48),
               tine_say("Before each wave, the enemy tries out %d on your defence.", wanted->candidates).text, 18,
               TINE_CENTER);
    choose_map(it, body, wanted);
    int32_t level = (int32_t)wanted->difficulty;
    tine_ui_picks(frame->ui, row, levels, DIFFICULTY_COUNT, &level);
    wanted->difficulty = (difficulty)level;
}
