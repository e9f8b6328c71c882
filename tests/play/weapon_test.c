#include "support/arena.h"

#include "tine/item.h"
#include "tine/weapon.h"

static const char yaml[] =
    "items: {shell: {kind: ammunition, stack: 99}}\n"
    "weapons:\n"
    "  pistol: {rate: 2}\n"
    "  repeater: {rate: 7, automatic: true}\n"
    "  hungry: {rate: 10, automatic: true, ammo: shell, ammo_per_shot: 2}\n"
    "  shotgun: {pellets: 8, spread: 10, spread_height: 0, range: 10, recoil: 0.5, harm: {damage: 5}}\n"
    "  rifle: {pierce: 2, harm: {damage: 30, knock_back: 1, impulse: 20}}\n"
    "  bullet: {projectile: {speed: 300}}\n"
    "  dart: {pierce: 2, projectile: {speed: 6}}\n";

static tine_entity armed(tine_world *world, const char *weapon, tine_vec3 aim) {
    tine_entity hero = arena_spawn(world, "hero", V(0, 0, 0));
    tine_gun *gun = TINE_ADD(world, hero, tine_gun);
    gun->weapon = NAMED(world, tine_weapon, weapon);
    gun->aim = aim;
    gun->trigger = true;
    return hero;
}

TEST(an_automatic_keeps_its_rate_exactly_and_a_pistol_fires_once_a_press) {
    tine_world *world = arena_create(yaml);
    tine_gun *gun = PART(world, armed(world, "repeater", V(0, 1.2, 20)), tine_gun);
    assert_int_equal(RUN_COUNTING(world, 600, tine_fire_event), 70);
    gun->trigger = false;
    gun->weapon = NAMED(world, tine_weapon, "pistol");
    yard_run(world, 20);
    gun->trigger = true;
    assert_int_equal(RUN_COUNTING(world, 200, tine_fire_event), 1);
    arena_destroy(world);
}

TEST(a_press_shortly_before_it_is_ready_fires_on_time_and_an_earlier_one_is_dropped) {
    for (int32_t early = 9; early <= 10; early++) { // the default is 0.15 s, or 9 ticks
        tine_world *world = arena_create(yaml);
        tine_gun *gun = PART(world, armed(world, "pistol", V(0, 1.2, 20)), tine_gun);
        for (int32_t tick = 0; tick < 60; tick++) {
            gun->trigger = tick == 0 || tick == 30 - early;
            assert_int_equal(RUN_COUNTING(world, 1, tine_fire_event), tick == 0 || (tick == 30 && early == 9));
        }
        arena_destroy(world);
    }
}

TEST(changing_weapon_shortens_no_wait) {
    tine_world *world = arena_create(yaml);
    tine_gun *gun = PART(world, armed(world, "pistol", V(0, 1.2, 20)), tine_gun);
    yard_run(world, 1);
    gun->weapon = NAMED(world, tine_weapon, "repeater");
    assert_int_equal(RUN_COUNTING(world, 29, tine_fire_event), 0);
    assert_int_equal(RUN_COUNTING(world, 1, tine_fire_event), 1);
    arena_destroy(world);
}

TEST(ammunition_runs_out_with_one_click_and_one_more_for_each_press) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = armed(world, "hungry", V(0, 1.2, 20)), dummy = arena_spawn(world, "dummy", V(0, 0, 5));
    TINE_ADD(world, hero, tine_inventory);
    tine_inventory_give(world, hero, NAMED(world, tine_item, "shell"), 7);
    assert_int_equal(RUN_COUNTING(world, 120, tine_dry_fire_event), 1);
    assert_near(lost_by(world, dummy), 30, 0);
    assert_int_equal(tine_inventory_count(world, hero, NAMED(world, tine_item, "shell")), 1);
    PART(world, hero, tine_gun)->trigger = false;
    yard_run(world, 1);
    PART(world, hero, tine_gun)->trigger = true;
    assert_int_equal(RUN_COUNTING(world, 60, tine_dry_fire_event), 1);
    arena_destroy(world);
}

TEST(a_hit_tells_the_view_where_and_what) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = armed(world, "pistol", V(0, 1.2, 20)), dummy = arena_spawn(world, "dummy", V(0, 0, 5));
    yard_run(world, 1);
    assert_vec3_near(FIRST_EVENT(world, tine_fire_event)->muzzle, V(0, 1.2, 0.6), 0.002);
    assert_vec3_near(FIRST_EVENT(world, tine_tracer_event)->to, V(0, 1.2, 4.65), 0.002);
    const tine_shot_event *hit = FIRST_EVENT(world, tine_shot_event);
    assert_true(tine_same(hit->shooter, hero) && tine_same(hit->target, dummy) && hit->result == TINE_BLOW_HURT);
    assert_vec3_near(hit->normal, V(0, 0, -1), 0.002);
    assert_true(tine_same(FIRST_EVENT(world, tine_hurt_event)->damage.source, hero));
    arena_destroy(world);
}

