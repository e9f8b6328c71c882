// Times Towers through the public API: a fight, forks and saves, and the director's share of a frame.
#include <stdio.h>
#include <string.h>

#include <tine/save.h>
#include <tine/system.h>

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

int main(int argc, char **argv) {
    if (argc > 1) {
        puts("Usage: towers-bench\n\nTimes the simulation of Towers, and prints medians of 201.\n\nExample: taskset -c "
             "0 towers-bench");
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
