// Levels, from a real export of Blender's: tests/fixtures/blender_exports.py says what it holds.
#include "support/gltf.h"

#include <stdio.h>

#include "tine/bot.h"
#include "tine/import.h"
#include "tine/level.h"
#include "tine/query.h"

typedef struct loot {
    int32_t coins;
    bool locked;
    tine_color glow;
    float odds[3];
    int32_t odds_count;
    tine_entity opens;
} loot;

static const tine_field loot_fields[] = {
    TINE_FIELD(loot, coins, .initial = "1", .max = 99), TINE_FIELD(loot, locked, .initial = "false"),
    TINE_FIELD(loot, glow, .initial = "#ffffff"),       TINE_LIST(loot, odds, odds_count, .max = 10),
    TINE_FIELD(loot, opens, .help = "Another chest."),
};
static const tine_type loot_type = TINE_TYPE(loot, TINE_COMPONENT, "loot", loot_fields);

static tine_ref the_level(const tine_data *data) {
    return tine_data_at(data, &tine_level_type, 0);
}

// As rooms are streamed: from inside a system.
static void add_a_room_each_second(tine_world *world) {
    int64_t now = tine_now(world);
    if (now % 60 == 59)
        tine_spawn_level(world, the_level(tine_world_data(world)),
                         tine_transform_at((tine_vec3){100 + (float)now, 0, 0}));
}

static const tine_rules rules = {.name = "level",
                                 .types = TINE_TYPES(TINE_LEVEL_TYPES, TINE_PHYSICS_TYPES, &loot_type),
                                 .systems = TINE_SYSTEMS(add_a_room_each_second, tine_step_physics),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};

static tine_data *load(const char *model, tine_error *error) {
    char text[256];
    snprintf(text, sizeof text, "levels:\n  vault: {model: %s}\nprefabs:\n  chest: {loot: {coins: 3}}\n", model);
    test_write("data/level.yaml", text);
    return tine_import_data(
        &(tine_data_source){.types = rules.types,
                            .folders = TINE_CHOICES(test_path("data")),
                            .asset_folders = TINE_CHOICES(TEST_SOURCE_FOLDER "/tests/fixtures", test_path("."))},
        error);
}

static int set_up(void **state) {
    tine_error error = {0};
    *state = load("vault.glb", &error);
    assert_string_equal(error.message, "");
    return 0;
}

static int tear_down(void **state) {
    tine_data_destroy(*state);
    return 0;
}

typedef struct room {
    tine_world *world;
    const tine_model *model;
    const tine_entity *spawned;
} room;

static room open_room(const tine_data *data, tine_transform place) {
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    return (room){world, tine_level_model(data, the_level(data)), tine_spawn_level(world, the_level(data), place)};
}

static tine_entity named(const room *in, const char *name) {
    int32_t node = tine_model_find_node(in->model, name);
    require(node >= 0);
    return in->spawned[node];
}

TEST(nodes_become_prefabs_with_the_fields_that_their_properties_set) {
    room in = open_room(*state, tine_transform_at((tine_vec3){0}));
    assert_int_equal(TINE_COUNT(in.world, loot), 3);
    const loot *chest = TINE_GET(in.world, named(&in, "Chest"), loot),
               *key = TINE_GET(in.world, named(&in, "Key"), loot);
    require(chest && key);
    assert_true(chest->coins == 25 && chest->locked && key->coins == 3 && !key->locked);
    assert_memory_equal(&chest->glow, (&(tine_color){1, 0.5f, 0.25f, 1}), sizeof chest->glow);
    assert_true(chest->odds_count == 2 && chest->odds[0] == 0.5f && chest->odds[1] == 2);
    assert_true(tine_alive(in.world, key->opens) && tine_same(key->opens, named(&in, "Spare")));
    const tine_transform *place = TINE_GET(in.world, named(&in, "Chest"), tine_transform);
    assert_at(place->position, 1, 0.5f, 2);
    assert_at(tine_quat_rotate(place->rotation, (tine_vec3){0, 0, 1}), 1, 0, 0);
    assert_at(TINE_GET(in.world, named(&in, "Key"), tine_transform)->position, 1, 1.5f, 1);
    tine_world_destroy(in.world);
}

TEST(markers_are_found_by_kind_with_their_own_properties) {
    const tine_model *model = tine_level_model(*state, the_level(*state));
    int32_t north = tine_level_marker(model, "door", -1), south = tine_level_marker(model, "door", north);
    assert_string_equal(tine_model_property(model, north, "leads_to"), "cellar");
    assert_at(tine_level_place(model, south, tine_transform_at((tine_vec3){10, 0, 0})).position, 10, 0, 4);
    assert_int_equal(tine_level_marker(model, "door", south), -1);
    assert_int_equal(tine_level_marker(model, "window", -1), -1);
}