TEST(pellets_fill_their_spread_end_at_their_range_and_the_shooter_recoils) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = armed(world, "shotgun", V(0, 1.2, 20));
    yard_run(world, 30);
    assert_near(position_of(world, hero).z, -0.5, 0.002);
    tine_body_teleport(world, hero, V(0, 0, 0), TINE_NO_ROTATION);
    for (int32_t i = 0; i < 100; i++)
        tine_fire(world, hero, NAMED(world, tine_weapon, "shotgun"), V(0, 1.2, 20));
    assert_int_equal(TINE_COUNT(world, tine_tracer_event), 800);
    float leftmost = 0, rightmost = 0;
    TINE_EACH_EVENT (world, tine_tracer_event, tracer) {
        assert_near(tine_vec3_distance(tracer->from, tracer->to), 10, 0.001);
        assert_near(tracer->to.y, 1.2, 0.001);
        leftmost = tine_max(leftmost, tracer->to.x);
        rightmost = tine_min(rightmost, tracer->to.x);
    }
    assert_near(leftmost, 1.637, 0.1); // at most 10 sin 10 degrees
    assert_near(rightmost, -1.637, 0.1);
    arena_destroy(world);
}

TEST(a_piercing_shot_hurts_each_target_once_and_stops_in_the_last) {
    const char *weapons[] = {"rifle", "dart"};
    for (int32_t kind = 0; kind < 2; kind++) {
        tine_world *world = arena_create(yaml);
        armed(world, weapons[kind], V(0, 1.2, 20));
        tine_entity row[4];
        for (int32_t i = 0; i < 4; i++)
            row[i] = arena_spawn(world, "dummy", V(0, 0, 2 + 0.3 * i));
        yard_run(world, 60);
        for (int32_t i = 0; i < 4; i++)
            assert_near(lost_by(world, row[i]), i == 3 ? 0 : kind ? 10 : 30, 0);
        arena_destroy(world);
    }
}

TEST(shots_pass_barriers_debris_and_the_dead_and_push_props) {
    tine_world *world = arena_create(yaml);
    armed(world, "rifle", V(0, 1.2, 20));
    body_of(world, yard_block(world, V(-1, 0, 2), V(1, 2, 3)))->layer = TINE_LAYER_BARRIER;
    body_of(world, yard_block(world, V(-1, 0, 4), V(1, 2, 5)))->layer = TINE_LAYER_DEBRIS;
    PART(world, arena_spawn(world, "dummy", V(0, 0, 6)), tine_health)->lost = 100;
    tine_entity crate = yard_crate(world, V(0, 1.2, 8));
    assert_int_equal(RUN_COUNTING(world, 2, tine_shot_event), 1);
    assert_near(body_of(world, crate)->velocity.z, 2, 0.001); // 20 N s on 10 kg
    arena_destroy(world);
}

TEST(a_shot_passes_any_crowd_of_its_own_team_but_never_a_wall_within_it) {
    tine_random random = tine_random_stream(3, 0);
    for (int32_t round = 0; round < 40; round++) {
        tine_world *world = arena_create(yaml);
        armed(world, round % 4 < 2 ? "pistol" : "dart", V(0, 1.2, 20));
        for (int32_t i = 0; i < 24; i++) {
            float x = tine_random_between(&random, -0.3f, 0.3f);
            tine_entity ally = arena_spawn(world, "dummy", V(x, 0, tine_random_between(&random, 1, 3)));
            PART(world, ally, tine_health)->team = 1;
        }
        float wall = tine_random_between(&random, 1, 3);
        bool walled = round % 2;
        if (walled)
            yard_block(world, V(-2, 0, wall), V(2, 3, wall + 0.02f));
        tine_entity enemy = arena_spawn(world, "dummy", V(0, 0, walled ? wall + 0.375f : 2.5f));
        assert_int_equal(RUN_COUNTING(world, 40, tine_shot_event), 1);
        assert_near(lost_by(world, enemy), walled ? 0 : 10, 0);
        arena_destroy(world);
    }
}

TEST(a_fast_shot_stops_at_a_thin_wall_also_when_the_muzzle_pokes_through) {
    for (int32_t poking = 0; poking < 2; poking++) {
        tine_world *world = arena_create(yaml);
        tine_entity hero = armed(world, "bullet", V(0, 1.2, 50));
        place_of(world, hero)->position.z = poking ? 11.6f : -0.6f; // the muzzle is at 12.2, or at 0
        yard_block(world, V(-2, 0, 12), V(2, 3, 12.02));
        tine_entity behind = arena_spawn(world, "dummy", V(0, 0, 12.4));
        assert_int_equal(RUN_COUNTING(world, poking ? 0 : 2, tine_shot_event), 0);
        assert_int_equal(RUN_COUNTING(world, 1, tine_shot_event), 1);
        assert_near(FIRST_EVENT(world, tine_shot_event)->point.z, 12, 0.001);
        assert_int_equal(RUN_COUNTING(world, 30, tine_shot_event), 0);
        assert_near(lost_by(world, behind), 0, 0);
        assert_int_equal(TINE_COUNT(world, tine_projectile), 0);
        arena_destroy(world);
    }
}

