// The play command: which world shows, and when it ticks.
#include <string.h>
#include <time.h>

#include "app/crash.h"
#include "app/sitting.h"

static const float fade_seconds = 0.3f, autosave_seconds = 30;
static const float ease_in_seconds = 1.5f; // so that a game that was left in a fight is not lost in the fade

static void write_recording(tine_sitting *sitting) {
    if (sitting->recording)
        tine_replay_write(sitting->recording, sitting->game, sitting->call->options.record, sitting->call->error);
}

void tine_sitting_replace_game(tine_sitting *sitting, tine_world *game) {
    write_recording(sitting);
    tine_replay_destroy(sitting->recording);
    sitting->recording = NULL;
    tine_world_destroy(sitting->game);
    sitting->game = game;
}

static uint64_t fresh_seed(void) {
    double now[] = {(double)time(NULL), tine_clock_seconds()};
    return tine_hash(now, sizeof now, 0) % 1000000000; // short enough to pass on
}

tine_world *tine_sitting_new_world(const tine_sitting *sitting, uint64_t seed) {
    tine_world_def def = sitting->call->def;
    def.seed = seed;
    def.setup = sitting->setup;
    return tine_world_create(&def);
}

static void change_scene(tine_sitting *sitting) {
    const tine_options *options = &sitting->call->options;
    tine_crash_forget();
    if (sitting->game_is_over) {
        tine_sitting_replace_game(sitting, NULL);
        sitting->game_is_over = false;
    }
    if (sitting->next_scene == TINE_SCENE_NEW_GAME) {
        tine_sitting_replace_game(sitting,
                                  tine_sitting_new_world(sitting, options->has_seed ? options->seed : fresh_seed()));
        sitting->profile.rewound = sitting->profile.altered = false;
        sitting->next_scene = TINE_SCENE_GAME;
    }
    sitting->scene = sitting->next_scene;
    sitting->menu = TINE_MENU_NONE;
    sitting->paused = false;
    sitting->since_outcome = 0;
    if (sitting->scene == TINE_SCENE_EXIT)
        return;
    tine_sitting_save_game(sitting);
    if (sitting->scene == TINE_SCENE_TITLE) {
        if (!sitting->game) // another copy may have left one
            sitting->game = tine_profile_read_save(&sitting->profile, &sitting->call->def);
        tine_sitting_restart_backdrop(sitting);
        sitting->menu = sitting->newest_score >= 0 ? TINE_MENU_SCORES : TINE_MENU_NONE;
        return;
    }
    sitting->newest_score = -1;
    sitting->easing_in = tine_now(sitting->game) > 0 ? ease_in_seconds : 0;
    if (!tine_is_running(sitting->game))
        tine_sitting_enter_score(sitting);
    if (options->record && !sitting->recording)
        sitting->recording = tine_replay_create(sitting->game);
    tine_world_destroy(sitting->backdrop);
    sitting->backdrop = NULL;
    tine_stage_show(sitting->stage, sitting->game, TINE_SHOWING_PLAY);
}

static void run_fade(tine_sitting *sitting) {
    bool leaving = sitting->next_scene != sitting->scene;
    if (leaving && sitting->fade == 1) // the last frame was wholly covered, so loading shows no hitch
        change_scene(sitting);
    else
        sitting->fade =
            tine_clamp(sitting->fade + (leaving ? 1.0f : -1.0f) * sitting->stage->frame.seconds / fade_seconds, 0, 1);
}

static void tick_game(tine_sitting *sitting, const tine_input *inputs) {
    const tine_attendant *attendant = sitting->call->attendant;
    if (attendant)
        attendant->before_tick(attendant->context, inputs);
    tine_crash_before_tick(sitting->game, inputs);
    tine_replay_record(sitting->recording, sitting->game, inputs);
    tine_crash_after_tick();
}

void tine_sitting_play_on(tine_sitting *sitting, tine_command encore) {
    tick_game(sitting, (tine_input[TINE_MAX_PLAYERS]){{.command = encore}});
    tine_stage_return_to(sitting->stage, sitting->game);
    sitting->since_outcome = 0;
    sitting->newest_score = -1;
    tine_sitting_save_game(sitting);
}

static bool step_game(void *context, tine_world *world) {
    if (!tine_is_running(world))
        return false;
    tine_sitting *sitting = context;
    tine_input inputs[TINE_MAX_PLAYERS];
    tine_stage_take_input(sitting->stage, inputs);
    tick_game(sitting, inputs);
    if (!tine_is_running(world)) {
        tine_sitting_save_game(sitting);
        tine_sitting_enter_score(sitting);
    }
    return true;
}

