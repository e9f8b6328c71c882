#include "support/arena.h"

#include "tine/weapon.h"

static const char yaml[] =
    "blasts: {bang: {radius: 2, edge_share: 1, harm: {damage: 40}}}\n"
    "weapons:\n"
    "  slow: {range: 6, projectile: {speed: 12}}\n"
    "  arrow: {projectile: {speed: 20, gravity: 10}}\n"
    "  mortar: {range: 30, projectile: {speed: 10, gravity: 10, lobbed: true}}\n"
    "  rocket: {blast: bang, harm: {damage: 0}, projectile: {speed: 30}}\n"
    "  bolt: {projectile: {speed: 60, on_contact: sticks, stuck_seconds: 3}}\n"
    "  limpet: {blast: bang, projectile: {speed: 60, on_contact: sticks, lifetime: 1}}\n"
    "  dynamite:\n"
    "    blast: bang\n"
    "    harm: {damage: 0}\n"
    "    projectile: {speed: 8, gravity: 10, lobbed: true, on_contact: bounces, lifetime: 3}\n"
    "  ricochet: {projectile: {speed: 900, gravity: 10, on_contact: bounces, bounce: 1, grip: 0, lifetime: 1}}\n";

// From a muzzle at (0, 1.2, 0). Returns the projectile, which has not moved yet.
static tine_entity fire(tine_world *world, const char *weapon, tine_vec3 aim) {
    tine_entity hero = arena_spawn(world, "hero", V(0, 0, -0.6));
    tine_sync_physics(world);
    tine_fire(world, hero, NAMED(world, tine_weapon, weapon), aim);
    tine_rows rows = tine_rows_of(world, &tine_projectile_type);
    require(rows.count > 0);
    return rows.entities[rows.count - 1];
}

static tine_vec3 facing(tine_world *world, tine_entity entity) {
    return tine_quat_rotate(place_of(world, entity)->rotation, V(0, 0, 1));
}

static void run_until_it_meets_something(tine_world *world) {
    for (int32_t tick = 0; RUN_COUNTING(world, 1, tine_shot_event) == 0; tick++)
        require(tick < 600);
}

TEST(it_falls_on_a_parabola_faces_its_travel_and_draws_smoothly_across_a_shift) {
    tine_world *world = arena_create(yaml);
    tine_entity arrow = fire(world, "arrow", V(0, 1.2, 100));
    yard_run(world, 23);
    tine_vec3 before = position_of(world, arrow);
    arena_shift(world, 0, 10);
    yard_run(world, 1);
    assert_vec3_near(position_of(world, arrow), V(0, 1.2 - 0.8, 8 - 10), 0.001); // after 0.4 s
    assert_vec3_near(facing(world, arrow), tine_vec3_normalize(V(0, -4, 20)), 0.001);
    tine_transform drawn = tine_projectile_place(PART(world, arrow, tine_projectile), place_of(world, arrow), 0);
    assert_vec3_near(drawn.position, V(0, before.y, before.z - 10), 0.001);
    arena_destroy(world);
}

TEST(it_reaches_as_far_as_its_range_and_no_farther) {
    for (int32_t beyond = 0; beyond < 2; beyond++) {
        tine_world *world = arena_create(yaml);
        tine_entity dummy = arena_spawn(world, "dummy", V(0, 0, beyond ? 6.37 : 6.33));
        tine_entity shot = fire(world, "slow", V(0, 1.2, 100));
        yard_run(world, 31);
        assert_false(tine_alive(world, shot));
        assert_near(lost_by(world, dummy), beyond ? 0 : 10, 0);
        arena_destroy(world);
    }
}

TEST(a_lob_lands_on_any_point_in_range_and_at_its_range_otherwise) {
    tine_random random = tine_random_stream(5, 0);
    for (int32_t round = 0; round < 30; round++) {
        tine_world *world = arena_create(yaml);
        tine_vec3 aim;
        aim.x = tine_random_between(&random, -15, 15);
        aim.y = tine_random_between(&random, 0, 3);
        aim.z = tine_random_between(&random, 9, 20);
        yard_block(world, V(aim.x - 0.2f, aim.y - 0.1f, aim.z - 0.2f), V(aim.x + 0.2f, aim.y, aim.z + 0.2f));
        fire(world, "mortar", round ? aim : V(0, 1.2, 90));
        run_until_it_meets_something(world);
        // Back at the muzzle's height at 30 m, and falling at 15 m/s, it takes 0.078 s more to reach the floor.
        assert_vec3_near(FIRST_EVENT(world, tine_shot_event)->point, round ? aim : V(0, 0, 30.78), 0.01);
        arena_destroy(world);
    }
}

TEST(a_rocket_explodes_on_the_near_side_of_a_thin_wall) {
    tine_world *world = arena_create(yaml);
    yard_block(world, V(-5, 0, 10), V(5, 5, 10.02));
    tine_entity near = arena_spawn(world, "dummy", V(1, 0, 9)), far = arena_spawn(world, "dummy", V(0, 0, 10.5));
    fire(world, "rocket", V(0, 1.2, 100));
    assert_int_equal(RUN_COUNTING(world, 60, tine_blast_event), 1);
    assert_near(lost_by(world, near), 40, 0.001);
    assert_near(lost_by(world, far), 0, 0);
    arena_destroy(world);
}

