// A swap: all that can fail is done beside the running game, which then changes over at once.
#include <stdio.h>
#include <string.h>

#include "app/crash.h"
#include "app/flavour.h"
#include "app/live/attendant.h"
#include "tine/system.h"
#include "world/storage.h"

typedef struct swap {
    tine_live *live;
    const char *const *sets;
    tine_call *next;
    tine_world *game, *backdrop;
    void *setup;
} swap;

tine_world *tine_live_carry(const tine_world *world, const tine_call *to, tine_error *error) {
    tine_world *bare = tine_levels_were_edited(world, to->def.data) ? tine_world_fork(world) : NULL;
    tine_buffer lifted = bare ? tine_lift_levels(bare, to->def.data) : (tine_buffer){0};
    tine_error cause = {0};
    tine_world *carried = tine_world_recast(bare ? bare : world, &to->def, &cause);
    if (carried) {
        tine_tune_entities(carried, world->data);
        tine_lay_levels(carried, &lifted);
        if (to->game->rules->setup)
            tine_tune_setup(tine_rows_of(carried, to->game->rules->setup).items, world->data, to);
    } else {
        tine_fail(error, "The game under way cannot go on with this: %s. Undo the edit, or start the program again.",
                  cause.message);
    }
    tine_buffer_free(&lifted);
    tine_world_destroy(bare);
    return carried;
}

// One may hold only once a later one has been made, so they get a second turn.
static void tune(tine_data *data, const char *const *assignments) {
    bool all_held = false;
    for (int32_t turn = 0; turn < 2 && !all_held; turn++) {
        all_held = true;
        for (const char *const *set = assignments; data && set && *set; set++)
            all_held &= tine_data_set(data, *set, NULL);
    }
}

static bool load(const swap *it, tine_error *error) {
    tine_call *next = it->next;
    char cache[TINE_MAX_PATH];
    tine_importer importer = {tine_cache_folder(cache, NULL) ? cache : NULL, .shelf = &it->live->shelf,
                              .earlier = it->live->sitting->call->def.data};
    tine_data *data = tine_game_data(next->game, next->options.data, &importer, error);
    next->def.data = data;
    for (int32_t i = 0; data && i < next->options.set_count; i++) {
        tine_error cause = {0};
        if (!tine_data_set(data, next->options.sets[i], &cause))
            return tine_fail(error, "--set %s", cause.message);
    }
    tune(data, it->live->tuned);
    for (const char *const *set = it->sets; data && set && *set; set++)
        if (!tine_data_set(data, *set, error))
            return false;
    tine_error lacks = {0};
    tine_call checked = *next;
    checked.error = &lacks;
    return data && (tine_check_needs_of_view(&checked) || tine_error_add(error, &lacks));
}

static void try_a_tick(const tine_world *world) {
    tine_world *fork = tine_world_fork(world);
    tine_world_tick(fork, NULL);
    tine_world_destroy(fork);
}

static bool prepare(void *context, tine_error *error) {
    swap *it = context;
    const tine_sitting *sitting = it->live->sitting;
    const tine_call *now = sitting->call, *next = it->next;
    if (!load(it, error))
        return false;
    const tine_type *setup = next->game->rules->setup, *old_setup = now->game->rules->setup;
    if (setup) {
        it->setup = old_setup ? tine_recast_value(now->def.data, old_setup, sitting->setup, next->def.data, setup)
                              : tine_recast_value(NULL, setup, tine_data_setup(next->def.data), NULL, setup);
        tine_tune_setup(it->setup, now->def.data, next);
    }
    if (sitting->game && !(it->game = tine_live_carry(sitting->game, next, error)))
        return false;
    if (sitting->backdrop && !(it->backdrop = tine_live_carry(sitting->backdrop, next, NULL))) {
        tine_world_def def = next->def;
        def.setup = it->setup;
        it->backdrop = tine_world_create(&def);
    }
    try_a_tick(it->backdrop ? it->backdrop : it->game);
    return true;
}

// A replay is of one version of the game. So what has been recorded is put aside, and the recording begins again.
static void put_recording_aside(tine_live *live, const tine_world *ended) {
    tine_sitting *sitting = live->sitting;
    char path[TINE_MAX_PATH + 32];
    do
        snprintf(path, sizeof path, "%s.before-edit-%d", sitting->call->options.record, ++live->recordings_cut);
    while (tine_file_exists(path));
    if (tine_replay_write(sitting->recording, ended, path, sitting->call->error))
        tine_log("%s holds the recording up to this edit, and plays only with the files as they were", path);
    tine_ui_toast(sitting->stage->frame.ui, "The recording begins again from this edit.");
}

bool tine_live_end_recording(tine_live *live, const tine_world *ended) {
    tine_sitting *sitting = live->sitting;
    if (!sitting->recording)
        return false;
    if (!live->edit_goes_on)
        put_recording_aside(live, ended);
    tine_replay_destroy(sitting->recording);
    sitting->recording = NULL;
    return true;
}

static void change_over(const swap *it) {
    tine_live *live = it->live;
    tine_sitting *sitting = live->sitting;
    const tine_call *earlier = sitting->call;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->before_swap)
            tine_live_tools[i]->before_swap(live->tool_states[i], it->next);
    if (tine_live_end_recording(live, sitting->game))
        sitting->recording = tine_replay_create(it->game);
    tine_crash_forget();
    tine_world_destroy(sitting->game);
    tine_world_destroy(sitting->backdrop);
    tine_free(sitting->setup);
    sitting->game = it->game;
    sitting->backdrop = it->backdrop;
    sitting->setup = it->setup;
    sitting->call = *TINE_PUSH(&live->editions, tine_call *) = it->next;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->after_swap)
            tine_live_tools[i]->after_swap(live->tool_states[i], earlier);
}

bool tine_live_swap(tine_live *live, const tine_game *game, const char *const *sets, tine_error *error) {
    const tine_call *now = live->sitting->call;
    if (now->options.pack)
        return tine_fail(error, "%s: a pack cannot be edited", now->options.pack);
    swap it = {live, sets, .next = memcpy(tine_alloc(sizeof *now), now, sizeof *now)};
    it.next->game = game ? game : now->game;
    it.next->def.rules = it.next->game->rules;
    it.next->def.data = NULL;
    if (tine_live_try(prepare, &it, error) &&
        tine_live_restage(live->sitting->stage, it.next, it.backdrop ? it.backdrop : it.game, error)) {
        change_over(&it);
        return true;
    }
    tine_world_destroy(it.game);
    tine_world_destroy(it.backdrop);
    tine_free(it.setup);
    tine_data_destroy((tine_data *)it.next->def.data);
    tine_free(it.next);
    return false;
}

tine_sitting *tine_live_sitting(const tine_live *live) {
    return live->sitting;
}
