#include "support/arena.h"
#include "support/gltf.h"
#include "tine/draw.h"
#include "tine/import.h"
#include "tine/level.h"
#include "tine/light.h"

static const tine_rules rules = {"light", .types = TINE_TYPES(TINE_PHYSICS_TYPES, TINE_LEVEL_TYPES, TINE_LIGHT_TYPES),
                                 .systems = TINE_SYSTEMS(tine_step_physics), .extensions = {TINE_PHYSICS_EXTENSION}};

static const char station[] =
    "circuits: {main: {}, spare: {live: true}}\n"
    "prefabs:\n"
    "  bulb: {transform: {}, lamp: {intensity: 10, range: 4, circuit: main, bounce: 0}}\n"
    "  beacon: {transform: {}, lamp: {intensity: 5, range: 4, circuit: main, standby: true}}\n"
    "  strip: {transform: {}, lamp: {intensity: 10, range: 900, casts_shadow: false}}\n"
    "  cell: {transform: {}, interior: {size: [4, 4, 4], room: 1}}\n"
    "  porch: {transform: {}, interior: {size: [4, 4, 8], opening: [0, 0, 4], reach: 4}}\n";

static tine_data *load(const char *yaml, tine_error *error) {
    test_write("data/test.yaml", yaml);
    return tine_import_data(&(tine_data_source){.types = rules.types,
                                                .folders = TINE_CHOICES(test_path("data")),
                                                .asset_folders = TINE_CHOICES(test_path("."))},
                            error);
}

static tine_world *open_world(const char *yaml) {
    tine_error error = {0};
    tine_data *data = load(yaml, &error);
    assert_string_equal(error.message, "");
    return yard_create(&rules, data);
}

static float all_round(const tine_world *world, tine_vec3 point) {
    return tine_light_at(world, point, V(0, 0, 0), NULL);
}

static void a_circuit_switches_its_lamps_and_copies_keep_it(void **state) {
    (void)state;
    tine_world *world = open_world(station);
    const double at_two_metres = (15.0 / 16) * (15.0 / 16) / 5;
    tine_entity bulb = arena_spawn(world, "bulb", V(0, 2, 0));
    arena_spawn(world, "beacon", V(2, 0, 0));
    yard_run(world, 1);
    assert_near(all_round(world, V(0, 0, 0)), 5 * at_two_metres, 1e-5);

    tine_switch_circuit(world, NAMED(world, tine_circuit, "spare"), false);
    tine_switch_circuit(world, NAMED(world, tine_circuit, "main"), true);
    tine_switch_circuit(world, NAMED(world, tine_circuit, "main"), true);
    assert_copies_keep_step(world, 3);
    tine_switch_circuit(world, NAMED(world, tine_circuit, "spare"), true);
    assert_true(tine_circuit_is_live(world, NAMED(world, tine_circuit, "spare")));
    assert_near(all_round(world, V(0, 0, 0)), 10 * at_two_metres, 1e-5);
    assert_near(tine_light_at(world, V(0, 0, 0), V(0.8, 0.6, 0), NULL), 6 * at_two_metres, 1e-5);
    PART(world, bulb, tine_lamp)->off = true;
    assert_near(all_round(world, V(0, 0, 0)), 0, 0);
    arena_destroy(world);
}

static void flicker_stays_within_its_depth_and_out_of_the_measure(void **state) {
    (void)state;
    tine_world *world = open_world(station);
    tine_entity strip = arena_spawn(world, "strip", V(0, 3, 0)), dead = arena_spawn(world, "bulb", V(0, 3, 0));
    PART(world, strip, tine_lamp)->flicker = 0.6f;
    yard_run(world, 1);
    float least = 1, most = 0;
    for (int32_t frame = 1; frame < 1200; frame++) {
        least = tine_min(least, tine_lamp_level(world, strip, (float)frame / 60));
        most = tine_max(most, tine_lamp_level(world, strip, (float)frame / 60));
    }
    assert_near(least, 0.43, 0.03);
    assert_near(most, 0.99, 0.011);
    assert_near(tine_lamp_level(world, strip, 0), 1, 0);
    assert_near(tine_lamp_level(world, dead, 1), 0, 0);
    assert_near(all_round(world, V(0, 0, 0)), 1, 1e-5);
    arena_destroy(world);
}

