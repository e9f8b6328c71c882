// The screens of a sitting, and where each choice leads.
#include <stdio.h>
#include <string.h>

#include "app/sitting.h"

static const float results_delay = 2.5f; // seconds in which to see the end before the figures cover it

static tine_ui *ui_of(const tine_sitting *sitting) {
    return sitting->stage->frame.ui;
}

static void ask_for_new_game(tine_sitting *sitting) {
    if (sitting->game && TINE_STATE_OF(sitting->game, tine_standing)->outcome != TINE_LOST)
        sitting->menu = TINE_MENU_REPLACE;
    else
        sitting->next_scene = TINE_SCENE_NEW_GAME;
}

// Only what the player chose: the rest of a continued game's setup may be from other data, or an old --set.
static void take_choices_of_game(tine_sitting *sitting) {
    const tine_type *type = sitting->call->game->rules->setup;
    for (const char *const *name = sitting->call->game->view.chosen; name && *name; name++) {
        const tine_field *field = type ? tine_type_field(type, *name) : NULL;
        TINE_ASSERT(field && !field->capacity, "tine_view.chosen: the setup has no single value '%s'", *name);
        memcpy(tine_field_item(field, sitting->setup, 0),
               tine_field_item(field, tine_rows_of(sitting->game, type).items, 0), field->size);
    }
}

static void follow(tine_sitting *sitting, tine_choice choice) {
    switch (choice) {
    case TINE_CHOSE_CONTINUE:
        sitting->paused = false;
        if (sitting->scene == TINE_SCENE_TITLE && tine_sitting_list_saves(sitting))
            sitting->menu = TINE_MENU_SAVES;
        else
            sitting->next_scene = TINE_SCENE_GAME;
        break;
    case TINE_CHOSE_NEW_GAME:
        if (sitting->call->game->view.choose)
            sitting->menu = TINE_MENU_SETUP;
        else
            ask_for_new_game(sitting);
        break;
    case TINE_CHOSE_RESTART:
        take_choices_of_game(sitting);
        ask_for_new_game(sitting);
        break;
    case TINE_CHOSE_HELP: sitting->menu = TINE_MENU_HELP; break;
    case TINE_CHOSE_SCORES:
        tine_profile_read_scores(&sitting->profile, tine_sitting_has_altered_data(sitting), &sitting->scores);
        sitting->menu = TINE_MENU_SCORES;
        break;
    case TINE_CHOSE_SETTINGS: sitting->menu = TINE_MENU_SETTINGS; break;
    case TINE_CHOSE_TITLE: sitting->next_scene = TINE_SCENE_TITLE; break;
    case TINE_CHOSE_QUIT: sitting->next_scene = TINE_SCENE_EXIT; break;
    default: break;
    }
}

static tine_choice show_setup(tine_sitting *sitting) {
    tine_stage *stage = sitting->stage;
    const tine_type *type = stage->game->rules->setup;
    const tine_dialog dialog = {"New Game", 860, 430, .primary = "Start"};
    stage->game->view.choose(stage->view, &stage->frame, tine_dialog_begin(ui_of(sitting), &dialog), sitting->setup);
    if (type && memcmp(sitting->setup, tine_rows_of(sitting->backdrop, type).items, type->size) != 0)
        tine_sitting_rewind_backdrop(sitting);
    tine_choice choice = tine_dialog_end(ui_of(sitting), &dialog);
    if (choice == TINE_CHOSE_ACCEPT)
        ask_for_new_game(sitting);
    return choice;
}

static tine_choice show_help(tine_sitting *sitting) {
    tine_stage *stage = sitting->stage;
    const tine_dialog dialog = {"How to Play", .width = 1100, .height = 490};
    tine_rect body = tine_dialog_begin(ui_of(sitting), &dialog);
    if (stage->game->view.help)
        stage->game->view.help(stage->view, &stage->frame, body);
    else
        tine_ui_label(ui_of(sitting), body, "The controls are listed under Settings.", TINE_CENTER);
    return tine_dialog_end(ui_of(sitting), &dialog);
}

static tine_choice show_settings(tine_sitting *sitting) {
    tine_stage *stage = sitting->stage;
    tine_choice choice = stage->game->view.headset ? tine_screen_headset_settings(ui_of(sitting), &stage->settings)
                                                   : tine_screen_settings(ui_of(sitting), &stage->settings);
    if (choice == TINE_CHOSE_RECENTER)
        tine_wearer_recenter(&stage->wearer);
    if (choice == TINE_CHOSE_CALIBRATE)
        tine_wearer_calibrate(&stage->wearer, &stage->settings);
    if (choice == TINE_CHOSE_CHANGE || choice == TINE_CHOSE_CALIBRATE) {
        sitting->settings_changed = true;
        tine_stage_apply_settings(stage);
    } else if (choice == TINE_CHOSE_BACK) {
        tine_sitting_save_settings(sitting);
    }
    return choice;
}

