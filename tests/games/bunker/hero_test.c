// Walking, dashing, weapons and crates.
#include "delve.h"

TEST(the_hero_walks_at_six_metres_a_second_in_every_direction_and_aims_apart_from_that) {
    START(1, EMPTY_ROOMS);
    for (int32_t i = 0; i < 16; i++) {
        double right = sin(i * M_PI / 8), north = cos(i * M_PI / 8), stretch = 1 / fmax(fabs(right), fabs(north));
        put_hero(V(-1.5 * right, 0, 1.5 * north));
        tine_input input = {.move = {(float)(right * stretch), (float)(north * stretch)}, .look = {5, 0}};
        act(input, 15);
        tine_vec3 before = hero_position(world);
        act(input, 10);
        assert_vec3_near(tine_vec3_sub(hero_position(world), before), V(right, 0, -north), 0.002);
        assert_near(tine_yaw_of(place_of(world, hero)->rotation), M_PI / 2, 1e-5);
        assert_true(tine_state_playing(world, hero, "walk"));
    }
    yard_run(world, 1);
    assert_true(tine_state_playing(world, hero, "idle"));
}

TEST(a_dash_lasts_24_ticks_at_its_own_speed_and_then_cools_down) {
    START(1, EMPTY_ROOMS);
    put_hero(V(-3, 0, 0));
    tine_input dash = {.pressed = 1u << DASH, .move = {1, 0}};
    int32_t ticks = 0;
    for (act(dash, 1); PART(world, hero, tine_dash)->dashing; ticks++) {
        assert_near(hero_position(world).x, -3 + 14.0 * (ticks + 1) / SECOND, 0.002);
        act(dash, 1);
    }
    assert_int_equal(ticks, 24);
    dash.move.x = -1;
    for (ticks = 0; !PART(world, hero, tine_dash)->dashing; ticks++)
        act(dash, 1);
    assert_int_equal(ticks, 54);
}

TEST(no_dash_and_no_shot_leaves_a_room_by_a_wall) {
    START(5, NO_WAVES, TOUGH_HERO, "prefabs.hero.dash.speed=200", "prefabs.hero.dash.cooldown=0",
          "weapons.pistol.projectile.speed=5000", "weapons.pistol.range=100");
    tine_random random = tine_random_stream(8, 0);
    for (int32_t tick = 0; tick < 6000; tick++) {
        tine_vec2 way = {tine_random_between(&random, -1, 1), tine_random_between(&random, -1, 1)};
        act((tine_input){.held = 1u << FIRE, .pressed = 1u << DASH, .move = way, .look = way}, 1);
        tine_vec3 at = hero_position(world);
        float x = fabsf(remainderf(at.x, ROOM_WIDTH)), z = fabsf(remainderf(at.z, ROOM_DEPTH));
        assert_true((x < 11.5f || z < 2) && (z < 8.5f || x < 2) && at.y > -0.05f);
        TINE_EACH_EVENT (world, tine_shot_event, shot) {
            // Where its line crosses the edge of the hero's room, if it got so far, there is a doorway.
            tine_vec3 from = tine_vec3_sub(at, tine_cell_center(world, tine_cell_at(world, at)));
            tine_vec3 to = tine_vec3_add(from, tine_vec3_sub(shot->point, at));
            float share = tine_min((copysignf(12, to.x) - from.x) / (to.x - from.x + 1e-9f),
                                   (copysignf(9, to.z) - from.z) / (to.z - from.z + 1e-9f));
            tine_vec3 edge = tine_vec3_lerp(from, to, share);
            assert_true(share < 0 || share >= 1 || tine_min(fabsf(edge.x), fabsf(edge.z)) < 2.1f);
        }
    }
    assert_true(TINE_STATE_OF(world, run)->rooms_entered > 3);
}

TEST(a_crate_goes_through_three_stages_in_eight_bullets_and_frees_what_it_holds) {
    START(1, EMPTY_ROOMS);
    tine_entity crate = put("crate", V(0, 0, -2.5));
    PART(world, crate, tine_breakable)->holds = NAMED(world, tine_prefab, "shells");
    const int32_t stages[] = {1, 1, 2, 2, 2, 3, 3, 3}; // at 80, 70, ... 10
    for (int32_t shot = 0; shot < 8; shot++) {
        const tine_health *health = PART(world, crate, tine_health);
        assert_near(tine_health_left(health), 80 - 10 * shot, 0);
        assert_int_equal(tine_breakable_stage(PART(world, crate, tine_breakable), health), stages[shot]);
        assert_int_equal(TINE_COUNT(world, tine_pickup) + TINE_STATE_OF(world, tine_standing)->score, 0);
        shoot_at(position_of(world, crate), 15);
    }
    assert_false(tine_alive(world, crate));
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 1);
    assert_int_equal(TINE_COUNT(world, tine_pickup), 1);
    act((tine_input){.move = {0, 1}}, SECOND);
    assert_int_equal(tine_inventory_count(world, hero, NAMED(world, tine_item, "shells")), 7);
}

