// Times Towers through the public API: a fight, forks and saves, the director's share of a frame, and whole frames.
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include <tine/save.h>
#include <tine/system.h>

#include "bots/bots.h"
#include "rules/rules.h"
#include "timing.h"
#include "towers.h"

enum { TOWERS = 30, REPEATS = 201, TICKS_A_FRAME = 4 };

static void give_order(tine_world *world, tine_command command) {
    tine_world_tick(world, &(tine_input){.command = command});
}

// Thirty towers, of every kind in turn, spread along the road; the first wave is about to start.
static tine_world *fortified(const tine_data *data, tine_jobs *jobs) {
    tine_world *world = tine_world_create(&(tine_world_def){&towers_rules, data, .seed = 1, .jobs = jobs});
    tine_random random = tine_random_stream(1, 0);
    while (TINE_COUNT(world, tower) < TOWERS) {
        int32_t x = tine_random_below(&random, map_width(map_of(world)));
        int32_t y = tine_random_below(&random, map_of(world)->row_count);
        int32_t kind = TINE_COUNT(world, tower) % tine_data_count(data, &tower_kind_type);
        if (tine_path_gap(road_of(world), (tine_vec3){(float)x, 0, (float)y}) < 1.5f)
            give_order(world, (tine_command){ORDER_BUILD, x, y, .subject = tine_data_at(data, &tower_kind_type, kind)});
    }
    give_order(world, (tine_command){.kind = ORDER_CALL_WAVE});
    return world;
}

static void finish_wave(tine_world *world) {
    while (TINE_STATE_OF(world, match)->phase == FIGHTING && TINE_STATE_OF(world, match)->lives > 0)
        tine_world_tick(world, NULL);
}

static double median(double *samples) {
    return ranked(samples, REPEATS, 0.5);
}

static void time_fight(const char *name, const char *health) {
    tine_data *data = data_of(&towers_game, TINE_CHOICES("money=100000", "lives=100", health));
    tine_world *start = fortified(data, NULL), *world = tine_world_fork(start);
    double samples[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        tine_world_copy(world, start);
        double began = tine_clock_seconds();
        finish_wave(world);
        samples[i] = tine_clock_seconds() - began;
    }
    double ticks = (double)(tine_now(world) - tine_now(start)), seconds = median(samples);
    printf("wave of 20 against 30 towers, %s: %.0f ticks, %.2f us a tick, %.0f times real time\n", name, ticks,
           seconds / ticks * 1e6, ticks / 60 / seconds);
    tine_world_destroy(world);
    tine_world_destroy(start);
    tine_data_destroy(data);
}

// Frames at 60 a second and 4x speed, paced as the window paces them, from a wave's end to the next choice.
static void time_director(int32_t candidates, int32_t threads) {
    char count[32];
    snprintf(count, sizeof count, "candidates=%d", candidates);
    tine_data *data =
        data_of(&towers_game, TINE_CHOICES("money=100000", "lives=1000", "maps.meadow.toughness=10", count));
    tine_jobs *jobs = tine_jobs_create(threads);
    tine_world *world = fortified(data, jobs);
    const match *state = TINE_STATE_OF(world, match);
    while (state->number < 3 || state->phase != RESTING)
        tine_world_tick(world, NULL);
    double worst = 0;
    int frames = 0, held = 0;
    for (; state->phase != BUILDING; frames++) {
        double began = tine_clock_seconds();
        bool ready = tine_world_prepare(world, 0.003);
        for (int i = 0; ready && i < TICKS_A_FRAME; i++) {
            tine_world_tick(world, NULL);
            ready = tine_world_prepare(world, 0);
        }
        held += !ready;
        double spent = tine_clock_seconds() - began;
        worst = fmax(worst, spent);
        tine_sleep(1.0 / 60 - spent);
    }
    printf("director, %3d candidates, %d thread%s: worst frame %.2f ms; the tick was put off in %d of %d frames\n",
           candidates, threads, threads > 1 ? "s" : "", worst * 1e3, held, frames);
    tine_world_destroy(world);
    tine_jobs_destroy(jobs);
    tine_data_destroy(data);
}

