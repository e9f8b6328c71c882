// What Bunker puts in the shared dialogs: its help, and the choices of a new game.
#include "hud.h"

static void show_basics(const view *it, tine_rect body) {
    tine_ui *ui = it->frame->ui;
    const tine_data *data = it->frame->data;
    const icons *marks = &it->style.icons;
    const struct {
        tine_image_ref icon;
        tine_words text;
    } rules[] = {
        {marks->door,
         tine_say("Clear %d rooms to win. A sign at a door tells what the room behind it gives, and what lurks there.",
                  ((const setup *)tine_data_setup(data))->rooms_to_win)},
        {marks->score, tine_say("Ammunition is scarce. Shoot crates open: a battered one shows what it holds.")},
        {marks->warning, tine_say("Every attack is marked on the floor first. Step out before the ring fills.")},
        {marks->dash, tine_say("A dash goes through enemies and shots. Red barrels explode, and spare nobody.")},
    };
    tine_rect left = tine_rect_cut_left(&body, body.width * 0.52f);
    for (int32_t i = 0; i < TINE_LENGTH(rules); i++) {
        tine_rect row = tine_rect_cell(left, 1, TINE_LENGTH(rules), i, 8);
        tine_paint_box(ui, row, &(tine_box){tine_ui_theme(ui)->well, .radius = 4});
        tine_paint_image(ui, tine_rect_inset(tine_rect_cut_left(&row, 84), 20, 0), rules[i].icon,
                         tine_ui_theme(ui)->accent);
        tine_paint_text(ui, tine_rect_inset(row, 6, 8), rules[i].text.text, &(tine_text_style){20, .wrap = true});
    }
    const tine_keys keys[] = {
        {"Move", {"move_up", "move_left", "move_down", "move_right"}},
        {tine_frame_on_pad(it->frame) ? "Aim" : "Aim: mouse, or", {"aim_up", "aim_left", "aim_down", "aim_right"}},
        {"Fire", {"fire"}},
        {"Dash", {"dash"}},
        {"Change weapon", {"previous_weapon", "next_weapon"}},
        {"Large map", {"map"}},
        {"Pause", {"pause"}},
    };
    for (int32_t i = 0; i < TINE_LENGTH(keys); i++) {
        tine_rect row = tine_rect_cell(tine_rect_inset(body, 20, 0), 1, TINE_LENGTH(keys), i, 0);
        paint_note(it, tine_rect_cut_left(&row, 150), keys[i].label, 18, TINE_LEFT);
        row = tine_rect_anchor(row, TINE_CENTER, row.width, 28);
        float widest = row.width / (keys[i].actions[2] ? (float)TINE_MAX_KEYS : 2.0f) - 4;
        for (int32_t j = 0; j < tine_keys_count(&keys[i]); j++)
            tine_rect_cut_left(
                &row,
                tine_ui_key_cap(ui, tine_rect_anchor(row, TINE_LEFT, widest, 28), keys[i].actions[j], TINE_LEFT).width +
                    4);
    }
}

static void show_entries(view *it, tine_rect body, const look *const *entries, int32_t count) {
    tine_ui *ui = it->frame->ui;
    for (int32_t i = 0; i < count; i++) {
        tine_rect cell = tine_rect_cell(body, 2, (count + 1) / 2, i, 8);
        tine_paint_box(
            ui, cell,
            &(tine_box){tine_ui_theme(ui)->button, tine_ui_theme(ui)->well, TINE_GRADIENT_RIGHT, .radius = 4});
        cell = tine_rect_inset(cell, 12, 6);
        paint_portrait(it, tine_rect_cut_left(&cell, cell.height), entries[i], TINE_WHITE);
        cell = tine_rect_inset(cell, 14, 8);
        tine_rect head = tine_rect_cut_top(&cell, 36);
        tine_paint_image(ui, tine_rect_cut_right(&head, 32), entries[i]->icon, entries[i]->color);
        paint_heading(it, head, entries[i]->title, 24, tine_ui_theme(ui)->accent, TINE_LEFT);
        tine_paint_text(ui, cell, entries[i]->blurb, &(tine_text_style){18, .anchor = TINE_TOP_LEFT, .wrap = true});
    }
}

void view_help(void *state, tine_frame *frame, tine_rect body) {
    enum { BASICS, WEAPONS, ENEMIES, UPGRADES, MOST_ENTRIES = 12 };
    view *it = state;
    tine_ui_tabs(frame->ui, tine_rect_cut_top(&body, 44), "pages",
                 TINE_CHOICES("Basics", "Weapons", "Enemies", "Upgrades"), &it->help_page);
    tine_rect_cut_top(&body, 14);
    if (it->help_page == BASICS) {
        show_basics(it, body);
        return;
    }
    const look *entries[MOST_ENTRIES] = {0};
    int32_t count = 0;
    const tine_type *section = it->help_page == WEAPONS   ? &tine_weapon_type
                               : it->help_page == ENEMIES ? &tine_brain_type
                                                          : &tine_item_type;
    for (int32_t i = 0; i < tine_data_count(frame->data, section) && count < MOST_ENTRIES; i++) {
        const look *entry = look_named_after(frame->data, tine_data_at(frame->data, section, i));
        if (entry && entry->blurb[0] && (it->help_page != UPGRADES || entry->icon.id))
            entries[count++] = entry;
    }
    show_entries(it, body, entries, count);
}

void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen) {
    static const char *const names[] = {"Easy", "Normal", "Hard", NULL};
    view *it = state;
    setup *wanted = chosen;
    tine_ui *ui = frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    int32_t picked = (int32_t)wanted->difficulty;
    for (int32_t level = 0; level < DIFFICULTY_COUNT; level++) {
        tine_rect face =
            tine_rect_inset(tine_ui_option(ui, tine_rect_inset(body, 8, 12), names, level, &picked), 16, 16);

        paint_stripes(it, tine_rect_cut_bottom(&face, 8), level == picked ? theme->accent : theme->well);
        const handicap *odds = &wanted->handicaps[level];
        tine_paint_text(
            ui, tine_rect_cut_bottom(&face, 76),
            tine_say("%.0f%% health\n%.0f%% enemies", (double)odds->health * 100, (double)odds->crowd * 100).text,
            &(tine_text_style){20, .anchor = TINE_CENTER});
        paint_heading(it, tine_rect_cut_bottom(&face, 48), names[level], 36,
                      level == picked ? theme->accent : theme->text, TINE_CENTER);
        const look *mascot =
            level < it->style.mascot_count ? TINE_DEF(frame->data, look, it->style.mascots[level]) : NULL;
        paint_portrait(it, tine_rect_anchor(face, TINE_CENTER, tine_min(face.height, 230), face.height), mascot,
                       TINE_WHITE);
    }
    wanted->difficulty = (difficulty)picked;
}