static void take_arm(int32_t place) {
    act((tine_input){.pressed = 1u << (FIRST_ARM + place)}, 2 * SECOND);
    assert_int_equal(TINE_STATE_OF(world, run)->arm, place);
}

TEST(each_weapon_spends_its_own_ammunition_and_deals_its_own_damage) {
    START(1, EMPTY_ROOMS, TOUGH_HERO, "prefabs.brute.knock_back.share=0");
    const struct {
        const char *gun, *ammo;
        float least, most;
    } arms[] = {{NULL, NULL, 10, 10},        {"automatic", "bullets", 10, 10},  {"shotgun", "shells", 70, 90},
                {"rifle", "rounds", 70, 70}, {"launcher", "rockets", 135, 140}, {NULL, "dynamite", 90, 130}};
    for (int32_t place = 0; place < TINE_LENGTH(arms); place++) {
        assert_int_equal(has_arm(world, place), place == 0);
        if (arms[place].gun)
            give(arms[place].gun, 1);
        if (arms[place].ammo)
            give(arms[place].ammo, 2);
        take_arm(place);
        put_hero(V(0, 0, 2));
        tine_entity target = put_statue("brute", V(0, 0, -2));
        yard_run(world, 1);
        shoot_at(V(0, 0, -2), 2 * SECOND);
        assert_near(lost_by(world, target), (arms[place].least + arms[place].most) / 2,
                    (arms[place].most - arms[place].least) / 2);
        assert_int_equal(shots_left(world, place), place ? 1 : -1);
        tine_destroy(world, target);
    }
}

TEST(an_empty_gun_is_put_away_and_a_found_one_taken_in_hand_but_not_the_launcher) {
    START(1, EMPTY_ROOMS);
    put("found_shotgun", V(0, 0, 2));
    put("found_launcher", V(0, 0, 2));
    yard_run(world, SECOND);
    assert_true(has_arm(world, 4));
    assert_int_equal(TINE_STATE_OF(world, run)->arm, 2);
    act((tine_input){.pressed = 1u << NEXT_ARM}, 1);
    assert_int_equal(TINE_STATE_OF(world, run)->arm, 4);
    act((tine_input){.pressed = 1u << PREVIOUS_ARM}, 1);
    act((tine_input){.held = 1u << FIRE, .look = {0, 5}}, 10 * SECOND); // 14 shells at 1.6 a second
    assert_int_equal(shots_left(world, 2), 0);
    assert_int_equal(TINE_STATE_OF(world, run)->arm, 0);
    assert_int_equal(shots_left(world, 4), 4);
}

TEST(a_shot_barrel_sets_off_the_next_throws_props_and_scores_for_the_hero) {
    START(1, EMPTY_ROOMS);
    put_hero(V(0, 0, 6));
    put("barrel", V(0, 0, -1));
    tine_entity second = put("barrel", V(2, 0, -1)), tyre = put("tyre", V(-1.5, 0, -1));
    put_statue("mite", V(3, 0, 0));
    for (int32_t shot = 0; shot < 3; shot++)
        shoot_at(V(0, 0, -1), 12);
    assert_int_equal(RUN_COUNTING(world, SECOND, tine_blast_event), 2);
    assert_false(tine_alive(world, second));
    assert_true(position_of(world, tyre).x < -4);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 1);
    assert_near(lost_by(world, hero), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_walks_at_six_metres_a_second_in_every_direction_and_aims_apart_from_that),
        cmocka_unit_test(a_dash_lasts_24_ticks_at_its_own_speed_and_then_cools_down),
        cmocka_unit_test(no_dash_and_no_shot_leaves_a_room_by_a_wall),
        cmocka_unit_test(a_crate_goes_through_three_stages_in_eight_bullets_and_frees_what_it_holds),
        cmocka_unit_test(each_weapon_spends_its_own_ammunition_and_deals_its_own_damage),
        cmocka_unit_test(an_empty_gun_is_put_away_and_a_found_one_taken_in_hand_but_not_the_launcher),
        cmocka_unit_test(a_shot_barrel_sets_off_the_next_throws_props_and_scores_for_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, end_run);
}