static void time_state(void) {
    tine_data *data = data_of(&towers_game, TINE_CHOICES("money=100000", "enemies.grumble.health=2000"));
    tine_world *world = fortified(data, NULL), *spare = tine_world_fork(world);
    for (int i = 0; i < 1100; i++)
        tine_world_tick(world, NULL);
    const char *names[] = {"new fork", "copy", "hash", "save", "load", "data"};
    tine_buffer bytes = {0};
    printf("%d things on the map:", TINE_COUNT(world, tine_transform));
    for (int job = 0; job < TINE_LENGTH(names); job++) {
        double samples[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            bytes.size = job == 3 ? 0 : bytes.size;
            double began = tine_clock_seconds();
            switch (job) {
            case 0: tine_world_destroy(tine_world_fork(world)); break;
            case 1: tine_world_copy(spare, world); break;
            case 2: tine_world_hash(world); break;
            case 3: tine_world_write(world, &bytes); break;
            case 4:
                tine_world_destroy(
                    tine_world_read(&(tine_world_def){&towers_rules, .data = data}, bytes.bytes, bytes.size, NULL));
                break;
            default: tine_data_destroy(tine_game_data(&towers_game, NULL, NULL, NULL)); break;
            }
            samples[i] = tine_clock_seconds() - began;
        }
        printf(" %s %.1f us,", names[job], median(samples) * 1e6);
    }
    printf(" a save of %zu bytes\n", bytes.size);
    tine_buffer_free(&bytes);
    tine_world_destroy(spare);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

enum { WARM_UP_FRAMES = 20 };
static double frame_seconds[WARM_UP_FRAMES + REPEATS];

static void draw_and_time(void *state, tine_frame *frame) {
    static int drawn;
    towers_game.view.draw(state, frame);
    if (drawn < TINE_LENGTH(frame_seconds))
        frame_seconds[drawn++] = frame->seconds;
    else
        raise(SIGTERM);
}

// The real window, watching the expert's wave 24 from its fifth enemy on.
static void time_frames(const char *size) {
    char folder[TINE_MAX_PATH], path[TINE_MAX_PATH + 32];
    tine_error error = {0};
    TINE_ASSERT(tine_cache_folder(folder, &error) && tine_folder_make(folder, &error), "%s", error.message);
    snprintf(path, sizeof path, "%s/bench.replay", folder);
    tine_data *data = data_of(&towers_game, TINE_CHOICES("lives=1000"));
    tine_world *world = tine_world_create(&(tine_world_def){&towers_rules, data, .seed = 1});
    const tine_bot expert = {"expert", expert_think};
    const match *state = TINE_STATE_OF(world, match);
    while (state->number < 24 || state->phase != FIGHTING || state->spawned < 5)
        tine_bot_step(&expert, world, NULL);
    tine_replay *replay = tine_replay_begin(world);
    tine_bot_play(&expert, world, tine_now(world) + 3600, replay);
    TINE_ASSERT(tine_replay_write(replay, world, path, &error), "%s", error.message);
    tine_replay_destroy(replay);
    tine_world_destroy(world);
    tine_data_destroy(data);

    tine_game timed = towers_game;
    timed.view.draw = draw_and_time;
    if (tine_main(&timed, 5, (char *[]){"towers", "replay", path, "--size", (char *)size, NULL}) == 0)
        printf("window of %s, automatic quality: %.1f ms a frame\n", size,
               median(frame_seconds + WARM_UP_FRAMES) * 1e3);
    tine_file_remove(path, NULL);
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "--window") == 0) {
        time_frames(argv[2]);
        return 0;
    }
    if (argc > 1) {
        puts("Usage: towers-bench [--window WxH]\n\nTimes the simulation of Towers, or its frames in a window, and "
             "prints "
             "medians of 201.\n\nExample: xvfb-run towers-bench --window 1280x720");
        return strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    time_fight("falling early", "enemies.grumble.health=40");
    time_fight("falling halfway", "enemies.grumble.health=500");
    time_fight("none falling", "enemies.grumble.health=1e6");
    time_state();
    for (int32_t threads = 2; threads >= 1; threads--) {
        time_director(10, threads);
        time_director(100, threads);
    }
    return 0;
}
