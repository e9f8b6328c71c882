#include "tine/bot.h"

#include <inttypes.h>

#include "tine/save.h"

tine_random tine_bot_random(const tine_world *world) {
    return tine_random_stream(tine_world_seed(world), ~(uint64_t)tine_now(world));
}

float tine_bot_whim(const tine_world *world, float seconds, uint64_t label) {
    int32_t ticks = tine_ticks(world, seconds);
    TINE_ASSERT(ticks > 0, "tine_bot_whim: `seconds` is less than a tick");
    uint64_t spell = (uint64_t)(tine_now(world) / ticks);
    tine_random random = tine_random_stream(tine_world_seed(world) + (spell << 20), label);
    return tine_random_between(&random, 0, 1);
}

void tine_bot_think(const tine_bot *bot, const tine_world *world, tine_input *inputs) {
    for (int32_t player = 0; player < tine_world_players(world); player++) {
        inputs[player] = (tine_input){0};
        if (bot->think)
            bot->think(world, player, &inputs[player]);
    }
}

bool tine_world_is_stuck(const tine_world *world) {
    const tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    return standing->outcome == TINE_RUNNING &&
           tine_now(world) - standing->progress_tick > TINE_STUCK_SECONDS * tine_tick_rate(world);
}

static bool goes_on(const tine_world *world, int64_t until) {
    return tine_now(world) < until && TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING &&
           !tine_world_is_stuck(world);
}

bool tine_bot_step(const tine_bot *bot, tine_world *world, tine_replay *recording) {
    if (!goes_on(world, INT64_MAX))
        return false;
    tine_input inputs[TINE_MAX_PLAYERS];
    tine_bot_think(bot, world, inputs);
    tine_replay_record(recording, world, inputs);
    return true;
}

void tine_bot_play(const tine_bot *bot, tine_world *world, int64_t until, tine_replay *recording) {
    while (tine_now(world) < until && tine_bot_step(bot, world, recording))
        continue;
}

static tine_world *through_a_save(const tine_world *world, tine_error *error) {
    tine_buffer bytes = {0};
    tine_world_write(world, &bytes);
    tine_world_def def = {tine_world_rules(world), tine_world_data(world), .jobs = tine_world_jobs(world)};
    tine_error cause = {0};
    tine_world *loaded = tine_world_read(&def, bytes.bytes, bytes.size, &cause);
    tine_buffer_free(&bytes);
    if (!loaded)
        tine_fail(error, "tick %" PRId64 ": the save does not load: %s", tine_now(world), cause.message);
    return loaded;
}

static bool still_equal(const tine_world *world, const tine_world *copy, const char *how, int64_t since,
                        tine_error *error) {
    tine_buffer where = {0};
    bool equal = !tine_world_diff(world, copy, &where) ||
                 tine_fail(error, "tick %" PRId64 ": the world differs from its %s of tick %" PRId64 ": %s",
                           tine_now(world), how, since, (const char *)where.bytes);
    tine_buffer_free(&where);
    return equal;
}

static bool verify_stretch(const tine_bot *bot, tine_world *world, int64_t until, tine_error *error) {
    int64_t since = tine_now(world);
    tine_world *fork = tine_world_fork(world), *loaded = through_a_save(world, error);
    bool equal = loaded && still_equal(world, loaded, "save", since, error);
    while (equal && goes_on(world, until)) {
        tine_input inputs[TINE_MAX_PLAYERS];
        tine_bot_think(bot, world, inputs);
        tine_world_tick(world, inputs);
        tine_world_tick(fork, inputs);
        tine_world_tick(loaded, inputs);
        equal = still_equal(world, fork, "fork", since, error) && still_equal(world, loaded, "save", since, error);
    }
    tine_world_destroy(fork);
    tine_world_destroy(loaded);
    return equal;
}

bool tine_bot_verify(const tine_bot *bot, tine_world *world, int64_t until, int32_t interval, tine_error *error) {
    TINE_ASSERT(interval > 0, "tine_bot_verify: the interval is %d", interval);
    while (goes_on(world, until))
        if (!verify_stretch(bot, world, until - tine_now(world) > interval ? tine_now(world) + interval : until, error))
            return false;
    return true;
}
