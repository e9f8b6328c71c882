// Clips, skins and morph targets, from a glTF file to the places of nodes and vertices.
#include "support/gltf.h"

#include <stdio.h>

#include "tine/posture.h"

enum { MOST_NODES = 16 };

// Assimp does not free the keys of an FBX file's morph clips.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void) {
    return "leak:Assimp::FBX::FBXConverter::ProcessMorphAnimDatas";
}

typedef struct placing {
    tine_posture posture;
    tine_affine nodes[MOST_NODES];
} placing;

static void place(placing *out, const tine_model *model, float time) {
    tine_posture_blend(&out->posture, model, &(tine_clip_sample){0, time, 1}, 1);
    tine_posture_place(&out->posture, &TINE_NO_MOVE, NULL, 0, out->nodes);
}

// Where node 0 takes the point 1, 0, 0.
static tine_vec3 tip_at(const tine_model *model, float time) {
    tine_transform node = tine_sample_node(model, 0, time, 0);
    return tine_transform_point(&node, (tine_vec3){1, 0, 0});
}

// Accessor 0 has the times and 1 the values. Node 0 has a triangle with two morph targets: 1 m up, and 1 m toward +Z.
static tine_model *with_one_track(gltf_document *file, const char *path, const char *curve) {
    GLTF_FLOATS(file, "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    GLTF_FLOATS(file, "VEC3", 0, 1, 0, 0, 1, 0, 0, 1, 0);
    GLTF_FLOATS(file, "VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1);
    char members[1024];
    snprintf(members, sizeof members,
             "'nodes': [{'mesh': 0, 'weights': [0.25, 0.5]}], 'meshes': [{'weights': [1, 1], 'primitives': [{"
             "  'attributes': {'POSITION': 2}, 'targets': [{'POSITION': 3}, {'POSITION': 4}]}]}],"
             "'animations': [{'samplers': [{'input': 0, 'output': 1, 'interpolation': '%s'}],"
             "  'channels': [{'sampler': 0, 'target': {'node': 0, 'path': '%s'}}]}]",
             curve, path);
    return gltf_import(gltf_finish(file, "track.gltf", members));
}

TEST(a_step_holds_until_its_next_key_and_both_ends_hold) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0.5f, 1, 2);
    GLTF_FLOATS(&file, "VEC3", 0, 1, 0, 0, 2, 0, 0, 3, 0);
    tine_model *model = with_one_track(&file, "translation", "STEP");
    const float times[] = {-1, 0.5f, 0.9999f, 1, 1.9999f, 2, 7}, heights[] = {1, 1, 1, 2, 2, 3, 3};
    for (int32_t i = 0; i < TINE_LENGTH(times); i++)
        assert_at(tip_at(model, times[i]), 1, heights[i], 0);
    assert_near(TINE_SPAN(model, model->clips, tine_clip)->first_key, 0.5, 0);
    assert_near(TINE_SPAN(model, model->clips, tine_clip)->duration, 2, 0);
    tine_free(model);
}

TEST(a_linear_turn_is_even_and_goes_the_short_way) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    GLTF_FLOATS(&file, "VEC4", 0, 0, 0, 1, 0, 0, -0.98480775f, -0.17364818f); // 160 degrees about Z, negated
    tine_model *model = with_one_track(&file, "rotation", "LINEAR");
    for (int32_t i = 0; i <= 100; i++) {
        tine_vec3 tip = tip_at(model, (float)i / 100);
        assert_near(atan2f(tip.y, tip.x), 1.6 * i * TINE_DEGREE, 0.001);
        assert_near(tine_vec3_length(tip), 1, 1e-5);
    }
    tine_free(model);
}

TEST(a_cubic_follows_its_slopes_over_any_span) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 1, 3);
    GLTF_FLOATS(&file, "VEC3", 9, 9, 9, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 9, 9, 9); // y is the time cubed
    tine_model *model = with_one_track(&file, "translation", "CUBICSPLINE");
    for (int32_t i = 100; i <= 300; i++)
        assert_near(tip_at(model, (float)i / 100).y, i * i * i / 1e6, 27 * 0.00025);
    tine_free(model);
}

