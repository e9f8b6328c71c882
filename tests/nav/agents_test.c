#include <malloc.h>

#include "tine/bot.h"
#include "yard.h"

enum { SECOND = 60 };

static float deepest_overlap(const tine_world *world) {
    float deepest = 0;
    TINE_EACH (world, tine_nav_agent, one, first) {
        tine_vec3 at = position_of(world, first);
        TINE_EACH (world, tine_nav_agent, other, second)
            if (other > one)
                deepest =
                    fmaxf(deepest, one->radius + other->radius - tine_vec3_distance(at, position_of(world, second)));
    }
    return deepest;
}

// Two rooms either side of x = 0, with a door 1.2 m wide.
static tine_world *two_rooms(void) {
    tine_mesh_builder level = {0};
    floor_at(&level, -14, -8, 14, 8);
    wall(&level, -0.25f, -8, 0.25f, -0.6f);
    wall(&level, -0.25f, 0.6f, 0.25f, 8);
    return yard_of(baked(&level));
}

static void send_through_door(tine_world *world, tine_random *random, int32_t count, float side) {
    for (int32_t i = 0; i < count; i++) {
        int32_t column = i / 5;
        float x = (float)column * 1.8f, z = (float)(i % 5 - 2) * 1.8f;
        tine_vec3 start = {side * (2 + x + tine_random_between(random, 0, 1)), 0,
                           z + tine_random_between(random, 0, 1)};
        walker(world, start, (tine_vec3){-side * (12 - x), 0, z});
    }
}

static void assert_all_arrive_apart(tine_world *world, int32_t ticks) {
    int32_t count = TINE_COUNT(world, tine_nav_agent), arrived = 0;
    for (int32_t tick = 0; tick < ticks && arrived < count; tick++) {
        arrived += run_counting(world, 1, TINE_NAV_ARRIVED);
        assert_near(deepest_overlap(world), 0, 0.045);
    }
    assert_int_equal(arrived, count);
}

TEST(twenty_agents_cross_one_narrow_door_with_little_overlap) {
    for (uint64_t seed = 0; seed < 15; seed++) {
        tine_world *world = two_rooms();
        tine_random random = tine_random_stream(seed, 0);
        send_through_door(world, &random, 20, -1);
        assert_all_arrive_apart(world, 30 * SECOND);
        yard_free(world);
    }
}

TEST(five_agents_each_way_take_turns_at_one_narrow_door) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        tine_world *world = two_rooms();
        tine_random random = tine_random_stream(seed, 0);
        send_through_door(world, &random, 5, -1);
        send_through_door(world, &random, 5, 1);
        assert_all_arrive_apart(world, 30 * SECOND);
        yard_free(world);
    }
}

TEST(a_door_plugged_by_a_parked_agent_is_reported_as_blocked_and_taken_once_it_clears) {
    tine_world *world = two_rooms();
    tine_entity plug = agent_at(world, (tine_vec3){0, 0, 0});
    tine_entity runner = walker(world, (tine_vec3){-3, 0, 0}, (tine_vec3){5, 0, 0});
    assert_int_equal(run_counting(world, 3 * SECOND, TINE_NAV_BLOCKED), 1);
    assert_int_equal(run_counting(world, 5 * SECOND, TINE_NAV_MOVING), 0);
    assert_int_equal(agent_of(world, runner)->status, TINE_NAV_BLOCKED);
    assert_near(tine_vec3_length(position_of(world, plug)), 0, 1e-4);
    tine_destroy(world, plug);
    assert_int_equal(run_counting(world, 3 * SECOND, TINE_NAV_ARRIVED), 1);
    yard_free(world);
}

TEST(a_parked_agent_in_the_open_is_walked_round_and_not_pushed) {
    tine_world *world = yard_of(rectangles(1, (float[][4]){{-6, -3, 6, 3}}));
    tine_entity parked = agent_at(world, (tine_vec3){0, 0, 0});
    walker(world, (tine_vec3){-4.5f, 0, 0}, (tine_vec3){4.5f, 0, 0});
    assert_int_equal(run_counting(world, 3 * SECOND + 20, TINE_NAV_ARRIVED), 1);
    assert_near(tine_vec3_length(position_of(world, parked)), 0, 0);
    yard_free(world);
}