static tine_choice show_menu(tine_sitting *sitting) {
    switch (sitting->menu) {
    case TINE_MENU_SETUP: return show_setup(sitting);
    case TINE_MENU_SAVES: return tine_sitting_show_saves(sitting);
    case TINE_MENU_DISCARD: return tine_sitting_show_discard(sitting);
    case TINE_MENU_HELP: return show_help(sitting);
    case TINE_MENU_SETTINGS: return show_settings(sitting);
    case TINE_MENU_SCORES: return tine_screen_scores(ui_of(sitting), &sitting->scores, sitting->newest_score);
    default: break;
    }
    tine_choice choice = tine_screen_confirm(ui_of(sitting), "Start over?",
                                             "The game that you have under way will be lost.", "Start over");
    if (choice == TINE_CHOSE_ACCEPT)
        sitting->next_scene = TINE_SCENE_NEW_GAME;
    return choice;
}

static void show_results(tine_sitting *sitting) {
    const tine_standing *standing = TINE_STATE_OF(sitting->game, tine_standing);
    tine_report report = tine_report_on(sitting->call->game, sitting->game);
    tine_results results = {standing->outcome == TINE_WON, .message = report.message, .score = standing->score,
                            .place = sitting->newest_score, .extra = report.encore};
    results.name = results.place >= 0 ? sitting->name : NULL;
    char values[TINE_MAX_FIGURES][32];
    for (int32_t i = 0, shown = 0; i < TINE_LENGTH(report.metrics) && shown < TINE_MAX_FIGURES; i++) {
        if (report.metrics[i].label) {
            snprintf(values[shown], sizeof values[shown], "%.10g", report.metrics[i].value);
            results.figures[shown] = (struct tine_figure){report.metrics[i].label, values[shown]};
            shown++;
        }
    }
    tine_choice choice = tine_screen_results(ui_of(sitting), &results);
    if (choice == TINE_CHOSE_NOTHING)
        return;
    tine_sitting_enter_score(sitting);
    if (choice == TINE_CHOSE_CONTINUE) {
        tine_sitting_play_on(sitting, report.encore_command);
        return;
    }
    take_choices_of_game(sitting);
    tine_sitting_drop_game(sitting);
    sitting->next_scene = choice == TINE_CHOSE_RESTART ? TINE_SCENE_NEW_GAME : TINE_SCENE_TITLE;
}

static void show_headset_trouble(tine_sitting *sitting) {
    tine_wearer *wearer = &sitting->stage->wearer;
    const tine_dialog dialog = {"No Headset", 620, 120, .primary = "Play on this screen", .back = "Try again"};
    tine_paint_text(ui_of(sitting), tine_dialog_begin(ui_of(sitting), &dialog), wearer->trouble.message,
                    &(tine_text_style){22, .anchor = TINE_CENTER, .wrap = true});
    tine_choice choice = tine_dialog_end(ui_of(sitting), &dialog);
    if (choice == TINE_CHOSE_ACCEPT)
        wearer->trouble = (tine_error){0};
    else if (choice == TINE_CHOSE_BACK)
        tine_wearer_connect(wearer, sitting->stage->window);
}

void tine_sitting_menus(tine_sitting *sitting) {
    const tine_game *game = sitting->call->game;
    if (sitting->next_scene != sitting->scene) {
        tine_ui_layer(ui_of(sitting), "leaving", TINE_UI_MENU); // takes the input while the picture fades
    } else if (sitting->stage->wearer.trouble.count > 0) {
        show_headset_trouble(sitting);
    } else if (sitting->menu != TINE_MENU_NONE) {
        if (show_menu(sitting) == TINE_CHOSE_BACK) {
            sitting->menu = TINE_MENU_NONE;
            sitting->newest_score = -1;
        }
    } else if (sitting->scene == TINE_SCENE_TITLE) {
        const char *notice = sitting->profile.notice[0] ? sitting->profile.notice : NULL;
        follow(sitting, tine_screen_title(ui_of(sitting),
                                          &(tine_title){game->title, game->tagline, notice, sitting->game != NULL,
                                                        .cannot_quit = !tine_window_can_quit(sitting->stage->window)}));
    } else if (sitting->paused) {
        if (!sitting->unveiled)
            follow(sitting, tine_screen_pause(ui_of(sitting)));
    } else if (sitting->since_outcome > results_delay) {
        show_results(sitting);
    }
}
