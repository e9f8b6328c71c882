#include "support/arena.h"

#include "tine/blast.h"
#include "tine/breakable.h"

static const char yaml[] = "blasts:\n"
                           "  big: {radius: 4, edge_share: 0.2, harm: {damage: 50, knock_back: 2, impulse: 100}}\n"
                           "  reckless: {radius: 4, edge_share: 1, own_share: 0.5, harm: {damage: 50}}\n"
                           "prefabs:\n"
                           "  barrel:\n"
                           "    transform: {}\n"
                           "    health: {max: 20}\n"
                           "    body: {layer: prop, shape: {size: [0.6, 1, 0.6], offset: [0, 0.5, 0]}}\n"
                           "    explosive: {blast: big, delay: 0.1}\n";

static void explode(tine_world *world, const char *blast, tine_vec3 center, tine_entity source, int32_t team) {
    yard_run(world, 2);
    tine_explode(world, NAMED(world, tine_blast, blast), center, source, team);
}

TEST(damage_and_knock_back_fall_off_evenly_to_the_radius) {
    tine_world *world = arena_create(yaml);
    tine_entity inside = arena_spawn(world, "dummy", V(0, 0, 0)), near = arena_spawn(world, "dummy", V(1.35, 0, 0));
    tine_entity far = arena_spawn(world, "hero", V(0, 0, 3.35)), out = arena_spawn(world, "dummy", V(-4.4, 0, 0));
    explode(world, "big", V(0, 1, 0), (tine_entity){0}, 0);
    assert_near(lost_by(world, inside), 50, 0.01);
    assert_near(lost_by(world, near), 40, 0.01);
    assert_near(lost_by(world, far), 20, 0.01);
    assert_near(lost_by(world, out), 0, 0);
    yard_run(world, 30);
    assert_vec3_near(position_of(world, far), V(0, 0, 3.35 + 0.8), 0.005);
    arena_destroy(world);
}

TEST(a_wall_shelters_and_a_prop_or_the_floor_does_not) {
    tine_world *world = arena_create(yaml);
    yard_block(world, V(1, 0, -3), V(1.02, 3, 3));
    yard_crate(world, V(-1, 0.5, 0));
    tine_entity walled = arena_spawn(world, "dummy", V(1.38, 0, 0)), open = arena_spawn(world, "dummy", V(-2, 0, 0));
    tine_entity crate = yard_crate(world, V(1.6, 0.5, 2));
    explode(world, "big", V(0, 0, 0), (tine_entity){0}, 0); // on the very floor
    assert_near(lost_by(world, walled), 0, 0);
    assert_true(lost_by(world, open) > 30);
    yard_run(world, 1);
    assert_near(tine_vec3_length(body_of(world, crate)->velocity), 0, 0.01);
    arena_destroy(world);
}

TEST(a_sleeping_prop_is_thrown_away_and_up_with_a_spin_and_a_light_one_no_faster_than_the_cap) {
    tine_world *world = arena_create(yaml);
    tine_entity crate = yard_crate(world, V(2.5, 5, 0)), splinter = yard_crate(world, V(-2.5, 5, 0));
    body_of(world, crate)->asleep = body_of(world, splinter)->asleep = true;
    body_of(world, splinter)->mass = 0.1f;
    explode(world, "big", V(0, 5, 0), (tine_entity){0}, 0);
    yard_run(world, 1);
    assert_vec3_near(body_of(world, crate)->velocity, V(6, 3 - 10.0 / 60, 0), 0.01); // 0.6 of 100 N s on 10 kg
    assert_near(tine_vec3_length(body_of(world, crate)->spin), 0.6 * 2 * 3.14159, 0.01);
    assert_near(body_of(world, splinter)->velocity.x, -20, 0.01);
    arena_destroy(world);
}

TEST(its_own_side_takes_its_share) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "hero", V(1, 0, 0)), enemy = arena_spawn(world, "dummy", V(-1, 0, 0));
    explode(world, "big", V(0, 1, 0), hero, 1);
    assert_near(lost_by(world, hero), 0, 0);
    assert_null(TINE_GET(world, hero, tine_knock_back));
    tine_heal(world, enemy, 100);
    explode(world, "reckless", V(0, 1, 0), hero, 1);
    assert_near(lost_by(world, hero), 25, 0.001);
    assert_near(lost_by(world, enemy), 50, 0.001);
    arena_destroy(world);
}

TEST(a_chain_of_barrels_keeps_time_and_credits_whoever_started_it) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "hero", V(-20, 0, 0)), barrels[3];
    barrels[2] = arena_spawn(world, "barrel", V(6, 0, 0));
    barrels[0] = arena_spawn(world, "barrel", V(0, 0, 0));
    barrels[1] = arena_spawn(world, "barrel", V(3, 0, 0));
    TINE_ADD(world, barrels[2], tine_breakable);
    tine_entity victim = arena_spawn(world, "dummy", V(9, 0, 0));
    PART(world, victim, tine_health)->max = 5;
    tine_hurt(world, barrels[0], &(tine_damage){.amount = 20, .source = hero});
    for (int32_t i = 0; i < 3; i++) {
        assert_copies_keep_step(world, 6);
        assert_true(tine_alive(world, barrels[i]));
        assert_int_equal(RUN_COUNTING(world, 1, tine_blast_event), 1);
        assert_vec3_near(FIRST_EVENT(world, tine_blast_event)->center, V(3 * i, 0.5, 0), 0.001);
        assert_false(tine_alive(world, barrels[i]));
    }
    assert_true(tine_same(FIRST_EVENT(world, tine_break_event)->breaker, hero));
    assert_true(tine_same(FIRST_EVENT(world, tine_death_event)->source, hero));
    arena_destroy(world);
}

TEST(it_reaches_each_of_a_horde_once) {
    tine_world *world = arena_create(yaml);
    for (int32_t row = -8; row <= 8; row++)
        for (int32_t column = -9; column < 9; column++)
            arena_spawn(world, "dummy", V(0.3 * row, 0, 0.3 * column));
    explode(world, "reckless", V(0, 1, 0), (tine_entity){0}, 0);
    assert_int_equal(TINE_COUNT(world, tine_hurt_event), 17 * 18);
    TINE_EACH (world, tine_health, health, entity)
        assert_near(health->lost, 50, 0);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_and_knock_back_fall_off_evenly_to_the_radius),
        cmocka_unit_test(a_wall_shelters_and_a_prop_or_the_floor_does_not),
        cmocka_unit_test(a_sleeping_prop_is_thrown_away_and_up_with_a_spin_and_a_light_one_no_faster_than_the_cap),
        cmocka_unit_test(its_own_side_takes_its_share),
        cmocka_unit_test(a_chain_of_barrels_keeps_time_and_credits_whoever_started_it),
        cmocka_unit_test(it_reaches_each_of_a_horde_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
