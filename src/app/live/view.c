// The stage, and the game's view on it, go from one edition to the next.
#include <string.h>

#include "app/live/attendant.h"
#include "asset/registry.h"

static bool holds_only_values(const tine_view *view) {
    return !view->kept && !view->open && !view->close;
}

static void restore_kept(const tine_view *view, char *state, const tine_view *was, const char *earlier) {
    for (const tine_kept *kept = view->kept; kept && kept->name; kept++)
        for (const tine_kept *old = was->kept; old && old->name; old++)
            if (strcmp(old->name, kept->name) == 0 && old->size == kept->size)
                memcpy(state + kept->offset, earlier + old->offset, kept->size);
}

static void forget_replaced_assets(tine_renderer *renderer, const tine_data *before, const tine_data *now) {
    for (uint32_t id = 1; id <= (uint32_t)TINE_ITEM_COUNT(&before->entries, tine_entry); id++) {
        const tine_entry *was = tine_data_entry(before, id);
        if (was->type->role != TINE_DEFINITION && was->value && was->value != tine_data_entry(now, id)->value)
            tine_renderer_forget(renderer, was->value);
    }
}

typedef struct staging {
    tine_stage *stage;
    const tine_world *world;
} staging;

static bool open_view(void *context, tine_error *error) {
    (void)error;
    const staging *it = context;
    tine_stage *stage = it->stage;
    const tine_view *view = &stage->game->view;
    stage->view = tine_alloc(view->size);
    stage->frame.world = NULL;
    if (view->open)
        view->open(stage->view, &stage->frame);
    stage->frame.world = it->world;
    if (view->begin)
        view->begin(stage->view, &stage->frame);
    return true;
}

// The new view opens before the old one closes, so that the old one can go on if that fails.
static bool replace_view(tine_stage *stage, const tine_call *to, const tine_world *world, tine_error *error) {
    tine_frame before = stage->frame;
    const tine_game *was = stage->game;
    void *earlier = stage->view;
    stage->game = to->game;
    stage->frame.data = to->def.data;
    if (holds_only_values(&was->view) && holds_only_values(&to->game->view) && was->view.size == to->game->view.size)
        return true;
    tine_audio_set_data(before.audio, to->def.data);
    if (!tine_live_try(open_view, &(staging){stage, world}, error)) {
        tine_free(stage->view);
        stage->view = earlier;
        stage->game = was;
        stage->frame = before;
        tine_audio_set_data(before.audio, before.data);
        return false;
    }
    restore_kept(&to->game->view, stage->view, &was->view, earlier);
    tine_frame after = stage->frame;
    stage->frame = before;
    stage->frame.world = NULL;
    if (was->view.close)
        was->view.close(earlier, &stage->frame);
    tine_free(earlier);
    stage->frame = after;
    stage->frame.camera = before.camera;
    stage->frame.play_space = before.play_space;
    if (after.environment == before.environment) // which may have lain in the old state
        stage->frame.environment = NULL;
    forget_replaced_assets(before.renderer, before.data, to->def.data);
    return true;
}

bool tine_live_restage(tine_stage *stage, const tine_call *to, const tine_world *world, tine_error *error) {
    if (!replace_view(stage, to, world, error))
        return false;
    tine_world_destroy(stage->epilogue);
    stage->epilogue = NULL;
    stage->frame.world = world;
    tine_audio_set_data(stage->frame.audio, to->def.data);
    tine_controls_options wanted = to->game->view.controls;
    wanted.players = to->game->rules->players;
    tine_controls *controls = tine_controls_create(to->def.data, &wanted, NULL); // it passed when the data was checked
    tine_controls_take_actions(stage->frame.controls, controls);
    tine_controls_destroy(controls);
    tine_controls_set_bindings(stage->frame.controls, &stage->settings.bindings);
    return true;
}
