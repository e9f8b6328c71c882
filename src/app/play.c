// The play command: which world shows, when it ticks, and when it is saved.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "app/session.h"

static const float fade_seconds = 0.3f, autosave_seconds = 30;
static const char no_name[] = "Player";

static void toast_unless(tine_session *session, bool ok) {
    if (!ok)
        tine_ui_toast(session->stage->frame.ui, session->profile.notice);
}

static void save_game(tine_session *session) {
    session->since_save = 0;
    if (session->game)
        toast_unless(session, tine_profile_write_save(&session->profile, session->game));
}

static void write_recording(tine_session *session) {
    if (session->recording)
        tine_replay_write(session->recording, session->game, session->call->options.record, session->call->error);
}

void tine_session_save_settings(tine_session *session) {
    if (session->settings_changed)
        toast_unless(session, tine_profile_write_settings(&session->profile, &session->stage->settings));
    session->settings_changed = false;
}

static bool is_running(const tine_world *world) {
    return TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING;
}

static uint64_t identity_of(const tine_world *game) {
    const tine_type *setup = tine_world_rules(game)->setup;
    return tine_hash(setup ? tine_rows_of(game, setup).items : "", setup ? setup->size : 0, tine_world_seed(game));
}

// The score goes in as soon as the game ends, and again once it has its name, so that leaving early loses neither.
void tine_session_enter_score(tine_session *session) {
    tine_profile_read_scores(&session->profile, &session->scores); // another copy of the game may have added one
    int64_t points = TINE_STATE_OF(session->game, tine_standing)->score;
    tine_score earlier = tine_scores_withdraw(&session->scores, identity_of(session->game), points);
    if (!session->name[0] && strcmp(earlier.name, no_name) != 0)
        memcpy(session->name, earlier.name, sizeof session->name);
    session->newest_score = tine_scores_insert(&session->scores, session->name[0] ? session->name : no_name, points,
                                               tine_report_on(session->call->game, session->game).summary);
    if (session->newest_score < 0)
        return;
    session->scores.entries[session->newest_score].game = identity_of(session->game);
    toast_unless(session, tine_profile_write_scores(&session->profile, &session->scores));
}

static void replace_game(tine_session *session, tine_world *game) {
    write_recording(session);
    tine_replay_destroy(session->recording);
    session->recording = NULL;
    tine_world_destroy(session->game);
    session->game = game;
}

static uint64_t fresh_seed(void) {
    double now[] = {(double)time(NULL), tine_clock_seconds()};
    return tine_hash(now, sizeof now, 0) % 1000000000; // short enough to pass on
}

static tine_world *new_world(const tine_session *session, uint64_t seed) {
    tine_world_def def = session->call->def;
    def.seed = seed;
    def.setup = session->setup;
    return tine_world_create(&def);
}

void tine_session_restart_backdrop(tine_session *session) {
    const tine_game *game = session->call->game;
    tine_world_destroy(session->backdrop);
    session->backdrop = new_world(session, 1);
    tine_bot_play(tine_best_bot(game), session->backdrop, game->title_tick, NULL);
    tine_stage_show(session->stage, session->backdrop, TINE_SHOWING_TITLE);
}

static void change_scene(tine_session *session) {
    const tine_options *options = &session->call->options;
    if (session->game_is_over) {
        replace_game(session, NULL);
        session->game_is_over = false;
    }
    if (session->next_scene == TINE_SCENE_NEW_GAME) {
        replace_game(session, new_world(session, options->has_seed ? options->seed : fresh_seed()));
        session->next_scene = TINE_SCENE_GAME;
    }
    session->scene = session->next_scene;
    session->menu = TINE_MENU_NONE;
    session->paused = false;
    session->since_outcome = 0;
    if (session->scene == TINE_SCENE_EXIT)
        return;
    save_game(session);
    if (session->scene == TINE_SCENE_TITLE) {
        tine_session_restart_backdrop(session);
        session->menu = session->newest_score >= 0 ? TINE_MENU_SCORES : TINE_MENU_NONE;
        return;
    }
    session->newest_score = -1;
    if (!is_running(session->game))
        tine_session_enter_score(session);
    if (options->record && !session->recording)
        session->recording = tine_replay_begin(session->game);
    tine_world_destroy(session->backdrop);
    session->backdrop = NULL;
    tine_stage_show(session->stage, session->game, TINE_SHOWING_PLAY);
}

static void run_fade(tine_session *session) {
    bool leaving = session->next_scene != session->scene;
    if (leaving && session->fade == 1) // the last frame was wholly covered, so loading shows no hitch
        change_scene(session);
    else
        session->fade =
            tine_clamp(session->fade + (leaving ? 1.0f : -1.0f) * session->stage->frame.seconds / fade_seconds, 0, 1);
}