static void walls_block_lamps_and_sun_and_people_do_not(void **state) {
    (void)state;
    tine_world *world = open_world(station);
    arena_spawn(world, "strip", V(0, 3, 0));
    tine_entity lid = yard_block(world, V(-1, 1, -1), V(1, 1.1, 1));
    yard_run(world, 1);
    const tine_daylight noon = {{0, 1, 0}, 2, 0.25f};
    assert_near(tine_light_at(world, V(0, 0, 0), V(0, 1, 0), &noon), 0.25, 0);
    body_of(world, lid)->layer = TINE_LAYER_ENEMY;
    yard_run(world, 1);
    assert_near(tine_light_at(world, V(0, 0, 0), V(0, 1, 0), &noon), 2 + 0.25 + 1, 1e-5);
    arena_destroy(world);
}

static void a_lamp_keeps_to_all_boxes_of_its_room_and_daylight_to_the_opening(void **state) {
    (void)state;
    tine_world *world = open_world(station);
    arena_spawn(world, "cell", V(0, 0, 0));
    place_of(world, arena_spawn(world, "cell", V(4, 0, 0)))->rotation = tine_quat_from_yaw(TINE_PI / 2);
    arena_spawn(world, "porch", V(0, 0, 6));
    arena_spawn(world, "strip", V(0, 0, 0));
    yard_run(world, 1);
    assert_near(all_round(world, V(3, 0, 0)), 1.08, 1e-4);
    assert_near(all_round(world, V(0, 0, 3)), 0, 0);
    assert_near(all_round(world, V(-3, 0, 0)), 0, 0);
    assert_near(tine_sky_share(world, V(2, 0, 0)), 0, 0);
    assert_near(tine_sky_share(world, V(0, 0, 6)), 0, 0);
    assert_near(tine_sky_share(world, V(0, 0, 8)), 0.25, 1e-6);
    assert_near(tine_sky_share(world, V(0, 2.1, 8)), 1, 0);
    arena_destroy(world);
}

static void a_level_gives_lamps_and_interiors(void **state) {
    (void)state;
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    gltf_finish(
        &file, "hut.gltf",
        "'extensionsUsed': ['KHR_lights_punctual'], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
        "'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point', 'intensity': 5, 'range': 900}]}},"
        "'nodes': [{'children': [1, 2], 'mesh': 0},"
        "  {'translation': [0, 2, 0], 'extensions': {'KHR_lights_punctual': {'light': 0}}},"
        "  {'scale': [3, 3, 1], 'extras': {'prefab': 'inside', 'interior.daylight': 0.5}}]");
    tine_world *world = open_world("levels: {hut: {model: hut.gltf, collider: none, light_scale: 2}}\n"
                                   "circuits: {main: {}}\nprefabs: {inside: {interior: {}}}\n");
    tine_lamp like = {.circuit = NAMED(world, tine_circuit, "main")};
    tine_spawn_level(world, NAMED(world, tine_level, "hut"), tine_transform_at(V(10, 0, 0)));
    tine_spawn_level_lamps(world, NAMED(world, tine_level, "hut"), tine_transform_at(V(10, 0, 0)), &like);
    assert_near(all_round(world, V(10, 0, 0)), 0, 0);
    tine_switch_circuit(world, like.circuit, true);
    assert_near(all_round(world, V(10, 0, 0)), 2, 1e-4);
    assert_near(tine_sky_share(world, V(12.9, 0, 0.9)), 0.5, 0);
    assert_near(tine_sky_share(world, V(12.9, 0, 1.1)), 1, 0);
    arena_destroy(world);
}

static void bad_lamps_are_refused(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"prefabs: {a: {lamp: {inner_angle: 30, outer_angle: 20}}}", "wider than outer_angle"},
        {"prefabs: {a: {lamp: {outer_angle: 20, direction: [0, 0, 0]}}}", "needs a direction"},
        {"prefabs: {a: {lamp: {standby: true}}}", "needs a circuit"},
        {"circuits: {main: {}}\nprefabs: {a: {lamp: {circuit: mian}}}", "did you mean 'main'"},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_error error = {0};
        assert_null(load(cases[i][0], &error));
        assert_contains(error.message, "test.yaml");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circuit_switches_its_lamps_and_copies_keep_it),
        cmocka_unit_test(flicker_stays_within_its_depth_and_out_of_the_measure),
        cmocka_unit_test(walls_block_lamps_and_sun_and_people_do_not),
        cmocka_unit_test(a_lamp_keeps_to_all_boxes_of_its_room_and_daylight_to_the_opening),
        cmocka_unit_test(a_level_gives_lamps_and_interiors),
        cmocka_unit_test(bad_lamps_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