TEST(an_unreachable_goal_is_partial_and_a_start_far_from_the_mesh_is_off_mesh) {
    tine_world *world = yard_of(rectangles(2, (float[][4]){{0, -2, 5, 2}, {7.5f, -1, 9, 1}}));
    tine_entity runner = walker(world, (tine_vec3){1, 0, 0}, (tine_vec3){8, 0, 0});
    assert_int_equal(run_counting(world, 5 * SECOND, TINE_NAV_ARRIVED), 0);
    assert_int_equal(agent_of(world, runner)->status, TINE_NAV_PARTIAL);
    assert_near(position_of(world, runner).x, 5, 0.002);

    TINE_GET(world, runner, tine_transform)->position = (tine_vec3){-10, 0, 0};
    assert_int_equal(run_counting(world, SECOND, TINE_NAV_OFF_MESH), 1);
    assert_near(position_of(world, runner).x, -10, 0);
    tile_at(world, (tine_vec3){-12, 0, 0});
    assert_int_equal(run_counting(world, SECOND, TINE_NAV_PARTIAL), 1);
    yard_free(world);
}

TEST(agents_that_pass_both_ways_on_an_unrailed_bridge_keep_to_it_and_keep_moving) {
    tine_mesh_builder level = {0};
    floor_at(&level, -12, -5, -5, 5);
    floor_at(&level, -5, -1, 5, 1);
    floor_at(&level, 5, -5, 12, 5);
    tine_world *world = yard_of(baked(&level));
    int32_t crossings[8] = {0};
    for (int32_t i = 0; i < 8; i++) {
        tine_vec3 start = {i % 2 ? 8 : -8, 0, (float)i - 3.5f};
        walker(world, start, (tine_vec3){-start.x, 0, start.z});
    }
    for (int32_t tick = 0; tick < 60 * SECOND; tick++) {
        tine_world_tick(world, NULL);
        int32_t i = 0;
        TINE_EACH (world, tine_nav_agent, agent, entity) {
            tine_vec3 at = position_of(world, entity), nearest;
            assert_true(tine_nav_nearest(world, at, 0.01f, &nearest));
            assert_true(fabsf(at.y) < 1e-3f && (fabsf(at.x) > 5 || fabsf(at.z) <= 1 - 0.35f));
            crossings[i++] += agent->status == TINE_NAV_ARRIVED;
            if (agent->status == TINE_NAV_ARRIVED)
                tine_nav_go_to(agent, (tine_vec3){-agent->goal.x, 0, agent->goal.z});
        }
    }
    for (int32_t i = 0; i < 8; i++)
        assert_in_range(crossings[i], 6, 11); // 16 m or more each, at 3 m/s
    yard_free(world);
}

TEST(a_fast_agent_arrives_once_without_turning_back_and_then_stands_still) {
    tine_world *world = yard_of(rectangles(1, (float[][4]){{-1, -2, 20, 2}}));
    tine_entity runner = walker(world, (tine_vec3){0, 0, 0}, (tine_vec3){10.1f, 0, 0});
    agent_of(world, runner)->speed = 12;
    agent_of(world, runner)->arrival_radius = 0.05f;
    int32_t arrivals = 0;
    for (int32_t tick = 0; tick < 5 * SECOND; tick++) {
        float before = position_of(world, runner).x;
        tine_world_tick(world, NULL);
        assert_near(position_of(world, runner).x - before, arrivals ? 0 : 0.1, arrivals ? 0 : 0.10001);
        arrivals += events_of(world, TINE_NAV_ARRIVED);
    }
    assert_int_equal(arrivals, 1);
    assert_near(position_of(world, runner).x, 10.1, 0.05);
    assert_near(tine_quat_rotate(TINE_GET(world, runner, tine_transform)->rotation, (tine_vec3){0, 0, 1}).x, 1, 1e-5);
    yard_free(world);
}

TEST(agents_spawned_on_one_spot_spread_out) {
    tine_world *world = yard_of(rectangles(1, (float[][4]){{-9, -9, 9, 9}}));
    for (int32_t i = 0; i < 30; i++)
        agent_at(world, (tine_vec3){0, 0, 0});
    run_counting(world, 5 * SECOND, TINE_NAV_IDLE);
    assert_near(deepest_overlap(world), 0, 0.05);
    yard_free(world);
}

