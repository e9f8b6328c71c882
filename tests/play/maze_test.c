#include "support/test.h"

#include <string.h>

#include "tine/maze.h"

static int32_t count_doors(const tine_maze *maze) {
    int32_t sides = 0;
    for (int32_t i = 0; i < maze->chamber_count; i++)
        sides += __builtin_popcount(maze->doors[i]);
    return sides / 2;
}

static tine_maze carved(tine_maze_plan plan, uint64_t seed) {
    tine_maze maze;
    tine_random random = tine_random_stream(seed, 0);
    tine_maze_carve(&maze, &plan, (tine_cell){plan.width / 2, 0}, &random);
    return maze;
}

// 3 4-5
// |   |
// 0-1-2
static tine_maze hook(void) {
    tine_maze maze = {.width = 3, .chamber_count = 6};
    tine_maze_set_door(&maze, (tine_cell){0, 0}, TINE_PLUS_Z, true);
    tine_maze_set_door(&maze, (tine_cell){0, 0}, TINE_PLUS_X, true);
    tine_maze_set_door(&maze, (tine_cell){2, 0}, TINE_MINUS_X, true);
    tine_maze_set_door(&maze, (tine_cell){2, 1}, TINE_MINUS_Z, true);
    tine_maze_set_door(&maze, (tine_cell){1, 1}, TINE_PLUS_X, true);
    return maze;
}

TEST(any_maze_joins_all_its_chambers_with_the_doors_that_were_planned) {
    tine_random random = tine_random_stream(7, 0);
    for (uint64_t seed = 0; seed < 500; seed++) {
        tine_maze_plan plan = {1 + tine_random_below(&random, 16), 1 + tine_random_below(&random, 16),
                               tine_random_between(&random, 0, 1), tine_random_below(&random, 12)};
        tine_maze maze = carved(plan, seed);
        int32_t depths[TINE_MAX_CHAMBERS], spare_walls = (plan.width - 1) * (plan.depth - 1);
        tine_maze_depths(&maze, (tine_cell){0, 0}, depths);
        assert_int_equal(count_doors(&maze),
                         plan.width * plan.depth - 1 + (plan.loops < spare_walls ? plan.loops : spare_walls));
        for (int32_t i = 0; i < maze.chamber_count; i++) {
            tine_cell cell = tine_maze_cell(&maze, i);
            assert_true(depths[i] >= cell.x + cell.z);
            for (tine_way way = 0; way < TINE_NO_WAY; way++)
                assert_int_equal(tine_maze_has_door(&maze, cell, way),
                                 tine_maze_has_door(&maze, tine_cell_toward(cell, way), (way + 2) % 4));
        }
    }
}

TEST(the_seed_decides_the_maze_and_winding_makes_it_deeper) {
    int32_t depths[TINE_MAX_CHAMBERS], bushy = 0, winding = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        tine_maze one = carved((tine_maze_plan){8, 8, 0, 0}, seed), same = carved((tine_maze_plan){8, 8, 0, 0}, seed);
        tine_maze other = carved((tine_maze_plan){8, 8, 0, 0}, seed + 1),
                  deep = carved((tine_maze_plan){8, 8, 1, 0}, seed);
        assert_memory_equal(one.doors, same.doors, sizeof one.doors);
        assert_memory_not_equal(one.doors, other.doors, sizeof one.doors);
        bushy += tine_maze_depths(&one, (tine_cell){4, 0}, depths);
        winding += tine_maze_depths(&deep, (tine_cell){4, 0}, depths);
    }
    assert_true(winding > 2 * bushy);
}

TEST(routes_go_through_doors) {
    tine_maze maze = hook();
    int32_t depths[TINE_MAX_CHAMBERS];
    assert_int_equal(tine_maze_depths(&maze, (tine_cell){0, 1}, depths), 5);
    assert_memory_equal(depths, ((int32_t[]){1, 2, 3, 0, 5, 4}), 6 * sizeof *depths);
    assert_int_equal(tine_maze_way_back(&maze, depths, (tine_cell){1, 0}), TINE_MINUS_X);
    assert_int_equal(tine_maze_way_back(&maze, depths, (tine_cell){0, 1}), TINE_NO_WAY);
    assert_int_equal(tine_maze_way(&maze, (tine_cell){1, 0}, (tine_cell){1, 1}), TINE_PLUS_X);
    assert_int_equal(tine_maze_way(&maze, (tine_cell){0, 1}, (tine_cell){1, 1}), TINE_MINUS_Z);
    assert_int_equal(tine_maze_way(&maze, (tine_cell){1, 0}, (tine_cell){1, 0}), TINE_NO_WAY);
    assert_int_equal(tine_maze_way(&maze, (tine_cell){1, 0}, (tine_cell){3, 0}), TINE_NO_WAY);

    tine_maze_set_door(&maze, (tine_cell){2, 0}, TINE_PLUS_Z, false);
    assert_int_equal(tine_maze_way(&maze, (tine_cell){1, 0}, (tine_cell){1, 1}), TINE_NO_WAY);
}

TEST(digging_opens_each_side_that_has_a_door) {
    tine_maze maze = hook();
    tine_structure chamber = {{"#######", "#######", "##...##", "##...##", "##....#", "#######", "#######"},
                              .row_count = 7};
    tine_maze_dig(&maze, (tine_cell){0, 0}, &chamber, '+', ',');
    const char *const dug[] = {"#######", "#######", "##...##", "##...,+", "##....#", "###,###", "###+###"};
    for (int32_t row = 0; row < 7; row++)
        assert_string_equal(chamber.rows[row], dug[row]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_maze_joins_all_its_chambers_with_the_doors_that_were_planned),
        cmocka_unit_test(the_seed_decides_the_maze_and_winding_makes_it_deeper),
        cmocka_unit_test(routes_go_through_doors),
        cmocka_unit_test(digging_opens_each_side_that_has_a_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
