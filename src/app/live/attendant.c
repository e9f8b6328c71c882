// From saved files to swaps.
#include "app/live/attendant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const float news_seconds = 2;

static void watch_game(tine_live *live, tine_error *error) {
    const tine_call *call = live->sitting->call;
    tine_watcher *watcher = &live->watcher;
    char share[TINE_MAX_PATH], installed[TINE_MAX_PATH], shaders[TINE_MAX_PATH];
    tine_arena paths = {0};
    const char *own = tine_game_folder(call->game, installed), *data = call->options.data;
    const char *roots[] = {tine_share_folder(share) ? share : NULL, own};
    for (size_t i = 0; i < sizeof roots / sizeof(void *); i++) {
        if (!roots[i])
            continue;
        if (i == 0 || !data)
            tine_watcher_add(watcher, tine_arena_print(&paths, "%s/data", roots[i]), TINE_EDITED_DATA, error);
        tine_watcher_add(watcher, tine_arena_print(&paths, "%s/assets", roots[i]), TINE_EDITED_ASSET, error);
    }
    if (roots[0] && realpath(tine_arena_print(&paths, "%s/shaders", share), shaders)) {
        live->shader_folder = live->shader_folder ? live->shader_folder : tine_arena_print(&live->texts, "%s", shaders);
        tine_watcher_add(watcher, shaders, TINE_EDITED_SHADER, error);
    }
    if (data) {
        tine_watcher_add(watcher, data, TINE_EDITED_DATA, error);
        tine_watcher_add(watcher, tine_arena_print(&paths, "%s/assets", data), TINE_EDITED_ASSET, error);
    }
    if (live->modules.recipe.configuration) {
        const tine_recipe_of_module *recipe = &live->modules.recipe;
        const char *slash = strrchr(recipe->file, '/');
        tine_watcher_add(watcher, recipe->sources, TINE_EDITED_SOURCE, error);
        tine_watcher_add(watcher, recipe->headers, TINE_EDITED_ENGINE, error);
        tine_watcher_add(watcher,
                         tine_arena_print(&paths, "%.*s", slash ? (int)(slash - recipe->file) : 0, recipe->file),
                         TINE_EDITED_MODULE, error);
    }
    tine_arena_free(&paths);
}

static void open_live(void *context, tine_sitting *sitting) {
    tine_live *live = context;
    live->sitting = sitting;
    tine_error error = {0};
    if (!sitting->call->options.pack) {
        tine_modules_open(&live->modules);
        watch_game(live, &error);
    }
    if (error.count > 0)
        tine_log("%s", error.message);
    for (int32_t i = 0; tine_live_tools[i]; i++) {
        TINE_ASSERT(i < TINE_MAX_LIVE_TOOLS, "there are more than %d tools", TINE_MAX_LIVE_TOOLS);
        live->tool_states[i] = tine_live_tools[i]->open ? tine_live_tools[i]->open(live) : NULL;
    }
}

static tine_error *afresh(tine_live *live, tine_trouble trouble) {
    live->troubles[trouble] = (tine_error){0};
    return &live->troubles[trouble];
}

