#include "support/gltf.h"

#include <stdio.h>

#include "tine/import.h"
#include "tine/rig.h"

static tine_model *imported(gltf_file file) {
    gltf_write_square(2);
    return gltf_import(gltf_write("model.gltf", file));
}

static void assert_refused(const char *path, const char *cause) {
    tine_error error = {0};
    assert_null(tine_import_model(&(tine_importer){0}, path, &error));
    assert_contains(error.message, path);
    assert_contains(error.message, cause);
}

TEST(nodes_keep_their_names_mirrors_and_places_and_can_be_posed) {
    tine_model *model = imported(
        (gltf_file){.nodes = "{'name': 'base', 'translation': [0, 1, 0], 'scale': [2, 2, -2], 'children': [1]},"
                             "{'name': 'head', 'translation': [1, 0, 0], 'mesh': 0, 'children': [2]},"
                             "{'name': 'muzzle', 'translation': [0, 0, 3], 'mesh': 0}"});
    assert_int_equal(model->meshes.count, 1);
    assert_int_equal(model->parts.count, 2);
    assert_at(model->bounds.low, 0, 1, -8);
    assert_at(model->bounds.high, 4, 1, 2);
    assert_int_equal(tine_model_find_node(model, "tail"), -1);

    int32_t muzzle = tine_model_find_node(model, "muzzle");
    tine_transform rest = tine_model_node_transform(model, muzzle, NULL, 0);
    assert_at(tine_transform_point(&rest, (tine_vec3){1, 1, 1}), 4, 3, -8);
    tine_node_pose turn = {tine_model_find_node(model, "head"),
                           {{0, 0, 0}, tine_quat_from_angles(0, TINE_PI / 2, 0), {1, 1, 1}}};
    assert_at(tine_model_node_transform(model, muzzle, &turn, 1).position, 8, 1, 0);
    tine_free(model);
}

TEST(vertices_and_material_factors_arrive) {
    tine_model *model = imported((gltf_file){
        .material = "'pbrMetallicRoughness': {'baseColorFactor': [0.1, 0.2, 0.3, 0.4], 'metallicFactor': 0.6,"
                    "'roughnessFactor': 0.7}, 'emissiveFactor': [1, 0.5, 0], 'alphaMode': 'MASK', 'alphaCutoff': 0.3,"
                    "'doubleSided': true, 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}",
        .colored = true});
    const tine_material *material = TINE_SPAN(model, model->materials, tine_material);
    assert_memory_equal(&material->base_color, (&(tine_color){0.1f, 0.2f, 0.3f, 0.4f}), sizeof(tine_color));
    assert_at(((tine_vec3){material->metallic, material->roughness, material->alpha_cutoff}), 0.6f, 0.7f, 0.3f);
    assert_at(material->emissive, 4, 2, 0);
    assert_int_equal(material->alpha_mode, TINE_ALPHA_MASK);
    assert_true(material->double_sided);
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        const tine_vertex *vertex = &TINE_SPAN(model, model->vertices, tine_vertex)[i];
        assert_at(vertex->position, vertex->uv.x * 2 - 1, 0, vertex->uv.y * 2 - 1);
        assert_at(vertex->normal, 0, 1, 0);
        assert_memory_equal(vertex->color, ((uint16_t[]){65535, 32768, 16384, 65535}), sizeof vertex->color);
    }
    tine_free(model);
}

TEST(textures_come_from_files_or_the_model_and_are_shared) {
    gltf_write_image("maps/a b.png", 0x01020304, 0, 0, 0);
    const char *const sources[] = {
        "maps/a%20b.png",
        "data:image/"
        "png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGNgZGJmAQAAGQAL51pGpAAAAABJRU5ErkJggg=="};
    for (int32_t i = 0; i < TINE_LENGTH(sources); i++) {
        tine_model *model = imported((gltf_file){
            .material = "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, 'emissiveTexture': {'index': 0},"
                        "'normalTexture': {'index': 0, 'scale': 0.5}",
            .image = sources[i]});
        const tine_material *material = TINE_SPAN(model, model->materials, tine_material);
        assert_memory_equal(material->maps, ((int32_t[]){0, -1, 1, 0, -1}), sizeof material->maps);
        assert_near(material->normal_scale, 0.5, 0);
        const tine_texture *textures = TINE_SPAN(model, model->textures, tine_texture);
        assert_true(textures[0].srgb && !textures[1].srgb && textures[0].nearest);
        assert_true(textures[0].wrap_u == TINE_WRAP_CLAMP && textures[0].wrap_v == TINE_WRAP_MIRROR);
        assert_memory_equal(TINE_SPAN(model, textures[1].pixels, uint8_t), "\1\2\3\4", 4);
        tine_free(model);
    }
}

