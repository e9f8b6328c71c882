// The commands that run one game with nobody at the window: sim, verify, and the tour that stands in for play.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "app/crash.h"
#include "app/stage.h"
#include "tine/save.h"
#include "tine/scene.h"
#include "tine/system.h"

enum { LEAD_IN_TICKS = 150, VERIFY_INTERVAL = 211 };

// Who plays: a bot, or else a replay.
typedef struct pilot {
    const tine_bot *bot;
    const tine_replay *replay;
    tine_replay *recording;
    int64_t until;
    tine_error *error;
} pilot;

// A name in the code is out of sight of `check`, and only a view would otherwise look it up.
static bool check_flourishes(const tine_world *world, tine_error *error) {
    if (!tine_world_lists(world, &tine_flourish_event_type))
        return true;
    TINE_EACH_EVENT (world, tine_flourish_event, event)
        if (!tine_data_find(tine_world_data(world), &tine_flourish_type, event->name).id)
            return tine_fail(error, "tick %" PRId64 ": the rules play the flourish '%s', which the data does not have",
                             tine_now(world), event->name);
    return true;
}

static bool step(void *context, tine_world *world) {
    const pilot *it = context;
    int64_t now = tine_now(world);
    if (now >= it->until || it->error->count > 0)
        return false;
    if (it->bot)
        return tine_bot_step(it->bot, world, it->recording) && check_flourishes(world, it->error);
    return now < tine_replay_end(it->replay) && tine_replay_play(it->replay, world, it->recording, it->error);
}

// A picture needs the moments before it, for its particles and animations. Where a game will end is not known
// beforehand, so forks are kept along the way. Returns one from a little before the end.
static tine_world *run_keeping_lead_in(pilot *who, tine_world *world) {
    tine_world *older = tine_world_fork(world), *newer = tine_world_fork(world);
    while (step(who, world)) {
        if (tine_now(world) - tine_now(newer) == LEAD_IN_TICKS) {
            tine_world_copy(older, newer);
            tine_world_copy(newer, world);
        }
    }
    tine_world_destroy(newer);
    return older;
}

// Shows `world` up to the tick `until`, and writes the last frame.
static bool photograph(tine_stage *stage, pilot who, tine_world *world, const char *path) {
    who.recording = NULL;
    tine_stage_show(stage, world, TINE_SHOWING_PLAY);
    int64_t ticks = who.until - tine_now(world), frames = ticks > LEAD_IN_TICKS ? ticks : LEAD_IN_TICKS;
    for (int64_t frame = 1; frame <= frames; frame++) {
        tine_stage_begin(stage);
        tine_stage_advance(stage, world, 1, step, &who);
        tine_stage_hud(stage);
        tine_stage_end(stage, frame == frames);
    }
    return tine_stage_write_png(stage, path, who.error);
}

static bool run_and_photograph(tine_stage *stage, pilot *who, tine_world *world, const char *path) {
    tine_world *lead_in = run_keeping_lead_in(who, world);
    pilot again = *who;
    again.until = tine_now(world);
    bool ok = who->error->count == 0 && photograph(stage, again, lead_in, path);
    tine_world_destroy(lead_in);
    return ok;
}

static void print_result(const tine_call *call, const tine_world *world) {
    tine_buffer line = {0};
    tine_print_result(call->game, world, &line);
    printf("{%s}\n", (const char *)line.bytes);
    tine_buffer_free(&line);
}

// A stored game has its own setup, on which --set would have no effect.
static bool check_setup_changes(const tine_call *call, const tine_world *world) {
    const tine_type *setup = call->def.rules->setup;
    for (int32_t i = 0; setup && i < call->options.set_count; i++) {
        const char *change = call->options.sets[i];
        for (const tine_field *field = setup->fields; field < setup->fields + setup->field_count; field++) {
            const void *wanted = tine_data_setup(call->def.data), *stored = tine_rows_of(world, setup).items;
            size_t length = strlen(field->name), size = field->size * (size_t)tine_field_count(field, wanted);
            if (strcspn(change, ".=") == length && strncasecmp(change, field->name, length) == 0 &&
                memcmp(tine_field_item(field, wanted, 0), tine_field_item(field, stored, 0), size) != 0)
                return tine_fail(call->error,
                                 "--set %s: '%s' is fixed when a game starts, and the stored game has another", change,
                                 field->name);
        }
    }
    return true;
}

