#include <stdio.h>

#include "support/terrain.h"
#include "tine/file.h"

#define PLAIN "size: 256, base: 10, materials: [{name: grass}, {name: dust, cover: 0}]"

static const double step = 512.0 / 65535; // of a height, at the default range

static float height_at(const tine_data *data, float x, float z) {
    tine_land land = land_in(data);
    return tine_land_height(&land, (tine_vec3){x, 0, z});
}

static tine_land_spot spot_at(const tine_data *data, float x, float z) {
    tine_land land = land_in(data);
    return tine_land_under(&land, (tine_vec3){x, 0, z});
}

TEST(features_have_the_heights_of_their_formulas) {
    static const struct {
        const char *features;
        tine_vec3 on_it[4];
    } cases[] = {
        {"{kind: hill, points: [[20, 32, 0]], radius: 40}", {{20, 42, 0}, {40, 26, 0}, {20, 15, -30}, {60, 10, 0}}},
        {"{kind: peak, points: [[0, 32, 0]], radius: 40}", {{0, 42, 0}, {12, 18, 16}, {30, 12, 0}, {0, 10, 44}}},
        {"{kind: crater, points: [[0, 12, 0]], radius: 40, edge: 20, rim: 4}",
         {{0, -2, 0}, {20, -1, 0}, {0, 14, 40}, {-50, 11, 0}}},
        {"{kind: mesa, points: [[0, 50, 0]], radius: 20, edge: 20}",
         {{8, 50, 8}, {20, 50, 0}, {30, 30, 0}, {40, 10, 0}}},
        {"{kind: mesa, points: [[0, 50, 0]], radius: 20, edge: 40, ledges: 1}",
         {{24, 50, 0}, {36, 30, 0}, {44, 30, 0}, {50, 20, 0}}},
        {"{kind: mesa, points: [[0, 5, 0]]}, {kind: canyon, points: [[0, 15, 0]]}",
         {{0, 10, 0}, {20, 10, 0}, {36, 10, 0}, {60, 10, 0}}},
        {"{kind: canyon, points: [[-60, 0, 0], [0, 0, 0], [0, 0, 60]], radius: 6, edge: 8}",
         {{-30, 0, 6}, {-30, 5, -10}, {10, 5, 40}, {0, 10, 76}}},
        {"{kind: road, points: [[-40, 0, 0], [40, 8, 0]], relative: true, radius: 4, edge: 8}",
         {{-40, 10, 0}, {0, 14, 4}, {20, 13, 8}, {20, 10, 12}}},
        {"{kind: island, points: [[0, -20, 0]], radius: 60, edge: 40}",
         {{60, 10, 0}, {0, -5, 80}, {120, -20, 120}, {900, -20, 0}}},
        {"{kind: hill, points: [[0, 32, 0]], radius: 40}, {kind: pad, points: [[20, 1, 0]], relative: true, radius: 6, "
         "edge: 4}",
         {{14, 27, 0}, {20, 27, 6}, {26, 27, 0}, {0, 42, 0}}},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        char fields[512];
        snprintf(fields, sizeof fields, PLAIN ", features: [%s]", cases[i].features);
        tine_data *data = terrain_data(fields);
        for (const tine_vec3 *point = cases[i].on_it; point < cases[i].on_it + 4; point++)
            assert_near(height_at(data, point->x, point->z), point->y, step);
        tine_data_destroy(data);
    }
}

// The fixture is 17 pixels square, and its nth pixel is n * 227.
TEST(a_height_map_keeps_all_sixteen_bits) {
    tine_buffer file = {0};
    require(tine_file_read(TEST_SOURCE_FOLDER "/tests/fixtures/ramp16.png", 1 << 20, &file, NULL));
    test_write_bytes("ramp.png", file.bytes, file.size);
    tine_buffer_free(&file);
    tine_data *data =
        terrain_data("size: 16, spacing: 1, lowest: 0, highest: 655.35, height_map: ramp.png, materials: {name: a}");
    for (int32_t z = 0; z < 17; z++)
        for (int32_t x = 0; x < 17; x++)
            assert_near(height_at(data, (float)x - 8, (float)z - 8), (z * 17 + x) * 2.27, 0.002);
    require(tine_data_set(data, "terrains.test.spacing=0.5", NULL));
    assert_near(height_at(data, -7.5f, -7.5f), 9 * 2.27, 0.01);
    tine_data_destroy(data);
}

