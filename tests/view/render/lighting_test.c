#include "support/gltf.h"
#include "support/studio.h"

#include "tine/level.h"

static const float albedo = 0.5f;

// glTF's specular term at roughness 1, times pi, is 0.04 / (2 (n.l + n.v)).
static float matte(float facing_light, float facing_eye) {
    return (albedo + 0.02f / (facing_light + facing_eye)) * facing_light;
}

// Fine enough for the low preset to light at its vertices.
static void add_floor(studio *set) {
    tine_draw_model(set->list, studio_square(set, 12, 48, grey(albedo), NULL), placed(0, 0, 0));
}

STUDIO_TEST(the_sun_follows_the_cosine_law_on_fine_and_coarse_meshes) {
    set->look.sun_intensity = 1;
    for (int32_t cells = 1; cells <= 24; cells += 23) {
        tine_draw_list_clear(set->list);
        tine_draw_model(set->list, studio_square(set, 12, cells, grey(albedo), NULL), placed(0, 0, 0));
        for (int32_t degrees = 30; degrees <= 90; degrees += 60) {
            set->look.sun_elevation = (float)degrees * TINE_DEGREE;
            studio_shoot(set);
            assert_shows(set, xyz(0, 0, 0), grey(matte(degrees == 30 ? 0.5f : 1, 1)), 1.5);
        }
    }
}

STUDIO_TEST(a_smooth_metal_has_the_ggx_peak_in_its_own_colour) {
    tine_material metal = tine_material_default();
    metal.metallic = 1;
    metal.roughness = 0.7f;
    set->look.sun_intensity = 0.5f;
    tine_draw_model(set->list, studio_square(set, 4, 8, rgb(0.8f, 0.4f, 0.1f), &metal), placed(0, 0, 0));
    studio_shoot(set);
    float peak = 0.5f / (4 * powf(0.7f, 4));
    assert_shows(set, xyz(0, 0, 0), rgb(0.8f * peak, 0.4f * peak, 0.1f * peak), 1.5);
}

STUDIO_TEST(ambient_light_comes_from_the_side_that_a_surface_faces) {
    set->look.ambient_above = rgb(0, 0, 1);
    set->look.ambient_below = rgb(1, 0, 0);
    set->look.ambient_intensity = 0.5f;
    tine_material sheet = tine_material_default();
    sheet.double_sided = true;
    tine_draw_model(set->list, studio_square(set, 4, 4, grey(albedo), &sheet), placed(0, 0, 0));
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), rgb(0, 0, 0.27f), 1.5);
    set->view.camera = tine_camera_look_at(xyz(0, -10, 0), xyz(0, 0, 0));
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), rgb(0.27f, 0, 0), 1.5);
}

STUDIO_TEST(a_point_light_falls_off_and_ends_at_its_range) {
    add_floor(set);
    tine_draw_light(set->list, &(tine_light){.position = {0, 2, 0}, .color = grey(1), .intensity = 4, .range = 4});
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), grey(4.0f / 5 * powf(1 - 1.0f / 16, 2) * matte(1, 1)), 2);
    assert_shows(set, xyz(2, 0, 0), grey(4.0f / 9 * powf(1 - 1.0f / 4, 2) * matte(sqrtf(0.5f), 0.98f)), 3);
    assert_shows(set, xyz(-4, 0, 0), grey(0), 0);
}

STUDIO_TEST(a_lamp_shows_between_the_corners_of_a_wide_triangle) {
    tine_draw_model(set->list, studio_square(set, 6, 1, grey(albedo), NULL), placed(0, 0, 0));
    tine_draw_light(set->list, &(tine_light){.position = {0, 1, 0}, .color = grey(1), .intensity = 2, .range = 2});
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), grey(powf(1 - 1.0f / 16, 2) * matte(1, 1)), 2);
}

STUDIO_TEST(a_spot_light_keeps_to_its_cone) {
    add_floor(set);
    tine_draw_light(
        set->list, &(tine_light){{0, 2, 0}, grey(1), 4, 100, {0, -3, 0}, 20 * TINE_DEGREE, .outer_angle = TINE_PI / 6});
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), grey(4.0f / 5 * matte(1, 1)), 2);
    assert_shows(set, xyz(0, 0, 1.6f), grey(0), 0);
}

