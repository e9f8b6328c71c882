#include <stdio.h>
#include <string.h>

#include "detour_oracle.h"
#include "tine/file.h"
#include "yard.h"

static float length_from_above(const tine_nav_path *path) {
    float length = 0;
    for (int32_t i = 1; i < path->point_count; i++)
        length += hypotf(path->points[i].x - path->points[i - 1].x, path->points[i].z - path->points[i - 1].z);
    return length;
}

static float way(const tine_world *world, tine_vec3 from, tine_vec3 to) {
    tine_nav_path path;
    return tine_nav_find_path(world, from, to, &path) == TINE_NAV_ARRIVED ? path.length : -1;
}

static detour_oracle *oracle_of(const tine_navmesh *navmesh) {
    oracle_polygon *polygons = tine_alloc(sizeof *polygons * navmesh->polygons.count);
    for (uint32_t i = 0; i < navmesh->polygons.count; i++) {
        const tine_navmesh_polygon *polygon = &TINE_SPAN(navmesh, navmesh->polygons, tine_navmesh_polygon)[i];
        polygons[i].count = polygon->corner_count;
        for (int32_t corner = 0; corner < polygon->corner_count; corner++)
            memcpy(polygons[i].corners[corner],
                   &TINE_SPAN(navmesh, navmesh->vertices, tine_vec3)[polygon->corners[corner]], sizeof(tine_vec3));
    }
    detour_oracle *oracle = oracle_create(polygons, (int32_t)navmesh->polygons.count, navmesh->settings.cell);
    tine_free(polygons);
    return oracle;
}

static void assert_on_mesh(const tine_world *world, tine_vec3 from, tine_vec3 to) {
    float length = hypotf(to.x - from.x, to.z - from.z), height = from.y;
    for (int32_t step = 1; (float)step * 0.2f < length; step++) {
        tine_vec3 point = tine_vec3_lerp(from, to, (float)step * 0.2f / length), found = {0};
        bool over_mesh = false;
        // The nearest point of a slope is straight below only when the height is right.
        for (int32_t i = 0; i <= 100 && !over_mesh; i++) {
            point.y = height + 0.01f * (float)(i % 2 ? -i : i);
            over_mesh =
                tine_nav_nearest(world, point, 0.5f, &found) && hypotf(found.x - point.x, found.z - point.z) < 0.011f;
        }
        assert_true(over_mesh);
        height = found.y;
    }
}

static void hold_to_detour(tine_navmesh *navmesh, int32_t pairs) {
    detour_oracle *oracle = oracle_of(navmesh);
    tine_world *world = yard_of(navmesh);
    double ours = 0, theirs = 0, worst = 0;
    int32_t joined = 0;
    for (int32_t i = 0; i < pairs; i++) {
        tine_vec3 ends[2];
        for (int32_t end = 0; end < 2; end++)
            require(tine_nav_random_point(world, tine_world_random(world), &ends[end]));
        tine_nav_path path;
        float length = 0;
        bool reachable = oracle_path(oracle, &ends[0].x, &ends[1].x, &length);
        assert_int_equal(tine_nav_find_path(world, ends[0], ends[1], &path) == TINE_NAV_ARRIVED, reachable);
        for (int32_t leg = 1; leg < path.point_count; leg++)
            assert_on_mesh(world, path.points[leg - 1], path.points[leg]);
        if (reachable) {
            joined++;
            ours += length_from_above(&path);
            theirs += length;
            worst = fmax(worst, length_from_above(&path) / length);
        }
    }
    print_message("%d of %d joined; against Detour %.4f in all, %.4f at worst\n", joined, pairs, ours / theirs, worst);
    assert_true(joined > pairs / 20);
    assert_true(worst <= 1.05);
    oracle_destroy(oracle);
    yard_free(world);
}

TEST(paths_in_random_levels_stay_on_the_mesh_and_match_detours) {
    for (uint64_t seed = 1; seed <= 8; seed++)
        hold_to_detour(random_level(seed), 300);
}