TEST(a_spot_tells_slope_material_and_water) {
    tine_data *data =
        terrain_data("size: 256, water: {level: -10}, materials: [{name: grass}, {name: snow, height: [20, 99]}, "
                     "{name: rock, slope: [40, 90]}, {name: tar, cover: 0}], features: ["
                     "{kind: road, points: [[-60, -30, 0], [60, 30, 0]], radius: 20, edge: 8}, "
                     "{kind: paint, points: [[0, 0, 80]], radius: 10, material: tar}]");
    tine_land_spot ramp = spot_at(data, -30.5f, 3.2f);
    assert_near(ramp.slope, atan(0.5), 0.005);
    assert_near(ramp.normal.x, -1 / sqrt(5), 0.005);
    assert_near(ramp.normal.z, 0, 0.005);
    assert_near(ramp.water_depth, 5.25, step);
    assert_int_equal(ramp.material, 0);
    assert_near(spot_at(data, 50, 0).water_depth, 0, 0);
    assert_int_equal(spot_at(data, 50, 0).material, 1);
    assert_int_equal(spot_at(data, 50, 24).material, 2);
    assert_int_equal(spot_at(data, 5, 85).material, 3);
    assert_int_equal(spot_at(data, 0, 94).material, 0);
    tine_data_destroy(data);
}

static uint64_t hash_of(const tine_data *data) {
    tine_land land = land_in(data);
    return tine_hash(land.samples, 4 * (size_t)land.side * (size_t)land.side, 0);
}

TEST(a_seed_gives_the_same_ground_everywhere_and_is_cached) {
    tine_importer importer = {.cache_folder = test_path("cache")};
    tine_data *made = terrain_import(ROUGH_GROUND ", materials: {name: a}", &importer, NULL);
    tine_data *cached = terrain_import(ROUGH_GROUND ", materials: {name: a}", &importer, NULL);
    assert_int_equal(importer.cached, 1);
    tine_data *other = terrain_import(ROUGH_GROUND ", materials: {name: a}, seed: 2", &importer, NULL);
    require(made && cached && other);
    assert_int_equal(hash_of(made),
                     0x5f67f31014660e2a); // recorded: a change here also needs a new version in the importer
    assert_int_equal(hash_of(cached), hash_of(made));
    assert_int_not_equal(hash_of(other), hash_of(made));
    require(tine_data_set(made, "terrains.test.seed=2", NULL));
    assert_int_equal(hash_of(made), hash_of(other));
    tine_data_destroy(made);
    tine_data_destroy(cached);
    tine_data_destroy(other);
}

static void collect(void *plants, const tine_plant *plant) {
    *TINE_PUSH(plants, tine_plant) = *plant;
}

TEST(density_and_cover_give_their_shares) {
    tine_data *data =
        terrain_data("size: 400, materials: [{name: a}, {name: b, cover: 0.25, patch: 12}], scatters: ["
                     "{density: 100}, {density: 400, cover: 0.5, patch: 12}, {density: 400, materials: b}]");
    tine_land land = land_in(data);
    const double expected[] = {1600, 3200, 1600}, tolerances[] = {0, 300, 300};
    for (int32_t i = 0; i < 3; i++) {
        tine_buffer plants = {0};
        tine_land_each_plant(&land, i, land.center, 1000, collect, &plants);
        assert_near(TINE_ITEM_COUNT(&plants, tine_plant), expected[i], tolerances[i]);
        tine_buffer_free(&plants);
    }
    tine_data_destroy(data);
}