TEST(it_aims_at_what_the_screen_points_at_and_cover_before_the_muzzle_blocks) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "hero", V(0, 0, 0)), dummy = arena_spawn(world, "dummy", V(1, 0, 10));
    tine_ref pistol = NAMED(world, tine_weapon, "pistol");
    yard_block(world, V(0.5, 0, -2), V(1.5, 3, -1.9)); // between camera and shooter
    yard_run(world, 1);
    tine_vec3 aim = tine_aim_point(world, hero, pistol, (tine_ray){{1, 1.4f, -3}, {0, 0, 1}});
    assert_vec3_near(aim, V(1, 1.4, 9.65), 0.002);
    assert_vec3_near(tine_aim_point(world, hero, pistol, (tine_ray){{5, 1, -3}, {0, 0, 1}}), V(5, 1, 50), 0.002);
    tine_fire(world, hero, pistol, aim);
    assert_near(lost_by(world, dummy), 10, 0);
    tine_entity cover = yard_block(world, V(-1, 0, 2), V(0.5, 3, 2.1));
    yard_run(world, 1);
    assert_vec3_near(tine_aim_point(world, hero, pistol, (tine_ray){{1, 1.4f, -3}, {0, 0, 1}}), aim, 0.002);
    tine_fire(world, hero, pistol, aim);
    assert_true(tine_same(FIRST_EVENT(world, tine_shot_event)->target, cover));
    assert_near(lost_by(world, dummy), 10, 0);
    arena_destroy(world);
}

TEST(an_aim_short_of_the_muzzle_does_not_turn_the_shot_round) {
    tine_world *world = arena_create(yaml);
    armed(world, "pistol", V(0, 1.2, 0.3));
    yard_run(world, 1);
    assert_vec3_near(FIRST_EVENT(world, tine_fire_event)->direction, V(0, 0, 1), 0.01);
    arena_destroy(world);
}

TEST(a_held_aim_follows_a_shift_of_the_origin_and_copies_keep_step) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = armed(world, "repeater", V(0, 1.2, 5)), dummy = arena_spawn(world, "dummy", V(0, 0, 5));
    yard_run(world, 4);
    arena_shift(world, 30, -20);
    assert_copies_keep_step(world, 56);
    assert_vec3_near(PART(world, hero, tine_gun)->aim, V(-30, 1.2, 25), 0);
    assert_near(lost_by(world, dummy), 70, 0);
    arena_destroy(world);
}

TEST(weapons_that_cannot_work_are_refused) {
    assert_arena_refuses("weapons: {a: {projectile: {speed: 5, lobbed: true}}}", "needs a gravity");
    assert_arena_refuses("weapons: {a: {projectile: {on_contact: sticks}}}", "needs a speed");
    assert_arena_refuses("weapons: {a: {ignores: [scenery]}}", "no shot passes through scenery");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_automatic_keeps_its_rate_exactly_and_a_pistol_fires_once_a_press),
        cmocka_unit_test(a_press_shortly_before_it_is_ready_fires_on_time_and_an_earlier_one_is_dropped),
        cmocka_unit_test(changing_weapon_shortens_no_wait),
        cmocka_unit_test(ammunition_runs_out_with_one_click_and_one_more_for_each_press),
        cmocka_unit_test(a_hit_tells_the_view_where_and_what),
        cmocka_unit_test(pellets_fill_their_spread_end_at_their_range_and_the_shooter_recoils),
        cmocka_unit_test(a_piercing_shot_hurts_each_target_once_and_stops_in_the_last),
        cmocka_unit_test(shots_pass_barriers_debris_and_the_dead_and_push_props),
        cmocka_unit_test(a_shot_passes_any_crowd_of_its_own_team_but_never_a_wall_within_it),
        cmocka_unit_test(a_fast_shot_stops_at_a_thin_wall_also_when_the_muzzle_pokes_through),
        cmocka_unit_test(it_aims_at_what_the_screen_points_at_and_cover_before_the_muzzle_blocks),
        cmocka_unit_test(an_aim_short_of_the_muzzle_does_not_turn_the_shot_round),
        cmocka_unit_test(a_held_aim_follows_a_shift_of_the_origin_and_copies_keep_step),
        cmocka_unit_test(weapons_that_cannot_work_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