TEST(errors_name_the_file_and_the_cause) {
    gltf_write_square(2);
    assert_refused(test_path("absent.glb"), "No such file");
    assert_refused(test_write("empty.glb", ""), "cannot read the model");
    assert_refused(test_write("broken.gltf", "{\"asset\": "), "cannot read the model");
    gltf_file textured = {.material = "'emissiveTexture': {'index': 0}", .image = "lost.png"};
    assert_refused(gltf_write("a.gltf", textured), "lost.png");
    test_write("lost.png", "not a picture");
    assert_refused(gltf_write("a.gltf", textured), "texture 'lost.png': cannot decode");
    assert_refused(gltf_write("a.gltf", (gltf_file){.nodes = "{'extensions': {'EXT_mesh_gpu_instancing': {}}}"}),
                   "EXT_mesh_gpu_instancing");
    gltf_write_square(NAN);
    assert_refused(gltf_write("a.gltf", (gltf_file){0}), "not a number");
    remove(test_path("square.bin"));
    assert_refused(test_path("a.gltf"), "square.bin");
}

TEST(whole_numbers_in_attributes_are_read_as_the_shares_that_they_stand_for) {
    gltf_document file = {0};
    GLTF_NUMBERS(&file, "VEC3", false, uint16_t, 0, 0, 0, 300, 0, 0, 0, 7, 0);
    GLTF_NUMBERS(&file, "VEC2", true, uint16_t, 0, 0, 65535, 13107, 0, 0);
    GLTF_NUMBERS(&file, "VEC3", true, uint8_t, 0, 0, 0, 255, 51, 0, 0, 0, 0);
    tine_model *model = gltf_import(
        gltf_finish(&file, "whole.gltf",
                    "'extensionsUsed': ['KHR_mesh_quantization'], 'extensionsRequired': ['KHR_mesh_quantization'], "
                    "'nodes': [{'mesh': 0}],"
                    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'COLOR_0': 2}}]}]"));
    const tine_vertex *second =
        &TINE_SPAN(model, model->vertices, tine_vertex)[TINE_SPAN(model, model->indices, uint32_t)[1]];
    assert_at(model->bounds.high, 300, 7, 0);
    assert_near(second->uv.x, 1, 1e-6);
    assert_near(second->uv.y, 0.2, 1e-6);
    assert_memory_equal(second->color, ((uint16_t[]){65535, 13107, 0, 65535}), sizeof second->color);
    tine_free(model);
}

TEST(faces_without_normals_are_flat_even_where_they_share_vertices) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    GLTF_NUMBERS(&file, "SCALAR", false, uint8_t, 0, 1, 2, 0, 3, 1);
    tine_model *model = gltf_import(gltf_finish(
        &file, "fold.gltf",
        "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}]"));
    for (int32_t i = 0; i < 6; i++)
        assert_at(TINE_SPAN(model, model->vertices, tine_vertex)[TINE_SPAN(model, model->indices, uint32_t)[i]].normal,
                  0, i >= 3, i < 3);
    tine_free(model);
}

TEST(a_texture_transform_scales_then_turns_then_shifts) {
    gltf_write_image("map.png", 1, 2, 3, 4);
    tine_model *model =
        imported((gltf_file){.material = "'emissiveTexture': {'index': 0, 'extensions': {'KHR_texture_transform':"
                                         "{'offset': [0.1, 0.2], 'rotation': 0.6435011, 'scale': [2, 3]}}}",
                             .image = "map.png"});
    // The sine is 0.6 and the cosine 0.8.
    const float expected[2][3] = {{1.6f, 1.8f, 0.1f}, {-1.2f, 2.4f, 0.2f}};
    for (int32_t i = 0; i < 6; i++)
        assert_near(TINE_SPAN(model, model->materials, tine_material)->map_spaces[TINE_MAP_EMISSIVE].rows[i / 3][i % 3],
                    expected[i / 3][i % 3], 1e-5);
    tine_free(model);
}

TEST(nodes_that_share_a_light_each_have_it_and_properties_become_text) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0);
    tine_model *model = gltf_import(gltf_finish(
        &file, "lit.gltf",
        "'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'spot', 'intensity': 40, 'color': [1, 0.5, 0],"
        "  'range': 6, 'spot': {'outerConeAngle': 0.5}}]}},"
        "'nodes': [{'children': [1], 'extensions': {'KHR_lights_punctual': {'light': 0}}},"
        "  {'extensions': {'KHR_lights_punctual': {'light': 0}},"
        "   'extras': {'door': {'locked': true, 'swing': [1, -2.5, 3]}, 'note': 'a b', 'count': -4}}]"));
    assert_int_equal(model->lamps.count, 2);
    const tine_model_light expected = {1, TINE_LIGHT_SPOT, {1, 0.5f, 0, 1}, 40, 6, 0, 0.5f};
    assert_memory_equal(TINE_SPAN(model, model->lamps, tine_model_light) + 1, &expected, sizeof expected);
    assert_null(tine_model_property(model, 0, "note"));
    assert_string_equal(tine_model_property(model, 1, "note"), "a b");
    assert_string_equal(tine_model_property(model, 1, "count"), "-4");
    assert_string_equal(tine_model_property(model, 1, "door.locked"), "true");
    assert_string_equal(tine_model_property(model, 1, "door.swing"), "[1, -2.5, 3]");
    tine_free(model);
}

