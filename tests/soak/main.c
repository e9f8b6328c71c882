// soak-GAME ticks N [SEED [JOBS]]   plays that many ticks, through forks, rewinds and saves
// soak-GAME restarts N              starts a level that many times, and fails if memory grows
// soak-GAME menus N [SEED]          mashes keys and mouse in a window for that many frames
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "soak.h"
#include "tine/mover.h"
#include "tine/save.h"
#include "tine/system.h"

enum { LONGEST_STRETCH = 400, TWIN_TICKS = 8, AFTERMATH_TICKS = 300, LONGEST_GAME = 120000, MASHED_GAME = 6000 };
enum { TICKS_A_RESTART = 30 };

typedef struct soak {
    tine_world_def def;
    tine_world *world, *spare;
    tine_random random;
    ledger books;
    int64_t ticks_left, games, wins, copies;
    tine_error error;
} soak;

static bool nobody_is_outside(const tine_world *world, tine_error *error) {
    tine_rows rows =
        tine_rows_of(world, tine_world_lists(world, &tine_mover_type) ? &tine_mover_type : &tine_transform_type);
    for (int32_t i = 0; i < rows.count; i++) {
        tine_vec3 at = TINE_GET(world, rows.entities[i], tine_transform)->position;
        if (!is_in_level(world, at))
            return tine_fail(error, "entity %u is outside the level, at %g, %g, %g", rows.entities[i].index,
                             (double)at.x, (double)at.y, (double)at.z);
    }
    return true;
}

static bool play(soak *it, const tine_bot *bot, int32_t ticks, tine_world *twin) {
    for (; ticks > 0 && it->ticks_left > 0; ticks--, it->ticks_left--) {
        tine_input inputs[TINE_MAX_PLAYERS];
        tine_bot_think(bot, it->world, inputs);
        tine_world_tick(it->world, inputs);
        if (twin)
            tine_world_tick(twin, inputs);
        if (!nobody_is_outside(it->world, &it->error) || !totals_are_kept(it->world, &it->books, &it->error))
            return false;
        it->books.open = true;
    }
    return true;
}

static tine_world *copy_somehow(soak *it) {
    tine_world *copy = NULL;
    tine_buffer bytes = {0};
    switch (tine_random_below(&it->random, 3)) {
    case 0: return tine_world_fork(it->world);
    case 1: // over a world of another time, or of another game
        copy = it->spare;
        it->spare = NULL;
        tine_world_copy(copy, it->world);
        return copy;
    default:
        tine_world_write(it->world, &bytes);
        copy = tine_world_read(&it->def, bytes.bytes, bytes.size, &it->error);
        tine_buffer_free(&bytes);
        return copy;
    }
}

// The copy must keep step with the world for a while, and then takes its place.
static bool go_on_in_a_copy(soak *it, const tine_bot *bot) {
    tine_world *copy = tine_world_check(it->world, &it->error) ? copy_somehow(it) : NULL;
    tine_buffer where = {0};
    bool ok = copy && play(it, bot, TWIN_TICKS, copy) &&
              (!tine_world_diff(it->world, copy, &where) ||
               tine_fail(&it->error, "a copy differs: %s", (const char *)where.bytes));
    tine_buffer_free(&where);
    tine_world_destroy(ok ? it->spare : copy);
    if (ok) {
        it->spare = it->world;
        it->world = copy;
        it->copies++;
    }
    return ok;
}

