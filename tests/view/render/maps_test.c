#include "support/gltf.h"
#include "support/studio.h"

#include "tine/import.h"

#define MATTE "'pbrMetallicRoughness': {'metallicFactor': 0}, "

// The middles of the image's four texels.
static const tine_vec3 texels[] = {{-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}};

static void shoot_square(studio *set, const char *material, float height) {
    gltf_write_square(4);
    const char *path = gltf_write("square.gltf", (gltf_file){.material = material, .image = "map.png"});
    tine_draw_model(set->list, studio_keep(set, tine_import_model(&(tine_importer){0}, path, NULL)),
                    placed(0, height, 0));
    studio_shoot(set);
}

STUDIO_TEST(a_colour_map_is_upright_srgb_and_masks_the_shadow_too) {
    set->look.sun_intensity = 0.5f;
    set->look.sun_elevation = TINE_PI / 4;
    tine_draw_model(set->list, studio_square(set, 12, 1, rgb(0, 0, 1), NULL), placed(0, -4, 0));
    gltf_write_image("map.png", 0xbc0000ff, 0x00bc00ff, 0xffffff40, 0x808080ff);
    shoot_square(set,
                 "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, 'alphaMode': 'MASK',"
                 "'extensions': {'KHR_materials_unlit': {}}",
                 0);
    assert_shows(set, texels[0], rgb(0.503f, 0, 0), 1);
    assert_shows(set, texels[1], rgb(0, 0.503f, 0), 1);
    assert_shows(set, texels[2], rgb(0.004f, 0.004f, 0.358f), 2);
    assert_shows(set, texels[3], grey(0.216f), 1);
    assert_shows(set, xyz(1, -4, -3.4f), grey(0), 0);
    assert_shows(set, xyz(-1, -4, -3.4f), rgb(0.004f, 0.004f, 0.358f), 2);
}

STUDIO_TEST(a_normal_map_leans_right_with_red_and_up_the_image_with_green) {
    set->look.sun_intensity = 0.5f;
    set->look.sun_elevation = TINE_PI / 4;
    gltf_write_image("map.png", 0xda80daff, 0x2680daff, 0x80dadaff, 0x8026daff);
    const float azimuths[] = {90, -90, 180, 0};
    for (int32_t i = 0; i < 4; i++) {
        set->look.sun_azimuth = azimuths[i] * TINE_DEGREE;
        tine_draw_list_clear(set->list);
        shoot_square(set, MATTE "'normalTexture': {'index': 0}", 0);
        assert_shows(set, texels[i], grey(0.506f), 1.5);
        assert_shows(set, texels[i ^ 1], grey(0), 4);
    }
}

STUDIO_TEST(emission_occlusion_and_metal_come_from_their_channels) {
    gltf_write_image("map.png", 0x80ff00ff, 0xffffffff, 0, 0);
    shoot_square(set, "'emissiveFactor': [0.5, 0.5, 0.5], 'emissiveTexture': {'index': 0}", 0);
    assert_shows(set, texels[0], rgb(0.108f, 0.5f, 0), 1);

    set->look.ambient_above = grey(1);
    set->look.ambient_intensity = 0.5f;
    shoot_square(set, MATTE "'occlusionTexture': {'index': 0, 'strength': 0.5}", 0.1f);
    assert_shows(set, texels[0], grey(0.52f * 0.75f), 1);

    set->look.ambient_intensity = 0;
    set->look.sun_intensity = 0.5f;
    shoot_square(set, "'pbrMetallicRoughness': {'metallicRoughnessTexture': {'index': 0}}", 0.2f);
    assert_shows(set, texels[0], grey(0.505f), 1);
    assert_shows(set, texels[1], grey(0.125f), 1);
}

STUDIO_TEST(each_map_has_its_own_coordinates_and_transform) {
    gltf_write_image("map.png", 0xbc0000ff, 0x00bc00ff, 0x0000bcff, 0x000000ff);
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", -2, 0, -2, -2, 0, 2, 2, 0, -2, 2, 0, 2);
    GLTF_FLOATS(&file, "VEC2", 0, 0, 0, 1, 1, 0, 1, 1);
    GLTF_FLOATS(&file, "VEC2", 0, 0, 1, 0, 0, 1, 1, 1);
    const char *path = gltf_finish(
        &file, "sets.gltf",
        "'nodes': [{'mesh': 0}], 'images': [{'uri': 'map.png'}], 'textures': [{'source': 0, 'sampler': 0}],"
        "'samplers': [{'magFilter': 9728}], 'extensionsUsed': ['KHR_materials_unlit', 'KHR_texture_transform'],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2}, 'mode': 5, "
        "'material': 0}]}],"
        "'materials': [{'extensions': {'KHR_materials_unlit': {}}, 'emissiveFactor': [1, 1, 1],"
        "  'emissiveTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'texCoord': 1}}},"
        "  'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': "
        "{'offset': [0.5, 0]}}}}}]");
    tine_draw_model(set->list, studio_keep(set, gltf_import(path)), placed(0, 0, 0));
    studio_shoot(set);
    // The colour map's columns change places, and the emissive one has its rows for columns.
    assert_shows(set, texels[0], rgb(0.503f, 0.503f, 0), 1);
    assert_shows(set, texels[1], rgb(0.503f, 0, 0.503f), 1);
    assert_shows(set, texels[2], rgb(0, 0.503f, 0), 1);
    assert_shows(set, texels[3], rgb(0, 0, 0.503f), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_map_is_upright_srgb_and_masks_the_shadow_too),
        cmocka_unit_test(a_normal_map_leans_right_with_red_and_up_the_image_with_green),
        cmocka_unit_test(emission_occlusion_and_metal_come_from_their_channels),
        cmocka_unit_test(each_map_has_its_own_coordinates_and_transform),
    };
    return studio_run(tests, TINE_LENGTH(tests));
}
