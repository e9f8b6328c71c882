#include "support/gltf.h"
#include "support/studio.h"

// A white floor, in a sun 45 degrees up in +X: shadows fall as far toward -X as their casters are high.
static const tine_model *light_the_floor(studio *set, float side) {
    set->look.sun_intensity = 0.5f;
    set->look.sun_azimuth = TINE_PI / 2;
    set->look.sun_elevation = TINE_PI / 4;
    tine_draw_model(set->list, studio_square(set, side, (int32_t)side, TINE_WHITE, NULL), placed(0, 0, 0));
    return studio_square(set, 1, 1, TINE_WHITE, NULL);
}

static const tine_color sunlit = {0.358f, 0.358f, 0.358f, 1};

STUDIO_TEST(a_shadow_lies_where_the_sun_puts_it) {
    tine_instance roof = tine_instance_of(light_the_floor(set, 12), placed(1, 2, 0));
    tine_draw_instance(set->list, &roof);
    roof.transform.position.z = 3;
    roof.no_shadow = true;
    tine_draw_instance(set->list, &roof);
    studio_shoot(set);
    assert_shows(set, xyz(-1.35f, 0, 0), grey(0), 0);
    assert_shows(set, xyz(-0.65f, 0, 0.35f), grey(0), 0);
    assert_shows(set, xyz(-1.65f, 0, 0), sunlit, 1);
    assert_shows(set, xyz(-0.35f, 0, 0), sunlit, 1);
    assert_shows(set, xyz(-1, 0, 3), sunlit, 1);

    set->look.shadow_distance = 0;
    studio_shoot(set);
    assert_shows(set, xyz(-1, 0, 0), sunlit, 1);
    assert_int_equal(set->counts.shadow_draw_calls, 0);
}

STUDIO_TEST(a_bare_floor_has_no_acne_under_any_sun) {
    light_the_floor(set, 60);
    set->look.sun_azimuth = 0.5f;
    for (int32_t degrees = 8; degrees <= 90; degrees += 41) {
        set->look.sun_elevation = (float)degrees * TINE_DEGREE;
        set->look.shadow_distance = 0;
        studio_shoot(set);
        uint64_t unshadowed = set->picture->asset.id;
        set->look.shadow_distance = 30;
        studio_shoot(set);
        assert_int_equal(set->picture->asset.id, unshadowed);
    }
}

STUDIO_TEST(casters_out_of_view_and_in_every_cascade_cast) {
    const tine_model *roof = light_the_floor(set, 100);
    set->view.camera = tine_camera_look_at(xyz(0, 4, 0), xyz(0, 0, 5));
    set->view.camera.field_of_view = 90 * TINE_DEGREE;
    const float distances[] = {0.5f, 3, 7, 14, 24};
    for (int32_t i = 0; i < TINE_LENGTH(distances); i++) {
        tine_transform high_up = placed(40, 40, distances[i]);
        high_up.scale = xyz(3, 1, 1 + distances[i] / 4);
        tine_draw_model(set->list, roof, high_up);
    }
    studio_shoot(set);
    assert_int_equal(set->counts.culled, TINE_LENGTH(distances));
    for (int32_t i = 0; i < TINE_LENGTH(distances); i++)
        assert_shows(set, xyz(0, 0, distances[i]), grey(0), 4);
    assert_shows(set, xyz(0, 0, 10), sunlit, 3);
}

STUDIO_TEST(shadow_edges_hold_still_while_the_camera_slides) {
    tine_transform turned = placed(1, 2, 0);
    turned.rotation = tine_quat_from_angles(0, 0.4f, 0);
    tine_draw_model(set->list, light_the_floor(set, 100), turned);
    uint8_t first[32];
    for (int32_t step = 0; step < 4; step++) {
        // By whole pairs of pixels, so that the same points of the floor are sampled.
        set->view.camera.position.z = (float)(step * 22) / STUDIO_METRE;
        studio_shoot(set);
        for (int32_t i = 0; i < TINE_LENGTH(first); i++) {
            uint8_t shown = studio_pixel(set, xyz(((float)i + 0.5f) / STUDIO_METRE - 2, 0, 0.28f))[0];
            first[i] = step == 0 ? shown : first[i];
            assert_near(shown, first[i], 3);
        }
    }
}

