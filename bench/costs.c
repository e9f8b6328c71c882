// Times what a game's world costs at one moment of its best bot's run, as it is and with ten times as many of some kind
// of entity. It is built once for each game, with GAME defined as its description.
#include <stdio.h>
#include <string.h>

#include <tine/level.h>
#include <tine/physics.h>
#include <tine/save.h>

#include "support/stepped/autoplay.h"
#include "timing.h"

enum { SETTLING_TICKS = 30, TICKS = 121, REPEATS = 21, FRAMES = 241, TIMES_AS_MANY = 10 };

static const float level_gap = 200; // metres

extern const tine_game GAME;

static const tine_type *component_named(const char *name) {
    for (const tine_type *const *type = GAME.rules->types; *type; type++)
        if ((*type)->role == TINE_COMPONENT && strcmp((*type)->name, name) == 0)
            return *type;
    return NULL;
}

static void spawn_twin(tine_world *world, const tine_world *source, tine_entity original) {
    tine_entity twin = tine_spawn(world);
    tine_transform place = *TINE_GET(source, original, tine_transform);
    place.position.x += tine_random_between(tine_world_random(world), -0.5f, 0.5f);
    place.position.z += tine_random_between(tine_world_random(world), -0.5f, 0.5f);
    tine_add(world, twin, &tine_transform_type, &place);
    for (const tine_type *const *type = GAME.rules->types; *type; type++)
        if ((*type)->role == TINE_COMPONENT && *type != &tine_transform_type && tine_get(source, original, *type))
            tine_add(world, twin, *type, tine_get(source, original, *type));
}

static tine_world *multiplied(const tine_world *source, const tine_type *component, int32_t times) {
    tine_world *world = tine_world_fork(source);
    tine_rows rows = tine_rows_of(source, component);
    for (int32_t i = 0; i < rows.count * (times - 1); i++)
        spawn_twin(world, source, rows.entities[i % rows.count]);
    return world;
}

// Each of the game's levels, side by side and high above the rest, with their bodies.
static void load_levels(tine_world *world, int32_t times) {
    const tine_data *data = tine_world_data(world);
    for (int32_t i = 0; i < tine_data_count(data, &tine_level_type); i++)
        for (int32_t copy = 0; copy < times; copy++)
            tine_spawn_level(world, tine_data_at(data, &tine_level_type, i),
                             tine_transform_at((tine_vec3){(float)copy * level_gap, (float)(i + 1) * level_gap, 0}));
    tine_sync_physics(world);
}

#define PRINT_MEDIAN(count, before, timed, after)                                                                      \
    do {                                                                                                               \
        double samples[count];                                                                                         \
        for (int32_t sample = 0; sample < (count); sample++) {                                                         \
            before;                                                                                                    \
            double start = cpu_seconds();                                                                              \
            timed;                                                                                                     \
            samples[sample] = cpu_seconds() - start;                                                                   \
            after;                                                                                                     \
        }                                                                                                              \
        printf(" %.2g |", ranked(samples, count, 0.5) * 1e3);                                                          \
    } while (0)

static tine_buffer frame_samples;

static void keep_frame(double seconds) {
    *TINE_PUSH(&frame_samples, double) = seconds * 1e3;
}

static void print_frame(const tine_world *world) {
    frame_samples.size = 0;
    TINE_ASSERT(autoplay(&(autoplay_def){&GAME, world, FRAMES, .frame_done = keep_frame}) == 0,
                "the game did not play");
    printf(" %.2g |", ranked_in(&frame_samples, 0.5));
}

static void print_row(const tine_world_def *def, const tine_world *source, const tine_type *component, int32_t times) {
    tine_world *world = multiplied(source, component, times), *copy = NULL;
    printf("| %s, %d of `%s` |", GAME.title, tine_rows_of(world, component).count, component->name);
    tine_input inputs[TINE_MAX_PLAYERS];
    tine_buffer save = {0};
    tine_bot_play(tine_best_bot(&GAME), world, tine_now(world) + SETTLING_TICKS, NULL);
    print_frame(world);
    PRINT_MEDIAN(TICKS, tine_bot_think(tine_best_bot(&GAME), world, inputs), tine_world_tick(world, inputs), (void)0);
    PRINT_MEDIAN(REPEATS, (void)0, copy = tine_world_fork(world), tine_world_destroy(copy));
    PRINT_MEDIAN(REPEATS, (void)0, tine_world_hash(world), (void)0);
    PRINT_MEDIAN(REPEATS, save.size = 0, tine_world_write(world, &save), (void)0);
    PRINT_MEDIAN(REPEATS, (void)0, copy = tine_world_read(def, save.bytes, save.size, NULL), tine_world_destroy(copy));
    if (tine_world_lists(source, &tine_body_type))
        PRINT_MEDIAN(REPEATS, copy = tine_world_fork(source), load_levels(copy, times), tine_world_destroy(copy));
    else
        printf(" |");
    if (times == 1)
        PRINT_MEDIAN(REPEATS, (void)0, (copy = tine_world_create(def), tine_world_tick(copy, NULL)),
                     tine_world_destroy(copy));
    printf("%s %zu |\n", times == 1 ? "" : " |", save.size / 1000);
    tine_buffer_free(&save);
    tine_world_destroy(world);
}

int main(int argc, char **argv) {
    const tine_type *component = argc == 4 ? component_named(argv[2]) : NULL;
    if (!component) {
        printf("Usage: %s-costs TICK COMPONENT COUNT\n\nPrints the milliseconds of a frame, a tick, a fork, a hash, a "
               "save, a load, its levels and "
               "a new game, and the KB of a save, in the\nbest bot's game on seed 1: once it has reached that tick, "
               "and that many entities have that component;\nand again with ten "
               "times as many.\n\nExample: xvfb-run -a bunker-costs 30000 senses 20\n",
               GAME.rules->name);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    tine_data *data = data_of(&GAME, (const char *const[]){NULL});
    tine_world_def def = {GAME.rules, data, .seed = 1};
    tine_world *world = tine_world_create(&def);
    tine_bot_play(tine_best_bot(&GAME), world, strtol(argv[1], NULL, 10), NULL);
    while (tine_rows_of(world, component).count < strtol(argv[3], NULL, 10))
        TINE_ASSERT(tine_bot_step(tine_best_bot(&GAME), world, NULL), "the game ends before there are so many");
    print_row(&def, world, component, 1);
    print_row(&def, world, component, TIMES_AS_MANY);
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}
