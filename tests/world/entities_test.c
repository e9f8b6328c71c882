#include "support/test.h"

#include <string.h>

#include "support/garden.h"

enum { MOST = 4000 };

// Worlds whose one system is whatever the test needs.
static tine_system *next_system;
static void run_next(tine_world *world) {
    next_system(world);
}
static const tine_rules rules = {
    .name = "test", .types = TINE_TYPES(&bug_type, &birth_type), .systems = TINE_SYSTEMS(run_next)};

static tine_world *empty_world(void) {
    return tine_world_create(&(tine_world_def){.rules = &rules});
}

static void tick_with(tine_world *world, tine_system *system) {
    next_system = system;
    tine_world_tick(world, NULL);
}

TEST(handles_die_with_their_entities) {
    tine_world *world = empty_world();
    assert_false(tine_alive(world, (tine_entity){0}));
    tine_entity first = tine_spawn(world);
    assert_string_equal(TINE_ADD(world, first, bug)->name, "bug");
    tine_destroy(world, first);
    tine_destroy(world, first);
    tine_entity second = tine_spawn(world), third = tine_spawn(world);
    assert_true(second.index == first.index && third.index != first.index);
    assert_false(tine_alive(world, first));
    assert_null(TINE_GET(world, second, bug));
    tine_world_destroy(world);
}

static void double_and_destroy(tine_world *world) {
    int visits = 0;
    TINE_EACH (world, bug, it, entity) {
        for (int i = 0; i < 2; i++)
            TINE_ADD(world, tine_spawn(world), bug)->age = it->age + 1;
        tine_destroy(world, entity);
        assert_ptr_equal(TINE_GET(world, entity, bug), it);
        visits++;
    }
    assert_int_equal(visits, 1 << tine_now(world));
}

TEST(changes_wait_until_the_system_returns) {
    tine_world *world = empty_world();
    TINE_ADD(world, tine_spawn(world), bug);
    for (int i = 0; i < 10; i++)
        tick_with(world, double_and_destroy);
    assert_int_equal(TINE_COUNT(world, bug), 1024);
    TINE_EACH (world, bug, it, entity)
        assert_int_equal(it->age, 10);
    int visits = 0;
    TINE_EACH (world, bug, it, entity)
        if (++visits == 3)
            break;
    assert_int_equal(visits, 3);
    tine_world_destroy(world);
}

// The same operations on plain arrays say what the world must hold.
static struct {
    tine_random random;
    tine_entity handles[MOST];
    bool alive[MOST];
    int32_t ages[MOST]; // 0 for no component
    int32_t count;
} model;

static void meddle(tine_world *world) {
    for (int step = 0; step < 30; step++) {
        int32_t recent = model.count < 12 ? model.count : 12, action = tine_random_below(&model.random, 8);
        int32_t i = recent ? model.count - 1 - tine_random_below(&model.random, recent) : 0;
        if (action == 0 || !recent) {
            model.alive[model.count] = true;
            model.handles[model.count++] = tine_spawn(world);
        } else if (action == 1) {
            tine_destroy(world, model.handles[i]);
            model.alive[i] = false;
        } else if (action < 5) {
            tine_remove(world, model.handles[i], &bug_type);
            model.ages[i] = 0;
        } else if (tine_alive(world, model.handles[i])) {
            TINE_ADD(world, model.handles[i], bug)->age = model.ages[i] = 1 + tine_random_below(&model.random, 999);
        }
    }
}

TEST(any_order_of_changes_matches_a_plain_model) {
    tine_world *world = empty_world();
    model.random = tine_random_stream(5, 0);
    for (int round = 0; round < 600; round++) {
        if (round % 3)
            tick_with(world, meddle);
        else
            meddle(world);
        int32_t with_component = 0;
        for (int32_t i = 0; i < model.count; i++) {
            const bug *it = TINE_GET(world, model.handles[i], bug);
            assert_int_equal(tine_alive(world, model.handles[i]), model.alive[i]);
            assert_int_equal(it ? it->age : 0, model.alive[i] ? model.ages[i] : 0);
            with_component += it != NULL;
        }
        assert_int_equal(TINE_COUNT(world, bug), with_component);
    }
    tine_world_destroy(world);
}

static void echo_events(tine_world *world) {
    assert_int_equal(TINE_COUNT(world, birth), 0);
    for (uint32_t i = 0; i < 100; i++)
        TINE_EMIT(world, birth, {i, 1});
    TINE_EACH_EVENT (world, birth, event)
        TINE_EMIT(world, birth, {event->child.index + 100, 1});
}

