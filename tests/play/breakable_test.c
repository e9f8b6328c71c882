#include "support/arena.h"

#include "tine/breakable.h"
#include "tine/weapon.h"

static const char yaml[] = "weapons: {pistol: {}}\n"
                           "prefabs:\n"
                           "  prize: {transform: {scale: [2, 2, 2]}}\n"
                           "  plank: {body: {motion: dynamic, layer: debris, shape: {size: [0.3, 0.05, 0.1]}}}\n"
                           "  crate:\n"
                           "    transform: {}\n"
                           "    health: {max: 80}\n"
                           "    body: {motion: dynamic, layer: prop, asleep: true}\n"
                           "    breakable: {stages: [60, 30], holds: prize, debris: plank, pieces: 5}\n";

static int32_t stage_of(tine_world *world, tine_entity crate) {
    return tine_breakable_stage(PART(world, crate, tine_breakable), PART(world, crate, tine_health));
}

TEST(eight_bullets_take_a_crate_through_its_stages_and_free_what_it_holds) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "hero", V(0, 0, 0)), crate = arena_spawn(world, "crate", V(0, 0.5, 5));
    const int32_t stages[] = {1, 1, 2, 2, 2, 3, 3, 3};
    for (int32_t shots = 0; shots < 8; shots++) {
        assert_int_equal(RUN_COUNTING(world, 1, tine_break_stage_event), shots == 2 || shots == 5);
        TINE_EACH_EVENT (world, tine_break_stage_event, event)
            assert_int_equal(event->stage, stages[shots]);
        assert_int_equal(stage_of(world, crate), stages[shots]);
        tine_fire(world, hero, NAMED(world, tine_weapon, "pistol"), V(0, 0.5, 5));
    }
    yard_run(world, 1);
    const tine_break_event *broken = FIRST_EVENT(world, tine_break_event);
    assert_true(tine_same(broken->entity, crate) && tine_same(broken->breaker, hero) && !tine_alive(world, crate));
    assert_vec3_near(position_of(world, broken->freed), V(0, 0.5, 5), 0.01);
    assert_near(place_of(world, broken->freed)->scale.x, 2, 0);
    arena_destroy(world);
}

TEST(the_stage_follows_from_health_alone_so_a_restored_crate_is_silent) {
    tine_world *world = arena_create(yaml);
    const float lost[] = {19.99f, 20, 49.99f, 50};
    const int32_t stages[] = {1, 2, 2, 3};
    for (int32_t i = 0; i < 4; i++) {
        tine_entity crate = arena_spawn(world, "crate", V(2 * i, 0.5, 0));
        PART(world, crate, tine_health)->lost = lost[i];
        assert_int_equal(stage_of(world, crate), stages[i]);
    }
    assert_int_equal(RUN_COUNTING(world, 3, tine_break_stage_event), 0);
    arena_destroy(world);
}

TEST(debris_flies_up_and_out_and_is_gone_after_its_time) {
    tine_world *world = arena_create(yaml);
    tine_hurt(world, arena_spawn(world, "crate", V(0, 0.5, 0)), &(tine_damage){.amount = 80});
    assert_int_equal(RUN_COUNTING(world, 1, tine_break_event), 1);
    TINE_EACH (world, tine_lifetime, lifetime, piece) {
        tine_vec3 velocity = body_of(world, piece)->velocity, at = position_of(world, piece);
        assert_true(velocity.y > 0 && velocity.x * at.x + velocity.z * at.z > 0);
        assert_near(tine_vec3_length(velocity), 3, 1);
    }
    assert_copies_keep_step(world, 119);
    assert_int_equal(TINE_COUNT(world, tine_lifetime), 5);
    yard_run(world, 1);
    assert_int_equal(TINE_COUNT(world, tine_body), 1);
    arena_destroy(world);
}

TEST(stages_out_of_order_and_debris_that_cannot_fly_are_refused) {
    assert_arena_refuses("prefabs: {a: {breakable: {stages: [30, 60]}}}", "60 is not below the 30");
    assert_arena_refuses("prefabs: {a: {breakable: {debris: dummy}}}", "'dummy' has no dynamic body");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_bullets_take_a_crate_through_its_stages_and_free_what_it_holds),
        cmocka_unit_test(the_stage_follows_from_health_alone_so_a_restored_crate_is_silent),
        cmocka_unit_test(debris_flies_up_and_out_and_is_gone_after_its_time),
        cmocka_unit_test(stages_out_of_order_and_debris_that_cannot_fly_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
