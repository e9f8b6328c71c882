// Whole pyramids, by the thousand. The ways are found here afresh, on the floor plans' cells.
#include "trip.h"

#include <string.h>

enum { CELLS = 7, GRID = MAX_SIDE * CELLS, MOST_FINDS = MAX_CHAMBERS * 4 };

typedef struct find {
    int32_t value, depth, steps; // steps of 2 m from the gate's zone
} find;

typedef struct survey {
    int32_t steps[GRID][GRID]; // -1 where nobody walks
    find finds[MOST_FINDS];
    int32_t count;
} survey;

static tine_cell grid_spot(tine_vec3 point) {
    tine_vec3 gap = tine_vec3_sub(point, tine_cell_center(world, (tine_cell){0, 0}));
    return (tine_cell){(int32_t)((gap.x + 7) / 2), (int32_t)((gap.z + 7) / 2)};
}

static int32_t steps_beside(const survey *it, tine_cell spot, tine_way way) {
    tine_cell next = tine_cell_toward(spot, way);
    return next.x >= 0 && next.z >= 0 && next.x < GRID && next.z < GRID ? it->steps[next.z][next.x] : -1;
}

static void flood_floor(survey *it, tine_cell start) {
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    for (int32_t i = 0; i < GRID * GRID; i++)
        it->steps[i / GRID][i % GRID] = -1;
    for (int32_t i = 0; i < maze->chamber_count; i++) {
        tine_cell cell = tine_maze_cell(maze, i);
        tine_structure built;
        site_of(world, cell, &built);
        for (int32_t n = 0; n < CELLS * CELLS; n++)
            if (strchr(".,+t", built.rows[n / CELLS][n % CELLS]))
                it->steps[cell.z * CELLS + n / CELLS][cell.x * CELLS + n % CELLS] = INT32_MAX;
    }
    tine_cell queue[GRID * GRID] = {start};
    it->steps[start.z][start.x] = 0;
    for (int32_t taken = 0, queued = 1; taken < queued; taken++)
        for (tine_way way = 0; way < TINE_NO_WAY; way++) {
            tine_cell next = tine_cell_toward(queue[taken], way);
            if (steps_beside(it, queue[taken], way) == INT32_MAX) {
                it->steps[next.z][next.x] = it->steps[queue[taken].z][queue[taken].x] + 1;
                queue[queued++] = next;
            }
        }
}

static int32_t count_stands_in_reach(const survey *it) {
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    int32_t count = 0;
    for (int32_t i = 0; i < maze->chamber_count; i++) {
        tine_cell cell = tine_maze_cell(maze, i);
        tine_structure built;
        site_of(world, cell, &built);
        for (int32_t n = 0; n < CELLS * CELLS; n++) {
            if (!strchr("sS", built.rows[n / CELLS][n % CELLS]))
                continue;
            tine_cell spot = {cell.x * CELLS + n % CELLS, cell.z * CELLS + n / CELLS};
            bool reached = false;
            for (tine_way way = 0; way < TINE_NO_WAY; way++)
                reached |= steps_beside(it, spot, way) >= 0 && steps_beside(it, spot, way) < INT32_MAX;
            count += reached;
        }
    }
    return count;
}

static void note_finds(survey *it, tine_cell middle) {
    tine_vr_relocate(world, hero, tine_cell_center(world, middle), 0);
    tine_run_rooms(world);
    TINE_EACH (world, artefact, piece, entity) {
        tine_vec3 position = TINE_GET(world, entity, tine_transform)->position;
        find found = {worth_of(world, entity), chamber_at(world, tine_cell_at(world, position))->depth, INT32_MAX};
        for (tine_way way = 0; way < TINE_NO_WAY; way++)
            if (steps_beside(it, grid_spot(position), way) >= 0)
                found.steps = tine_clamp_int(steps_beside(it, grid_spot(position), way), 0, found.steps);
        assert_true(found.steps < INT32_MAX);
        it->finds[it->count++] = found;
    }
}

static void take_survey(survey *it, uint64_t seed, int32_t raids_won) {
    setup chosen = *(const setup *)tine_data_setup(data);
    chosen.career.raids_won = raids_won;
    start_in_museum(seed, &chosen);
    tine_cell hall = grid_spot(tine_cell_center(world, hall_cell(world)));
    flood_floor(it, (tine_cell){hall.x + 1, hall.z + 1});
    assert_int_equal(it->steps[0][hall.x], 5); // the entrance
    it->count = 0;
    for (int32_t z = 2; z < expedition_of(&chosen)->maze.depth + 2; z += 5)
        for (int32_t x = 2; x < expedition_of(&chosen)->maze.width + 2; x += 5)
            note_finds(it, (tine_cell){x, z});
}

static float seconds_for_trip(int32_t steps) {
    return 2 * 2 * (float)steps / 3.5f + 5;
}