STUDIO_TEST(each_of_the_most_lights_reaches_its_own_spot) {
    add_floor(set);
    tine_draw_light(set->list, &(tine_light){.position = {90, 0, 0}, .color = grey(1), .intensity = 1, .range = 1});
    for (int32_t i = 0; i < TINE_MAX_LIGHTS + 10; i++) {
        int32_t row = i / 16;
        tine_vec3 position = {(float)(i % 16) / 2 - 4, 0.25f, (float)row / 2 - 4};
        tine_draw_light(set->list, &(tine_light){position, i % 2 ? rgb(0, 1, 0) : rgb(1, 0, 0), 1, .range = 0.5f});
    }
    studio_shoot(set);
    assert_int_equal(set->counts.lights, TINE_MAX_LIGHTS);
    for (int32_t i = 0; i < TINE_MAX_LIGHTS; i++) {
        int32_t row = i / 16;
        const uint8_t *pixel = studio_pixel(set, xyz((float)(i % 16) / 2 - 4, 0, (float)row / 2 - 4));
        assert_in_range(pixel[i % 2], 140, 180); // 0.42 of white at the very spot, which is 173
        assert_in_range(pixel[1 - i % 2], 0, 25);
    }
}

STUDIO_TEST(fog_and_mist_follow_their_densities) {
    add_floor(set);
    set->look.fog_color = rgb(0.2f, 0.4f, 0.8f);
    set->look.fog_start = 4;
    set->look.fog_density = 0.1f;
    studio_shoot(set);
    float share = 1 - expf(-0.6f);
    assert_shows(set, xyz(0, 0, 0), rgb(0.2f * share, 0.4f * share, 0.8f * share), 1.5);

    set->look.mist_density = 0.05f;
    set->look.mist_level = 1;
    set->look.mist_falloff = 2;
    studio_shoot(set);
    share = 1 - expf(-0.6f - 0.05f * 2 * (expf(0.5f) - expf(-4.5f)));
    assert_shows(set, xyz(0, 0, 0), rgb(0.2f * share, 0.4f * share, 0.8f * share), 1.5);
}

STUDIO_TEST(bright_colours_stay_saturated) {
    set->look.exposure = 1.5f;
    tine_draw_model(set->list, studio_unlit_square(set, 1.5f, rgb(1, 0.25f, 0)), placed(0, 0, 0));
    studio_shoot(set);
    // Clipping would give 255, 165, 0: a yellower hue.
    assert_shows(set, xyz(0, 0, 0), rgb(0.918f, 0.240f, 0.0145f), 2);
}

STUDIO_TEST(only_what_emits_blooms) {
    set->look.bloom = 1;
    tine_material lamp = tine_material_default();
    lamp.emissive = xyz(0, 1, 0);
    tine_draw_model(set->list, studio_square(set, 1, 1, grey(0), &lamp), placed(-3, 0, -3));
    tine_draw_model(set->list, studio_unlit_square(set, 1, rgb(1, 0, 0)), placed(3, 0, 3));
    studio_shoot(set);
    assert_in_range(studio_pixel(set, xyz(-2.2f, 0, -3))[1], 15, 150);
    assert_int_equal(studio_pixel(set, xyz(2.2f, 0, 3))[0], 0);
}

STUDIO_TEST(tint_flash_and_glow_change_one_instance) {
    const tine_model *square = studio_square(set, 1, 1, rgb(0.4f, 0.4f, 0), NULL);
    tine_instance glowing = tine_instance_of(square, placed(-2, 0, 0)), hit = tine_instance_of(square, placed(2, 0, 0));
    glowing.glow = 1;
    glowing.tint = rgb(1, 0.5f, 1);
    hit.flash = (tine_color){0, 0, 1, 0.5f};
    tine_draw_instance(set->list, &glowing);
    tine_draw_instance(set->list, &hit);
    studio_shoot(set);
    assert_int_equal(set->counts.draw_calls, 1);
    assert_shows(set, xyz(-2, 0, 0), rgb(0.4f, 0.2f, 0), 1);
    assert_shows(set, xyz(2, 0, 0), rgb(0, 0, 0.5f), 1);
}

STUDIO_TEST(the_sky_runs_from_nadir_to_horizon_under_a_vignette) {
    set->look.sky_nadir = set->look.sky_horizon = rgb(0.1f, 0.3f, 0.6f);
    set->look.vignette = 0.5f;
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), rgb(0.1f, 0.3f, 0.6f), 1);
    assert_near(studio_pixel(set, xyz(-4.99f, 0, -4.99f))[2], 203 * 0.5, 4);
    set->look.sky_horizon = rgb(0.6f, 0.3f, 0.1f);
    set->view.camera = tine_camera_look_at(xyz(0, 0, 0), xyz(0, 0, 1));
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 1), rgb(0.6f, 0.3f, 0.1f), 3);
}

