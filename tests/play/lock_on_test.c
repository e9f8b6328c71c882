#include "support/arena.h"

#include "tine/lock_on.h"

static const char yaml[] = "statuses: {veil: {duration: 9, hides: true}}\n"
                           "prefabs: {seeker: {extends: hero, lock_on: {}}}\n";
static const tine_ray from_behind = {{0, 2, -4}, {0, 0, 1}}; // +X is on its left

static void assert_locked(tine_world *world, tine_entity hero, tine_entity target) {
    assert_true(tine_same(PART(world, hero, tine_lock_on)->target, target));
}

TEST(it_takes_the_nearest_enemy_that_is_visible_and_a_second_press_lets_go) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "seeker", V(0, 0, 0));
    arena_spawn(world, "dummy", V(0, 0, 15.1));
    arena_spawn(world, "hero", V(1, 0, 1));
    arena_spawn(world, "dummy", V(0, 0, -5));
    arena_spawn(world, "dummy", V(-4, 0, 0));
    yard_block(world, V(-3, 0, -1), V(-2.9, 3, 1));
    PART(world, arena_spawn(world, "dummy", V(2, 0, 0)), tine_health)->lost = 100;
    PART(world, arena_spawn(world, "dummy", V(3, 0, 0)), tine_health)->team = 0;
    tine_afflict(world, arena_spawn(world, "dummy", V(4, 0, 0)), NAMED(world, tine_status, "veil"), 1, hero);
    yard_run(world, 1);
    assert_false(tine_toggle_lock(world, hero, from_behind));
    arena_spawn(world, "dummy", V(5, 0, 7));
    tine_entity nearest = arena_spawn(world, "dummy", V(0, 0, 8));
    yard_block(world, V(-1, 0, 7), V(1, 1.3, 7.2)); // its head shows over this
    yard_run(world, 1);
    assert_true(tine_toggle_lock(world, hero, from_behind));
    assert_true(tine_same(FIRST_EVENT(world, tine_lock_event)->target, nearest));
    assert_false(tine_toggle_lock(world, hero, from_behind));
    arena_destroy(world);
}

TEST(a_flick_goes_by_the_screen_and_by_where_they_stand_now) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "seeker", V(0, 0, 0)), centre = arena_spawn(world, "dummy", V(0, 0, 2));
    tine_entity near = arena_spawn(world, "dummy", V(2, 0, 2)), far = arena_spawn(world, "dummy", V(3, 0, 12));
    tine_toggle_lock(world, hero, from_behind);
    assert_false(tine_flick_lock(world, hero, from_behind, TINE_FLICK_RIGHT));
    assert_locked(world, hero, centre);
    tine_flick_lock(world, hero, from_behind, TINE_FLICK_LEFT);
    assert_locked(world, hero, far); // 3 in 16 is nearer the centre than 2 in 6
    place_of(world, near)->position.x = 0.5f;
    tine_flick_lock(world, hero, from_behind, TINE_FLICK_RIGHT);
    assert_locked(world, hero, near);
    tine_flick_lock(world, hero, (tine_ray){{0, 2, 14}, {0, 0, -1}}, TINE_FLICK_LEFT);
    assert_locked(world, hero, centre);
    arena_destroy(world);
}

TEST(flicks_visit_every_enemy_in_the_order_of_a_pitched_and_turned_screen) {
    tine_random random = tine_random_stream(7, 0);
    for (int32_t round = 0; round < 20; round++) {
        tine_world *world = arena_create(yaml);
        tine_entity hero = arena_spawn(world, "seeker", V(0, 0, 0)), enemies[8];
        tine_quat turn = tine_quat_from_angles(0.5f, tine_random_between(&random, -3, 3), 0);
        tine_ray view = {tine_quat_rotate(turn, V(0, 0, -5)), tine_quat_rotate(turn, V(0, 0, 1))};
        for (int32_t i = 0; i < 8; i++) { // from left to right, at any depth and height
            float depth = tine_random_between(&random, 5, 10), up = tine_random_between(&random, 0.4f, 0.7f);
            tine_vec3 offset = tine_quat_rotate(turn, tine_vec3_scale(V(0.4 - 0.1 * i, up, 1), depth));
            enemies[i] = arena_spawn(world, "dummy", tine_vec3_add(tine_vec3_add(view.origin, offset), V(0, -0.9, 0)));
        }
        PART(world, hero, tine_lock_on)->target = enemies[0];
        for (int32_t i = 1; i < 8; i++) {
            tine_flick_lock(world, hero, view, TINE_FLICK_RIGHT);
            assert_locked(world, hero, enemies[i]);
        }
        assert_false(tine_flick_lock(world, hero, view, TINE_FLICK_RIGHT));
        arena_destroy(world);
    }
}

TEST(flicks_reach_each_of_several_in_one_line) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "seeker", V(0, 0, 0)), row[3];
    for (int32_t i = 0; i < 3; i++)
        row[i] = arena_spawn(world, "dummy", V(0, 0, 3 + i));
    tine_toggle_lock(world, hero, from_behind);
    const int32_t order[] = {1, 2, 1, 0};
    for (int32_t i = 0; i < 4; i++) {
        tine_flick_lock(world, hero, from_behind, i < 2 ? TINE_FLICK_RIGHT : TINE_FLICK_LEFT);
        assert_locked(world, hero, row[order[i]]);
    }
    arena_destroy(world);
}

TEST(it_moves_on_when_the_target_dies_goes_far_or_hides_and_then_ends) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "seeker", V(0, 0, 0)), row[4];
    for (int32_t i = 0; i < 4; i++)
        row[i] = arena_spawn(world, "dummy", V(0, 0, 3 + i));
    tine_toggle_lock(world, hero, from_behind);
    tine_hurt(world, row[0], &(tine_damage){.amount = 100});
    yard_run(world, 1);
    assert_locked(world, hero, row[1]);
    tine_destroy(world, row[1]);
    yard_run(world, 1);
    place_of(world, row[2])->position.z = 19.9f;
    yard_run(world, 1);
    assert_locked(world, hero, row[2]);
    place_of(world, row[2])->position.z = 20.1f;
    yard_run(world, 1);
    assert_locked(world, hero, row[3]);
    yard_block(world, V(-1, 0, 1), V(1, 3, 1.1));
    yard_run(world, 30);
    assert_copies_keep_step(world, 30);
    assert_locked(world, hero, row[3]);
    yard_run(world, 1);
    assert_int_equal(FIRST_EVENT(world, tine_lock_event)->target.generation, 0);
    assert_arena_refuses("prefabs: {a: {lock_on: {range: 30}}}", "less than the range");
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_nearest_enemy_that_is_visible_and_a_second_press_lets_go),
        cmocka_unit_test(a_flick_goes_by_the_screen_and_by_where_they_stand_now),
        cmocka_unit_test(flicks_visit_every_enemy_in_the_order_of_a_pitched_and_turned_screen),
        cmocka_unit_test(flicks_reach_each_of_several_in_one_line),
        cmocka_unit_test(it_moves_on_when_the_target_dies_goes_far_or_hides_and_then_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
