#include "support/yard.h"

#include "tine/import.h"
#include "tine/model.h"

static const tine_filter anything = {0};

static float height_at(const tine_world *world, double x, double z) {
    tine_contact hit;
    return tine_cast_ray(world, V(x, 50, z), V(x, -50, z), anything, &hit) ? hit.point.y : -99;
}

TEST(a_fast_shot_stops_at_a_thin_wall_even_when_the_muzzle_pokes_through) {
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_entity wall = yard_block(world, V(12, -5, -5), V(12.02, 5, 5));
    yard_block(world, V(13, -5, -5), V(14, 5, 5));
    tine_sync_physics(world);
    tine_vec3 shot = V(0, 0, 0);
    tine_contact hit;
    int32_t tick = 1;
    while (!tine_sweep_point(world, &shot, V(shot.x + 300.0 / 60, 0, 0), anything, &hit))
        require(tick++ < 9);
    assert_true(tick == 3 && tine_same(hit.entity, wall));
    assert_vec3_near(shot, V(12, 0, 0), 1e-4);
    assert_vec3_near(hit.normal, V(-1, 0, 0), 1e-6);

    shot = V(11.6, 0, 0);
    assert_true(tine_sweep_point(world, &shot, V(12.3, 0, 0), anything, &hit) && tine_same(hit.entity, wall));
    assert_vec3_near(shot, V(12, 0, 0), 1e-4);
    tine_world_destroy(world);
}

TEST(rays_and_sphere_casts_among_random_balls_agree_with_arithmetic) {
    enum { BALLS = 40, RAYS = 200 };
    tine_random random = tine_random_stream(5, 0);
    tine_world *world = yard_create(&yard_rules, NULL);
    tine_vec3 centers[BALLS];
    for (int32_t i = 0; i < BALLS; i++) {
        centers[i] = V(i, tine_random_between(&random, -3, 3), 0);
        yard_body(world, (tine_motion)(i % 3), tine_sphere_shape(0.4f), centers[i]);
    }
    tine_sync_physics(world);
    tine_segment rays[RAYS];
    tine_contact hits[RAYS];
    for (int32_t i = 0; i < RAYS; i++) {
        float y = tine_random_between(&random, -5, 5);
        rays[i] = (tine_segment){V(-5, y, 0), V(45, y, 0), anything};
    }
    tine_cast_rays(world, rays, RAYS, hits);
    for (int32_t i = 0; i < 2 * RAYS; i++) {
        const tine_segment *ray = &rays[i / 2];
        double reach = i % 2 ? 0.65 : 0.4, nearest = 0;
        for (int32_t k = BALLS - 1; k >= 0; k--) {
            double aside = fabsf(centers[k].y - ray->from.y);
            nearest = aside < reach ? 5 + k - sqrt(reach * reach - aside * aside) : nearest;
        }
        tine_shape ball = tine_sphere_shape(0.25f);
        if (i % 2)
            tine_cast_shape(world, &ball, (tine_pose){ray->from, TINE_NO_ROTATION}, ray->to, anything, &hits[i / 2]);
        assert_near(hits[i / 2].distance, nearest, 0.01);
    }
    tine_world_destroy(world);
}

TEST(filters_skip_by_entity_and_layer_and_overlaps_come_deepest_first) {
    tine_world *world = yard_create(&yard_rules, NULL);
    assert_false(tine_cast_ray(world, V(0, 0, 0), V(9, 0, 0), anything, NULL));
    tine_entity far = yard_crate(world, V(3, 0, 0)), near = yard_block(world, V(1, -1, -1), V(2, 1, 1));
    body_of(world, near)->ignores[body_of(world, near)->ignore_count++] = TINE_LAYER_ENEMY;
    tine_sync_physics(world);
    const tine_filter past_near[] = {{.skip = {{0}, near}},
                                     {.skip_layers = TINE_LAYER_BIT(TINE_LAYER_SCENERY)},
                                     {.as_layer = TINE_LAYER_ENEMY, .as_body = true}};
    tine_contact found[3];
    for (int32_t i = 0; i < TINE_LENGTH(past_near); i++)
        assert_true(tine_cast_ray(world, V(0, 0, 0), V(9, 0, 0), past_near[i], found) && tine_same(found->entity, far));
    tine_shape blast = tine_sphere_shape(3);
    tine_pose origin = {.rotation = TINE_NO_ROTATION};
    assert_int_equal(tine_overlap(world, &blast, origin, anything, found, 3), 2);
    assert_near(found[0].distance, -2, 0.001);
    assert_near(found[1].distance, -0.5, 0.001);
    assert_vec3_near(found[1].point, V(2.5, 0, 0), 0.001);
    assert_vec3_near(found[1].normal, V(-1, 0, 0), 0.001);
    assert_true(tine_overlap(world, &blast, origin, anything, found, 1) == 1 && tine_same(found->entity, near));
    tine_world_destroy(world);
}

