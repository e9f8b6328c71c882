#include "support/gltf.h"

#include <stdio.h>

#include "tine/import.h"
#include "tine/model.h"

static tine_model *imported(gltf_file file) {
    gltf_write_square(2);
    tine_error error = {0};
    tine_model *model = tine_import_model(&(tine_importer){0}, gltf_write("model.gltf", file), &error);
    assert_string_equal(error.message, "");
    require(model);
    return model;
}

static void assert_at(tine_vec3 point, float x, float y, float z) {
    assert_near(tine_vec3_distance(point, (tine_vec3){x, y, z}), 0, 1e-5);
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
    assert_at((tine_vec3){material->metallic, material->roughness, material->alpha_cutoff}, 0.6f, 0.7f, 0.3f);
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
        cmocka_unit_test(images_have_a_size_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
