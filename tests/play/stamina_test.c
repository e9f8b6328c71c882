#include "support/arena.h"

#include "tine/dash.h"
#include "tine/item.h"
#include "tine/stamina.h"

static const char yaml[] = "stats: {wind: {title: Wind, kind: stamina}}\n"
                           "equipment_slots: {finger: {title: Finger}}\n"
                           "items: {ring: {kind: equipment, slot: finger, modifiers: {stat: wind, bonus: 60}}}\n"
                           "prefabs:\n"
                           "  runner: {extends: hero, stamina: {}, dash: {stamina: 60, cooldown: 0}}\n"
                           "  ringed: {extends: runner, inventory: {}, equipment: {worn: ring}}\n";

static void sprint(tine_world *world, tine_entity hero, int32_t ticks) {
    while (ticks-- > 0) {
        mover_of(world, hero)->wish = V(0, 0, 1);
        mover_of(world, hero)->sprint = true;
        yard_run(world, 1);
    }
}

TEST(a_sprint_is_forced_off_at_empty_until_a_quarter_has_come_back) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "runner", V(0, 0, 0));
    sprint(world, hero, 150);
    assert_near(tine_stamina_share(world, hero), 0.5, 1e-4);
    sprint(world, hero, 150);
    assert_true(FIRST_EVENT(world, tine_stamina_event)->exhausted);
    assert_near(mover_of(world, hero)->velocity.z, 8, 0.001);
    sprint(world, hero, 48); // the pause
    assert_near(tine_stamina_share(world, hero), 0, 0);
    sprint(world, hero, 38); // 25 at 40 a second is 37.5 ticks
    assert_false(FIRST_EVENT(world, tine_stamina_event)->exhausted);
    assert_near(mover_of(world, hero)->velocity.z, 5, 0.001);
    sprint(world, hero, 20);
    assert_near(mover_of(world, hero)->velocity.z, 8, 0.001);
    assert_copies_keep_step(world, 200);
    arena_destroy(world);
}

TEST(standing_still_with_sprint_held_costs_nothing) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "runner", V(0, 0, 0));
    mover_of(world, hero)->sprint = true;
    yard_run(world, 30);
    assert_near(tine_stamina_share(world, hero), 1, 0);
    arena_destroy(world);
}

TEST(the_last_of_it_pays_for_a_dash_and_then_none_starts) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "runner", V(0, 0, 0));
    for (int32_t press = 0; press < 3; press++) {
        PART(world, hero, tine_dash)->start = true;
        assert_int_equal(RUN_COUNTING(world, 30, tine_dash_event), press < 2 ? 2 : 0);
        assert_int_equal(tine_is_exhausted(world, hero), press > 0);
    }
    assert_true(tine_spend_stamina(world, hero, 0));
    assert_true(tine_spend_stamina(world, arena_spawn(world, "dummy", V(9, 0, 0)), 1000));
    arena_destroy(world);
}

TEST(equipment_adds_to_it_and_taking_that_off_leaves_no_debt) {
    tine_world *world = arena_create(yaml);
    tine_entity hero = arena_spawn(world, "ringed", V(0, 0, 0));
    tine_spend_stamina(world, hero, 120);
    assert_near(tine_stamina_share(world, hero), 0.25, 1e-6);
    assert_int_equal(tine_unequip(world, hero, NAMED(world, tine_item, "ring")), TINE_NOT_REFUSED);
    yard_run(world, 49 + 60);
    assert_near(tine_stamina_share(world, hero), 0.4, 1e-4);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprint_is_forced_off_at_empty_until_a_quarter_has_come_back),
        cmocka_unit_test(standing_still_with_sprint_held_costs_nothing),
        cmocka_unit_test(the_last_of_it_pays_for_a_dash_and_then_none_starts),
        cmocka_unit_test(equipment_adds_to_it_and_taking_that_off_leaves_no_debt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