TEST(damaged_clips_and_unknown_required_extensions_are_refused) {
    static const char *const cases[][2] = {
        {"'input': 1, 'output': 2", "times are out of order"},
        {"'input': 0, 'output': 2, 'interpolation': 'CUBICSPLINE'", "more or fewer values"},
        {"'input': 0, 'output': 3", "not a number"},
        {"'input': 0, 'output': 9", "accessor 9"},
        {"'input': 0, 'output': 2}]}], 'extensionsRequired': ['EXT_meshopt_compression'], 'extras': [{'a': [{",
         "EXT_meshopt_compression is not supported"}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        gltf_document file = {0};
        GLTF_FLOATS(&file, "SCALAR", 0, 1);
        GLTF_FLOATS(&file, "SCALAR", 1, 0);
        GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 1, 1, 1);
        GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 1, NAN, 1);
        char members[512];
        snprintf(members, sizeof members,
                 "'nodes': [{}], 'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'scale'}}], "
                 "'samplers': [{%s}]}]",
                 cases[i][0]);
        assert_refused(gltf_finish(&file, "damaged.gltf", members), cases[i][1]);
    }
    test_write("square.bin", "short");
    assert_refused(gltf_write("a.gltf", (gltf_file){0}), "cut short");
}

TEST(older_glossy_materials_and_glass_get_the_nearest_look) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    tine_model *model = gltf_import(gltf_finish(&file, "finishes.gltf",
                                                "'extensionsUsed': ['KHR_materials_pbrSpecularGlossiness', "
                                                "'KHR_materials_transmission'], 'nodes': [{'mesh': 0}],"
                                                "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, "
                                                "'material': 0}, {'attributes': {'POSITION': 0}, 'material': 1}]}],"
                                                "'materials': [{'extensions': {'KHR_materials_pbrSpecularGlossiness': "
                                                "{'diffuseFactor': [0.5, 1, 1, 1], 'glossinessFactor': 0.75}}},"
                                                "  {'pbrMetallicRoughness': {'metallicFactor': 0}, 'extensions': "
                                                "{'KHR_materials_transmission': {'transmissionFactor': 1}}}]"));
    const tine_material *glossy = TINE_SPAN(model, model->materials, tine_material), *glass = glossy + 1;
    assert_true(glossy->base_color.r == 0.5f && glossy->metallic == 0 && glossy->roughness == 0.25f);
    assert_int_equal(glass->alpha_mode, TINE_ALPHA_BLEND);
    assert_near(glass->base_color.a, 0.2, 1e-6);
    tine_free(model);
}

TEST(a_mesh_whose_arrays_disagree_is_refused_rather_than_drawn_in_part) {
    static const char *const cases[][2] = {{"{'POSITION': 0}, 'indices': 1", "an index beyond its 3 vertices"},
                                           {"{'POSITION': 0, 'NORMAL': 2}", "3 positions but 1 of NORMAL"}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        gltf_document file = {0};
        GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
        GLTF_NUMBERS(&file, "SCALAR", false, uint8_t, 0, 1, 2, 0, 2, 3);
        GLTF_FLOATS(&file, "VEC3", 0, 0, 1);
        char members[256];
        snprintf(members, sizeof members, "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': %s}]}]",
                 cases[i][0]);
        assert_refused(gltf_finish(&file, "uneven.gltf", members), cases[i][1]);
    }
}

TEST(images_have_a_size_limit) {
    tine_error error = {0};
    assert_null(tine_import_image(&(tine_importer){0}, test_write("wide.ppm", "P6 9000 1 255 x"), &error));
    assert_contains(error.message, "wide.ppm: the image is 9000 by 1 pixels; the limit is 8192");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_keep_their_names_mirrors_and_places_and_can_be_posed),
        cmocka_unit_test(vertices_and_material_factors_arrive),
        cmocka_unit_test(textures_come_from_files_or_the_model_and_are_shared),
        cmocka_unit_test(errors_name_the_file_and_the_cause),
        cmocka_unit_test(whole_numbers_in_attributes_are_read_as_the_shares_that_they_stand_for),
        cmocka_unit_test(faces_without_normals_are_flat_even_where_they_share_vertices),
        cmocka_unit_test(a_texture_transform_scales_then_turns_then_shifts),
        cmocka_unit_test(nodes_that_share_a_light_each_have_it_and_properties_become_text),
        cmocka_unit_test(damaged_clips_and_unknown_required_extensions_are_refused),
        cmocka_unit_test(older_glossy_materials_and_glass_get_the_nearest_look),
        cmocka_unit_test(a_mesh_whose_arrays_disagree_is_refused_rather_than_drawn_in_part),
        cmocka_unit_test(images_have_a_size_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
