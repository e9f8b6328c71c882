// The choice among saved games, which copies of a game that ran at once have left.
#include <stdio.h>

#include "app/sitting.h"

enum { ROW_HEIGHT = 68 };

static void describe(const tine_game *game, const tine_world *world, tine_saved_game *saved) {
    long long seconds = tine_now(world) / tine_tick_rate(world);
    tine_report report = tine_report_on(game, world);
    snprintf(saved->label, sizeof saved->label, "%lld:%02lld played%s%s", seconds / 60, seconds % 60,
             report.summary[0] ? " - " : "", report.summary);
}

bool tine_sitting_list_saves(tine_sitting *sitting) {
    int32_t files = 0;
    for (int32_t slot = 0; slot < TINE_SAVE_SLOTS; slot++)
        files += tine_profile_has_save(&sitting->profile, slot);
    sitting->save_count = 0;
    for (int32_t slot = 0; files > 1 && slot < TINE_SAVE_SLOTS && sitting->save_count < TINE_LISTED_SAVES; slot++) {
        tine_profile looking = sitting->profile;
        tine_world *world = tine_profile_read_slot(&looking, &sitting->call->def, slot);
        if (!world)
            continue;
        sitting->saves[sitting->save_count].slot = slot;
        describe(sitting->call->game, world, &sitting->saves[sitting->save_count++]);
        tine_world_destroy(world);
    }
    return sitting->save_count > 1;
}

// The game in hand stays as it is, since it is newer than its file if that could not be written.
static bool take_up(tine_sitting *sitting, int32_t slot) {
    if (slot == sitting->profile.slot && sitting->game && sitting->unsaved)
        return true;
    tine_world *world = tine_profile_read_slot(&sitting->profile, &sitting->call->def, slot);
    if (world)
        tine_sitting_replace_game(sitting, world);
    return world != NULL;
}

tine_choice tine_sitting_show_saves(tine_sitting *sitting) {
    tine_ui *ui = sitting->stage->frame.ui;
    const tine_dialog dialog = {"Saved Games", 860, .height = (float)(sitting->save_count * ROW_HEIGHT)};
    tine_rect body = tine_dialog_begin(ui, &dialog);
    for (int32_t i = 0; i < sitting->save_count; i++) {
        const tine_saved_game *saved = &sitting->saves[i];
        char id[32], discard_id[32];
        snprintf(id, sizeof id, "save %d", i + 1);
        snprintf(discard_id, sizeof discard_id, "discard %d", i + 1);
        tine_rect row = tine_rect_cell(body, 1, sitting->save_count, i, 10), end = tine_rect_cut_right(&row, 150);
        tine_rect_cut_right(&row, 10);
        if (tine_ui_button(ui, row, &(tine_button){saved->label, id, .preferred = i == 0}) &&
            take_up(sitting, saved->slot))
            sitting->next_scene = TINE_SCENE_GAME;
        if (tine_ui_button(ui, end, &(tine_button){"Discard", .id = discard_id}) && take_up(sitting, saved->slot))
            sitting->menu = TINE_MENU_DISCARD;
    }
    return tine_dialog_end(ui, &dialog);
}

tine_choice tine_sitting_show_discard(tine_sitting *sitting) {
    tine_choice choice = tine_screen_confirm(sitting->stage->frame.ui, "Discard this game?",
                                             "It will be lost. The other saved games stay.", "Discard");
    if (choice != TINE_CHOSE_ACCEPT)
        return choice;
    tine_profile_write_save(&sitting->profile, NULL);
    tine_sitting_replace_game(sitting, tine_profile_read_save(&sitting->profile, &sitting->call->def));
    return TINE_CHOSE_BACK;
}
