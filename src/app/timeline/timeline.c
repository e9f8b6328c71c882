// Keeping the game's past, visiting it, and playing on from there.
#include "app/timeline/timeline.h"

#include <string.h>

#include "app/crash.h"
#include "app/live/attendant.h"

static const double rerun_work = 0.012;   // seconds of a frame, or half of a slow one
static const float easing_seconds = 0.7f; // in which to get hands back onto the controls

static bool is_in_rerun(const tine_timeline *it, int64_t tick) {
    return it->rerun && tick >= it->rerun->start && tick <= it->rerun->end;
}

int64_t tine_timeline_cursor(const tine_timeline *it) {
    return it->wanted >= 0 ? it->wanted : tine_now(it->sitting->game);
}

int64_t tine_timeline_end(const tine_timeline *it) {
    return it->visiting ? tine_history_end(it->history) : tine_now(it->sitting->game);
}

void tine_timeline_go(tine_timeline *it, int64_t tick) {
    it->order = TINE_TIME_GO;
    it->wanted = tick < 0 ? 0 : tick;
}

static void drop_rerun(tine_timeline *it) {
    tine_rerun_destroy(it->rerun);
    it->rerun = NULL;
}

static void flag_edit(tine_timeline *it, int64_t tick) {
    if (it->edit_count > 0 && tick - it->edits[it->edit_count - 1] <= tine_tick_rate(it->sitting->game))
        return;
    if (it->edit_count == TINE_SHOWN_EDITS)
        memmove(it->edits, it->edits + 1, (size_t)--it->edit_count * sizeof *it->edits);
    it->edits[it->edit_count++] = tick;
}

static void keep_edit(tine_timeline *it) {
    tine_history_note_change(it->history, it->sitting->game);
    flag_edit(it, tine_now(it->sitting->game));
    it->edited = false;
}

static void begin_visit(tine_timeline *it) {
    tine_sitting *sitting = it->sitting;
    if (it->visiting)
        return;
    if (it->edited)
        keep_edit(it);
    tine_history_cut(it->history, sitting->game);
    it->visiting = true;
    it->recording = sitting->recording;
    sitting->recording = NULL;
    it->present = it->recording ? tine_world_fork(sitting->game) : NULL;
}

// The tick that is shown becomes the present.
static void end_visit(tine_timeline *it) {
    tine_sitting *sitting = it->sitting;
    int64_t now = tine_now(sitting->game);
    if (!it->visiting)
        return;
    bool as_lived = !it->edited && !is_in_rerun(it, now);
    if (!as_lived || now != tine_history_end(it->history))
        tine_crash_forget();
    bool adopts = is_in_rerun(it, now) && now <= tine_history_end(it->rerun->after);
    while (it->edit_count > 0 && it->edits[it->edit_count - 1] > (adopts ? it->rerun->start : now))
        it->edit_count--;
    if (adopts)
        tine_history_adopt(it->history, it->rerun->after, now);
    if (adopts && it->rerun->parted >= 0)
        flag_edit(it, it->rerun->start);
    drop_rerun(it);
    sitting->recording = it->recording;
    it->recording = NULL;
    if (sitting->recording && as_lived && now >= tine_now(tine_replay_start(sitting->recording)))
        tine_replay_cut(sitting->recording, now);
    else if (tine_live_end_recording(it->live, it->present))
        sitting->recording = tine_replay_create(sitting->game);
    tine_world_destroy(it->present);
    it->visiting = false;
    it->wanted = -1;
}

typedef struct visit {
    tine_timeline *timeline;
    tine_history *history;
    int64_t tick;
} visit;

static bool take_world(void *context, tine_error *error) {
    const visit *to = context;
    tine_sitting *sitting = to->timeline->sitting;
    const tine_world *world = tine_history_at(to->history, to->tick);
    bool is_older = tine_world_data(world) != sitting->call->def.data;
    tine_world *carried = is_older ? tine_live_carry(world, sitting->call, NULL) : NULL;
    if (is_older && !carried)
        return tine_fail(error, "That moment holds something that an edit has since removed.");
    tine_world_copy(sitting->game, carried ? carried : world);
    tine_world_destroy(carried);
    to->timeline->edited = is_older;
    return true;
}

static void show_tick(tine_timeline *it, int64_t tick) {
    tine_sitting *sitting = it->sitting;
    visit to = {it, is_in_rerun(it, tick) ? it->rerun->after : it->history, tick};
    it->trouble = (tine_error){0};
    if (!tine_live_try(take_world, &to, &it->trouble))
        return;
    if (!tine_profile_write_rewound(&sitting->profile, true))
        tine_ui_toast(sitting->stage->frame.ui, sitting->profile.notice);
    sitting->newest_score = -1;
    tine_stage_show(sitting->stage, sitting->game, TINE_SHOWING_PLAY);
}

