// What Warden puts in the shared dialogs: its help, and the choice of difficulty.
#include "hud.h"

typedef struct entry {
    const char *title, *text;
    tine_image_ref portrait;
} entry;

static void show_entries(const view *it, tine_rect body, const entry *entries, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        tine_rect scroll = tine_rect_inset(tine_rect_cell(body, 2, (count + 1) / 2, i, 14), 10, 4);
        paint_scroll(it, scroll);
        scroll = tine_rect_inset(scroll, 22, 8);
        if (entries[i].portrait.id) {
            tine_rect frame = tine_rect_cut_left(&scroll, scroll.height);
            paint_plaque(it, frame, 8);
            tine_paint_image(it->frame->ui, tine_rect_inset(frame, 3, 3), entries[i].portrait, TINE_WHITE);
            tine_rect_cut_left(&scroll, 14);
        }
        paint_ink(it, tine_rect_cut_top(&scroll, 36), entries[i].title, (tine_text_style){25, .heading = true});
        paint_ink(it, scroll, entries[i].text, (tine_text_style){18, .anchor = TINE_TOP_LEFT, .wrap = true});
    }
}

static void show_advice(const view *it, tine_rect body) {
    static const entry advice[] = {
        {"Take the keep", .text = "Clear each court, follow the sparks to its gate, and face the Hollow King."},
        {"Shrines", .text = "A new one heals you, and gives back a life. Knocked out, you wake at the last."},
        {"Read the ground", .text = "An attack is marked before it lands. Roll, block, or parry by blocking late."},
        {"Mind your breath", .text = "Sprints, rolls and blocks cost stamina. A block with none left stuns you."},
        {"Chain your blows", .text = "Three blows in a row lead to a spin. Lock on to keep an enemy in front."},
        {"Search everywhere", .text = "Chests hold guns and gear to put on from your bag. Break urns for supplies."},
    };
    show_entries(it, body, advice, TINE_LENGTH(advice));
}

static void show_controls(const view *it, tine_rect body) {
    static const tine_keys keys[] = {
        {"Move", {"move_up", "move_left", "move_down", "move_right"}},
        {"Attack or fire", {"attack"}},
        {"Sprint", {"sprint"}},
        {"Block", {"block"}},
        {"Jump, and again", {"jump"}},
        {"Aim the gun", {"aim"}},
        {"Roll", {"roll"}},
        {"Lock on", {"lock"}},
        {"Use", {"interact"}},
        {"Change gun", {"previous_gun", "next_gun"}},
        {"Drink a potion", {"drink"}},
        {"Draw or holster", {"holster"}},
        {"Bag", {"inventory"}},
        {"Show what enemies think", {"explain"}},
    };
    tine_ui *ui = it->frame->ui;
    for (int32_t i = 0; i < TINE_LENGTH(keys); i++) {
        tine_rect row = tine_rect_cell(body, 2, TINE_LENGTH(keys) / 2, i, 8);
        int32_t count = tine_keys_count(&keys[i]);
        tine_paint_box(ui, row, &(tine_box){tine_ui_theme(ui)->well, .radius = 6});
        row = tine_rect_inset(row, 16, 4);
        tine_rect caps = tine_rect_cut_right(&row, row.width * (count > 2 ? 0.8f : 0.5f));
        paint_caps(it, tine_rect_anchor(caps, TINE_CENTER, caps.width, 28), keys[i].actions, count);
        tine_paint_text(ui, row, keys[i].label, &(tine_text_style){22, .heading = true});
    }
}

static void show_enemies(const view *it, tine_rect body) {
    enum { MOST = 8 };
    const tine_data *data = it->frame->data;
    entry entries[MOST] = {0};
    int32_t count = 0;
    TINE_EACH_DEF (data, look, style, name) {
        const tine_prefab *prefab = TINE_DEF_NAMED(data, tine_prefab, tine_data_name(data, name.id));
        const foe *enemy = prefab ? tine_prefab_part(prefab, &foe_type) : NULL;
        if (enemy && style->blurb[0] && count < MOST)
            entries[count++] = (entry){enemy->title, style->blurb, style->portrait};
    }
    show_entries(it, body, entries, count);
}

void view_help(void *state, tine_frame *frame, tine_rect body) {
    static void (*const pages[])(const view *, tine_rect) = {show_controls, show_advice, show_enemies};
    view *it = state;
    tine_ui_tabs(frame->ui, tine_rect_cut_top(&body, 44), "pages", TINE_CHOICES("Controls", "Advice", "Enemies"),
                 &it->help_page);
    tine_rect_cut_top(&body, 16);
    pages[it->help_page](it, body);
}

void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen) {
    static const char *const names[] = {"Easy", "Normal", "Hard", NULL};
    const view *it = state;
    setup *wanted = chosen;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    int32_t picked = (int32_t)wanted->difficulty;
    for (int32_t level = 0; level < DIFFICULTY_COUNT; level++) {
        tine_rect face =
            tine_rect_inset(tine_ui_option(frame->ui, tine_rect_inset(body, 8, 12), names, level, &picked), 26, 22);
        const handicap *odds = &wanted->handicaps[level];
        tine_rect scroll = tine_rect_cut_bottom(&face, 104);
        paint_scroll(it, scroll);
        paint_ink(it, tine_rect_inset(scroll, 12, 6),
                  tine_say("%d lives\n%.0f%% health\n%.0f%% enemy health", odds->lives, (double)odds->health * 100,
                           (double)odds->foe_health * 100)
                      .text,
                  (tine_text_style){20, .anchor = TINE_CENTER});
        paint_heading(it, tine_rect_cut_bottom(&face, 66), names[level], 40,
                      level == picked ? theme->accent : theme->text, TINE_CENTER);
        tine_rect medal =
            tine_rect_around(tine_rect_center(face), tine_min(face.height, 170), tine_min(face.height, 170));
        paint_plaque(it, medal, medal.height / 2);
        if (level < it->style.emblem_count)
            tine_ui_item_icon(frame->ui, tine_rect_inset(medal, 22, 22), it->style.emblems[level]);
    }
    wanted->difficulty = (difficulty)picked;
}
