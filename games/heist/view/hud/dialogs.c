// What Heist puts in the shared dialogs: its help, and the choices of a new game.
#include "hud.h"

static const tine_keys flat_keys[] = {
    {"Walk", {"move_forward", "move_left", "move_back", "move_right"}},
    {"Look: mouse, or", {"look_up", "look_left", "look_down", "look_right"}},
    {"Left hand", {"left_hand"}},
    {"Right hand", {"right_hand"}},
    {"Throw (hold)", {"throw"}},
    {"Pause", {"pause"}},
    {0},
};
static const tine_keys headset_keys[] = {
    {"Move", {"move_forward"}},     {"Turn", {"look_right"}}, {"Left hand", {"left_hand"}},
    {"Right hand", {"right_hand"}}, {"Pause", {"pause"}},     {0},
};

static void list_keys(const view *it, tine_rect body) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    for (const tine_keys *keys = in_headset(it) ? headset_keys : flat_keys; keys->label; keys++) {
        tine_rect row = tine_rect_cut_top(&body, 50);
        tine_paint_text(ui, tine_rect_inset(tine_rect_cut_left(&row, grown(it, 156)), 5, 0), keys->label,
                        &(tine_text_style){19, .color = theme->text_dim});
        paint_caps(it, ui, &row, keys->actions, tine_keys_count(keys));
    }
    tine_paint_text(ui, tine_rect_inset(body, 5, 12),
                    in_headset(it)
                        ? "Grip to take a thing, also from afar, and let go to set it down or throw it. Your "
                          "watch shows the clock and the haul. Look at your off hand for the map."
                        : "Look at a thing and press a hand to take it. Press again to set it down gently "
                          "where you look.",
                    &(tine_text_style){19, .anchor = TINE_TOP_LEFT, .wrap = true});
}

void view_help(void *state, tine_frame *frame, tine_rect body) {
    const view *it = state;
    const icons *signs = &it->style.icons;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    const struct {
        tine_image_ref icon;
        const char *text;
    } rules[] = {
        {signs->clock,
         "The way in falls behind you, and the clock starts. Be through the time gate before it runs out."},
        {signs->gate, "Blue arrows lead to the gate. It opens when the treasure in its ring meets the quota."},
        {signs->coins, "Richer things lie deeper. Every hard knock costs value, and what has none left shatters."},
        {signs->guardian,
         "Guardians hear crashes, and startle things out of your hands. You are faster than they are."},
        {signs->torch, "A torch slows guardians, and a scanner puts treasure on the map. But each takes a hand."},
    };
    tine_rect left = tine_rect_cut_left(&body, body.width * 0.54f);
    for (int32_t i = 0; i < TINE_LENGTH(rules); i++) {
        tine_rect row = tine_rect_cell(left, 1, TINE_LENGTH(rules), i, 8);
        tine_paint_box(frame->ui, row, &(tine_box){theme->well, .radius = theme->button_radius});
        tine_paint_image(frame->ui, tine_rect_inset(tine_rect_cut_left(&row, 80), 18, 12), rules[i].icon,
                         theme->accent);
        tine_paint_text(frame->ui, tine_rect_inset(row, 8, 8), rules[i].text, &(tine_text_style){20, .wrap = true});
    }
    tine_rect_cut_left(&body, 22);
    list_keys(it, body);
}

static void show_collection(const view *it, tine_rect row, const career *so_far) {
    const tine_world *world = it->frame->world;
    tine_ui *ui = it->frame->ui;
    const hoard *all = &setup_of(it)->hoard;
    for (int32_t i = 0; i < all->artefact_count; i++) {
        const tine_fragile *made =
            tine_prefab_part(TINE_LOOK_UP(world, tine_prefab, all->artefacts[i]), &tine_fragile_type);
        bool rescued = false;
        for (int32_t k = 0; k < so_far->exhibit_count; k++)
            rescued |= so_far->exhibits[k].artefact.id == all->artefacts[i].id;
        tine_rect cell = tine_rect_cell(row, all->artefact_count, 1, i, 6);
        tine_paint_box(ui, cell,
                       &(tine_box){rescued ? tine_ui_theme(ui)->well : tine_color_fade(tine_ui_theme(ui)->button, 0.6f),
                                   .radius = 8});
        if (made)
            tine_paint_image(ui, tine_rect_inset(cell, 4, 4), portrait_of(it, made->kind),
                             rescued ? TINE_WHITE : (tine_color){0, 0, 0, 0.75f});
    }
}

void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen) {
    static const char *const names[] = {"Easy", "Normal", "Hard", NULL};
    static const char *const blurbs[DIFFICULTY_COUNT] = {"Time to look round, and drowsy guardians.",
                                                         "A few good trips, if nothing breaks.",
                                                         "Go deep, and keep ahead of them."};
    const view *it = state;
    setup *wanted = chosen;
    tine_ui *ui = frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const expedition *next = expedition_of(wanted);
    body = tine_rect_inset(body, 8, 0);
    paint_heading(ui, tine_rect_cut_top(&body, 46),
                  tine_say("Expedition %d: %s", wanted->career.raids_won + 1, next->title).text, 32, theme->text,
                  TINE_CENTER);
    tine_paint_text(ui, tine_rect_cut_top(&body, 30),
                    tine_say("%d chambers, %d guardian%s", next->maze.width * next->maze.depth, next->guardians,
                             next->guardians == 1 ? "" : "s")
                        .text,
                    &(tine_text_style){19, theme->text_dim, .anchor = TINE_CENTER});
    show_collection(it, tine_rect_cut_bottom(&body, 64), &wanted->career);
    tine_paint_text(
        ui, tine_rect_cut_bottom(&body, 34),
        tine_say("In your museum: %d of %d", wanted->career.exhibit_count, wanted->hoard.artefact_count).text,
        &(tine_text_style){18, theme->text_dim, .anchor = TINE_CENTER});
    setup tried = *wanted;
    int32_t picked = (int32_t)wanted->difficulty;
    for (int32_t level = 0; level < DIFFICULTY_COUNT; level++) {
        tine_rect face =
            tine_rect_inset(tine_ui_option(ui, tine_rect_inset(body, 0, 16), names, level, &picked), 16, 14);
        tried.difficulty = (difficulty)level;
        paint_heading(ui, tine_rect_cut_top(&face, 46), names[level], 34, level == picked ? theme->accent : theme->text,
                      TINE_CENTER);
        paint_figure(ui, tine_rect_inset(tine_rect_cut_top(&face, 50), 0, 8), it->style.icons.coins,
                     tine_say("Quota %d", quota_of(&tried)).text, theme->text);
        tine_paint_text(ui, face, blurbs[level],
                        &(tine_text_style){19, theme->text_dim, .anchor = TINE_CENTER, .wrap = true});
    }
    wanted->difficulty = (difficulty)picked;
}
