#include "support/test.h"

#include "tine/model.h"

static tine_vec3 within(tine_random *random, float reach) {
    float v[3];
    for (int i = 0; i < 3; i++)
        v[i] = tine_random_between(random, -reach, reach);
    return (tine_vec3){v[0], v[1], v[2]};
}

TEST(a_matrix_moves_points_as_its_transform_does_and_gives_it_back) {
    tine_random random = tine_random_stream(2, 0);
    for (int i = 0; i < 10000; i++) {
        tine_vec3 angles = within(&random, TINE_PI), point = within(&random, 1);
        tine_transform transform = {.rotation =
                                        tine_quat_from_angles(i % 7 ? angles.x : TINE_PI / 2, angles.y, angles.z)};
        transform.position = within(&random, 9);
        transform.scale = within(&random, 3);
        transform.scale.z *= (float)(i % 5 != 0);
        tine_affine affine = tine_affine_from(&transform);
        tine_transform back = tine_affine_to_transform(&affine);
        tine_vec3 expected = tine_transform_point(&transform, point);
        assert_near(tine_vec3_distance(tine_affine_point(&affine, point), expected), 0, 1e-4);
        assert_near(tine_vec3_distance(tine_transform_point(&back, point), expected), 0, 1e-3);

        tine_bounds around = tine_bounds_moved((tine_bounds){{-1, -1, -1}, {1, 1, 1}}, &affine);
        tine_bounds joined = tine_bounds_join(around, (tine_bounds){expected, expected});
        assert_near(tine_vec3_distance(joined.low, around.low) + tine_vec3_distance(joined.high, around.high), 0, 1e-5);
    }
}

TEST(a_box_faces_outward_and_each_material_begins_a_mesh) {
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-1, -2, -3}, {1, 2, 3}}, (tine_color){0.5f, 2, -1, 1});
    tine_material shiny = tine_material_default();
    shiny.roughness = 0.2f;
    tine_mesh_material(&builder, &shiny);
    tine_mesh_triangle(&builder, (tine_vec3){0, 5, 0}, (tine_vec3){0, 5, 1}, (tine_vec3){1, 5, 0}, TINE_WHITE);
    tine_model *model = tine_mesh_finish(&builder);
    assert_int_equal(model->parts.count, 2);
    assert_int_equal(model->indices.count, 39);
    assert_memory_equal(&model->bounds, (&(tine_bounds){{-1, -2, -3}, {1, 5, 3}}), sizeof(tine_bounds));
    assert_near(TINE_SPAN(model, model->materials, tine_material)[1].roughness, 0.2, 1e-6);
    const tine_vertex *vertices = TINE_SPAN(model, model->vertices, tine_vertex);
    assert_memory_equal(vertices[0].color, ((uint16_t[]){32768, 65535, 0, 65535}), sizeof vertices[0].color);
    for (uint32_t i = 0; i < model->vertices.count; i++)
        assert_true(tine_vec3_dot(vertices[i].position, vertices[i].normal) >= 1);
    tine_free(model);

    model = tine_mesh_finish(&builder);
    assert_int_equal(model->parts.count, 0);
    tine_free(model);
}

static void join_a_missing_vertex(void) {
    tine_mesh_join(&(tine_mesh_builder){0}, 0, 1, 2);
}

static void ask_for_a_missing_node(void) {
    tine_model_node_transform(tine_mesh_finish(&(tine_mesh_builder){0}), 1, NULL, 0);
}

TEST(misuse_is_named) {
    assert_panics(join_a_missing_vertex, "only 0 vertices");
    assert_panics(ask_for_a_missing_node, "no node 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_moves_points_as_its_transform_does_and_gives_it_back),
        cmocka_unit_test(a_box_faces_outward_and_each_material_begins_a_mesh),
        cmocka_unit_test(misuse_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
