#include <stdio.h>
#include <string.h>

#include "support/saga.h"
#include "tine/save.h"

static tine_entity hero;

static void use_things(tine_world *world) {
    tine_interact(world, hero, tine_world_input(world, 0)->command.entity);
}

static const tine_rules rules = {"saga", .types = TINE_TYPES(TINE_STORY_TYPES, TINE_RECIPE_TYPES),
                                 .systems = TINE_SYSTEMS(use_things, tine_run_discoveries, tine_run_stories)};

#define STORY(name) NAMED(world, tine_story, name)
#define GOODS(name) NAMED(world, tine_item, name)

static tine_world *start(void) {
    tine_world *world = set_create(&rules, saga_yaml);
    hero = saga_populate(world);
    yard_run(world, 1);
    return world;
}

// Each deed is undone again, as far as it can be.
static void do_deed(tine_world *world, int32_t deed) {
    const tine_entity *things = tine_rows_of(world, &tine_thing_type).entities;
    if (deed == 0)
        place_of(world, hero)->position = V(405, 50, -300);
    tine_inventory_give(world, hero, GOODS("fuse"), deed == 1 ? 2 : 0);
    if (deed == 3 || deed == 4)
        tine_hurt(world, things[deed - 2], &(tine_damage){.amount = 1000});
    tine_set_flag(world, NAMED(world, tine_story_flag, "scans"), deed == 5 ? 3 : 0);
    tine_world_tick(world, &(tine_input){.command.entity = deed == 2 ? things[0] : (tine_entity){0}});
    place_of(world, hero)->position = V(0, 0, 0);
    tine_inventory_take(world, hero, GOODS("fuse"), 2);
    yard_run(world, 2);
}

TEST(every_order_of_deeds_tells_every_story_and_no_fewer_do) {
    tine_world *first = start(), *world = tine_world_fork(first);
    for (int32_t order = 0; order < 720; order++) {
        tine_world_copy(world, first);
        int32_t deeds[] = {0, 1, 2, 3, 4, 5};
        for (int32_t left = 6, code = order; left > 0; code /= left--) {
            assert_false(tine_all_stories_told(world));
            do_deed(world, deeds[code % left]);
            deeds[code % left] = deeds[left - 1];
        }
        assert_true(tine_all_stories_told(world));
        assert_int_equal(tine_inventory_count(world, hero, GOODS("ore")), 5);
        assert_int_equal(tine_knowledge_of(world, NAMED(world, tine_place, "wreck")), TINE_PLACE_KNOWN);
    }
    tine_world_destroy(world);
    arena_destroy(first);
}

TEST(hints_come_in_time_for_the_tracked_story_and_the_last_shows_the_place) {
    tine_world *world = start();
    assert_vec3_near(tine_objective_of(world, (tine_ref){0}).position, V(400, 0, -300), 0);
    assert_vec3_near(tine_objective_of(world, STORY("hunt")).position, V(100, 9, 50), 0);
    assert_int_equal(tine_objective_of(world, STORY("survey")).condition->told.id, STORY("hunt").id);
    do_deed(world, 0);
    assert_int_equal(RUN_COUNTING(world, 116, tine_story_event), 0);
    assert_int_equal(RUN_COUNTING(world, 1, tine_story_event), 1);
    assert_copies_keep_step(world, 179);
    tine_objective objective = tine_objective_of(world, (tine_ref){0});
    assert_true(objective.hints == 1 && objective.has_position && !objective.shown && objective.need == 2);
    yard_run(world, 1);
    assert_true(tine_objective_of(world, (tine_ref){0}).shown);
    assert_int_equal(tine_objective_of(world, STORY("hunt")).hints, 0);
    tine_obey_story_command(world, &(tine_command){TINE_COMMAND_TRACK_STORY, .subject = GOODS("ore")});
    tine_obey_story_command(world, &(tine_command){TINE_COMMAND_TRACK_STORY, .subject = STORY("hunt")});
    yard_run(world, 60);
    assert_int_equal(tine_objective_of(world, (tine_ref){0}).hints, 1);
    arena_destroy(world);
}

TEST(a_save_survives_a_step_added_in_front_and_a_reward_waits_for_room) {
    tine_world *world = start();
    do_deed(world, 0);
    require(tine_save_write(world, test_path("saga.save"), NULL));
    arena_destroy(world);
    static char changed[8192];
    const char *at = strstr(saga_yaml, "      - {name: go");
    snprintf(changed, sizeof changed, "%.*s      - {name: new, objective: Look, when: {use: breaker}}\n%s",
             (int)(at - saga_yaml), saga_yaml, at);
    world = tine_save_read(&(tine_world_def){&rules, .data = set_load(&rules, changed, NULL)}, test_path("saga.save"),
                           NULL);
    require(world);
    assert_string_equal(tine_objective_of(world, STORY("power")).step->name, "new");
    do_deed(world, 2);
    assert_string_equal(tine_objective_of(world, STORY("power")).step->name, "fuses");
    tine_inventory_give(world, hero, GOODS("fuse"), 20);
    yard_run(world, 5);
    assert_true(tine_story_is_told(world, STORY("power")) && tine_inventory_count(world, hero, GOODS("ore")) == 0);
    assert_true(tine_inventory_take(world, hero, GOODS("fuse"), 18));
    yard_run(world, 5);
    assert_int_equal(tine_inventory_count(world, hero, GOODS("ore")), 5);
    arena_destroy(world);
}