static double seconds_of_work(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static void tell(tine_live *live, const char *what, const tine_error *error) {
    live->news_left = error->count > 0 ? 0 : news_seconds;
    live->saved_at = error->count > 0 ? 0 : live->watcher.last_heard;
    live->sitting->unveiled = true;
    snprintf(live->news, sizeof live->news, "Reloaded the %s", what);
    if (error->count > 0)
        tine_log("%s", error->message);
}

// After the first picture, since a view may rebuild things only as it draws.
static void log_reload(tine_live *live) {
    if (live->saved_at > 0)
        tine_log("%s: on screen in %.0f ms, with %.0f ms of work", live->news,
                 (tine_clock_seconds() - live->saved_at) * 1000, (seconds_of_work() - live->work_at) * 1000);
    live->saved_at = 0;
}

static bool load_module(tine_live *live) {
    tine_error *error = afresh(live, TINE_TROUBLE_MODULE);
    if (live->engine_changed)
        tine_fail(error, "The engine's headers have changed: build the program and start it again.");
    const tine_game *game = live->engine_changed ? NULL : tine_module_load(&live->modules, error);
    if (error->count > 0)
        tine_log("%s", error->message);
    if (!game)
        return false;
    live->newest_code = game;
    afresh(live, TINE_TROUBLE_BUILD); // it may have been mended in a build by hand
    return true;
}

static void follow_edits(tine_live *live) {
    uint32_t edited = tine_watcher_poll(&live->watcher);
    double began = tine_clock_seconds();
    if (edited) {
        live->work_at = seconds_of_work();
        int32_t additions = live->watcher.additions;
        watch_game(live, NULL); // data/ or assets/ may be new
        edited |= live->watcher.additions != additions ? TINE_EDITED_DATA : 0;
    }
    if (edited & TINE_EDITED_SHADER) {
        tine_live_load_shaders(live, afresh(live, TINE_TROUBLE_SHADERS));
        tell(live, "shaders", &live->troubles[TINE_TROUBLE_SHADERS]);
    }
    live->engine_changed |= (edited & TINE_EDITED_ENGINE) != 0;
    live->build_wanted |= (edited & TINE_EDITED_SOURCE) != 0;
    tine_build_has_ended(&live->modules, &live->troubles[TINE_TROUBLE_BUILD]);
    if (live->build_wanted && !live->modules.builder) {
        live->build_wanted = false;
        tine_build_start(&live->modules, afresh(live, TINE_TROUBLE_BUILD));
    }
    bool new_code = edited & TINE_EDITED_MODULE && live->modules.recipe.file && load_module(live);
    if (!new_code && !(edited & (TINE_EDITED_DATA | TINE_EDITED_ASSET)))
        return;
    const tine_game *earlier = live->sitting->call->game;
    new_code = live->newest_code && live->newest_code != earlier;
    tine_error *error = afresh(live, TINE_TROUBLE_SWAP);
    if (tine_live_swap(live, live->newest_code, NULL, error) && new_code)
        tine_probation_begin(&live->probation, live->newest_code, earlier);
    tell(live, new_code ? "code" : "data", error);
    live->sitting->stage->clock += tine_clock_seconds() - began; // the world does not hurry to make up for it
}

static void before_frame(void *context) {
    tine_live *live = context;
    log_reload(live);
    follow_edits(live);
    const tine_stage *stage = live->sitting->stage;
    live->sitting->unveiled &= !stage->focused && !stage->frame.tracking.active;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->before_frame)
            tine_live_tools[i]->before_frame(live->tool_states[i]);
    tine_probation_follow(live);
}

static void over_frame(void *context) {
    tine_live *live = context;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->over_frame)
            tine_live_tools[i]->over_frame(live->tool_states[i]);
    tine_live_show_state(live);
}

static void before_tick(void *context, const tine_input *inputs) {
    tine_live *live = context;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->before_tick)
            tine_live_tools[i]->before_tick(live->tool_states[i], inputs);
}

static void close_tools(void *context) {
    tine_live *live = context;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->close)
            tine_live_tools[i]->close(live->tool_states[i]);
}

tine_attendant tine_live_attendant(tine_live *live) {
    return (tine_attendant){live, open_live, before_frame, over_frame, close_tools, before_tick};
}

void tine_live_close(tine_live *live) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&live->editions, tine_call *); i++) {
        tine_call *edition = TINE_ITEMS(&live->editions, tine_call *)[i];
        tine_data_destroy((tine_data *)edition->def.data);
        tine_free(edition);
    }
    tine_buffer_free(&live->editions);
    tine_watcher_close(&live->watcher);
    tine_modules_close(&live->modules);
    tine_arena_free(&live->texts);
    tine_shelf_free(&live->shelf);
}