TEST(dynamite_bounces_comes_to_rest_and_goes_off_at_the_end_of_its_fuse) {
    tine_world *world = arena_create(yaml);
    tine_entity stick = fire(world, "dynamite", V(0, 0, 8));
    run_until_it_meets_something(world);
    assert_true(FIRST_EVENT(world, tine_shot_event)->bounced);
    assert_near(FIRST_EVENT(world, tine_shot_event)->point.z, 8, 0.01);
    assert_vec3_near(PART(world, stick, tine_projectile)->velocity, V(0, 6.2 * 0.35, 4), 0.07);
    assert_copies_keep_step(world, 170 - (int32_t)tine_now(world));
    tine_vec3 rest = position_of(world, stick);
    assert_near(rest.y, 0, 0.001);
    assert_int_equal(RUN_COUNTING(world, 9, tine_blast_event), 0);
    yard_run(world, 1);
    assert_vec3_near(FIRST_EVENT(world, tine_blast_event)->center, rest, 0.025);
    arena_destroy(world);
}

TEST(no_ricochet_leaves_a_room_of_thin_walls) {
    tine_world *world = arena_create(yaml);
    for (int32_t side = -1; side <= 1; side += 2) {
        yard_block(world, V(side * 3 - 0.01, 0, -4), V(side * 3 + 0.01, 4, 4));
        yard_block(world, V(-4, 0, side * 3 - 0.01), V(4, 4, side * 3 + 0.01));
    }
    yard_block(world, V(-4, 3, -4), V(4, 3.02, 4));
    tine_entity hero = PART(world, fire(world, "ricochet", V(3, 3, 3)), tine_projectile)->shooter;
    tine_random random = tine_random_stream(6, 0);
    for (int32_t i = 0; i < 300; i++) {
        float x = tine_random_between(&random, -3, 3);
        tine_fire(world, hero, NAMED(world, tine_weapon, "ricochet"), V(x, tine_random_between(&random, 0, 3), 3));
    }
    for (int32_t tick = 0; tick < 59; tick++) {
        yard_run(world, 1);
        assert_int_equal(TINE_COUNT(world, tine_projectile), 301);
        TINE_EACH (world, tine_projectile, shot, entity) {
            tine_vec3 at = position_of(world, entity);
            assert_true(fabsf(at.x) < 3 && fabsf(at.z) < 3 && at.y > -0.001f && at.y < 3.001f);
        }
    }
    arena_destroy(world);
}

TEST(a_bolt_stays_in_a_wall_for_its_time) {
    tine_world *world = arena_create(yaml);
    yard_block(world, V(-5, 0, 4.5), V(5, 5, 5));
    tine_entity bolt = fire(world, "bolt", V(0, 1.2, 100));
    run_until_it_meets_something(world);
    arena_shift(world, 7, 0);
    yard_run(world, 1);
    assert_vec3_near(PART(world, bolt, tine_projectile)->travel, V(0, 0, 0), 1e-5);
    assert_int_equal(RUN_COUNTING(world, 177, tine_shot_event), 0);
    assert_vec3_near(position_of(world, bolt), V(-7, 1.2, 4.5), 0.001);
    yard_run(world, 1);
    assert_false(tine_alive(world, bolt));
    arena_destroy(world);
}

TEST(a_bolt_moves_and_turns_with_its_target_and_falls_when_that_goes) {
    tine_world *world = arena_create(yaml);
    tine_entity dummy = arena_spawn(world, "dummy", V(0, 0, 5)), bolt = fire(world, "bolt", V(0, 1.2, 100));
    yard_run(world, 10);
    tine_body_teleport(world, dummy, V(10, 0, 10), tine_quat_from_angles(0, TINE_PI / 2, 0));
    assert_copies_keep_step(world, 5);
    assert_vec3_near(position_of(world, bolt), V(9.65, 1.2, 10), 0.001);
    assert_vec3_near(facing(world, bolt), V(1, 0, 0), 0.001);
    assert_near(lost_by(world, dummy), 10, 0);
    tine_destroy(world, dummy);
    tine_entity next = arena_spawn(world, "dummy", V(9.65, -0.9, 10));
    yard_run(world, 40);
    assert_vec3_near(position_of(world, bolt), V(9.65, 0.9, 10), 0.001);
    assert_near(lost_by(world, next), 0, 0);
    arena_destroy(world);
}

TEST(a_stuck_charge_keeps_its_fuse_and_its_side_of_the_wall) {
    tine_world *world = arena_create(yaml);
    yard_block(world, V(-5, 0, 10), V(5, 5, 10.02));
    tine_entity near = arena_spawn(world, "dummy", V(1, 0, 9)), far = arena_spawn(world, "dummy", V(0, 0, 10.5));
    fire(world, "limpet", V(0, 1.2, 100));
    assert_int_equal(RUN_COUNTING(world, 59, tine_blast_event), 0);
    assert_int_equal(RUN_COUNTING(world, 1, tine_blast_event), 1);
    assert_near(lost_by(world, near), 40, 0.001);
    assert_near(lost_by(world, far), 0, 0);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_on_a_parabola_faces_its_travel_and_draws_smoothly_across_a_shift),
        cmocka_unit_test(it_reaches_as_far_as_its_range_and_no_farther),
        cmocka_unit_test(a_lob_lands_on_any_point_in_range_and_at_its_range_otherwise),
        cmocka_unit_test(a_rocket_explodes_on_the_near_side_of_a_thin_wall),
        cmocka_unit_test(dynamite_bounces_comes_to_rest_and_goes_off_at_the_end_of_its_fuse),
        cmocka_unit_test(no_ricochet_leaves_a_room_of_thin_walls),
        cmocka_unit_test(a_bolt_stays_in_a_wall_for_its_time),
        cmocka_unit_test(a_bolt_moves_and_turns_with_its_target_and_falls_when_that_goes),
        cmocka_unit_test(a_stuck_charge_keeps_its_fuse_and_its_side_of_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
