// Times Bunker through the public API: the ticks of a whole run, and a long walk out and back.
#include <stdio.h>
#include <string.h>

#include <tine/save.h>

#include "bots/bots.h"
#include "bunker.h"
#include "rules/rules.h"
#include "timing.h"

enum { HORDE = 200, STRETCHES = 5, LONGEST_CROSSING = 3600 };

typedef struct tick_times {
    tine_buffer plain, at_doors;
} tick_times;

static double timed_tick(tine_world *world, const tine_input *input, tick_times *times) {
    double began = cpu_seconds();
    tine_world_tick(world, input);
    double spent = (cpu_seconds() - began) * 1e3;
    *TINE_PUSH(TINE_COUNT(world, tine_shift_event) ? &times->at_doors : &times->plain, double) = spent;
    return spent;
}

static void print_times(const char *what, tine_buffer *samples) {
    printf("%s: median %.3f ms, 99th percentile %.3f, worst %.3f, of %d\n", what, ranked_in(samples, 0.5),
           ranked_in(samples, 0.99), ranked_in(samples, 1), TINE_ITEM_COUNT(samples, double));
    tine_buffer_free(samples);
}

static void time_state(const char *what, const tine_world *world) {
    tine_buffer forks = {0}, saves = {0}, bytes = {0};
    for (int32_t i = 0; i < 21; i++) {
        double began = cpu_seconds();
        tine_world_destroy(tine_world_fork(world));
        *TINE_PUSH(&forks, double) = (cpu_seconds() - began) * 1e3;
        bytes.size = 0;
        began = cpu_seconds();
        tine_world_write(world, &bytes);
        *TINE_PUSH(&saves, double) = (cpu_seconds() - began) * 1e3;
    }
    printf("%s: fork %.2f ms, save %.2f ms and %zu KB\n", what, ranked_in(&forks, 0.5), ranked_in(&saves, 0.5),
           bytes.size / 1024);
    tine_buffer_free(&forks);
    tine_buffer_free(&saves);
    tine_buffer_free(&bytes);
}

static void time_a_run(void) {
    tine_data *data = data_of(&bunker_game, TINE_CHOICES("handicaps.1.health=100", "waves.19.groups.0.count=380"));
    tine_world *world = tine_world_create(&(tine_world_def){&bunker_rules, data, .seed = 1});
    tick_times times = {0};
    tine_buffer in_hordes = {0};
    while (TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING && !tine_world_is_stuck(world)) {
        tine_input input = {0};
        expert_think(world, 0, &input);
        double spent = timed_tick(world, &input, &times);
        if (TINE_COUNT(world, foe) >= HORDE && in_hordes.size == 0)
            time_state("amid 200 enemies", world);
        if (TINE_COUNT(world, foe) >= HORDE)
            *TINE_PUSH(&in_hordes, double) = spent;
    }
    print_times("ticks of the expert's run", &times.plain);
    print_times("  with 200 enemies or more", &in_hordes);
    print_times("  at a door", &times.at_doors);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

// On foot, by the same input as a player's.
static void walk_through(tine_world *world, side way, tick_times *times) {
    tine_cell next = cell_beside(hero_cell(world), way);
    for (int32_t tick = 0; !tine_same_cell(hero_cell(world), next); tick++) {
        TINE_ASSERT(tick < LONGEST_CROSSING, "stuck on the way to room %d, %d", next.x, next.z);
        tine_nav_path path;
        tine_vec3 here = hero_position(world);
        tine_nav_find_path(world, here, tine_vec3_scale(tine_cell_center(world, next), 0.6f), &path);
        int32_t corner = 1;
        while (corner + 1 < path.point_count && tine_vec3_distance(path.points[corner], here) < 0.3f)
            corner++;
        tine_vec3 heading = tine_flat_way(here, path.points[corner]);
        timed_tick(world, &(tine_input){.move = {heading.x, -heading.z}}, times);
    }
}

// A sum over the things of the first room that changes with any one's place or health.
static double fingerprint(const tine_world *world, int32_t *count) {
    double sum = 0;
    TINE_EACH (world, tine_resident, resident, entity) {
        tine_vec3 at = TINE_GET(world, entity, tine_transform)->position;
        const tine_health *health = TINE_GET(world, entity, tine_health);
        if (!tine_same_cell(tine_cell_at(world, at), (tine_cell){0, 0}))
            continue;
        at = tine_vec3_sub(at, tine_cell_center(world, (tine_cell){0, 0}));
        sum += at.x + 3 * at.y + 7 * at.z + (health ? health->lost : 0);
        ++*count;
    }
    return sum;
}

static void shoot_up_the_first_room(tine_world *world) {
    for (int32_t tick = 0; TINE_STATE_OF(world, run)->crates_broken < 2 || tick % 60; tick++) {
        tine_input input = {0};
        expert_think(world, 0, &input);
        tine_world_tick(world, &input);
    }
}

static bool walk_out_and_back(int32_t rooms) {
    tine_data *data = data_of(&bunker_game, TINE_CHOICES("wave_delay=60"));
    tine_world *world = tine_world_create(&(tine_world_def){&bunker_rules, data, .seed = 1});
    shoot_up_the_first_room(world);
    side *route = tine_alloc(sizeof *route * (size_t)rooms);
    tick_times times = {0};
    int32_t things_left = 0, things_found = 0;
    double left = 0;
    for (int32_t room = 0; room < rooms; room++) {
        route[room] = door_is_open(world, hero_cell(world), NORTH) ? NORTH : EAST;
        walk_through(world, route[room], &times);
        left = room == 0 ? fingerprint(world, &things_left) : left;
        if ((room + 1) % (rooms / STRETCHES) == 0) {
            tine_kept_counts kept = tine_rooms_kept(world);
            printf("after %d rooms: %d kept with %d things in %zu bytes\n", room + 1, kept.rooms, kept.things,
                   kept.bytes);
            print_times("  ticks", &times.plain);
            print_times("  at a door", &times.at_doors);
        }
    }
    tine_kept_counts kept = tine_rooms_kept(world);
    time_state("at the far end", world);
    for (int32_t room = rooms - 1; room > 0; room--)
        walk_through(world, route[room] == NORTH ? SOUTH : WEST, &times);
    print_times("ticks on the way back", &times.plain);
    print_times("  at a door", &times.at_doors);
    bool same = fabs(fingerprint(world, &things_found) - left) < 1e-3 && things_found == things_left;
    printf("the first room, with %d things, is %s\n", things_found, same ? "as it was left" : "NOT as it was left");
    tine_free(route);
    tine_world_destroy(world);
    tine_data_destroy(data);
    return same && kept.bytes < 256 * (size_t)kept.rooms + 64 * (size_t)kept.things;
}

int main(int argc, char **argv) {
    long rooms = argc == 3 && strcmp(argv[1], "--walk") == 0 ? strtol(argv[2], NULL, 10) : 0;
    if (rooms >= STRETCHES && rooms <= 1000000)
        return !walk_out_and_back((int32_t)rooms);
    if (argc > 1) {
        puts(
            "Usage: bunker-bench [--walk ROOMS]\n\nTimes the ticks of a bot's run of Bunker, or of a walk through 5 to "
            "1000000 rooms and back.\nThe walk fails unless the first room is as it was left, and the kept rooms are "
            "within their bytes.\n\nExample: bunker-bench --walk 10000");
        return strcmp(argv[1], "--help") == 0 ? 0 : 2;
    }
    time_a_run();
    return 0;
}