TEST(plants_keep_their_rules_and_a_query_finds_those_in_reach) {
    tine_data *data = terrain_data(
        ROUGH_GROUND
        ", water: {level: 0}, materials: {name: a}, features: {kind: hill, points: [[0, 0, 0]], clearing: 30},"
        "scatters: [{density: 300, slope: [5, 25], height: [-50, 15], scale: [1, 2], radius: 1.5, sink: 0},"
        "{density: 900, radius: 0}]");
    tine_land land = tine_land_at(data, terrain_in(data), (tine_vec3){0, 100, 0});
    tine_buffer all = {0};
    tine_land_each_plant(&land, 0, land.center, 1000, collect, &all);
    const tine_plant *first = TINE_ITEMS(&all, tine_plant), *end = first + TINE_ITEM_COUNT(&all, tine_plant);
    require(end - first > 100);
    for (const tine_plant *plant = first; plant < end; plant++) {
        tine_vec3 at = plant->transform.position;
        assert_near(at.y, tine_land_height(&land, at), 1e-3);
        assert_near(at.y, 107.5, 7.5);
        assert_near(tine_land_under(&land, at).slope / TINE_DEGREE, 15, 10.001);
        assert_near(plant->radius, 2.25, 0.75);
        require(hypotf(at.x, at.z) >= 30);
    }
    tine_random random = tine_random_stream(1, 0);
    for (int32_t i = 0; i < 500; i++) {
        tine_vec3 at = point_within(&random, 140, 0, 0);
        float radius = tine_random_between(&random, 0, 12), least = INFINITY;
        int32_t count = 0;
        for (const tine_plant *plant = first; plant < end; plant++) {
            float gap = hypotf(plant->transform.position.x - at.x, plant->transform.position.z - at.z) - plant->radius;
            count += gap <= radius;
            least = tine_min(least, gap);
        }
        tine_plant found[2];
        assert_int_equal(tine_land_plants(&land, at, radius, NULL, 0), count);
        if (tine_land_plants(&land, at, radius, found, 2) > 0)
            assert_near(hypotf(found->transform.position.x - at.x, found->transform.position.z - at.z) - found->radius,
                        least, 1e-4);
    }
    tine_buffer_free(&all);
    tine_data_destroy(data);
}

TEST(bad_data_is_refused_with_its_place_and_cause) {
    static const char *const cases[][2] = {
        {"size: 64", "'materials' needs an item"},
        {"size: 9000, materials: {name: a}", "4501 samples a side"},
        {PLAIN ", lowest: 5, highest: 5", "above 'lowest'"},
        {"materials: [{name: a}, {name: A}]", "two materials are named"},
        {"materials: {name: a, slope: [50, 10]}", "the least first"},
        {PLAIN ", height_map: none.png", "no asset 'none.png'"},
        {PLAIN ", layers: {kind: terraces, height: 0}", "at least 0.1 m"},
        {PLAIN ", features: {kind: hill}", "'points' needs an item"},
        {PLAIN ", features: {kind: road, points: [[0, 0, 0]]}", "two 'points'"},
        {PLAIN ", features: {kind: hill, points: [[0, 0, 0]], relative: true}", "always 'relative'"},
        {PLAIN ", features: {kind: pad, points: [[0, 0, 0]], material: dusk}", "did you mean 'dust'"},
        {PLAIN ", scatters: {materials: [gras]}", "did you mean 'grass'"},
        {PLAIN ", scatters: {density: 5000, sight: 900}", "the limit is 100000"},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_error error = {0};
        assert_null(terrain_import(cases[i][0], NULL, &error));
        assert_contains(error.message, "terrain.yaml:2:");
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(features_have_the_heights_of_their_formulas),
        cmocka_unit_test(a_height_map_keeps_all_sixteen_bits),
        cmocka_unit_test(a_spot_tells_slope_material_and_water),
        cmocka_unit_test(a_seed_gives_the_same_ground_everywhere_and_is_cached),
        cmocka_unit_test(density_and_cover_give_their_shares),
        cmocka_unit_test(plants_keep_their_rules_and_a_query_finds_those_in_reach),
        cmocka_unit_test(bad_data_is_refused_with_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
