#include "support/arena.h"

#include "tine/dash.h"

static const char yaml[] = "statuses: {stun: {duration: 1, stuns: true}}";

static tine_entity dasher(tine_world *world, tine_vec3 wish) {
    tine_entity hero = arena_spawn(world, "hero", V(0, 0, 0));
    TINE_ADD(world, hero, tine_dash)->start = true;
    mover_of(world, hero)->wish = wish;
    return hero;
}

TEST(it_lasts_24_ticks_above_the_speed_cap_and_holds_its_course) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = dasher(world, V(0.3, 0, 0));
    for (int32_t tick = 0; tick < 26; tick++) {
        float before = position_of(world, hero).x;
        assert_int_equal(RUN_COUNTING(world, 1, tine_dash_event), tick == 0 || tick == 24);
        assert_int_equal(PART(world, hero, tine_dash)->dashing, tick < 24);
        assert_near((position_of(world, hero).x - before) * 60, tick < 24 ? 14 : 5, 0.01);
        mover_of(world, hero)->wish = tick < 23 ? V(0, 0, 1) : V(1, 0, 0);
    }
    arena_destroy(world);
}

TEST(the_cooldown_fills_its_icon_and_a_slightly_early_press_counts) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = dasher(world, V(0, 0, 0));
    tine_dash *dash = PART(world, hero, tine_dash);
    yard_run(world, 24);
    assert_vec3_near(position_of(world, hero), V(0, 0, 5.6), 0.005);
    for (int32_t tick = 0; tick < 60; tick++) {
        dash->start = tick == 10 || tick == 55;
        yard_run(world, 1);
        assert_near(tine_dash_readiness(world, dash), tick / 60.0, 1e-6);
    }
    yard_run(world, 1);
    assert_true(FIRST_EVENT(world, tine_dash_event)->began);
    arena_destroy(world);
}

TEST(it_never_passes_a_thin_wall) {
    tine_random random = tine_random_stream(8, 0);
    for (int32_t round = 0; round < 40; round++) {
        tine_world *world = arena_create(yaml);
        float wall = tine_random_between(&random, 0.36f, 2);
        yard_block(world, V(-100, 0, wall), V(100, 3, wall + 0.02f));
        tine_entity hero = dasher(world, V(tine_random_between(&random, -1, 1), 0, 1));
        PART(world, hero, tine_dash)->speed = tine_random_between(&random, 10, 300);
        yard_run(world, 24);
        assert_near(position_of(world, hero).z, wall - 0.35f, 0.02);
        arena_destroy(world);
    }
}

TEST(it_may_pass_enemies_and_evade_for_just_as_long_as_it_lasts) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = dasher(world, V(0, 0, 1));
    arena_spawn(world, "dummy", V(0, 0, 2));
    arena_spawn(world, "dummy", V(0, 0, 8));
    tine_dash *dash = PART(world, hero, tine_dash);
    dash->evades = true;
    dash->passes[dash->pass_count++] = TINE_LAYER_ENEMY;
    yard_run(world, 5);
    assert_copies_keep_step(world, 18);
    assert_false(tine_hurt(world, hero, &(tine_damage){.amount = 1}));
    yard_run(world, 1);
    assert_true(tine_hurt(world, hero, &(tine_damage){.amount = 1}));
    yard_run(world, 40);
    assert_vec3_near(position_of(world, hero), V(0, 0, 7.3), 0.02);
    arena_destroy(world);
}

TEST(a_stun_ends_it_and_lets_no_other_start) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = dasher(world, V(0, 0, 0));
    PART(world, hero, tine_dash)->cooldown = 0;
    yard_run(world, 6);
    tine_afflict(world, hero, NAMED(world, tine_status, "stun"), 1, (tine_entity){0});
    PART(world, hero, tine_dash)->start = true;
    assert_int_equal(RUN_COUNTING(world, 50, tine_dash_event), 1);
    assert_true(position_of(world, hero).z < 2);
    assert_arena_refuses("prefabs: {a: {dash: {passes: [scenery]}}}", "through the floor");
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lasts_24_ticks_above_the_speed_cap_and_holds_its_course),
        cmocka_unit_test(the_cooldown_fills_its_icon_and_a_slightly_early_press_counts),
        cmocka_unit_test(it_never_passes_a_thin_wall),
        cmocka_unit_test(it_may_pass_enemies_and_evade_for_just_as_long_as_it_lasts),
        cmocka_unit_test(a_stun_ends_it_and_lets_no_other_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