TEST(paths_in_other_peoples_levels_stay_on_the_mesh_and_match_detours) {
    static const char *const levels[] = {"godot/level_mesh.obj", "recast/dungeon.obj", "recast/nav_test.obj",
                                         "sauerbraten/zdm2.glb"};
    if (!tine_folder_exists(TEST_CORPUS_FOLDER "/levels"))
        skip();
    for (int32_t i = 0; i < TINE_LENGTH(levels); i++) {
        char path[TINE_MAX_PATH];
        snprintf(path, sizeof path, "%s/levels/%s", TEST_CORPUS_FOLDER, levels[i]);
        tine_bake_settings settings = tine_bake_settings_default();
        tine_navmesh *navmesh = tine_import_navmesh(&(tine_importer){0}, path, &settings, NULL);
        require(navmesh);
        hold_to_detour(navmesh, 1000);
    }
}

TEST(a_path_round_a_corner_bends_once_at_the_corner) {
    tine_world *world = yard_of(rectangles(2, (float[][4]){{0, 0, 10, 2}, {8, 2, 10, 10}}));
    tine_nav_path path;
    assert_int_equal(tine_nav_find_path(world, (tine_vec3){1, 0, 1}, (tine_vec3){9, 0, 9}, &path), TINE_NAV_ARRIVED);
    assert_int_equal(path.point_count, 3);
    assert_near(tine_vec3_distance(path.points[1], (tine_vec3){8, 0, 2}), 0, 1e-5);
    assert_near(path.length, 2 * sqrt(50), 1e-4);
    tine_vec3 stop;
    assert_false(tine_nav_walk_line(world, (tine_vec3){1, 0, 1}, (tine_vec3){9, 0, 9}, &stop));
    assert_near(tine_vec3_distance(stop, (tine_vec3){2, 0, 2}), 0, 1e-5);
    assert_true(tine_nav_walk_line(world, (tine_vec3){8.5f, 0, 1}, (tine_vec3){9, 0, 9}, NULL));
    assert_int_equal(tine_nav_find_path(world, (tine_vec3){1, 0, 12}, stop, &path), TINE_NAV_OFF_MESH);
    assert_int_equal(path.point_count, 0);
    yard_free(world);
}

TEST(a_baked_mesh_lies_on_its_floors_and_keeps_the_radius_from_drops) {
    tine_world *world = yard_of(random_level(1));
    tine_vec3 found;
    assert_true(tine_nav_nearest(world, (tine_vec3){5, 0.5f, 2}, 1, &found));
    assert_near(found.y, 0, 1e-4);
    assert_true(tine_nav_nearest(world, (tine_vec3){5, 3.5f, 2}, 1, &found));
    assert_near(found.y, 4, 1e-4);
    assert_true(tine_nav_nearest(world, (tine_vec3){15, 2.2f, 1}, 1, &found));
    assert_near(found.y, 2, 0.1);
    assert_true(tine_nav_nearest(world, (tine_vec3){0, 4, 5}, 1, &found));
    assert_near(found.x, 0.35 + 0.125, 0.125);
    assert_true(way(world, (tine_vec3){5, 0, 2}, (tine_vec3){5, 4, 2}) > 28); // to the foot of the ramp, and back up
    yard_free(world);
}

static float area_of_ground(const tine_world *world) {
    float area = 0;
    for (int32_t polygon = 0; polygon < tine_nav_polygon_count(world); polygon++) {
        tine_vec3 corners[TINE_MAX_NAV_PIECE_CORNERS];
        for (int32_t i = 2, count = tine_nav_polygon(world, polygon, corners); i < count; i++)
            area +=
                tine_vec3_cross(tine_vec3_sub(corners[i - 1], corners[0]), tine_vec3_sub(corners[i], corners[0])).y / 2;
    }
    return area;
}

