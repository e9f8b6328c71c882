#include "support/test.h"

#include "support/garden.h"
#include "tine/save.h"

static tine_world *reloaded(const tine_world *world) {
    assert_true(tine_save_write(world, test_path("world.save"), NULL));
    tine_world *loaded = tine_save_read(&(tine_world_def){.rules = &garden_rules}, test_path("world.save"), NULL);
    require(loaded);
    return loaded;
}

static void ids_agree_after(tine_world *(*copy_of)(const tine_world *)) {
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &garden_rules, .setup = &(garden){100}});
    tine_entity stale[50];
    for (int i = 0; i < 50; i++) {
        stale[i] = tine_rows_of(world, &bug_type).entities[i * 7 % (100 - i)];
        tine_destroy(world, stale[i]);
    }
    for (int i = 0; i < 25; i++)
        tine_spawn(world);
    tine_world *copy = copy_of(world);
    for (int i = 0; i < 10; i++)
        assert_true(tine_same(tine_spawn(world), tine_spawn(copy)));
    for (int tick = 0; tick < 600; tick++) {
        uint64_t before = tine_world_hash(world);
        tine_world_tick(world, NULL);
        tine_world_tick(copy, NULL);
        assert_true(tine_world_hash(world) == tine_world_hash(copy) && tine_world_hash(world) != before);
        for (int i = 0; i < 50; i++)
            assert_false(tine_alive(world, stale[i]) || tine_alive(copy, stale[i]));
    }
    tine_world_destroy(world);
    tine_world_destroy(copy);
}

TEST(new_ids_and_stale_handles_agree_after_a_fork_or_load) {
    ids_agree_after(tine_world_fork);
    ids_agree_after(reloaded);
}

TEST(a_fork_leaves_its_original_alone_and_can_be_reused) {
    tine_world *world = garden_create(1), *twin = garden_create(1), *scratch = garden_create(2);
    for (int round = 0; round < 20; round++) {
        tine_world_copy(scratch, world);
        assert_false(tine_world_diff(scratch, world, NULL));
        tine_bot_play(&garden_bot, scratch, tine_now(scratch) + 300, NULL);
        run_ticks(world, 13);
        run_ticks(twin, 13);
        assert_true(tine_world_hash(world) == tine_world_hash(twin));
    }
    tine_world_destroy(world);
    tine_world_destroy(twin);
    tine_world_destroy(scratch);
}

TEST(diff_and_hash_see_fields_and_nothing_else) {
    tine_world *world = garden_create(1);
    run_ticks(world, 2);
    tine_world *fork = tine_world_fork(world);
    tine_entity entity = {3, 1};
    bug *it = TINE_GET(fork, entity, bug);
    it->meals[2] = 9;  // past the end of the list
    it->name[6] = 'x'; // past the end of the text
    assert_true(!tine_world_diff(world, fork, NULL) && tine_world_hash(world) == tine_world_hash(fork));
    TINE_GET(world, entity, bug)->meals[1] = 0.25f;
    it->meals[1] = 0.5f;
    tine_buffer where = {0};
    assert_true(tine_world_diff(world, fork, &where) && tine_world_hash(world) != tine_world_hash(fork));
    assert_string_equal(where.bytes, "entity 3.1, bug.meals[1]: 0.25 against 0.5");
    where.size = 0;
    tine_destroy(fork, entity);
    assert_true(tine_world_diff(world, fork, &where));
    assert_string_equal(where.bytes, "entity 3: generation 1 (alive) against 2 (dead)");
    tine_buffer_free(&where);
    tine_world_destroy(world);
    tine_world_destroy(fork);
}

static void remember_in_a_global(tine_world *world) {
    static int32_t calls;
    if (tine_now(world) == 250)
        TINE_GET(world, ((tine_entity){0, 1}), bug)->age = ++calls;
}

TEST(verify_finds_state_outside_the_world) {
    tine_world *world = garden_create(1);
    tine_error error = {0};
    assert_true(tine_bot_verify(&garden_bot, world, 1000, 97, &error));
    assert_int_equal(tine_now(world), 1000);
    tine_world_destroy(world);

    tine_rules leaky = garden_rules;
    leaky.systems = TINE_SYSTEMS(remember_in_a_global);
    world = tine_world_create(&(tine_world_def){.rules = &leaky});
    assert_false(tine_bot_verify(&garden_bot, world, 1000, 100, &error));
    assert_string_equal(error.message,
                        "tick 251: the world differs from its fork of tick 200: entity 0.1, bug.age: 1 against 2");
    tine_world_destroy(world);
}

TEST(a_run_without_progress_is_stuck_after_a_minute) {
    tine_world *world = garden_create(1);
    tine_bot_play(&(tine_bot){"idle", NULL}, world, 100000, NULL);
    assert_true(tine_world_is_stuck(world) && tine_now(world) == 3601);
    tine_world_destroy(world);
}

TEST(a_whim_holds_for_its_time_and_each_label_has_its_own) {
    tine_world *world = garden_create(1);
    float first = tine_bot_whim(world, 0.5f, 1);
    assert_true(first >= 0 && first <= 1 && first != tine_bot_whim(world, 0.5f, 2));
    run_ticks(world, 29);
    assert_true(tine_bot_whim(world, 0.5f, 1) == first);
    run_ticks(world, 1);
    assert_true(tine_bot_whim(world, 0.5f, 1) != first);
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_ids_and_stale_handles_agree_after_a_fork_or_load),
        cmocka_unit_test(a_fork_leaves_its_original_alone_and_can_be_reused),
        cmocka_unit_test(diff_and_hash_see_fields_and_nothing_else),
        cmocka_unit_test(verify_finds_state_outside_the_world),
        cmocka_unit_test(a_run_without_progress_is_stuck_after_a_minute),
        cmocka_unit_test(a_whim_holds_for_its_time_and_each_label_has_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
