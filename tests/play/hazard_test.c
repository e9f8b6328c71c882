#include "support/arena.h"

#include "tine/guard.h"
#include "tine/hazard.h"

static const char yaml[] =
    "prefabs:\n"
    "  fire: {transform: {}, trigger: {shape: {size: [4, 1, 4]}}, hazard: {harm: {damage: 7}}}\n";

TEST(it_hurts_each_victim_on_entry_and_then_by_a_timer_of_its_own) {
    tine_world *world = arena_create(yaml);
    arena_spawn(world, "fire", V(0, 0, 0));
    tine_entity first = arena_spawn(world, "dummy", V(1, 0, 0)), second = arena_spawn(world, "dummy", V(9, 0, 0));
    for (int32_t tick = 0; tick < 100; tick++) {
        if (tick == 10)
            tine_body_teleport(world, second, V(-1, 0, 0), TINE_NO_ROTATION);
        assert_int_equal(RUN_COUNTING(world, 1, tine_hurt_event), tick % 30 == 0 || tick % 30 == 10);
    }
    assert_near(lost_by(world, first), 28, 0);
    assert_near(lost_by(world, second), 21, 0);
    assert_copies_keep_step(world, 40);
    arena_destroy(world);
}

TEST(no_dancing_in_and_out_shortens_the_delay) {
    tine_world *world = arena_create(yaml);
    arena_spawn(world, "fire", V(0, 0, 0));
    tine_entity dancer = arena_spawn(world, "dummy", V(0, 0, 0));
    PART(world, dancer, tine_health)->max = 1e6f;
    tine_random random = tine_random_stream(2, 0);
    for (int32_t tick = 0, last = -30; tick < 1000; tick++) {
        bool inside = tine_random_below(&random, 3) == 0;
        tine_body_teleport(world, dancer, V(inside ? 0 : 9, 0, 0), TINE_NO_ROTATION);
        bool due = inside && tick - last >= 30;
        assert_int_equal(RUN_COUNTING(world, 1, tine_hurt_event), due);
        last = due ? tick : last;
    }
    arena_destroy(world);
}

TEST(it_spares_its_team_and_the_invulnerable_and_all_while_off_but_no_guard) {
    tine_world *world = arena_create(yaml);
    tine_entity fire = arena_spawn(world, "fire", V(0, 0, 0)), hero = arena_spawn(world, "hero", V(0, 0, -1));
    arena_spawn(world, "dummy", V(1, 0, 1));
    PART(world, fire, tine_hazard)->team = 2;
    TINE_ADD(world, hero, tine_guard)->raise = true;
    tine_protect(world, hero, 10);
    assert_int_equal(RUN_COUNTING(world, 10, tine_hurt_event), 0);
    assert_int_equal(RUN_COUNTING(world, 1, tine_hurt_event), 1);
    PART(world, fire, tine_hazard)->off = true;
    yard_run(world, 100);
    assert_near(lost_by(world, hero), 7, 0);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_hurts_each_victim_on_entry_and_then_by_a_timer_of_its_own),
        cmocka_unit_test(no_dancing_in_and_out_shortens_the_delay),
        cmocka_unit_test(it_spares_its_team_and_the_invulnerable_and_all_while_off_but_no_guard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