static bool simulate(const tine_call *call, tine_world *world, const tine_replay *replay) {
    const tine_options *options = &call->options;
    if (replay && (tine_now(world) > tine_replay_end(replay) ||
                   tine_world_seed(world) != tine_world_seed(tine_replay_start(replay))))
        return tine_fail(call->error, "%s: this save is not from the game that %s records", options->load,
                         options->replay);
    pilot who = {options->bot, replay, options->record ? tine_replay_create(world) : NULL,
                 replay && options->ticks < 0 ? INT64_MAX : tine_tick_limit(call, world), call->error};
    tine_crash_name_run(world, tine_world_seed(world));
    if (options->shot) {
        tine_stage *stage = tine_stage_open(call, NULL, true);
        if (stage)
            run_and_photograph(stage, &who, world, options->shot);
        tine_stage_close(stage);
    }
    while (step(&who, world))
        continue;
    tine_crash_end_run();
    bool ok = call->error->count == 0 && (!options->save || tine_save_write(world, options->save, call->error)) &&
              (!who.recording || tine_replay_write(who.recording, world, options->record, call->error));
    if (ok)
        print_result(call, world);
    tine_replay_destroy(who.recording);
    return ok;
}

bool tine_run_sim(const tine_call *call) {
    const tine_options *options = &call->options;
    tine_replay *replay = options->replay ? tine_replay_read(&call->def, options->replay, call->error) : NULL;
    if (options->replay && !replay)
        return false;
    tine_world *world = options->load ? tine_save_read(&call->def, options->load, call->error)
                        : replay      ? tine_world_fork(tine_replay_start(replay))
                                      : tine_world_create(&call->def);
    bool ok = world && check_setup_changes(call, world) && simulate(call, world, replay);
    tine_world_destroy(world);
    tine_replay_destroy(replay);
    return ok;
}

bool tine_run_verify(const tine_call *call) {
    tine_world *world = tine_world_create(&call->def);
    bool ok = tine_bot_verify(call->options.bot, world, tine_tick_limit(call, world), VERIFY_INTERVAL, call->error);
    if (ok) {
        print_result(call, world);
        tine_log("%s: %" PRId64 " forks and as many saves matched the game on every tick", call->game->rules->name,
                 (tine_now(world) + VERIFY_INTERVAL - 1) / VERIFY_INTERVAL);
    }
    tine_world_destroy(world);
    return ok;
}

static bool photograph_game(const tine_call *call, tine_stage *stage, const char *folder) {
    tine_world *world = tine_world_create(&call->def), *whole = tine_world_fork(world);
    pilot who = {tine_best_bot(call->game), .error = call->error};
    tine_bot_play(who.bot, whole, tine_tick_limit(call, world), NULL);
    const float moments[] = {0.1f, 0.4f, 0.7f, 0.985f};
    bool ok = true;
    for (int32_t i = 0; ok && i < TINE_LENGTH(moments); i++) {
        char path[TINE_MAX_PATH + 64];
        snprintf(path, sizeof path, "%s/%s-%d.png", folder, call->game->rules->name, i + 1);
        who.until = (int64_t)(moments[i] * (float)tine_now(whole));
        ok = run_and_photograph(stage, &who, world, path);
        if (ok)
            tine_log("Wrote %s", path);
    }
    if (ok)
        print_result(call, whole);
    tine_world_destroy(world);
    tine_world_destroy(whole);
    return ok;
}

bool tine_run_tour(const tine_call *call) {
    char cache[TINE_MAX_PATH];
    const char *folder = call->options.shots                     ? call->options.shots
                         : tine_cache_folder(cache, call->error) ? cache
                                                                 : NULL;
    tine_log("There is no display, so the bot '%s' plays %s.", tine_best_bot(call->game)->name, call->game->title);
    tine_stage *stage = folder && tine_folder_make(folder, call->error) ? tine_stage_open(call, NULL, true) : NULL;
    bool ok = stage && photograph_game(call, stage, folder);
    tine_stage_close(stage);
    return ok;
}