void tine_session_play_on(tine_session *session, tine_command encore) {
    tine_replay_record(session->recording, session->game, (tine_input[TINE_MAX_PLAYERS]){{.command = encore}});
    session->since_outcome = 0;
    session->newest_score = -1;
    save_game(session);
}

void tine_session_drop_game(tine_session *session) {
    session->game_is_over = true;
    toast_unless(session, tine_profile_write_save(&session->profile, NULL));
}

static bool step_game(void *context, tine_world *world) {
    if (!is_running(world))
        return false;
    tine_session *session = context;
    tine_input inputs[TINE_MAX_PLAYERS];
    tine_stage_take_input(session->stage, inputs);
    tine_replay_record(session->recording, session->game, inputs);
    if (!is_running(world)) {
        save_game(session);
        tine_session_enter_score(session);
    }
    return true;
}

static bool step_backdrop(void *bot, tine_world *world) {
    int64_t now = tine_now(world);
    tine_bot_play(bot, world, now + 1, NULL);
    return tine_now(world) > now;
}

static void run_game(tine_session *session) {
    tine_stage *stage = session->stage;
    tine_frame *frame = &stage->frame;
    bool running = is_running(session->game);
    frame->in_control = running && !session->paused && session->next_scene == session->scene;
    if (!frame->in_control || tine_ui_has_keys(frame->ui))
        tine_controls_drop_latched(frame->controls);
    if (frame->in_control) {
        tine_stage_advance(stage, session->game, frame->speed, step_game, session);
        session->since_save += frame->seconds;
    } else if (!running) {
        frame->world_seconds = frame->seconds; // the last effects play out
        session->since_outcome += frame->seconds;
    }
    if (session->since_save > autosave_seconds)
        save_game(session);
    frame->back_taken = frame->pause_asked = false;
    tine_stage_hud(stage);
    bool lost_focus = session->focused && !tine_window_focused(stage->window);
    session->focused = tine_window_focused(stage->window);
    if (frame->in_control && (lost_focus || frame->pause_asked ||
                              (!frame->back_taken && tine_action_pressed(frame->controls, TINE_ANY_PLAYER, "pause"))))
        session->paused = true;
}

static void run_frame(tine_session *session) {
    tine_stage *stage = session->stage;
    tine_stage_begin(stage);
    stage->frame.in_control = false;
    if (session->scene == TINE_SCENE_GAME) {
        run_game(session);
    } else {
        tine_stage_advance(stage, session->backdrop, 1, step_backdrop, (void *)tine_best_bot(session->call->game));
        if (!is_running(session->backdrop))
            tine_session_restart_backdrop(session);
    }
    tine_session_menus(session);
    tine_ui_fade(stage->frame.ui, session->fade);
    tine_stage_end(stage, true);
    run_fade(session);
}

static void run_session(tine_session *session) {
    const tine_call *call = session->call;
    const tine_type *setup = call->game->rules->setup;
    if (setup)
        session->setup = memcpy(tine_alloc(setup->size), tine_data_setup(call->def.data), setup->size);
    tine_profile_read_scores(&session->profile, &session->scores);
    session->game = tine_profile_read_save(&session->profile, &call->def);
    tine_session_restart_backdrop(session);
    while (session->scene != TINE_SCENE_EXIT && !tine_window_quit_requested(session->stage->window))
        run_frame(session);
    tine_session_save_settings(session);
    if (session->scene == TINE_SCENE_GAME && !is_running(session->game))
        tine_session_enter_score(session);
    if (session->scene == TINE_SCENE_GAME && !session->game_is_over &&
        !tine_profile_write_save(&session->profile, session->game))
        tine_fail(call->error, "%s", session->profile.notice);
    replace_game(session, NULL);
    tine_world_destroy(session->backdrop);
    tine_free(session->setup);
}

// A recording is written when a game is left, which is too late to find out that it has nowhere to go.
static bool can_record(const char *path, tine_error *error) {
    const char *slash = strrchr(path, '/');
    char folder[TINE_MAX_PATH];
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - path + 1) : 0, path);
    if (tine_folder_exists(path))
        return tine_fail(error, "%s: cannot write: it is a folder", path);
    return tine_folder_exists(folder) || tine_fail(error, "%s: cannot write: there is no such folder", path);
}

bool tine_run_play(const tine_call *call) {
    if (call->options.record && !can_record(call->options.record, call->error))
        return false;
    tine_session *session = tine_alloc(sizeof *session);
    *session = (tine_session){.call = call, .fade = 1, .newest_score = -1};
    if (tine_profile_open(&session->profile, call->game->rules->name, call->error)) {
        tine_settings settings;
        tine_profile_read_settings(&session->profile, &settings);
        session->stage = tine_stage_open(call, &settings, false);
    }
    if (session->stage)
        run_session(session);
    tine_stage_close(session->stage);
    tine_free(session);
    return call->error->count == 0;
}
