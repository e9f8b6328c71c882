#include "support/airfield.h"

TEST(it_slews_at_its_rates_and_stops_at_its_limits) {
    tine_world *world = airfield_create(true);
    tine_turret *turret = PART(world, arena_spawn(world, "sentry", V(0, 0, 0)), tine_turret);
    turret->aiming = true;
    turret->aim = V(50, 2, 0);
    yard_run(world, 30);
    assert_near(turret->yaw / TINE_DEGREE, 45, 0.01);
    assert_false(turret->on_target);
    yard_run(world, 30);
    assert_true(turret->on_target);
    turret->aim = V(1, 100, 0);
    yard_run(world, 200);
    assert_near(turret->pitch / TINE_DEGREE, -50, 0.01);
    assert_false(turret->on_target);
    turret->aim.x = NAN;
    turret->aiming = false;
    yard_run(world, 200);
    assert_near(fabsf(turret->yaw) + fabsf(turret->pitch), 0, 1e-5);
    arena_destroy(world);
}

TEST(a_shot_lands_on_the_mark_even_while_it_slews) {
    tine_world *world = airfield_create(true);
    tine_entity sentry = arena_spawn(world, "sentry", V(0, 10, 0));
    place_of(world, sentry)->rotation = tine_quat_from_angles(0.1f, 1, 0.1f);
    PART(world, sentry, tine_turret)->aiming = true;
    PART(world, sentry, tine_turret)->pitch = 0.3f;
    tine_gun *gun = PART(world, sentry, tine_gun);
    tine_random random = tine_random_stream(1, 0);
    for (int32_t round = 0; round < 30; round++) {
        gun->weapon = NAMED(world, tine_weapon, round % 2 ? "cannon" : "mortar");
        PART(world, sentry, tine_turret)->aim = V(tine_random_between(&random, -40, 40), 0, round - 15);
        yard_run(world, 20);
        gun->trigger = true;
        yard_run(world, 1);
        gun->trigger = false;
        tine_contact mark;
        assert_true(tine_turret_mark(world, sentry, &mark));
        for (int32_t tick = 0; tick < 200 && !TINE_COUNT(world, tine_shot_event); tick++)
            yard_run(world, 1);
        assert_vec3_near(FIRST_EVENT(world, tine_shot_event)->point, mark.point, 0.1);
        yard_run(world, 60);
    }
    arena_destroy(world);
}

TEST(a_sentry_leads_what_it_sees_and_fires_once_a_second) {
    tine_world *world = airfield_create(true);
    PART(world, arena_spawn(world, "sentry", V(0, 0, 0)), tine_turret)->sentry = true;
    assert_int_equal(RUN_COUNTING(world, 60, tine_fire_event), 0);
    tine_entity runner = arena_spawn(world, "pilot", V(-10, 0, 50));
    mover_of(world, runner)->wish = V(1, 0, 0);
    assert_copies_keep_step(world, 90);
    float before = lost_by(world, runner);
    assert_int_equal(RUN_COUNTING(world, 300, tine_fire_event), 5);
    assert_near(lost_by(world, runner) - before, 5, 0);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_slews_at_its_rates_and_stops_at_its_limits),
        cmocka_unit_test(a_shot_lands_on_the_mark_even_while_it_slews),
        cmocka_unit_test(a_sentry_leads_what_it_sees_and_fires_once_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