TEST(a_blocker_is_walked_round_at_the_radius_and_a_door_cuts_the_way_until_it_opens) {
    tine_world *world = yard_of(rectangles(1, (float[][4]){{-10, -3, 10, 3}}));
    tine_vec3 west = {-5, 0, 0}, east = {5, 0, 0};
    tine_entity entity = thing_at(world, (tine_vec3){0, 0.5f, 0});
    tine_nav_blocker *blocker = TINE_ADD(world, entity, tine_nav_blocker);
    blocker->size = (tine_vec3){1.3f, 1, 5.3f};
    assert_near(way(world, west, east), 10, 1e-4); // not yet taken up
    tine_nav_refresh(world);
    assert_near(way(world, west, east), -1, 0);
    TINE_GET(world, entity, tine_transform)->rotation = tine_quat_from_angles(0, TINE_PI / 2, 0);
    tine_nav_refresh(world);
    assert_near(way(world, west, east), 6 + 2 * sqrt(5), 1e-4);
    assert_near(area_of_ground(world), 20 * 6 - 6 * 2, 1e-3);
    blocker->open = true;
    tine_nav_refresh(world);
    assert_near(way(world, west, east), 10, 1e-4);
    *blocker = (tine_nav_blocker){.size = {1, 1, 9}, .offset = {0, 2, 0}}; // overhead
    tine_nav_refresh(world);
    assert_near(way(world, west, east), 10, 1e-4);
    yard_free(world);
}

// Heaps of boxes, each nudged a little from the last, cut the ground into slivers thinner than a seam.
TEST(a_search_among_slivers_ends_and_finds_a_way_wherever_there_is_one) {
    tine_world *world = yard_of(rectangles(1, (const float[][4]){{-6, -6, 6, 6}}));
    tine_random random = tine_random_stream(11, 0);
    tine_entity boxes[12];
    for (int32_t i = 0; i < TINE_LENGTH(boxes); i++)
        boxes[i] = tine_spawn(world);
    for (int32_t heap = 0; heap < 3000; heap++) {
        tine_vec3 position = {0};
        float yaw = 0;
        for (int32_t i = 0; i < TINE_LENGTH(boxes); i++) {
            float reach = i % 4 ? 0.02f : 2.5f;
            position = tine_vec3_add(i % 4 ? position : (tine_vec3){0},
                                     (tine_vec3){tine_random_between(&random, -reach, reach), 0,
                                                 tine_random_between(&random, -reach, reach)});
            yaw += tine_random_between(&random, -0.1f, 0.1f) * (i % 4 ? 1.0f : 30.0f);
            *TINE_ADD(world, boxes[i], tine_transform) = (tine_transform){position, tine_quat_from_yaw(yaw), {1, 1, 1}};
            TINE_ADD(world, boxes[i], tine_nav_blocker)->size = (tine_vec3){1, 1, 1};
        }
        tine_nav_refresh(world);
        for (int32_t i = 0; i < 8; i++) {
            tine_vec3 from = tine_quat_rotate(tine_quat_from_yaw((float)i * TINE_PI / 4), (tine_vec3){0, 0, 5.5f});
            tine_nav_path path;
            assert_int_equal(tine_nav_find_path(world, from, tine_vec3_scale(from, -1), &path), TINE_NAV_ARRIVED);
            assert_near(path.length, 14.5, 3.501); // from straight across to round the rim
        }
    }
    yard_free(world);
}

TEST(a_link_joins_islands_one_way_or_both_unless_it_is_closed) {
    tine_world *world = yard_of(rectangles(2, (float[][4]){{0, 0, 5, 5}, {8, 0, 13, 5}}));
    tine_vec3 west = {1, 0, 1}, east = {12, 0, 1};
    tine_nav_link *link = TINE_ADD(world, thing_at(world, (tine_vec3){5, 0, 4}), tine_nav_link);
    *link = (tine_nav_link){.end = {3, 0, 0}, .one_way = true};
    tine_nav_refresh(world);
    assert_near(way(world, west, east), 5 + 3 + 5, 1e-4);
    assert_near(way(world, east, west), -1, 0);
    link->one_way = false;
    tine_nav_refresh(world);
    assert_near(way(world, east, west), 13, 1e-4);
    link->closed = true;
    tine_nav_refresh(world);
    assert_near(way(world, west, east), -1, 0);
    yard_free(world);
}