TEST(morph_weights_rest_as_the_node_says_and_may_curve_below_zero) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    GLTF_FLOATS(&file, "SCALAR", 0, 0, 0, 0, 0, -4, 0, 4, 1, 0, 0, 0);
    tine_model *model = with_one_track(&file, "weights", "CUBICSPLINE");
    assert_at(model->bounds.low, 0, 0.25f, 0.5f);
    placing posed = {0};
    place(&posed, model, 0.25f);
    // 3 t^2 - 2 t^3, and 4 t^2 - 4 t.
    assert_at(tine_model_bounds(model, posed.nodes, tine_posture_weights(&posed.posture)).low, 0, 0.15625f, -0.75f);
    tine_posture_free(&posed.posture);
    tine_free(model);
}

TEST(a_skin_follows_joints_of_one_name_and_not_its_own_node) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 0, 2, 0, 0, 2, 0);
    GLTF_NUMBERS(&file, "VEC4", false, uint8_t, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0);
    GLTF_NUMBERS(&file, "VEC4", true, uint8_t, 255, 0, 0, 0, 255, 0, 0, 0, 51, 204, 0, 0);
    GLTF_FLOATS(&file, "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,
                -1, 0, 1);
    GLTF_FLOATS(&file, "SCALAR", 0);
    GLTF_NUMBERS(&file, "VEC4", true, uint16_t, 0, 0, 46340, 46340);
    tine_model *model = gltf_import(
        gltf_finish(&file, "arm.gltf",
                    "'nodes': [{'name': 'bone', 'children': [1, 2, 3]}, {'name': 'bone', 'translation': [0, 1, 0]},"
                    "  {'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]}, {'mesh': 0, 'translation': [0, 0, 5]}],"
                    "'skins': [{'joints': [0, 1], 'inverseBindMatrices': 3}],"
                    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]}],"
                    "'animations': [{'samplers': [{'input': 4, 'output': 5}], 'channels': [{'sampler': 0, 'target': "
                    "{'node': 1, 'path': 'rotation'}}]}]"));
    placing posed = {0};
    place(&posed, model, 0);
    const tine_part *parts = TINE_SPAN(model, model->parts, tine_part);
    const tine_vec3 expected[2][3] = {{{0, 0, 0}, {-1, 1, 0}, {-0.8f, 1.2f, 0}}, {{0, 0, 5}, {0, 2, 5}, {0, 2, 5}}};
    for (uint32_t i = 0; i < 6; i++) {
        const tine_part *part = &parts[i / 3];
        uint32_t vertex =
            TINE_SPAN(model, model->indices,
                      uint32_t)[TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh].first_index + i % 3];
        assert_near(
            tine_vec3_distance(tine_model_point(model, part, vertex, posed.nodes, NULL), expected[i / 3][i % 3]), 0,
            1e-4);
    }
    tine_posture_free(&posed.posture);
    tine_free(model);
}

TEST(a_turned_node_keeps_the_axis_that_it_mirrors) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0);
    GLTF_FLOATS(&file, "VEC4", 0, 0, 0, 1);
    tine_model *model = gltf_import(
        gltf_finish(&file, "mirror.gltf",
                    "'nodes': [{'scale': [1, 1, -1]}], 'animations': [{'samplers': [{'input': 0, 'output': 1}],"
                    "  'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}]}]"));
    assert_at(tip_at(model, 0), 1, 0, 0);
    tine_free(model);
}

TEST(blenders_gltf_and_fbx_both_bend_and_grow) {
    const char *const paths[] = {TEST_SOURCE_FOLDER "/tests/fixtures/lamppost.glb",
                                 TEST_SOURCE_FOLDER "/tests/fixtures/lamppost.fbx"};
    for (int32_t i = 0; i < TINE_LENGTH(paths); i++) {
        tine_model *model = gltf_import(paths[i]);
        assert_at(model->bounds.high, 0.1f, 2, 0.1f);
        placing posed = {0};
        place(&posed, model, 1);
        // The top has grown to 2 m from the joint, and points toward +Z.
        assert_at(tine_model_bounds(model, posed.nodes, tine_posture_weights(&posed.posture)).high, 0.1f, 1.1f, 2);
        tine_posture_free(&posed.posture);
        tine_free(model);
    }
}

