// The screens of a sitting, and where each choice leads.
#include <stdio.h>
#include <string.h>

#include "app/session.h"

static const float results_delay = 2.5f; // seconds in which to see the end before the figures cover it

static tine_ui *ui_of(const tine_session *session) {
    return session->stage->frame.ui;
}

static void ask_for_new_game(tine_session *session) {
    if (session->game && TINE_STATE_OF(session->game, tine_standing)->outcome != TINE_LOST)
        session->menu = TINE_MENU_REPLACE;
    else
        session->next_scene = TINE_SCENE_NEW_GAME;
}

// Only what the player chose: the rest of a continued game's setup may be from other data, or an old --set.
static void take_choices_of_game(tine_session *session) {
    const tine_type *type = session->call->game->rules->setup;
    for (const char *const *name = session->call->game->view.chosen; name && *name; name++) {
        const tine_field *field = type ? tine_type_field(type, *name) : NULL;
        TINE_ASSERT(field && !field->capacity, "tine_view.chosen: the setup has no single value '%s'", *name);
        memcpy(tine_field_item(field, session->setup, 0),
               tine_field_item(field, tine_rows_of(session->game, type).items, 0), field->size);
    }
}

static void follow(tine_session *session, tine_choice choice) {
    switch (choice) {
    case TINE_CHOSE_CONTINUE:
        session->paused = false;
        session->next_scene = TINE_SCENE_GAME;
        break;
    case TINE_CHOSE_NEW_GAME:
        if (session->call->game->view.choose)
            session->menu = TINE_MENU_SETUP;
        else
            ask_for_new_game(session);
        break;
    case TINE_CHOSE_RESTART:
        take_choices_of_game(session);
        ask_for_new_game(session);
        break;
    case TINE_CHOSE_HELP: session->menu = TINE_MENU_HELP; break;
    case TINE_CHOSE_SCORES: session->menu = TINE_MENU_SCORES; break;
    case TINE_CHOSE_SETTINGS: session->menu = TINE_MENU_SETTINGS; break;
    case TINE_CHOSE_TITLE: session->next_scene = TINE_SCENE_TITLE; break;
    case TINE_CHOSE_QUIT: session->next_scene = TINE_SCENE_EXIT; break;
    default: break;
    }
}

static tine_choice show_setup(tine_session *session) {
    tine_stage *stage = session->stage;
    const tine_type *type = stage->game->rules->setup;
    const tine_dialog dialog = {"New Game", 860, 400, .primary = "Start"};
    stage->game->view.choose(stage->view, &stage->frame, tine_dialog_begin(ui_of(session), &dialog), session->setup);
    if (type && memcmp(session->setup, tine_rows_of(session->backdrop, type).items, type->size) != 0)
        tine_session_restart_backdrop(session);
    tine_choice choice = tine_dialog_end(ui_of(session), &dialog);
    if (choice == TINE_CHOSE_ACCEPT)
        ask_for_new_game(session);
    return choice;
}

static tine_choice show_help(tine_session *session) {
    tine_stage *stage = session->stage;
    const tine_dialog dialog = {"How to Play", .width = 1100, .height = 490};
    tine_rect body = tine_dialog_begin(ui_of(session), &dialog);
    if (stage->game->view.help)
        stage->game->view.help(stage->view, &stage->frame, body);
    else
        tine_ui_label(ui_of(session), body, "The controls are listed under Settings.", TINE_CENTER);
    return tine_dialog_end(ui_of(session), &dialog);
}

static tine_choice show_settings(tine_session *session) {
    tine_choice choice = tine_screen_settings(ui_of(session), &session->stage->settings);
    if (choice == TINE_CHOSE_CHANGE) {
        session->settings_changed = true;
        tine_stage_apply_settings(session->stage);
    } else if (choice == TINE_CHOSE_BACK) {
        tine_session_save_settings(session);
    }
    return choice;
}

static tine_choice show_menu(tine_session *session) {
    switch (session->menu) {
    case TINE_MENU_SETUP: return show_setup(session);
    case TINE_MENU_HELP: return show_help(session);
    case TINE_MENU_SETTINGS: return show_settings(session);
    case TINE_MENU_SCORES: return tine_screen_scores(ui_of(session), &session->scores, session->newest_score);
    default: break;
    }
    tine_choice choice = tine_screen_confirm(ui_of(session), "Start over?",
                                             "The game that you have under way will be lost.", "Start over");
    if (choice == TINE_CHOSE_ACCEPT)
        session->next_scene = TINE_SCENE_NEW_GAME;
    return choice;
}

static void show_results(tine_session *session) {
    const tine_standing *standing = TINE_STATE_OF(session->game, tine_standing);
    tine_report report = tine_report_on(session->call->game, session->game);
    tine_results results = {standing->outcome == TINE_WON, .message = report.message, .score = standing->score,
                            .place = session->newest_score, .extra = report.encore};
    results.name = results.place >= 0 ? session->name : NULL;
    char values[TINE_MAX_FIGURES][32];
    for (int32_t i = 0, shown = 0; i < TINE_LENGTH(report.metrics) && shown < TINE_MAX_FIGURES; i++) {
        if (report.metrics[i].label) {
            snprintf(values[shown], sizeof values[shown], "%.10g", report.metrics[i].value);
            results.figures[shown] = (struct tine_figure){report.metrics[i].label, values[shown]};
            shown++;
        }
    }
    tine_choice choice = tine_screen_results(ui_of(session), &results);
    if (choice == TINE_CHOSE_NOTHING)
        return;
    tine_session_enter_score(session);
    if (choice == TINE_CHOSE_CONTINUE) {
        tine_session_play_on(session, report.encore_command);
        return;
    }
    take_choices_of_game(session);
    tine_session_drop_game(session);
    session->next_scene = choice == TINE_CHOSE_RESTART ? TINE_SCENE_NEW_GAME : TINE_SCENE_TITLE;
}

void tine_session_menus(tine_session *session) {
    const tine_game *game = session->call->game;
    if (session->next_scene != session->scene) {
        tine_ui_layer(ui_of(session), "leaving", TINE_UI_MENU); // takes the input while the picture fades
    } else if (session->menu != TINE_MENU_NONE) {
        if (show_menu(session) == TINE_CHOSE_BACK) {
            session->menu = TINE_MENU_NONE;
            session->newest_score = -1;
        }
    } else if (session->scene == TINE_SCENE_TITLE) {
        const char *notice = session->profile.notice[0] ? session->profile.notice : NULL;
        follow(session, tine_screen_title(ui_of(session),
                                          &(tine_title){game->title, game->tagline, notice, session->game != NULL}));
    } else if (session->paused) {
        follow(session, tine_screen_pause(ui_of(session)));
    } else if (session->since_outcome > results_delay) {
        show_results(session);
    }
}