// Doors 2 m wide in the east and west walls only.
static tine_navmesh *room(void) {
    tine_mesh_builder level = {0};
    floor_at(&level, -5, -5, 5, 5);
    for (int32_t side = -1; side <= 1; side += 2) {
        float at = 4.85f * (float)side;
        wall(&level, -5, at - 0.15f, 5, at + 0.15f);
        wall(&level, at - 0.15f, -5, at + 0.15f, -1);
        wall(&level, at - 0.15f, 1, at + 0.15f, 5);
    }
    tine_bake_settings settings = tine_bake_settings_default();
    settings.tile = (tine_vec2){10, 10};
    return baked_with(&level, settings);
}

TEST(rooms_join_through_doors_that_line_up_and_part_when_one_is_dropped) {
    tine_world *world = yard_of(room());
    tine_entity middle = tile_at(world, (tine_vec3){10, 0, 0});
    TINE_GET(world, tile_at(world, (tine_vec3){20, 0, 0}), tine_transform)->rotation =
        tine_quat_from_angles(0, TINE_PI, 0);
    tile_at(world, (tine_vec3){0, 0, 10});
    tine_nav_refresh(world);
    assert_near(way(world, (tine_vec3){0, 0, 0}, (tine_vec3){20, 0, 0}), 20, 1e-3);
    assert_near(way(world, (tine_vec3){0, 0, 0}, (tine_vec3){0, 0, 10}), -1, 0);
    tine_destroy(world, middle);
    tine_nav_refresh(world);
    assert_near(way(world, (tine_vec3){0, 0, 0}, (tine_vec3){20, 0, 0}), -1, 0);
    yard_free(world);
}

TEST(a_repeated_tile_adds_nothing_and_one_past_the_limit_waits) {
    tine_world *world = yard_of(rectangles(2, (float[][4]){{0, 0, 1, 1}, {1, 0, 2, 1}}));
    tine_entity last = {0};
    for (int32_t i = 1; i < TINE_MAX_NAV_TILES; i++)
        last = tile_at(world, (tine_vec3){0.001f * (float)i, 0, 0});
    tile_at(world, (tine_vec3){2, 0, 0});
    tine_nav_refresh(world);
    assert_int_equal(tine_nav_polygon_count(world), 2);
    tine_destroy(world, last);
    tine_nav_refresh(world);
    assert_int_equal(tine_nav_polygon_count(world), 4);
    yard_free(world);
}

TEST(random_points_fall_on_polygons_in_proportion_to_their_area) {
    tine_world *world = yard_of(rectangles(2, (float[][4]){{0, 0, 1, 1}, {2, 0, 5, 1}}));
    int32_t in_column[5] = {0};
    for (int32_t i = 0; i < 4000; i++) {
        tine_vec3 point;
        require(tine_nav_random_point(world, tine_world_random(world), &point));
        in_column[(int32_t)point.x]++;
    }
    for (int32_t i = 0; i < 5; i++)
        assert_near(in_column[i], i == 1 ? 0 : 1000, 90);
    yard_free(world);
}

static tine_data *load(const char *yaml, tine_importer *importer, tine_error *error) {
    test_write("assets/plain.obj", "v 0 0 0\nv 0 0 8\nv 8 0 8\nv 8 0 0\nf 1 2 3 4\n");
    test_write("data/game.yaml", yaml);
    return tine_import_data(&(tine_data_source){.types = yard_rules.types,
                                                .folders = (const char *[]){test_path("data"), NULL},
                                                .asset_folders = (const char *[]){test_path("assets"), NULL},
                                                .importer = importer},
                            error);
}

