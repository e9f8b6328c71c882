#include "support/puppet.h"

#include "tine/import.h"

static const char nodes[] =
    "'nodes': [{'name': 'root', 'children': [1]}, {'name': 'hips', 'translation': [0, 1, 0], 'children': [2, 6, 9]},"
    "{'name': 'spine', 'translation': [0, 0.2, 0], 'children': [3]},"
    "{'name': 'chest', 'translation': [0, 0.3, 0], 'children': [4]},"
    "{'name': 'elbow', 'translation': [0, 0, 0.2], 'children': [5]}, {'name': 'hand', 'translation': [0, 0, 0.3]},"
    "{'name': 'thigh_l', 'translation': [0.1, 0, 0], 'children': [7]},"
    "{'name': 'shin_l', 'translation': [0, -0.45, 0], 'children': [8]}, {'name': 'foot_l', 'translation': [0, -0.45, "
    "0]},"
    "{'name': 'thigh_r', 'translation': [-0.1, 0, 0], 'children': [10]},"
    "{'name': 'shin_r', 'translation': [0, -0.45, 0], 'children': [11]}, {'name': 'foot_r', 'translation': [0, -0.45, "
    "0]}]";

// Each moves one node and yaws one, from the first value to the second.
static const struct clip {
    const char *name;
    float seconds;
    int32_t moved;
    tine_vec3 places[2];
    int32_t yawed;
    float degrees[2];
} clips[] = {
    {"Still", 2, 1, {{0, 1, 0}, {0, 1, 0}}, 0, {0, 0}},        {"Walk", 1, 1, {{0, 1, 0}, {1, 1, 0}}, 0, {0, 0}},
    {"Run", 0.5f, 1, {{0, 1, 1}, {1, 1, 1}}, 0, {0, 0}},       {"Tall", 1, 1, {{0, 2, 0}, {1, 2, 0}}, 0, {0, 0}},
    {"Stride", 0.7f, 0, {{0, 0, 0}, {0, 0, 1.4f}}, 0, {0, 0}}, {"Curve", 1, 0, {{0, 0, 0}, {0, 0, 1}}, 0, {0, 90}},
    {"Twist", 1, 1, {{0, 5, 0}, {0, 5, 0}}, 3, {0, 90}},       {"Aside", 1, 1, {{0, 1, 0}, {0, 1, 0}}, 3, {30, 30}},
};

static void write_model(void) {
    gltf_document file = {0};
    tine_buffer text = {0};
    tine_buffer_print(&text, "%s, 'animations': [", nodes);
    for (int32_t i = 0; i < TINE_LENGTH(clips); i++) {
        const struct clip *clip = &clips[i];
        tine_quat turns[2] = {tine_quat_from_angles(0, clip->degrees[0] * TINE_DEGREE, 0),
                              tine_quat_from_angles(0, clip->degrees[1] * TINE_DEGREE, 0)};
        GLTF_FLOATS(&file, "SCALAR", 0, clip->seconds);
        gltf_add(&file, "VEC3", false, sizeof(float), clip->places, sizeof clip->places);
        gltf_add(&file, "VEC4", false, sizeof(float), turns, sizeof turns);
        tine_buffer_print(&text,
                          "%s{'name': '%s', 'samplers': [{'input': %d, 'output': %d}, {'input': %d, 'output': %d}], "
                          "'channels': [{'sampler': 0, 'target': {'node': %d, 'path': 'translation'}}, "
                          "{'sampler': 1, 'target': {'node': %d, 'path': 'rotation'}}]}",
                          i > 0 ? "," : "", clip->name, 3 * i, 3 * i + 1, 3 * i, 3 * i + 2, clip->moved, clip->yawed);
    }
    tine_buffer_print(&text, "]");
    gltf_finish(&file, "puppet.gltf", (const char *)text.bytes);
    tine_buffer_free(&text);
}

tine_data *puppet_data(const tine_rules *rules, const char *animation, tine_error *error) {
    write_model();
    tine_buffer text = {0};
    tine_buffer_print(&text,
                      "prefabs: {puppet: {transform: {}, animator: {animation: puppet}}}\n"
                      "animations: {puppet: {model: puppet.gltf, %s}}\n",
                      animation);
    test_write("puppet.yaml", (const char *)text.bytes);
    tine_buffer_free(&text);
    const char *const *folder = TINE_CHOICES(test_path("."));
    return tine_import_data(&(tine_data_source){.types = rules->types, .folders = folder, .asset_folders = folder},
                            error);
}

puppet puppet_open(const tine_rules *rules, const char *animation) {
    tine_error error = {0};
    puppet it = {.data = puppet_data(rules, animation, &error)};
    assert_string_equal(error.message, "");
    it.world = tine_world_create(&(tine_world_def){.rules = rules, .data = it.data, .seed = 1});
    it.entity = tine_spawn_prefab(it.world, tine_data_find(it.data, &tine_prefab_type, "puppet"));
    return it;
}

void puppet_close(puppet *it) {
    tine_world_destroy(it->world);
    tine_data_destroy(it->data);
}

void puppet_run(puppet *it, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        tine_world_tick(it->world, NULL);
}

tine_transform puppet_node(const puppet *it, const char *name) {
    const tine_animation *animation =
        TINE_DEF(it->data, tine_animation, tine_data_at(it->data, &tine_animation_type, 0));
    int32_t node = tine_model_find_node(tine_data_model(it->data, animation->model), name);
    require(node >= 0);
    return tine_animator_node(it->world, it->entity, node);
}

tine_transform *puppet_place(const puppet *it) {
    tine_transform *place = TINE_GET(it->world, it->entity, tine_transform);
    require(place);
    return place;
}