TEST(events_last_one_tick_and_keep_their_order) {
    tine_world *world = empty_world();
    tick_with(world, echo_events);
    tick_with(world, echo_events);
    uint32_t expected = 0;
    TINE_EACH_EVENT (world, birth, event)
        assert_int_equal(event->child.index, expected++);
    assert_int_equal(expected, 200);
    tine_world_destroy(world);
}

TEST(a_prefab_gives_its_components) {
    tine_data *data = tine_data_create(NULL);
    tine_ref beetle = tine_data_add(data, &tine_prefab_type, "beetle", NULL);
    ((bug *)tine_data_add_part(data, beetle, &bug_type))->age = 7;
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    assert_int_equal(TINE_GET(world, tine_spawn_prefab(world, beetle), bug)->age, 7);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

static void leave_out_a_member(void) {
    const tine_field fields[] = {TINE_FIELD(tine_vec3, x, .help = ""), TINE_FIELD(tine_vec3, z, .help = "")};
    const tine_type type = TINE_TYPE(tine_vec3, TINE_COMPONENT, "spot", fields);
    tine_world_create(&(tine_world_def){.rules = &(tine_rules){.name = "test", .types = TINE_TYPES(&type)}});
}

static void use_an_unlisted_type(void) {
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &(tine_rules){.name = "test"}});
    TINE_ADD(world, tine_spawn(world), bug);
}

TEST(mistakes_are_named) {
    assert_panics(leave_out_a_member, "spot: the member after byte 4 has no row");
    assert_panics(use_an_unlisted_type, "'bug' is not among the types of the rules of test");
}

static void hatch(tine_world *world) {
    int32_t before = TINE_COUNT(world, bug);
    for (int32_t i = 0; i <= before; i++)
        TINE_ADD(world, tine_spawn(world), bug);
    assert_int_equal(TINE_COUNT(world, bug), before);
}

static void hatch_in_stages(tine_world *world) {
    tine_stages_run(world, TINE_SYSTEMS(hatch, hatch));
    hatch(world);
}

TEST(each_stage_finds_what_the_last_one_added) {
    tine_world *world = empty_world();
    tick_with(world, hatch_in_stages);
    assert_int_equal(TINE_COUNT(world, bug), 1 + 2 + 4);
    tine_world_destroy(world);
}

TEST(a_placed_prefab_keeps_its_scale_and_definitions_come_in_order) {
    tine_data *data = tine_data_create(NULL);
    tine_ref ghost = tine_data_add(data, &tine_prefab_type, "ghost", NULL);
    tine_ref giant = tine_data_add(data, &tine_prefab_type, "giant", NULL);
    ((tine_transform *)tine_data_add_part(data, giant, &tine_transform_type))->scale = (tine_vec3){2, 2, 2};
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    tine_transform place = {{1, 2, 3}, {0, 1, 0, 0}, {5, 5, 5}};
    tine_entity entity = tine_spawn_placed(world, giant, place);
    const tine_transform *own = TINE_GET(world, entity, tine_transform);
    assert_true(tine_position_of(world, entity).z == 3 && own->rotation.y == 1 && own->scale.x == 2);
    assert_null(TINE_GET(world, tine_spawn_placed(world, ghost, place), tine_transform));

    int32_t seen = 0;
    TINE_EACH_DEF (data, tine_prefab, prefab, name)
        assert_true(name.id == (seen ? giant : ghost).id && prefab->part_count == seen++);
    TINE_EACH_DEF (data, tine_prefab, prefab, name)
        if (++seen == 3)
            break;
    assert_int_equal(seen, 3);
    assert_int_equal(TINE_DEF_NAMED(data, tine_prefab, "giant")->part_count, 1);
    assert_null(TINE_DEF_NAMED(data, tine_prefab, "dwarf"));
    tine_world_destroy(world);
    tine_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_finds_what_the_last_one_added),
        cmocka_unit_test(handles_die_with_their_entities),
        cmocka_unit_test(changes_wait_until_the_system_returns),
        cmocka_unit_test(any_order_of_changes_matches_a_plain_model),
        cmocka_unit_test(events_last_one_tick_and_keep_their_order),
        cmocka_unit_test(a_prefab_gives_its_components),
        cmocka_unit_test(mistakes_are_named),
        cmocka_unit_test(a_placed_prefab_keeps_its_scale_and_definitions_come_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
