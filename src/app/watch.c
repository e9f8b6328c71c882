// The replay command: watching a recorded game. Seeking goes back to a world kept on the way, and plays on from there.
#include <stdio.h>

#include "app/marks.h"
#include "app/stage.h"
#include "tine/file.h"

enum { SECONDS_BETWEEN_MARKS = 10, SKIP_SECONDS = 10 };

static const double seeking_work = 0.03; // seconds of a frame
static const float speeds[] = {0.25f, 0.5f, 1, 2, 4, 8, 16};

typedef struct viewer {
    tine_stage *stage;
    const tine_replay *replay;
    tine_world *world;
    tine_marks marks;
    int64_t start, sought; // `sought` is -1 unless seeking
    int32_t speed;
    bool paused, leaving;
    tine_error *error;
} viewer;

static bool step(void *context, tine_world *world) {
    viewer *it = context;
    tine_marks_pass(&it->marks, world);
    if (tine_now(world) >= tine_replay_end(it->replay))
        return false;
    // A replay that has gone its own way can still be watched; say so once.
    tine_error *first_fault = it->error->count ? NULL : it->error;
    if (!tine_replay_play(it->replay, world, NULL, first_fault) && first_fault)
        tine_ui_toast(it->stage->frame.ui, "From here on, this is not the game that was recorded.");
    return true;
}

static void seek(viewer *it, int64_t tick) {
    int64_t end = tine_replay_end(it->replay);
    it->sought = tick < it->start ? it->start : tick > end ? end : tick;
    tine_world *nearer = tine_marks_approach(&it->marks, it->world, it->sought);
    if (nearer)
        tine_world_copy(it->world, nearer);
    tine_world_destroy(nearer);
}

static void go_on_seeking(viewer *it) {
    for (double until = tine_clock_seconds() + seeking_work;
         tine_now(it->world) < it->sought && tine_clock_seconds() < until;)
        step(it, it->world);
    if (tine_now(it->world) == it->sought)
        it->sought = -1;
    tine_stage_show(it->stage, it->world, TINE_SHOWING_REPLAY);
}

static void show_controls(viewer *it) {
    tine_ui *ui = it->stage->frame.ui;
    tine_ui_layer(ui, "replay", TINE_UI_MENU);
    tine_rect bar =
        tine_ui_panel(ui, tine_rect_anchor(tine_rect_inset(tine_ui_screen(ui), 16, 12), TINE_BOTTOM, 1240, 100));
    int64_t rate = tine_tick_rate(it->world), now = it->sought >= 0 ? it->sought : tine_now(it->world);
    int64_t end = tine_replay_end(it->replay);
    tine_rect buttons = tine_rect_cut_left(&bar, 330);
    if (tine_ui_button(ui, tine_rect_cell(buttons, 3, 1, 0, 8), &(tine_button){"-10 s", .id = "back"}))
        seek(it, now - SKIP_SECONDS * rate);
    if (tine_ui_button(ui, tine_rect_cell(buttons, 3, 1, 1, 8),
                       &(tine_button){it->paused ? "Play" : "Pause", "pause", .primary = true, .preferred = true}))
        it->paused = !it->paused;
    if (tine_ui_button(ui, tine_rect_cell(buttons, 3, 1, 2, 8), &(tine_button){"+10 s", .id = "forward"}))
        seek(it, now + SKIP_SECONDS * rate);
    it->leaving =
        tine_ui_button(ui, tine_rect_cut_right(&bar, 90), &(tine_button){.label = "Quit"}) || tine_ui_back(ui);
    // A chooser or slider keeps left and right for itself, so the speed is a button and the position comes last.
    char label[32];
    snprintf(label, sizeof label, "%gx", (double)speeds[it->speed]);
    if (tine_ui_button(ui, tine_rect_inset(tine_rect_cut_left(&bar, 106), 8, 0), &(tine_button){label, .id = "speed"}))
        it->speed = (it->speed + 1) % TINE_LENGTH(speeds);
    float seconds = (float)now / (float)rate;
    tine_slider position = {"", (float)it->start / (float)rate,
                            tine_max((float)end, (float)it->start + 1) / (float)rate, 5, " s"};
    if (tine_ui_slider(ui, tine_rect_inset(bar, 8, 0), &position, &seconds))
        seek(it, (int64_t)(seconds * (float)rate));
}

static bool has_ended(const viewer *it) {
    return tine_now(it->world) >= tine_replay_end(it->replay) &&
           TINE_STATE_OF(it->world, tine_standing)->outcome != TINE_RUNNING;
}

static bool run_frame(void *context) {
    viewer *it = context;
    tine_stage_begin(it->stage);
    if (it->sought >= 0)
        go_on_seeking(it);
    else if (!it->paused && has_ended(it))
        tine_stage_play_epilogue(it->stage);
    else if (!it->paused)
        tine_stage_advance(it->stage, it->world, speeds[it->speed], step, it);
    tine_stage_hud(it->stage);
    show_controls(it);
    tine_stage_end(it->stage, true);
    return !it->leaving;
}

bool tine_run_replay(const tine_call *call) {
    tine_replay *replay = tine_replay_read(&call->def, call->options.replay, call->error);
    if (replay && !tine_display_exists())
        tine_fail(call->error, "There is no display to watch on; 'sim --replay FILE' runs a replay without one.");
    viewer it = {call->error->count ? NULL : tine_stage_open(call, NULL, false), replay, .sought = -1, .speed = 2,
                 .error = call->error};
    if (it.stage) {
        it.world = tine_world_fork(tine_replay_start(replay));
        it.start = tine_now(it.world);
        it.marks.spacing = SECONDS_BETWEEN_MARKS;
        tine_marks_keep(&it.marks, it.world);
        tine_stage_show(it.stage, it.world, TINE_SHOWING_REPLAY);
        tine_window_run(it.stage->window, run_frame, &it);
    }
    tine_stage_close(it.stage);
    tine_marks_free(&it.marks);
    tine_world_destroy(it.world);
    tine_replay_destroy(replay);
    return call->error->count == 0;
}
