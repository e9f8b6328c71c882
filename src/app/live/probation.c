// A view cannot be tried beside the game, as rules can. So new code draws its first seconds under guard, and if it
// fails, the code before it comes back.
#include "app/live/attendant.h"
#include "view/ui/context.h"

static const float probation_seconds = 3;

typedef struct view_call {
    void (*function)(void *state, tine_frame *frame);
    void *state;
    tine_frame *frame;
} view_call;

static bool make_call(void *context, tine_error *error) {
    (void)error;
    const view_call *it = context;
    it->function(it->state, it->frame);
    return true;
}

static tine_probation *probation_of(tine_frame *frame) {
    return (tine_probation *)((tine_stage *)frame)->game;
}

static void guard(void (*function)(void *state, tine_frame *frame), void *state, tine_frame *frame) {
    tine_probation *it = probation_of(frame);
    if (!function || it->failure.count > 0 ||
        tine_live_try(make_call, &(view_call){function, state, frame}, &it->failure))
        return;
    while (frame->ui->clip_depth > 0)
        tine_paint_pop_clip(frame->ui);
}

static void guard_react(void *state, tine_frame *frame) {
    guard(probation_of(frame)->game->view.react, state, frame);
}

static void guard_draw(void *state, tine_frame *frame) {
    guard(probation_of(frame)->game->view.draw, state, frame);
}

static void guard_hud(void *state, tine_frame *frame) {
    guard(probation_of(frame)->game->view.hud, state, frame);
}

void tine_probation_begin(tine_probation *probation, const tine_game *game, const tine_game *earlier) {
    tine_probation *it = probation;
    const tine_game *fallback = it->game ? it->fallback : earlier;
    *it = (tine_probation){*game, game, fallback, .seconds_left = probation_seconds};
    it->guarded.view.react = guard_react;
    it->guarded.view.draw = guard_draw;
    it->guarded.view.hud = guard_hud;
}

void tine_probation_follow(tine_live *live) {
    tine_probation *it = &live->probation;
    tine_stage *stage = live->sitting->stage;
    if (!it->game)
        return;
    if (it->failure.count > 0 && it->seconds_left > 0) {
        tine_log("%s", it->failure.message);
        live->troubles[TINE_TROUBLE_MODULE] = it->failure;
        live->modules.hash = 0;
        live->news_left = it->seconds_left = 0;
        if (tine_live_swap(live, it->fallback, NULL, NULL))
            live->newest_code = it->fallback;
    }
    if (it->failure.count == 0)
        it->seconds_left -= stage->frame.seconds;
    // Where the data no longer suits the earlier code, the failed view stays, and is not called.
    if (live->sitting->call->game != it->game || (it->seconds_left <= 0 && it->failure.count == 0))
        it->game = NULL;
    stage->game = it->game ? &it->guarded : live->sitting->call->game;
}