TEST(a_flag_is_set_though_an_altered_save_has_filled_the_tallies) {
    tine_world *world = start();
    tine_chronicle *chronicle = TINE_STATE_OF(world, tine_chronicle);
    while (chronicle->tally_count < TINE_MAX_TALLIES)
        chronicle->tallies[chronicle->tally_count++] = (tine_tally){0};
    tine_ref flag = tine_data_at(tine_world_data(world), &tine_story_flag_type, 0);
    tine_set_flag(world, flag, 3);
    assert_int_equal(tine_flag(world, flag), 3);
    assert_int_equal(chronicle->tally_count, TINE_MAX_TALLIES);
    arena_destroy(world);
}

TEST(places_are_sighted_and_reached_and_finds_are_kept_once) {
    tine_world *world = start();
    tine_ref wreck = NAMED(world, tine_place, "wreck");
    TINE_ADD(world, arena_spawn(world, "breaker", V(150, 0, 0)), tine_landmark)->place = wreck;
    assert_int_equal(RUN_COUNTING(world, 9, tine_discovery_event), 1);
    place_of(world, hero)->position.x = 141;
    assert_int_equal(RUN_COUNTING(world, 9, tine_discovery_event), 1);
    assert_int_equal(tine_knowledge_of(world, wreck), TINE_PLACE_REACHED);
    for (int32_t i = 0; i < 600; i++)
        assert_int_equal(tine_record_find(world, GOODS("ore"), V(i - i % 2, 0, 0)), i % 2 == 0);
    tine_forget_find(world, GOODS("ore"), V(88, 1, 0));
    assert_int_equal(TINE_STATE_OF(world, tine_atlas)->find_count, 255);
    assert_near(TINE_STATE_OF(world, tine_atlas)->finds[0].position.x, 90, 0);
    arena_destroy(world);
}

TEST(a_recipe_takes_all_or_nothing_and_upgrades_what_is_worn) {
    tine_world *world = start();
    tine_ref lamp = NAMED(world, tine_recipe, "lamp"), flood = NAMED(world, tine_recipe, "flood");
    tine_inventory_give(world, hero, GOODS("ore"), 12);
    assert_int_equal(tine_make(world, hero, flood), TINE_RECIPE_LACKS_MATERIALS);
    assert_int_equal(tine_make(world, hero, lamp), TINE_RECIPE_READY);
    assert_int_equal(tine_make(world, hero, lamp), TINE_RECIPE_OWNED);
    tine_inventory_give(world, hero, GOODS("fuse"), 12);
    assert_int_equal(tine_make(world, hero, flood), TINE_RECIPE_LACKS_ROOM);
    tine_inventory_take(world, hero, GOODS("fuse"), 1);
    assert_int_equal(tine_make(world, hero, flood), TINE_RECIPE_READY);
    assert_int_equal(tine_worn_in(world, hero, NAMED(world, tine_equipment_slot, "lamp")).id, GOODS("flood").id);
    assert_true(tine_owned_count(world, hero, GOODS("lamp")) == 0 && tine_owned_count(world, hero, GOODS("ore")) == 1);
    arena_destroy(world);
}

TEST(stories_that_cannot_be_told_are_refused) {
    assert_set_refuses(&rules,
                       "stories:\n  a: {title: A, steps: {name: s, objective: o, when: {told: b}}}\n"
                       "  b: {title: B, steps: {name: s, objective: o, when: {told: a}}}",
                       "'a' waits for itself");
    assert_set_refuses(&rules, "stories: {a: {title: A, steps: {name: s, objective: o, when: {count: 2}}}}",
                       "just one of");
    assert_set_refuses(
        &rules, "flags: {f: {}}\nstories: {a: {title: A, steps: [&s {name: s, objective: o, when: {flag: f}}, *s]}}",
        "two steps are named 's'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_of_deeds_tells_every_story_and_no_fewer_do),
        cmocka_unit_test(hints_come_in_time_for_the_tracked_story_and_the_last_shows_the_place),
        cmocka_unit_test(a_save_survives_a_step_added_in_front_and_a_reward_waits_for_room),
        cmocka_unit_test(a_flag_is_set_though_an_altered_save_has_filled_the_tallies),
        cmocka_unit_test(places_are_sighted_and_reached_and_finds_are_kept_once),
        cmocka_unit_test(a_recipe_takes_all_or_nothing_and_upgrades_what_is_worn),
        cmocka_unit_test(stories_that_cannot_be_told_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