// Games take turns: the best bot with short fits of mashing, which reaches the late states; half of each; mashing
// alone.
static bool play_a_game(soak *it) {
    int32_t turn = (int32_t)(it->def.seed % 3);
    int64_t last_tick = turn == 0 ? LONGEST_GAME : MASHED_GAME * (5 - 2 * turn);
    while (it->ticks_left > 0 && tine_now(it->world) < last_tick) {
        bool over = TINE_STATE_OF(it->world, tine_standing)->outcome != TINE_RUNNING || tine_world_is_stuck(it->world);
        it->wins += over && last_tick > tine_now(it->world) + AFTERMATH_TICKS &&
                    TINE_STATE_OF(it->world, tine_standing)->outcome == TINE_WON;
        if (over && last_tick > tine_now(it->world) + AFTERMATH_TICKS)
            last_tick = tine_now(it->world) + AFTERMATH_TICKS;
        bool mashes = over || turn == 2 || tine_random_below(&it->random, turn ? 2 : 4) == 0;
        const tine_bot *bot = mashes ? &tine_random_bot : tine_best_bot(&GAME);
        int32_t ticks = tine_random_below(&it->random, mashes && turn == 0 ? LONGEST_STRETCH / 8 : LONGEST_STRETCH);
        if (!play(it, bot, ticks, NULL) || !go_on_in_a_copy(it, bot))
            return false;
    }
    return true;
}

static bool play_games(soak *it) {
    it->spare = tine_world_create(&it->def);
    for (bool ok = true; ok && it->ticks_left > 0; it->def.seed++, it->games++) {
        it->world = tine_world_create(&it->def);
        it->random = tine_random_stream(it->def.seed, 1);
        it->books = (ledger){0};
        ok = play_a_game(it) || tine_fail(&it->error, "that was with seed %" PRIu64 ", by tick %" PRId64, it->def.seed,
                                          tine_now(it->world));
        tine_world_destroy(it->world);
    }
    tine_world_destroy(it->spare);
    printf("%s: %" PRId64 " games, %" PRId64 " won, through %" PRId64 " copies\n", GAME.rules->name, it->games,
           it->wins, it->copies);
    return it->error.count == 0;
}

// Exact, unlike the C library's figure, which counts the freed blocks that it caches.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak)); // NOLINT: its name

static bool restart(soak *it, int64_t times) {
    if (!__sanitizer_get_current_allocated_bytes)
        return tine_fail(&it->error, "only a build with a sanitizer can count its memory");
    size_t warm = 0;
    // Each seed comes twice, since the data keeps the shapes that a level is the first to use.
    for (int64_t i = -times; i < times; i++) {
        it->def.seed = (uint64_t)((i + times) % times);
        warm = i == 0 ? __sanitizer_get_current_allocated_bytes() : warm;
        tine_world *world = tine_world_create(&it->def);
        tine_bot_play(&tine_random_bot, world, TICKS_A_RESTART, NULL);
        tine_world_destroy(world);
    }
    size_t after = __sanitizer_get_current_allocated_bytes();
    printf("%s: %zu bytes in use before %" PRId64 " restarts, and %zu after\n", GAME.rules->name, warm, times, after);
    return after <= warm || tine_fail(&it->error, "memory has grown");
}

int main(int argc, char **argv) {
    int64_t numbers[] = {0, 0, 1};
    for (int i = 2; i < argc && i - 2 < TINE_LENGTH(numbers); i++)
        numbers[i - 2] = strtoll(argv[i], NULL, 10);
    if (numbers[0] < 1 || numbers[2] < 1 || numbers[2] > TINE_MAX_THREADS) {
        tine_log("Usage: %s (ticks | restarts | menus) COUNT [SEED [JOBS]]", argv[0]);
        return 2;
    }
    if (strcmp(argv[1], "menus") == 0)
        return mash_menus((int32_t)numbers[0], (uint64_t)numbers[1]);
    static soak it;
    char cache[TINE_MAX_PATH];
    tine_importer importer = {tine_cache_folder(cache, NULL) ? cache : NULL, .rules_only = true};
    tine_data *data = tine_game_data(&GAME, NULL, &importer, &it.error);
    it.def = (tine_world_def){GAME.rules, data, (uint64_t)numbers[1], .jobs = tine_jobs_create((int32_t)numbers[2])};
    it.ticks_left = numbers[0];
    bool ok = data && (strcmp(argv[1], "restarts") == 0 ? restart(&it, numbers[0]) : play_games(&it));
    if (!ok)
        tine_log("%s: %s", GAME.rules->name, it.error.message);
    tine_jobs_destroy(it.def.jobs);
    tine_data_destroy(data);
    return !ok;
}