TEST(data_bakes_its_navmeshes_once_for_each_setting_and_prefabs_hold_tiles_and_agents) {
    const char *yaml = "navmeshes:\n"
                       "  small: {model: plain.obj}\n"
                       "  large: {model: plain.obj, bake: {scale: 2}}\n"
                       "prefabs:\n"
                       "  ground: {nav_tile: {navmesh: large}}\n"
                       "  rat: {transform: {position: [2, 0, 2]}, nav_agent: {has_goal: true, goal: [14, 0, 14]}}\n";
    tine_importer importer = {.cache_folder = test_path("cache")};
    tine_data_destroy(load(yaml, &importer, NULL));
    assert_int_equal(importer.imported, 3);
    tine_data_destroy(load(yaml, &importer, NULL));
    assert_int_equal(importer.imported, 3);
    tine_data *data = load(yaml, NULL, NULL);
    require(data);
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &yard_rules, .data = data});
    tine_spawn_prefab(world, tine_data_find(data, &tine_prefab_type, "ground"));
    tine_spawn_prefab(world, tine_data_find(data, &tine_prefab_type, "rat"));
    assert_int_equal(run_counting(world, 360, TINE_NAV_ARRIVED), 1);
    yard_free(world);
}

TEST(a_level_that_cannot_be_baked_is_an_error_naming_the_file_and_the_cause) {
    static const char *const cases[][2] = {{"radius: 5", "nowhere for an agent of radius 5 m"},
                                           {"scale: 1000", "too large for its cells"},
                                           {"tile: [8.1, 8]", "no whole number of cells"},
                                           {"height: 50", "cells are too small"}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        char yaml[128];
        snprintf(yaml, sizeof yaml, "navmeshes:\n  hall: {model: plain.obj, bake: {%s}}\n", cases[i][0]);
        tine_error error = {0};
        assert_null(load(yaml, NULL, &error));
        assert_contains(error.message, "game.yaml:2:3: ");
        assert_contains(error.message, "plain.obj: ");
        assert_contains(error.message, cases[i][1]);
    }
}

static void bake_with_no_cell(void) {
    tine_bake_settings settings = tine_bake_settings_default();
    settings.cell = 0;
    baked_with(&(tine_mesh_builder){0}, settings);
}

static void wind_clockwise(void) {
    rectangles(1, (float[][4]){{1, 0, 0, 1}});
}

TEST(misuse_names_the_field) {
    assert_panics(bake_with_no_cell, "tine_bake_settings.cell");
    assert_panics(wind_clockwise, "`corners` must be convex");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_in_random_levels_stay_on_the_mesh_and_match_detours),
        cmocka_unit_test(paths_in_other_peoples_levels_stay_on_the_mesh_and_match_detours),
        cmocka_unit_test(a_path_round_a_corner_bends_once_at_the_corner),
        cmocka_unit_test(a_baked_mesh_lies_on_its_floors_and_keeps_the_radius_from_drops),
        cmocka_unit_test(a_blocker_is_walked_round_at_the_radius_and_a_door_cuts_the_way_until_it_opens),
        cmocka_unit_test(a_search_among_slivers_ends_and_finds_a_way_wherever_there_is_one),
        cmocka_unit_test(a_link_joins_islands_one_way_or_both_unless_it_is_closed),
        cmocka_unit_test(rooms_join_through_doors_that_line_up_and_part_when_one_is_dropped),
        cmocka_unit_test(a_repeated_tile_adds_nothing_and_one_past_the_limit_waits),
        cmocka_unit_test(random_points_fall_on_polygons_in_proportion_to_their_area),
        cmocka_unit_test(data_bakes_its_navmeshes_once_for_each_setting_and_prefabs_hold_tiles_and_agents),
        cmocka_unit_test(a_level_that_cannot_be_baked_is_an_error_naming_the_file_and_the_cause),
        cmocka_unit_test(misuse_names_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