TEST(colliders_stand_where_they_were_modelled_wherever_the_level_is_put) {
    static const struct {
        float x, z, height;
        const char *node;
    } drops[] = {{3.4f, 0.4f, 2, "Pillar"},
                 {3.6f, 0, 0, "Floor"},
                 {-3, 0, 3, "Barrier"},
                 {0, -3, 0, "Floor"},
                 {1, 2, 0, "Floor"}};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        tine_random random = tine_random_stream(seed, 0);
        float yaw = tine_random_between(&random, -3, 3), scale = tine_random_between(&random, 0.5f, 2);
        tine_vec3 origin = {tine_random_between(&random, -50, 50), tine_random_between(&random, -5, 5), 7};
        room in = open_room(*state, (tine_transform){origin, tine_quat_from_angles(0, yaw, 0), {scale, scale, scale}});
        tine_sync_physics(in.world);
        assert_int_equal(TINE_COUNT(in.world, tine_body), 3);
        assert_near(TINE_GET(in.world, named(&in, "Pillar"), tine_body)->friction, 0.25, 0);
        for (int32_t i = 0; i < TINE_LENGTH(drops); i++) {
            float x = origin.x + scale * (drops[i].x * cosf(yaw) + drops[i].z * sinf(yaw));
            float z = origin.z + scale * (drops[i].z * cosf(yaw) - drops[i].x * sinf(yaw));
            tine_contact hit;
            assert_true(tine_cast_ray(in.world, (tine_vec3){x, 20, z}, (tine_vec3){x, -20, z}, (tine_filter){0}, &hit));
            assert_true(tine_same(hit.entity, named(&in, drops[i].node)));
            assert_near(hit.point.y, origin.y + scale * drops[i].height, 1e-3);
        }
        tine_world_destroy(in.world);
    }
}

TEST(rooms_spawned_by_a_system_are_whole_and_exact_under_fork_and_save) {
    room in = open_room(*state, tine_transform_at((tine_vec3){0}));
    tine_error error = {0};
    tine_bot_verify(&(tine_bot){.name = "idle"}, in.world, 130, 25, &error);
    assert_string_equal(error.message, "");
    int32_t coins = 0;
    TINE_EACH (in.world, loot, chest, entity)
        coins += chest->coins;
    assert_int_equal(coins, 3 * (25 + 3 + 3));
    tine_world_destroy(in.world);
}

TEST(a_wrong_property_names_the_file_the_node_and_the_nearest_name) {
    static const char *const cases[][2] = {
        {"'prefab': 'chets'", "prefab: there is no 'chets' among the prefabs; did you mean 'chest'?"},
        {"'prefb': 'chest'", "did you mean 'prefab'?"},
        {"'prefab': 'chest', 'lot.coins': 2", "did you mean 'loot'?"},
        {"'prefab': 'chest', 'loot.cons': 2", "loot.cons: unknown key 'cons' in loot; did you mean 'coins'?"},
        {"'prefab': 'chest', 'loot.coins': 100, 'loot.locked': 2", "(and 1 more)"},
        {"'prefab': 'chest', 'loot.odds': [1, 2, 3, 4]", "at most 3 items"},
        {"'prefab': 'chest', 'loot.glow': [1, 2]", "three or four numbers"},
        {"'prefab': 'chest', 'loot.opens': 'Crat'", "did you mean 'Crate'?"},
        {"'prefab': 'chest', 'collider': 'box'", "outside any prefab or marker"},
        {"'collider': 'bx'", "did you mean 'box'?"},
        {"'body.motion': 'dynamic'", "a mesh or height field cannot be dynamic"}};
    gltf_write_square(2);
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        char node[256];
        snprintf(node, sizeof node, "{'name': 'Crate', 'mesh': 0, 'extras': {'_note': 1, %s}}", cases[i][0]);
        gltf_write("wrong.gltf", (gltf_file){.nodes = node});
        tine_error error = {0};
        assert_null(load("wrong.gltf", &error));
        assert_contains(error.message, "level.yaml:2:18: wrong.gltf: node 'Crate': ");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_become_prefabs_with_the_fields_that_their_properties_set),
        cmocka_unit_test(markers_are_found_by_kind_with_their_own_properties),
        cmocka_unit_test(colliders_stand_where_they_were_modelled_wherever_the_level_is_put),
        cmocka_unit_test(rooms_spawned_by_a_system_are_whole_and_exact_under_fork_and_save),
        cmocka_unit_test(a_wrong_property_names_the_file_the_node_and_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