static void run_game(tine_sitting *sitting) {
    tine_stage *stage = sitting->stage;
    tine_frame *frame = &stage->frame;
    bool running = tine_is_running(sitting->game);
    frame->in_control = running && !sitting->paused && !sitting->held && sitting->next_scene == sitting->scene;
    if (!frame->in_control || tine_ui_has_keys(frame->ui))
        tine_controls_drop_latched(frame->controls);
    if (frame->in_control && !stage->interrupted) {
        float pace = tine_lerp(1, 0.1f, tine_smoothstep(0, ease_in_seconds, sitting->easing_in));
        sitting->easing_in = tine_max(sitting->easing_in - frame->seconds, 0);
        tine_stage_advance(stage, sitting->game, frame->speed * pace, step_game, sitting);
        sitting->since_save += frame->seconds;
    } else if (sitting->held) {
        if (sitting->step_wanted)
            tine_stage_step(stage, sitting->game, step_game, sitting);
        sitting->step_wanted = false;
    } else if (!running) {
        tine_stage_play_epilogue(stage);
        sitting->since_outcome += frame->seconds;
    }
    if (sitting->since_save > autosave_seconds)
        tine_sitting_save_game(sitting);
    frame->back_taken = frame->pause_asked = false;
    tine_stage_hud(stage);
    if (frame->in_control && (stage->interrupted || frame->pause_asked ||
                              (!frame->back_taken && tine_action_pressed(frame->controls, TINE_ANY_PLAYER, "pause"))))
        sitting->paused = true;
}

static void follow_window(tine_sitting *sitting) {
    const tine_window *window = sitting->stage->window;
    // A browser may drop a page that is out of sight, and gives no more warning than this.
    if (sitting->visible && !tine_window_is_visible(window))
        tine_sitting_toast_unless(sitting, tine_sitting_keep_everything(sitting));
    sitting->visible = tine_window_is_visible(window);
    // Full screen can be left behind the game's back, as with a browser's Escape.
    if (sitting->full_screen && !tine_window_is_full_screen(window) && sitting->stage->settings.full_screen) {
        sitting->stage->settings.full_screen = false;
        sitting->settings_changed = true;
    }
    sitting->full_screen = tine_window_is_full_screen(window);
}

static bool run_frame(void *context) {
    tine_sitting *sitting = context;
    tine_stage *stage = sitting->stage;
    const tine_attendant *attendant = sitting->call->attendant;
    if (attendant)
        attendant->before_frame(attendant->context);
    tine_stage_begin(stage);
    stage->frame.in_control = false;
    if (sitting->scene == TINE_SCENE_GAME) {
        run_game(sitting);
    } else {
        tine_sitting_run_backdrop(sitting);
    }
    follow_window(sitting);
    tine_sitting_menus(sitting);
    if (attendant)
        attendant->over_frame(attendant->context);
    tine_ui_fade(stage->frame.ui, sitting->fade);
    tine_stage_end(stage, true);
    run_fade(sitting);
    return sitting->scene != TINE_SCENE_EXIT && !stage->wearer.now.quit;
}

static void open_sitting(tine_sitting *sitting) {
    const tine_call *call = sitting->call;
    const tine_type *setup = call->game->rules->setup;
    if (setup)
        sitting->setup = memcpy(tine_alloc(setup->size), tine_data_setup(call->def.data), setup->size);
    tine_profile_read_scores(&sitting->profile, tine_sitting_has_altered_data(sitting), &sitting->scores);
    tine_sitting_read_career(sitting);
    sitting->game = tine_profile_read_save(&sitting->profile, &call->def);
    tine_sitting_restart_backdrop(sitting);
}

static void close_sitting(tine_sitting *sitting) {
    if (!tine_sitting_keep_everything(sitting))
        tine_fail(sitting->call->error, "%s", sitting->profile.notice);
    tine_sitting_replace_game(sitting, NULL);
    tine_world_destroy(sitting->backdrop);
    tine_free(sitting->setup);
}

bool tine_run_play(const tine_call *call) {
    // A recording is written when a game is left, which is too late to find out that it has nowhere to go.
    if (call->options.record && !tine_file_check_place(call->options.record, call->error))
        return false;
    tine_sitting *sitting = tine_alloc(sizeof *sitting);
    *sitting = (tine_sitting){.call = call, .fade = 1, .newest_score = -1, .first_data = call->def.data};
    if (tine_profile_open(&sitting->profile, call->game->rules->name, call->error)) {
        tine_settings settings;
        tine_profile_read_settings(&sitting->profile, &settings);
        sitting->stage = tine_stage_open(call, &settings, false);
    }
    if (sitting->stage) {
        tine_crash_keep_in(sitting->profile.folder);
        open_sitting(sitting);
        if (call->attendant)
            call->attendant->open(call->attendant->context, sitting);
        tine_window_run(sitting->stage->window, run_frame, sitting);
        if (call->attendant)
            call->attendant->close(call->attendant->context);
        close_sitting(sitting);
    }
    tine_stage_close(sitting->stage);
    tine_free(sitting);
    return call->error->count == 0;
}