// A trip for each thing, the best for its time first.
static int32_t greedy_haul(survey *it) {
    int32_t haul = 0;
    for (float left = 175;;) {
        find *best = NULL;
        float rate = 0;
        for (int32_t i = 0; i < it->count; i++)
            if (seconds_for_trip(it->finds[i].steps) < left &&
                (float)it->finds[i].value / seconds_for_trip(it->finds[i].steps) > rate) {
                best = &it->finds[i];
                rate = (float)best->value / seconds_for_trip(best->steps);
            }
        if (!best)
            return haul;
        haul += best->value;
        left -= seconds_for_trip(best->steps);
        best->value = 0;
    }
}

TEST(over_1000_seeds_all_can_be_reached_and_the_first_quota_can_be_met_with_one_hand) {
    LOAD("difficulty=normal");
    static survey it;
    for (uint64_t seed = 1; seed <= 1000; seed++) {
        take_survey(&it, seed, 0);
        assert_true(it.count >= 15);
        assert_true(greedy_haul(&it) >= quota_of(TINE_SETUP(world, setup)));
    }
}

// By the plan alone, since furnishing the larger pyramids a thousand times would take minutes.
TEST(over_1000_seeds_every_stand_of_every_expedition_can_be_reached) {
    LOAD("difficulty=normal");
    static survey it;
    setup chosen = *(const setup *)tine_data_setup(data);
    static tine_rules planning;
    planning = heist_rules;
    planning.start = plan_tomb;
    for (chosen.career.raids_won = 0; chosen.career.raids_won < chosen.expedition_count; chosen.career.raids_won++)
        for (uint64_t seed = 1; seed <= 1000; seed++) {
            tine_world_destroy(world);
            world = tine_world_create(&(tine_world_def){&planning, data, .seed = seed, .setup = &chosen});
            flood_floor(&it, (tine_cell){hall_cell(world).x * CELLS + 3, 3});
            assert_int_equal(count_stands_in_reach(&it), 4 * (TINE_STATE_OF(world, tomb)->count - 1));
        }
}

TEST(a_chamber_holds_different_kinds_and_only_a_treasury_the_two_finest) {
    LOAD("career.raids_won=4");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        start_in_museum(seed, NULL);
        put_hero_in((tine_cell){2, 3}, V(2, 0, 0), 0);
        uint32_t kinds[MAX_CHAMBERS] = {0};
        const hoard *all = &TINE_SETUP(world, setup)->hoard;
        TINE_EACH (world, artefact, piece, entity) {
            tine_cell cell = tine_cell_at(world, TINE_GET(world, entity, tine_transform)->position);
            int32_t rank = 0;
            while (all->artefacts[rank].id != TINE_GET(world, entity, tine_resident)->prefab.id)
                rank++;
            uint32_t *seen = &kinds[cell.z * MAX_SIDE + cell.x];
            assert_true(!(*seen >> rank & 1) || __builtin_popcount(*seen) == 3);
            assert_true(rank < 10 || chamber_at(world, cell)->treasury);
            *seen |= 1u << rank;
        }
    }
}

TEST(in_every_expedition_richer_things_lie_deeper) {
    LOAD("difficulty=normal");
    static survey it;
    for (int32_t raids_won = 0; raids_won < 6; raids_won++)
        for (uint64_t seed = 1; seed <= 10; seed++) {
            take_survey(&it, seed, raids_won);
            for (int32_t i = 0; i < it.count; i++)
                for (int32_t k = 0; k < it.count; k++)
                    assert_true(it.finds[i].depth > 2 || it.finds[k].depth < 5 ||
                                it.finds[i].value < it.finds[k].value);
        }
}

TEST(no_landmark_comes_again_before_all_have_been_used) {
    LOAD("expeditions.0.maze.width=7", "expeditions.0.maze.depth=2");
    start_in_museum(9, NULL);
    const tomb *all = TINE_STATE_OF(world, tomb);
    for (int32_t i = 0; i < all->count; i++)
        for (int32_t k = 0; k < i; k++)
            assert_int_not_equal(all->chambers[i].landmark.id, all->chambers[k].landmark.id);
}

TEST(data_that_cannot_work_is_refused) {
    const char *const cases[][2] = {{"structures.shrine.rows.4=#Sto.##", "no way between"},
                                    {"structures.cross.cell=3", "14 m square"},
                                    {"structures.hall.rows.5=#b..TT#", "needs one marker 'gate'"},
                                    {"prefabs.hero.vr_rig.player=3", "0 is the only one"},
                                    {"expeditions.0.maze.width=9", "at most 8 by 8"}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        LOAD("difficulty=normal");
        tine_error error = {0};
        assert_false(tine_data_set(data, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_1000_seeds_all_can_be_reached_and_the_first_quota_can_be_met_with_one_hand),
        cmocka_unit_test(over_1000_seeds_every_stand_of_every_expedition_can_be_reached),
        cmocka_unit_test(a_chamber_holds_different_kinds_and_only_a_treasury_the_two_finest),
        cmocka_unit_test(in_every_expedition_richer_things_lie_deeper),
        cmocka_unit_test(no_landmark_comes_again_before_all_have_been_used),
        cmocka_unit_test(data_that_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, end_trip);
}