STUDIO_TEST(scenery_looks_the_same_and_keeps_its_shadow_until_the_sun_moves) {
    const tine_model *roof = light_the_floor(set, 12);
    tine_draw_model(set->list, roof, placed(1, 2, 0));
    studio_shoot(set);
    uint64_t immediate = set->picture->asset.id;
    tine_scenery *scenery = tine_scenery_create(set->renderer, set->list);
    tine_draw_list_clear(set->list);
    tine_draw_scenery(set->list, scenery);
    for (int32_t frame = 0; frame < 2; frame++) {
        studio_shoot(set);
        assert_int_equal(set->picture->asset.id, immediate);
        assert_int_equal(set->counts.shadow_draw_calls > 0, frame == 0);
    }

    for (int32_t z = -3; z <= 3; z += 6) {
        tine_draw_list_clear(set->list);
        tine_draw_scenery(set->list, scenery);
        tine_draw_model(set->list, roof, placed(1, 2, (float)z));
        studio_shoot(set);
        assert_shows(set, xyz(-1, 0, 0), grey(0), 0);
        assert_shows(set, xyz(-1, 0, (float)z), grey(0), 0);
        assert_shows(set, xyz(-1, 0, (float)-z), sunlit, 1);
    }

    set->look.sun_azimuth = -TINE_PI / 2;
    studio_shoot(set);
    assert_shows(set, xyz(-1, 0, 0), sunlit, 1);
    assert_shows(set, xyz(3, 0, 0), grey(0), 0);
    tine_scenery_destroy(scenery);
}

// A red square of side 1 on a joint. Over a second the joint goes 4 m toward +Z, and a morph target 2 m toward +X.
static const tine_model *rigged_square(studio *set) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", -0.5f, 0, -0.5f, -0.5f, 0, 0.5f, 0.5f, 0, -0.5f, 0.5f, 0, 0.5f);
    GLTF_FLOATS(&file, "VEC3", 2, 0, 0, 2, 0, 0, 2, 0, 0, 2, 0, 0);
    GLTF_NUMBERS(&file, "VEC4", false, uint8_t, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0);
    GLTF_FLOATS(&file, "VEC4", 0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 0, 0);
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 0, 0, 8);
    return studio_keep(
        set, gltf_import(gltf_finish(
                 &file, "rigged.gltf",
                 "'nodes': [{'children': [1, 2]}, {}, {'mesh': 0, 'skin': 0}], 'skins': [{'joints': [0, 1]}],"
                 "'extensionsUsed': ['KHR_materials_unlit'], 'materials': [{'extensions': {'KHR_materials_unlit': {}},"
                 "  'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0, 0, 1]}}],"
                 "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 2, 'WEIGHTS_0': 3}, 'mode': 5,"
                 "  'targets': [{'POSITION': 1}], 'material': 0}]}],"
                 "'animations': [{'samplers': [{'input': 4, 'output': 5}, {'input': 4, 'output': 4}], 'channels': ["
                 "  {'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}, {'sampler': 1, 'target': {'node': 2, "
                 "'path': 'weights'}}]}]")));
}

STUDIO_TEST(instances_of_one_draw_are_skinned_and_morphed_apart_and_so_are_their_shadows) {
    light_the_floor(set, 12);
    tine_instance instance = tine_instance_of(rigged_square(set), placed(0, 2, -2));
    tine_posture posture = {0};
    instance.posture = &posture;
    for (int32_t i = 0; i < 3; i++) {
        tine_posture_blend(&posture, instance.model, &(tine_clip_sample){0, (float)i / 2, 1}, 1);
        tine_draw_instance(set->list, &instance);
    }
    // This one stands out of view, and only its posture brings it in.
    instance.transform.position = xyz(-4, 2, -7);
    tine_draw_instance(set->list, &instance);
    studio_shoot(set);
    for (int32_t i = 0; i < 3; i++) {
        assert_shows(set, xyz((float)i, 2, (float)(2 * i - 2)), rgb(0.5f, 0, 0), 1);
        assert_shows(set, xyz((float)i - 2, 0, (float)(2 * i - 2)), grey(0), 0);
    }
    assert_shows(set, xyz(-2, 2, -3), rgb(0.5f, 0, 0), 1);
    assert_shows(set, xyz(-2, 0, 2), sunlit, 1);
    assert_int_equal(set->counts.draw_calls, 2);

    tine_scenery *frozen = tine_scenery_create(set->renderer, set->list);
    tine_draw_list_clear(set->list);
    tine_draw_scenery(set->list, frozen);
    studio_shoot(set);
    assert_shows(set, xyz(2, 2, 2), rgb(0.5f, 0, 0), 1);
    assert_shows(set, xyz(0, 0, 2), grey(0), 0);
    tine_scenery_destroy(frozen);
    tine_posture_free(&posture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_lies_where_the_sun_puts_it),
        cmocka_unit_test(a_bare_floor_has_no_acne_under_any_sun),
        cmocka_unit_test(casters_out_of_view_and_in_every_cascade_cast),
        cmocka_unit_test(shadow_edges_hold_still_while_the_camera_slides),
        cmocka_unit_test(scenery_looks_the_same_and_keeps_its_shadow_until_the_sun_moves),
        cmocka_unit_test(instances_of_one_draw_are_skinned_and_morphed_apart_and_so_are_their_shadows),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