TEST(chasers_share_one_search_cross_a_link_and_set_off_again_when_the_target_moves) {
    tine_world *world = yard_of(rectangles(2, (float[][4]){{0, 0, 5, 5}, {8, 0, 30, 5}}));
    *TINE_ADD(world, thing_at(world, (tine_vec3){5, 0, 4}), tine_nav_link) =
        (tine_nav_link){{3, 0, 0}, .one_way = true};
    tine_entity target = thing_at(world, (tine_vec3){14, 0, 2});
    for (int32_t i = 0; i < 3; i++) {
        tine_nav_agent *agent = agent_of(world, agent_at(world, (tine_vec3){1, 0, 1 + (float)i}));
        agent->arrival_radius = 2;
        tine_nav_chase(agent, target);
    }
    assert_int_equal(run_counting(world, 8 * SECOND, TINE_NAV_CROSSING), 3);
    TINE_GET(world, target, tine_transform)->position.x = 25;
    assert_int_equal(run_counting(world, 8 * SECOND, TINE_NAV_ARRIVED), 3);
    assert_int_equal(TINE_STATE_OF(world, tine_navigation)->searches, 0);
    TINE_GET(world, target, tine_transform)->position.x = 2;
    assert_int_equal(run_counting(world, 2 * SECOND, TINE_NAV_PARTIAL), 3);
    yard_free(world);
}

TEST(an_agent_waits_at_a_door_that_shuts_and_goes_on_when_it_opens) {
    tine_world *world = two_rooms();
    tine_entity runner = walker(world, (tine_vec3){-6, 0, 0}, (tine_vec3){5, 0, 0}),
                door = thing_at(world, (tine_vec3){0});
    run_counting(world, SECOND, TINE_NAV_IDLE);
    TINE_ADD(world, door, tine_nav_blocker)->size = (tine_vec3){0.3f, 4, 1.2f};
    assert_int_equal(run_counting(world, 3 * SECOND, TINE_NAV_PARTIAL), 1);
    assert_near(position_of(world, runner).x, -0.15 - 0.35, 0.002);
    TINE_GET(world, door, tine_nav_blocker)->open = true;
    assert_int_equal(run_counting(world, 3 * SECOND, TINE_NAV_ARRIVED), 1);
    yard_free(world);
}

TEST(a_shift_of_the_origin_changes_neither_the_way_nor_the_time_of_arrival) {
    tine_world *world = two_rooms();
    tine_entity runner = walker(world, (tine_vec3){-6, 0, 5}, (tine_vec3){5, 0, 5});
    run_counting(world, SECOND, TINE_NAV_IDLE);
    tine_world *shifted = tine_world_fork(world);
    tine_vec3 offset = {-64, 0, 128};
    tine_shift_points(shifted, offset);
    for (int32_t tick = 0; tick < 5 * SECOND; tick++) {
        assert_int_equal(run_counting(shifted, 1, TINE_NAV_ARRIVED), run_counting(world, 1, TINE_NAV_ARRIVED));
        assert_near(tine_vec3_distance(tine_vec3_sub(position_of(shifted, runner), offset), position_of(world, runner)),
                    0, 0.01);
    }
    assert_int_equal(agent_of(shifted, runner)->status, TINE_NAV_ARRIVED);
    tine_world_destroy(shifted);
    yard_free(world);
}

static tine_vec3 anywhere(tine_world *world) {
    tine_vec3 point;
    require(tine_nav_random_point(world, tine_world_random(world), &point));
    return point;
}

TEST(among_random_walls_and_blockers_an_agent_reaches_what_has_a_path_in_about_its_time) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        tine_world *world = yard_of(random_level(seed));
        for (int32_t i = 0; i < 16; i++) {
            tine_entity crate = thing_at(world, anywhere(world));
            TINE_ADD(world, crate, tine_nav_blocker);
            TINE_GET(world, crate, tine_transform)->rotation = tine_quat_from_angles(0, (float)(i % 4), 0);
        }
        tine_nav_refresh(world);
        for (int32_t i = 0; i < 100; i++) {
            tine_nav_path path;
            tine_vec3 start = anywhere(world), goal = anywhere(world);
            tine_nav_status expected = tine_nav_find_path(world, start, goal, &path);
            tine_entity runner = walker(world, start, goal);
            run_counting(world, (int32_t)(path.length / 3 * 1.15f * SECOND) + 20, TINE_NAV_IDLE);
            assert_int_equal(agent_of(world, runner)->status, expected);
            assert_near(tine_vec3_distance(position_of(world, runner), path.points[path.point_count - 1]), 0, 0.15);
            tine_destroy(world, runner);
        }
        yard_free(world);
    }
}