// A chain of links 1 m long, of which a random some turn about Z: evenly in clip 0, and not at all in clip 1.
static tine_model *random_chain(tine_random *random, int32_t links, float *turns) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    tine_buffer nodes = {0}, samplers = {0}, channels = {0};
    tine_buffer_print(&nodes, "'nodes': [");
    for (int32_t i = 0; i < links; i++) {
        tine_buffer_print(&nodes, "{'translation': [1, 0, 0], 'children': [%d]}, ", i + 1);
        turns[i] = i == 0 || tine_random_below(random, 3) ? tine_random_between(random, -2, 2) : 0;
        if (turns[i] == 0)
            continue;
        tine_buffer_print(&samplers, "%s{'input': 0, 'output': %d}", i ? ", " : "", file.count);
        tine_buffer_print(&channels, "%s{'sampler': %d, 'target': {'node': %d, 'path': 'rotation'}}", i ? ", " : "",
                          file.count - 1, i);
        GLTF_FLOATS(&file, "VEC4", 0, 0, 0, 1, 0, 0, sinf(turns[i] / 2), cosf(turns[i] / 2));
    }
    tine_buffer_print(&nodes, "{'translation': [1, 0, 0]}], 'animations': [{'samplers': [%s], 'channels': [%s]}, {}]",
                      samplers.bytes, channels.bytes);
    tine_model *model = gltf_import(gltf_finish(&file, "chain.gltf", (const char *)nodes.bytes));
    tine_buffer_free(&nodes);
    tine_buffer_free(&samplers);
    tine_buffer_free(&channels);
    return model;
}

TEST(any_chain_blended_with_rest_bends_by_that_share_of_its_angles) {
    placing posed = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        tine_random random = tine_random_stream(seed, 0);
        int32_t links = 1 + tine_random_below(&random, MOST_NODES - 1);
        float turns[MOST_NODES] = {0}, time = tine_random_between(&random, 0, 1), angle = 0;
        float share = tine_random_between(&random, 0, 1);
        tine_model *model = random_chain(&random, links, turns);
        const tine_clip_sample samples[] = {{0, time, share}, {1, 0, 3 * (1 - share)}, {0, 1, 0}, {0, time, 2 * share}};
        tine_posture_blend(&posed.posture, model, samples, TINE_LENGTH(samples));
        tine_posture_place(&posed.posture, &TINE_NO_MOVE, NULL, 0, posed.nodes);
        tine_vec3 expected = {0};
        for (int32_t i = 0; i <= links; i++) {
            expected = tine_vec3_add(expected, (tine_vec3){cosf(angle), sinf(angle), 0});
            angle += turns[i] * time * share;
            // Half a milliradian at each joint, times the links beyond it.
            double allowed = 1e-5 + 0.0005 * i * (i + 1) / 2;
            tine_affine alone = tine_posture_node(&posed.posture, i);
            assert_near(tine_vec3_distance(tine_affine_point(&posed.nodes[i], (tine_vec3){0}), expected), 0, allowed);
            assert_near(tine_vec3_distance(tine_affine_point(&alone, (tine_vec3){0}), expected), 0, allowed);
        }
        tine_free(model);
    }
    tine_posture_free(&posed.posture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_holds_until_its_next_key_and_both_ends_hold),
        cmocka_unit_test(a_linear_turn_is_even_and_goes_the_short_way),
        cmocka_unit_test(a_cubic_follows_its_slopes_over_any_span),
        cmocka_unit_test(morph_weights_rest_as_the_node_says_and_may_curve_below_zero),
        cmocka_unit_test(a_skin_follows_joints_of_one_name_and_not_its_own_node),
        cmocka_unit_test(a_turned_node_keeps_the_axis_that_it_mirrors),
        cmocka_unit_test(blenders_gltf_and_fbx_both_bend_and_grow),
        cmocka_unit_test(any_chain_blended_with_rest_bends_by_that_share_of_its_angles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