TEST(a_height_field_follows_its_image_and_has_holes) {
    uint8_t pixels[3][5][4];
    for (int32_t i = 0; i < 15; i++)
        for (int32_t channel = 0; channel < 4; channel++)
            pixels[i / 5][i % 5][channel] = (uint8_t)(channel < 3 ? 51 * (i % 5) + 17 * (i / 5) : i == 14 ? 0 : 255);
    tine_buffer builder = {0};
    tine_asset_begin(&builder, sizeof(tine_image));
    tine_image image = {.width = 5, .height = 3, .pixels = tine_asset_append(&builder, pixels, sizeof pixels, 1)};
    tine_data *data = tine_data_create(NULL);
    tine_image_ref heights = {tine_data_add_asset(data, TINE_KIND_IMAGE, "land",
                                                  tine_asset_finish(&builder, TINE_KIND_IMAGE, &image, sizeof image))};
    tine_world *world = yard_create(&yard_rules, data);
    yard_body(world, TINE_STATIC, tine_height_field_shape(heights, V(40, 15, 20)), V(0, 0, 0));
    tine_sync_physics(world);
    assert_near(height_at(world, -15, -5), 1.5 + 0.5, 0.03); // 3 m a column and 1 m a row
    assert_near(height_at(world, 3, 6), 6.9 + 1.6, 0.03);
    assert_near(height_at(world, 19, 9), -99, 0);
    assert_near(height_at(world, 0, 11), -99, 0);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

#ifndef __EMSCRIPTEN__ // which has no importer
static tine_data *load(const char *yaml, tine_error *error) {
    test_write("assets/wedge.obj", "v 0 0 0\nv 2 0 0\nv 0 0 2\nv 0 2 0\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n");
    test_write("data/things.yaml", yaml);
    return tine_import_data(&(tine_data_source){.types = yard_rules.types,
                                                .folders = (const char *const[]){test_path("data"), NULL},
                                                .asset_folders = (const char *const[]){test_path("assets"), NULL}},
                            error);
}

TEST(prefabs_take_shapes_from_models_even_with_no_importer) {
    tine_error error = {0};
    tine_data *data = load("compounds:\n"
                           "  table:\n"
                           "    parts: [{size: [2, 0.2, 2], offset: [0, 1, 0]}, {kind: sphere, offset: [3, 0, 0]}]\n"
                           "prefabs:\n"
                           "  ramp:\n"
                           "    transform: {scale: [-2, 1, 1]}\n"
                           "    body: {shape: {kind: mesh, model: wedge.obj}}\n"
                           "  rock:\n"
                           "    transform: {position: [10, 0, 0]}\n"
                           "    body: {shape: {kind: hull, model: wedge.obj}, motion: dynamic, ignores: [hand]}\n"
                           "  table:\n"
                           "    transform: {position: [20, 0, 0], scale: [1, 2, 1]}\n"
                           "    body: {shape: {kind: compound, compound: table}}\n",
                           &error);
    assert_string_equal(error.message, "");
    tine_world *world = yard_create(&yard_rules, data);
    tine_entity made[3];
    for (int32_t i = 0; i < 3; i++)
        made[i] = tine_spawn_prefab(world, tine_data_at(data, &tine_prefab_type, i));
    tine_sync_physics(world);
    assert_near(height_at(world, -1, 0.5), 1, 1e-4);
    assert_near(height_at(world, 10.5, 0.5), 1, 1e-4);
    assert_vec3_near(tine_body_center(world, made[1]), V(10.5, 0.5, 0.5), 1e-4);
    assert_near(height_at(world, 20, 0), 2.2, 1e-4);
    assert_near(height_at(world, 23, 0), 1, 1e-4);

    body_of(world, made[0])->shape = tine_compound_shape(tine_data_at(data, &tine_compound_type, 0));
    tine_sync_physics(world);
    assert_near(height_at(world, -1, 0.5), 1.1, 1e-4);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

TEST(data_with_an_impossible_body_is_refused_with_the_place) {
    const char *const cases[][2] = {
        {"prefabs: {a: {body: {shape: {kind: mesh, model: wedge.obj}, motion: dynamic}}}", "cannot be dynamic"},
        {"prefabs: {a: {body: {shape: {kind: hull}}}}", "needs a 'model'"},
        {"prefabs: {a: {body: {shape: {kind: mesh, model: wedge.obj, node: 9}}}}", "no triangle"},
        {"prefabs: {a: {body: {shape: {kind: capsule, height: 0.5}}}}", "twice its radius"},
        {"prefabs: {a: {trigger: {shape: {kind: hull, model: wedge.obj}}}}", "box, sphere or capsule"},
    };
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_error error = {0};
        assert_null(load(cases[i][0], &error));
        assert_contains(error.message, "things.yaml:1:");
        assert_contains(error.message, cases[i][1]);
    }
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_shot_stops_at_a_thin_wall_even_when_the_muzzle_pokes_through),
        cmocka_unit_test(rays_and_sphere_casts_among_random_balls_agree_with_arithmetic),
        cmocka_unit_test(filters_skip_by_entity_and_layer_and_overlaps_come_deepest_first),
        cmocka_unit_test(a_height_field_follows_its_image_and_has_holes),
#ifndef __EMSCRIPTEN__
        cmocka_unit_test(prefabs_take_shapes_from_models_even_with_no_importer),
        cmocka_unit_test(data_with_an_impossible_body_is_refused_with_the_place),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