// In a fork without the others, so that only the route counts.
static float walked_alone(const tine_world *world, tine_entity runner, tine_vec3 end) {
    tine_world *alone = tine_world_fork(world);
    for (tine_rows rows; (rows = tine_rows_of(alone, &tine_nav_agent_type)).count > 1;)
        tine_destroy(alone, rows.entities[tine_same(rows.entities[0], runner)]);
    float length = 0;
    for (int32_t tick = 0; tine_vec3_distance(position_of(alone, runner), end) > 0.2f; tick++) {
        require(tick < 60 * SECOND);
        tine_world_tick(alone, NULL);
        length += tine_vec3_length(agent_of(alone, runner)->velocity) / SECOND;
    }
    tine_world_destroy(alone);
    return length;
}

TEST(many_that_are_sent_to_one_point_all_get_there_by_ways_near_the_shortest) {
    float walked = 0, shortest = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        tine_world *world = yard_of(random_level(seed));
        tine_vec3 goal = anywhere(world);
        for (int32_t i = 0; i < 24; i++)
            walker(world, anywhere(world), goal);
        tine_world_tick(world, NULL);
        TINE_EACH (world, tine_nav_agent, agent, runner) {
            tine_nav_path path;
            tine_nav_find_path(world, position_of(world, runner), goal, &path);
            float length = walked_alone(world, runner, path.points[path.point_count - 1]);
            assert_true(length < 1.35f * path.length + 0.2f);
            walked += length;
            shortest += path.length;
        }
        yard_free(world);
    }
    assert_near(walked / shortest, 1, 0.03);
}

// Without the give of a crush, 220 have passed by then.
TEST(a_crush_presses_through_a_door_with_no_body_more_than_a_fifth_into_another) {
    tine_mesh_builder level = {0};
    floor_at(&level, -15, -10, 30, 10);
    wall(&level, -0.25f, -10, 0.25f, -1.5f);
    wall(&level, -0.25f, 1.5f, 0.25f, 10);
    tine_world *world = yard_of(baked(&level));
    for (int32_t rank = 0; rank < 15; rank++)
        for (int32_t file = 0; file < 20; file++)
            walker(world, (tine_vec3){-1.5f - 0.8f * (float)rank, 0, 0.8f * (float)file - 7.6f},
                   (tine_vec3){28 - (float)rank, 0, 0.9f * (float)file - 8.5f});
    for (int32_t step = 0; step < 100; step++) {
        run_counting(world, SECOND / 5, TINE_NAV_IDLE);
        assert_true(deepest_overlap(world) < 0.14f + 0.011f);
    }
    int32_t through = 0;
    TINE_EACH (world, tine_nav_agent, agent, entity)
        through += position_of(world, entity).x > 0;
    assert_in_range(through, 250, 300);
    yard_free(world);
}

static void stir(tine_world *world) {
    TINE_EACH (world, tine_nav_agent, agent, entity)
        if (!agent->target.generation && agent->status != TINE_NAV_MOVING && agent->status != TINE_NAV_CROSSING)
            tine_nav_go_to(agent, anywhere(world));
}

// After tine_run_navigation, so that forks and saves come between a change and the refresh that takes it up.
static void swing_doors(tine_world *world) {
    TINE_EACH (world, tine_nav_blocker, door, entity)
        door->open ^= tine_now(world) % 40 == 19;
}

static const tine_rules bustle_rules = {.name = "bustle",
                                        .types = TINE_TYPES(TINE_NAV_TYPES),
                                        .systems = TINE_SYSTEMS(stir, tine_run_navigation, swing_doors),
                                        .extensions = {TINE_NAV_EXTENSION}};