static void hold(tine_timeline *it, bool held) {
    it->sitting->held = held;
    it->sitting->paused = false;
    it->sitting->menu = TINE_MENU_NONE;
    it->sitting->since_outcome = 0;
}

static void rerun_from(tine_timeline *it, const tine_world *world) {
    tine_rerun *next = tine_now(world) < tine_history_end(it->history)
                           ? tine_rerun_begin(it->history, world, it->sitting->call)
                           : NULL;
    drop_rerun(it);
    it->rerun = next;
}

static void aim(tine_timeline *it) {
    int64_t now = tine_now(it->sitting->game), end = tine_timeline_end(it), start = tine_history_start(it->history);
    it->sitting->step_wanted = it->wanted == end + 1 && now == end && !it->rerun;
    it->wanted = it->wanted < start ? start : it->wanted > end ? end : it->wanted;
    if (it->wanted == now || start < 0)
        it->wanted = -1;
    else
        begin_visit(it);
}

static void obey(tine_timeline *it, tine_time_order order) {
    if (order == TINE_TIME_NONE)
        return;
    hold(it, order != TINE_TIME_TOGGLE || !it->sitting->held);
    if (order == TINE_TIME_GO) {
        aim(it);
    } else if (order == TINE_TIME_RERUN && it->rerun) {
        it->wanted = tine_timeline_cursor(it);
        drop_rerun(it);
    } else if (order == TINE_TIME_RERUN && it->visiting) {
        rerun_from(it, it->sitting->game);
    } else if (!it->sitting->held && it->visiting) {
        it->sitting->easing_in = easing_seconds;
        end_visit(it);
    }
}

static void leave_game(tine_timeline *it) {
    if (it->history)
        end_visit(it);
    tine_history_destroy(it->history);
    *it = (tine_timeline){it->live, it->sitting, .wanted = -1};
    it->sitting->held = false;
}

static void before_frame(void *state) {
    tine_timeline *it = state;
    tine_sitting *sitting = it->sitting;
    if (sitting->scene != TINE_SCENE_GAME || sitting->next_scene != sitting->scene) {
        leave_game(it);
        return;
    }
    if (!it->history)
        it->history = tine_history_create(TINE_HISTORY_SECONDS);
    tine_timeline_read_keys(it);
    obey(it, it->order);
    it->order = TINE_TIME_NONE;
    if (it->rerun)
        tine_rerun_work(it->rerun, rerun_work + (double)sitting->stage->frame.seconds / 4);
    if (it->wanted < 0 || (is_in_rerun(it, it->wanted) && it->wanted > tine_history_end(it->rerun->after)))
        return;
    int64_t start = tine_history_start(it->history);
    show_tick(it, it->wanted < start ? start : it->wanted);
    it->wanted = -1;
}

static void before_tick(void *state, const tine_input *inputs) {
    tine_timeline *it = state;
    end_visit(it);
    if (it->edited)
        keep_edit(it);
    tine_history_note(it->history, it->sitting->game, inputs);
}

static void after_edit(void *state) {
    tine_timeline *it = state;
    it->edited = true;
    if (it->rerun)
        rerun_from(it, it->sitting->game);
}

static bool rerun_in_new_edition(void *context, tine_error *error) {
    tine_timeline *it = context;
    tine_world *start = tine_live_carry(tine_history_at(it->rerun->after, it->rerun->start), it->sitting->call, error);
    if (start)
        rerun_from(it, start);
    tine_world_destroy(start);
    return start != NULL;
}

static void after_swap(void *state, const tine_call *earlier) {
    (void)earlier;
    tine_timeline *it = state;
    it->edited = true;
    if (!it->rerun)
        return;
    it->wanted = tine_timeline_cursor(it);
    if (!tine_live_try(rerun_in_new_edition, it, &it->trouble))
        drop_rerun(it);
}

static void in_inspector(void *state, tine_toolkit *kit, tine_rect strip) {
    tine_timeline_show_bar(state, kit, strip);
}

static void under_inspector(void *state, tine_toolkit *kit, tine_entity chosen) {
    const tine_timeline *it = state;
    if (it->rerun)
        tine_timeline_show_paths(it, kit, chosen);
}

static void over_frame(void *state) {
    const tine_timeline *it = state;
    if (it->sitting->held && !it->sitting->stage->guest)
        tine_timeline_show_hint(it);
}

static void *open_timeline(tine_live *live) {
    tine_timeline *it = tine_alloc(sizeof *it);
    *it = (tine_timeline){live, tine_live_sitting(live), .wanted = -1};
    return it;
}

static void close_timeline(void *state) {
    leave_game(state);
    tine_free(state);
}

const tine_live_tool tine_timeline_tool = {.open = open_timeline,
                                           .close = close_timeline,
                                           .before_frame = before_frame,
                                           .over_frame = over_frame,
                                           .in_inspector = in_inspector,
                                           .under_inspector = under_inspector,
                                           .after_swap = after_swap,
                                           .before_tick = before_tick,
                                           .after_edit = after_edit};
