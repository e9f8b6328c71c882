#include "field.h"

enum { LOOK = 6 }; // ticks between two looks

static const char *const statue = "brains: {tested: {states: {name: stand}}}\n"
                                  "weapons: {sling: {harm: {damage: 1}}}\n";

static bool sees_hero_at(field it, tine_entity guard, double x, double z) {
    put_hero(it, 25, 25);
    yard_run(it.world, LOOK);
    put_hero(it, x, z);
    yard_run(it.world, LOOK);
    return PART(it.world, guard, tine_senses)->sees;
}

TEST(it_sees_within_its_range_and_its_field_of_view_and_all_round_close_by) {
    field it = field_create(statue);
    tine_entity guard = post(it, 0, -5);
    tine_random random = tine_random_stream(3, 0);
    for (int32_t i = 0; i < 300; i++) {
        double angle = tine_random_between(&random, -3.14f, 3.14f), distance = tine_random_between(&random, 1, 14);
        bool expected = distance <= 2 || (distance < 10 && fabs(angle) < M_PI / 4);
        assert_int_equal(sees_hero_at(it, guard, distance * sin(angle), distance * cos(angle) - 5), expected);
    }
    arena_destroy(it.world);
}

TEST(a_wall_hides_and_the_last_known_place_is_kept_for_the_length_of_its_memory) {
    field it = field_create(statue);
    tine_entity guard = post(it, 0, -8);
    build_wall(it, V(1, 0, -4), V(6, 3, -3.5));
    const tine_senses *senses = PART(it.world, guard, tine_senses);
    assert_false(sees_hero_at(it, guard, 4, 0));
    put_hero(it, 0, 0);
    assert_int_equal(RUN_COUNTING(it.world, LOOK, tine_alert_event), 1);
    for (int32_t step = 1; senses->sees; step++) {
        put_hero(it, 0.05 * step, 0);
        yard_run(it.world, 1);
    }
    assert_near(senses->last_known.x, 8 / 4.5 + 0.13, 0.2); // the sight line grazes the wall's far corner
    arena_shift(it.world, 100, 0);
    yard_run(it.world, 20 * SECOND - 2);
    assert_near(senses->last_known.x, 8 / 4.5 + 0.13 - 100, 0.2);
    assert_int_equal(senses->lead_ticks, 1);
    yard_run(it.world, 1);
    assert_false(senses->target.generation);
    arena_destroy(it.world);
}

static void shoot(field it, tine_entity guard) {
    TINE_ADD(it.world, it.hero, tine_gun)->weapon = NAMED(it.world, tine_weapon, "sling");
    PART(it.world, it.hero, tine_gun)->aim = tine_vec3_add(position_of(it.world, guard), V(0, 1.2, 0));
    PART(it.world, it.hero, tine_gun)->trigger = true;
    assert_int_equal(RUN_COUNTING(it.world, 1, tine_hurt_event), 1);
    PART(it.world, it.hero, tine_gun)->trigger = false;
}

TEST(a_hit_from_beyond_sight_keeps_it_alert_until_three_seconds_after_the_last) {
    field it = field_create(statue);
    tine_entity guard = post(it, 0, 25);
    yard_run(it.world, LOOK);
    const tine_senses *senses = PART(it.world, guard, tine_senses);
    shoot(it, guard);
    yard_run(it.world, 2 * SECOND);
    shoot(it, guard);
    yard_run(it.world, 3 * SECOND - 1);
    assert_true(tine_is_alert(senses) && !senses->sees);
    yard_run(it.world, 1);
    assert_false(tine_is_alert(senses));
    assert_vec3_near(senses->last_known, V(0, 0, 0), 0.01);
    arena_destroy(it.world);
}

TEST(a_noise_gives_a_lead_to_those_in_earshot_unless_an_ally_made_it) {
    field it = field_create(statue);
    tine_entity near = post(it, 0, 11), far = post(it, 0, 13), keen = post(it, 0, 20);
    PART(it.world, keen, tine_senses)->hearing = 2;
    tine_make_noise(it.world, far, V(0, 0, 10), 12);
    assert_int_equal(PART(it.world, near, tine_senses)->lead_ticks, 0);
    tine_make_noise(it.world, it.hero, V(0, 0, 0), 12);
    yard_run(it.world, 1);
    assert_int_equal(PART(it.world, near, tine_senses)->lead_ticks, 20 * SECOND - 1);
    assert_int_equal(PART(it.world, far, tine_senses)->lead_ticks, 0);
    assert_true(PART(it.world, keen, tine_senses)->lead_ticks > 0);
    assert_false(tine_is_alert(PART(it.world, near, tine_senses)));
    arena_destroy(it.world);
}

TEST(a_lookout_shares_its_target_within_its_radius_for_as_long_as_it_sees) {
    field it = field_create(statue);
    tine_entity lookout = post(it, 0, -8), inside = post(it, 19, -8), outside = post(it, -21, -8);
    PART(it.world, lookout, tine_senses)->share_radius = 20;
    yard_run(it.world, LOOK);
    const tine_senses *told = PART(it.world, inside, tine_senses);
    for (int32_t tick = 0; tick < SECOND; tick++) {
        yard_run(it.world, 1);
        assert_true(tine_is_alert(told) && tine_same(told->target, it.hero) && !told->sees);
    }
    assert_false(tine_is_alert(PART(it.world, outside, tine_senses)));
    hit(it, lookout, 100);
    yard_run(it.world, LOOK + 1);
    assert_false(tine_is_alert(told));
    assert_int_equal(told->lead_ticks, 0);
    arena_destroy(it.world);
}

TEST(the_dead_are_no_target_even_for_the_relentless) {
    field it = field_create(statue);
    tine_entity guard = post(it, 0, 25);
    PART(it.world, guard, tine_senses)->relentless = true;
    yard_run(it.world, LOOK);
    assert_true(tine_is_alert(PART(it.world, guard, tine_senses)));
    hit(it, it.hero, 100);
    yard_run(it.world, 1);
    assert_false(tine_is_alert(PART(it.world, guard, tine_senses)));
    arena_destroy(it.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_within_its_range_and_its_field_of_view_and_all_round_close_by),
        cmocka_unit_test(a_wall_hides_and_the_last_known_place_is_kept_for_the_length_of_its_memory),
        cmocka_unit_test(a_hit_from_beyond_sight_keeps_it_alert_until_three_seconds_after_the_last),
        cmocka_unit_test(a_noise_gives_a_lead_to_those_in_earshot_unless_an_ally_made_it),
        cmocka_unit_test(a_lookout_shares_its_target_within_its_radius_for_as_long_as_it_sees),
        cmocka_unit_test(the_dead_are_no_target_even_for_the_relentless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
