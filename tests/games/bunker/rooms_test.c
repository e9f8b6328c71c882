// The endless bunker: its plan, what it keeps, and far-off rooms.
#include "delve.h"

#include <string.h>

#include <tine/query.h>

enum { MOST_THINGS = 64 };

typedef struct thing {
    tine_ref prefab, holds;
    tine_vec3 position;
    float lost;
} thing;

typedef struct stock {
    thing things[MOST_THINGS];
    int32_t count;
} stock;

static stock stock_of(tine_cell cell) {
    stock it = {0};
    TINE_EACH (world, tine_resident, resident, entity) {
        tine_vec3 position = position_of(world, entity);
        if (!tine_same_cell(tine_cell_at(world, position), cell))
            continue;
        const tine_health *health = TINE_GET(world, entity, tine_health);
        const tine_breakable *crate = TINE_GET(world, entity, tine_breakable);
        require(it.count < MOST_THINGS);
        it.things[it.count++] =
            (thing){resident->prefab, crate ? crate->holds : (tine_ref){0},
                    tine_vec3_sub(position, tine_cell_center(world, cell)), health ? health->lost : 0};
    }
    return it;
}

static void assert_same_stock(const stock *found, const stock *expected) {
    assert_int_equal(found->count, expected->count);
    for (const thing *a = expected->things; a < expected->things + expected->count; a++) {
        int32_t matches = 0;
        for (const thing *b = found->things; b < found->things + found->count; b++)
            matches += a->prefab.id == b->prefab.id && a->holds.id == b->holds.id && a->lost == b->lost &&
                       tine_vec3_distance(a->position, b->position) < 1e-3f;
        assert_int_equal(matches, 1);
    }
}

TEST(what_stands_in_a_room_does_not_depend_on_the_route) {
    START(4, NO_WAVES);
    leap(3, -2);
    stock direct = stock_of((tine_cell){3, -2});
    char title[32];
    memcpy(title, layout_at(world, hero_cell(world))->title, sizeof title);
    START(4, NO_WAVES);
    const int32_t route[][2] = {{-1, 0}, {0, -1}, {0, -1}, {0, -1}, {1, 0}, {1, 0}, {1, 0}, {1, 0}, {0, 1}};
    for (int32_t i = 0; i < TINE_LENGTH(route); i++)
        leap(route[i][0], route[i][1]);
    stock roundabout = stock_of(hero_cell(world));
    assert_true(direct.count >= 4);
    assert_same_stock(&roundabout, &direct);
    assert_string_equal(layout_at(world, hero_cell(world))->title, title);
}

TEST(all_thirteen_other_layouts_come_up_and_none_is_like_another_within_four_doors) {
    START(9, NO_WAVES);
    assert_int_equal(tine_data_count(data, &layout_type), 14);
    for (int32_t i = 0; i < 14; i++) {
        const layout *wanted = TINE_DEF(data, layout, tine_data_at(data, &layout_type, i));
        int32_t count = 0;
        for (int32_t at = 0; at < 40 * 40; at++) {
            tine_cell cell = {at % 40 - 20, at / 40 - 20};
            count += layout_at(world, cell) == wanted;
            int32_t east = 1 + i % 4, south = at % (9 - 2 * east) - (4 - east);
            assert_true(layout_at(world, cell) != layout_at(world, (tine_cell){cell.x + east, cell.z + south}));
            assert_true(layout_at(world, cell) != layout_at(world, (tine_cell){cell.x, cell.z + east}));
        }
        bool first = strcmp(wanted->title, "Airlock") == 0;
        assert_in_range(count, first ? 1 : 80, first ? 1 : 170);
    }
}

TEST(doors_line_up_for_feet_shots_and_paths_and_one_leads_on) {
    START(2, NO_WAVES);
    tine_random random = tine_random_stream(1, 0);
    int32_t shut = 0;
    for (int32_t room = 0; room < 120; room++) {
        leap(tine_random_below(&random, 9) - 4, tine_random_below(&random, 9) - 4);
        tine_cell here = hero_cell(world);
        assert_int_equal(TINE_COUNT(world, tine_room), 9);
        assert_true(door_is_open(world, here, NORTH) || door_is_open(world, here, EAST));
        for (side way = NORTH; way < SIDE_COUNT; way++) {
            bool open = door_is_open(world, here, way);
            shut += !open;
            assert_int_equal(open, door_is_open(world, cell_beside(here, way), (way + 2) % SIDE_COUNT));
            tine_vec3 beyond = tine_cell_center(world, cell_beside(here, way)), step = tine_vec3_normalize(beyond);
            tine_vec3 from = tine_vec3_sub(tine_vec3_scale(beyond, 0.5f), tine_vec3_scale(step, 2));
            tine_vec3 to = tine_vec3_add(from, tine_vec3_scale(step, 4)), up = V(0, 1, 0);
            assert_int_equal(tine_nav_walk_line(world, from, to, NULL), open);
            assert_int_equal(tine_cast_ray(world, tine_vec3_add(from, up), tine_vec3_add(to, up),
                                           (tine_filter){.skip = {hero}}, NULL),
                             !open);
        }
    }
    assert_in_range(shut, 60, 130); // a fifth of 480
}