STUDIO_TEST(high_quality_darkens_creases_and_leaves_open_ground) {
    set->look.ambient_above = set->look.ambient_below = grey(1);
    set->look.ambient_intensity = set->look.occlusion = 1;
    add_floor(set);
    tine_mesh_builder wall = {0};
    tine_mesh_box(&wall, (tine_bounds){{3, 0, -4}, {4, 1, 4}}, grey(albedo));
    tine_draw_model(set->list, studio_keep(set, tine_mesh_finish(&wall)), placed(0, 0, 0));
    studio_shoot(set);
    assert_shows(set, xyz(0, 0, 0), grey(0.54f), 1);
    int darker = studio_pixel(set, xyz(0, 0, 0))[0] - studio_pixel(set, xyz(2.9f, 0, 0))[0];
    assert_true(set->quality == TINE_QUALITY_HIGH ? darker > 15 : darker == 0);
}

STUDIO_TEST(a_level_from_blender_shows_its_scenery_in_its_own_lights) {
    tine_data *data = tine_data_create(NULL);
    tine_level level;
    tine_value_init(&tine_level_type, &level);
    level.model.id = tine_data_add_asset(data, TINE_KIND_MODEL, "vault.glb",
                                         gltf_import(TEST_SOURCE_FOLDER "/tests/fixtures/vault.glb"));
    tine_ref vault = tine_data_add(data, &tine_level_type, "vault", &level);
    tine_draw_level(set->list, data, vault, placed(0, 0, 0));
    studio_shoot(set);
    assert_int_equal(set->counts.instances + set->counts.culled, 3); // the floor, the pillar and the banner

    tine_draw_list_clear(set->list);
    add_floor(set);
    tine_draw_level_lights(set->list, data, vault, placed(0, 0, -1));
    studio_shoot(set);
    assert_int_equal(set->counts.lights, 3);
    // 8 pi^2 watts give an intensity of 2, and the twin bulb is the root of 21 m away. The spot has 5, from 3 m.
    assert_near(studio_pixel(set, xyz(2, 0, -4))[1], 255 * tine_linear_to_srgb(0.51f * 5 / 10), 2);
    assert_int_equal(studio_pixel(set, xyz(3.5f, 0, -4))[1], 0);
    assert_near(studio_pixel(set, xyz(-2, 0, 1))[0], 255 * tine_linear_to_srgb(0.51f * (1 + 2.0f / 22 / sqrtf(21))), 2);
    tine_data_destroy(data);
}

STUDIO_TEST(a_zone_of_a_level_leaves_out_what_only_other_zones_see) {
    gltf_write_square(2);
    const char *nodes = "{'mesh': 0, 'children': [1, 2]}, {'mesh': 0, 'extras': {'zones': 'yard, hall'}},"
                        "{'extras': {'zones': 'hall'}, 'children': [3]}, {'mesh': 0}";
    tine_data *data = tine_data_create(NULL);
    tine_level level = {.model.id =
                            tine_data_add_asset(data, TINE_KIND_MODEL, "zones.gltf",
                                                gltf_import(gltf_write("zones.gltf", (gltf_file){.nodes = nodes})))};
    tine_ref keep = tine_data_add(data, &tine_level_type, "keep", &level);
    const char *zones[] = {"hal", "yard", "hall", NULL};
    const int32_t shown[] = {1, 2, 3, 3};
    for (int32_t i = 0; i < TINE_LENGTH(zones); i++) {
        tine_draw_list_clear(set->list);
        tine_draw_level_zone(set->list, data, keep, placed(0, 0, 0), zones[i]);
        studio_shoot(set);
        assert_int_equal(set->counts.instances + set->counts.culled, shown[i]);
    }
    tine_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_follows_the_cosine_law_on_fine_and_coarse_meshes),
        cmocka_unit_test(a_smooth_metal_has_the_ggx_peak_in_its_own_colour),
        cmocka_unit_test(ambient_light_comes_from_the_side_that_a_surface_faces),
        cmocka_unit_test(a_point_light_falls_off_and_ends_at_its_range),
        cmocka_unit_test(a_lamp_shows_between_the_corners_of_a_wide_triangle),
        cmocka_unit_test(a_spot_light_keeps_to_its_cone),
        cmocka_unit_test(each_of_the_most_lights_reaches_its_own_spot),
        cmocka_unit_test(fog_and_mist_follow_their_densities),
        cmocka_unit_test(bright_colours_stay_saturated),
        cmocka_unit_test(only_what_emits_blooms),
        cmocka_unit_test(tint_flash_and_glow_change_one_instance),
        cmocka_unit_test(the_sky_runs_from_nadir_to_horizon_under_a_vignette),
        cmocka_unit_test(high_quality_darkens_creases_and_leaves_open_ground),
        cmocka_unit_test(a_level_from_blender_shows_its_scenery_in_its_own_lights),
        cmocka_unit_test(a_zone_of_a_level_leaves_out_what_only_other_zones_see),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