// Built without Recast, so that its hash owes nothing to that library's release.
static tine_world *bustle(tine_jobs *jobs) {
    tine_world *world = yard_with(&bustle_rules, rectangles(2, (float[][4]){{0, 0, 15, 30}, {15, 5, 30, 25}}), jobs);
    *TINE_ADD(world, thing_at(world, (tine_vec3){14, 0, 1}), tine_nav_link) = (tine_nav_link){.end = {6, 0, 5}};
    for (int32_t i = 0; i < 12; i++)
        TINE_ADD(world, thing_at(world, anywhere(world)), tine_nav_blocker)->open = i % 3 == 0;
    tine_entity leader = agent_at(world, anywhere(world));
    for (int32_t i = 0; i < 300; i++) {
        tine_entity entity = agent_at(world, anywhere(world));
        if (i % 3 == 0)
            tine_nav_chase(agent_of(world, entity), leader);
    }
    return world;
}

TEST(in_the_middle_of_a_crowd_forks_and_saves_go_on_exactly_on_any_threads_and_compiler) {
    tine_jobs *jobs = tine_jobs_create(3);
    tine_world *verified = bustle(jobs), *alone = bustle(NULL);
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){.name = "idle"}, verified, 200, 20, &error);
    assert_string_equal(error.message, "");
    run_counting(alone, 30, TINE_NAV_IDLE);
    tine_world *reused = tine_world_fork(alone);
    run_counting(reused, 5, TINE_NAV_IDLE);
    run_counting(alone, 170, TINE_NAV_IDLE);
    assert_int_equal(tine_world_hash(verified), tine_world_hash(alone));
    tine_world_copy(reused, alone);
    assert_int_equal(tine_world_hash(alone), 0x128edbf4f3d19039);
    run_counting(alone, 10, TINE_NAV_IDLE);
    run_counting(reused, 10, TINE_NAV_IDLE);
    assert_false(tine_world_diff(alone, reused, NULL));
    tine_world_destroy(reused);
    yard_free(verified);
    yard_free(alone);
    tine_jobs_destroy(jobs);
}

TEST(a_steady_crowd_takes_no_more_memory) {
    tine_world *world = bustle(NULL);
    TINE_EACH (world, tine_nav_blocker, door, entity)
        door->size = door->offset = (tine_vec3){0, 9, 0};
    run_counting(world, 2 * SECOND, TINE_NAV_IDLE);
    size_t before = mallinfo2().uordblks;
    run_counting(world, 4 * SECOND, TINE_NAV_IDLE);
    assert_near((double)mallinfo2().uordblks, (double)before, 4096);
    yard_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_agents_cross_one_narrow_door_with_little_overlap),
        cmocka_unit_test(five_agents_each_way_take_turns_at_one_narrow_door),
        cmocka_unit_test(a_door_plugged_by_a_parked_agent_is_reported_as_blocked_and_taken_once_it_clears),
        cmocka_unit_test(a_parked_agent_in_the_open_is_walked_round_and_not_pushed),
        cmocka_unit_test(an_unreachable_goal_is_partial_and_a_start_far_from_the_mesh_is_off_mesh),
        cmocka_unit_test(agents_that_pass_both_ways_on_an_unrailed_bridge_keep_to_it_and_keep_moving),
        cmocka_unit_test(a_fast_agent_arrives_once_without_turning_back_and_then_stands_still),
        cmocka_unit_test(agents_spawned_on_one_spot_spread_out),
        cmocka_unit_test(chasers_share_one_search_cross_a_link_and_set_off_again_when_the_target_moves),
        cmocka_unit_test(an_agent_waits_at_a_door_that_shuts_and_goes_on_when_it_opens),
        cmocka_unit_test(a_shift_of_the_origin_changes_neither_the_way_nor_the_time_of_arrival),
        cmocka_unit_test(among_random_walls_and_blockers_an_agent_reaches_what_has_a_path_in_about_its_time),
        cmocka_unit_test(in_the_middle_of_a_crowd_forks_and_saves_go_on_exactly_on_any_threads_and_compiler),
        cmocka_unit_test(many_that_are_sent_to_one_point_all_get_there_by_ways_near_the_shortest),
        cmocka_unit_test(a_crush_presses_through_a_door_with_no_body_more_than_a_fifth_into_another),
        cmocka_unit_test(a_steady_crowd_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