// A crate is broken, one is damaged and pushed, a medkit is dropped, and a hurt brute is left behind.
static stock mess_up_the_airlock(void) {
    int32_t crates = 0;
    TINE_EACH (world, tine_breakable, crate, entity) {
        if (!tine_same_cell(tine_cell_at(world, position_of(world, entity)), hero_cell(world)) || ++crates > 2)
            continue;
        tine_hurt(world, entity, &(tine_damage){.amount = crates == 1 ? 80 : 30});
        body_of(world, entity)->velocity.x = 2;
    }
    require(crates > 2);
    put("medkit", V(-3, 0, -2));
    tine_hurt(world, put_statue("brute", V(3, 0, -1)), &(tine_damage){.amount = 45});
    yard_run(world, 3 * SECOND);
    return stock_of(hero_cell(world));
}

TEST(a_room_comes_back_as_it_was_left_through_a_save) {
    START(1, NO_WAVES);
    stock left = mess_up_the_airlock();
    leap(1, 0);
    leap(1, 0);
    assert_false(tine_room_at(world, (tine_cell){0, 0}).generation);
    assert_int_equal(TINE_COUNT(world, foe), 0);
    reload_world();
    leap(-1, 0);
    stock found = stock_of((tine_cell){0, 0});
    assert_same_stock(&found, &left);
    assert_int_equal(TINE_COUNT(world, foe), 1);
}

static int32_t carried(const char *item) {
    return tine_inventory_count(world, hero, NAMED(world, tine_item, item));
}

TEST(what_the_hero_had_no_room_for_is_still_there_on_coming_back) {
    START(1, NO_WAVES, EMPTY_ROOMS);
    give("bullets", 230);
    give("shells", 26);
    put("found_automatic", hero_position(world)); // with 90 bullets
    put("shells", hero_position(world));          // 7
    yard_run(world, SECOND);
    assert_true(carried("automatic") == 1 && carried("bullets") == 240 && carried("shells") == 28);
    assert_int_equal(TINE_COUNT(world, tine_pickup), 2);
    leap(2, 0);
    yard_run(world, 1);
    assert_int_equal(TINE_COUNT(world, tine_pickup), 0);
    assert_copies_keep_step(world, 5);
    reload_world();
    PART(world, hero, tine_inventory)->stack_count = 0;
    leap(-2, 0);
    put_hero(V(0, 0, 2));
    yard_run(world, SECOND);
    assert_true(carried("automatic") == 0 && carried("bullets") == 80 && carried("shells") == 5);
}

// `make sweep` walks 10,000, on foot.
TEST(the_first_room_is_as_it_was_left_after_a_thousand_more_and_each_is_cheap) {
    START(1, NO_WAVES);
    stock left = mess_up_the_airlock();
    leap(2, 0);
    for (int32_t room = 2; room < 1000; room++)
        leap(1, 0);
    tine_kept_counts kept = tine_rooms_kept(world);
    assert_int_equal(kept.rooms, 998);
    assert_in_range(kept.things, 3, 6);
    assert_true(kept.bytes < 256 * 998 + 64 * 3);
    leap(-999, 0);
    stock found = stock_of((tine_cell){0, 0});
    assert_same_stock(&found, &left);
}

static tine_vec3 walk_and_aim(float *yaw) {
    put_hero(V(0, 0, 7.5));
    yard_run(world, SECOND);
    tine_vec3 start = hero_position(world);
    act((tine_input){.move = {0.01f, 0.02f}, .look = {0.001f, 10}}, SECOND);
    tine_vec3 aim = tine_vec3_sub(PART(world, hero, tine_gun)->aim, hero_position(world));
    *yaw = aim.x / aim.z;
    return tine_vec3_sub(hero_position(world), start);
}

TEST(a_hundred_thousand_rooms_away_a_creep_and_an_aim_are_as_fine_as_at_the_start) {
    START(1, NO_WAVES, EMPTY_ROOMS);
    float near_yaw = 0, far_yaw = 0;
    tine_vec3 near = walk_and_aim(&near_yaw);
    leap(100000, -100000);
    assert_int_equal(hero_cell(world).x, 100000);
    tine_vec3 far = walk_and_aim(&far_yaw);
    assert_vec3_near(near, V(0.06, 0, -0.12), 1e-3);
    assert_vec3_near(far, near, 1e-5);
    assert_near(far_yaw, near_yaw, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_stands_in_a_room_does_not_depend_on_the_route),
        cmocka_unit_test(all_thirteen_other_layouts_come_up_and_none_is_like_another_within_four_doors),
        cmocka_unit_test(doors_line_up_for_feet_shots_and_paths_and_one_leads_on),
        cmocka_unit_test(a_room_comes_back_as_it_was_left_through_a_save),
        cmocka_unit_test(what_the_hero_had_no_room_for_is_still_there_on_coming_back),
        cmocka_unit_test(the_first_room_is_as_it_was_left_after_a_thousand_more_and_each_is_cheap),
        cmocka_unit_test(a_hundred_thousand_rooms_away_a_creep_and_an_aim_are_as_fine_as_at_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, end_run);
}
