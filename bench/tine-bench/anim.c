// The workload `anim`. Its character is written as a glTF file and YAML, and imported as a game's would be.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <tine/figure.h>
#include <tine/file.h>
#include <tine/import.h>

#include "bench.h"

enum { BONES = 24, HAND = 10, KEYS_A_SECOND = 30, WARM_UP = 120, TIMED = 600, STAGGER = 60 };

static const int32_t parents[BONES] = {-1, 0,  1,  2,  3, 4,  3,  6,  7, 8,  9,  3,
                                       11, 12, 13, 14, 0, 16, 17, 18, 0, 20, 21, 22};
static const double bone_length = 0.2;

typedef struct gait {
    const char *name;
    double period, amplitude;
} gait;

static const gait gaits[2] = {{"walk", 1, 0.3}, {"run", 0.6, 0.6}};

static const char yaml[] = "prefabs: {walker: {animator: {animation: walker}}}\n"
                           "animations:\n"
                           "  walker:\n"
                           "    model: walker.gltf\n"
                           "    parameters: {name: run}\n"
                           "    states:\n"
                           "      name: move\n"
                           "      by: run\n"
                           "      blend: [{clip: walk, at: 0, in_phase: false}, {clip: run, at: 1, in_phase: false}]\n";

static double wave(const gait *of, double time, int32_t bone) {
    return sin(2 * M_PI * time / of->period + bone);
}

typedef struct document {
    tine_buffer numbers, accessors, text;
    int32_t accessor_count;
} document;

// Returns the index of an accessor for the `count` items that are about to be added.
static int32_t begin_accessor(document *file, const char *type, int32_t count) {
    tine_buffer_print(&file->accessors,
                      "%s{'bufferView': 0, 'byteOffset': %zu, 'componentType': 5126, 'count': %d, 'type': '%s'}",
                      file->accessor_count > 0 ? "," : "", file->numbers.size, count, type);
    return file->accessor_count++;
}

static void add_clip(document *file, const gait *of) {
    int32_t keys = (int32_t)lround(of->period * KEYS_A_SECOND) + 1, times = begin_accessor(file, "SCALAR", keys);
    for (int32_t key = 0; key < keys; key++)
        *TINE_PUSH(&file->numbers, float) = (float)key / KEYS_A_SECOND;
    tine_buffer_print(&file->text, "{'name': '%s', 'samplers': [", of->name);
    for (int32_t bone = 0; bone < BONES; bone++) {
        tine_buffer_print(&file->text, "{'input': %d, 'output': %d},", times, begin_accessor(file, "VEC4", keys));
        for (int32_t key = 0; key < keys; key++) {
            double angle = of->amplitude * wave(of, (double)key / KEYS_A_SECOND, bone);
            *TINE_PUSH(&file->numbers, tine_quat) = tine_quat_about((tine_vec3){1, 0, 0}, (float)angle);
        }
    }
    tine_buffer_print(&file->text, "{'input': %d, 'output': %d}], 'channels': [", times,
                      begin_accessor(file, "VEC3", keys));
    for (int32_t key = 0; key < keys; key++)
        TINE_PUSH(&file->numbers, tine_vec3)->y = (float)(1 + 0.05 * wave(of, (double)key / KEYS_A_SECOND, 0));
    for (int32_t bone = 0; bone < BONES; bone++)
        tine_buffer_print(&file->text, "{'sampler': %d, 'target': {'node': %d, 'path': 'rotation'}},", bone, bone);
    tine_buffer_print(&file->text, "{'sampler': %d, 'target': {'node': 0, 'path': 'translation'}}]}", BONES);
}

static void add_bone(document *file, int32_t bone) {
    tine_buffer_print(&file->text, "%s{'name': 'b%d', 'translation': [0, %g, 0]", bone > 0 ? "," : "", bone,
                      bone_length);
    int32_t children = 0;
    for (int32_t child = 0; child < BONES; child++)
        if (parents[child] == bone)
            tine_buffer_print(&file->text, "%s%d", children++ > 0 ? "," : ", 'children': [", child);
    tine_buffer_print(&file->text, children > 0 ? "]}" : "}");
}

static void describe_walker(document *file) {
    tine_buffer_print(&file->text, "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [");
    for (int32_t bone = 0; bone < BONES; bone++)
        add_bone(file, bone);
    for (int32_t i = 0; i < TINE_LENGTH(gaits); i++) {
        tine_buffer_print(&file->text, i > 0 ? "," : "], 'animations': [");
        add_clip(file, &gaits[i]);
    }
    tine_buffer_print(&file->text,
                      "], 'buffers': [{'uri': 'walker.bin', 'byteLength': %zu}], "
                      "'bufferViews': [{'buffer': 0, 'byteLength': %zu}], 'accessors': [%s]}",
                      file->numbers.size, file->numbers.size, (const char *)file->accessors.bytes);
    for (char *quote = (char *)file->text.bytes; (quote = strchr(quote, '\''));)
        *quote = '"';
}

static tine_data *import_walker(const tine_type *const *types) {
    document file = {0};
    describe_walker(&file);
    char folder[TINE_MAX_PATH], paths[3][2 * TINE_MAX_PATH];
    tine_error error = {0};
    bench_make_folder(folder, &error);
    const struct {
        const char *name;
        const void *bytes;
        size_t size;
    } files[] = {{"walker.gltf", file.text.bytes, file.text.size},
                 {"walker.bin", file.numbers.bytes, file.numbers.size},
                 {"walker.yaml", yaml, sizeof yaml - 1}};
    for (int32_t i = 0; i < TINE_LENGTH(files); i++) {
        snprintf(paths[i], sizeof paths[i], "%s/%s", folder, files[i].name);
        tine_file_write(paths[i], files[i].bytes, files[i].size, &error);
    }
    const char *const *folders = TINE_CHOICES(folder);
    tine_data *data =
        tine_import_data(&(tine_data_source){.types = types, .folders = folders, .asset_folders = folders}, &error);
    for (int32_t i = 0; i < TINE_LENGTH(files); i++)
        tine_file_remove(paths[i], NULL);
    rmdir(folder);
    TINE_ASSERT(data, "%s", error.message);
    tine_buffer_free(&file.numbers);
    tine_buffer_free(&file.accessors);
    tine_buffer_free(&file.text);
    return data;
}

static void set_weights(tine_world *world) {
    float time = (float)(tine_now(world) + 1) * tine_tick_seconds(world), i = 0;
    TINE_EACH (world, tine_animator, animator, entity)
        tine_set_parameter(world, entity, "run", 0.5f + 0.4f * tine_sin(time + i++));
}

static const tine_rules rules = {"anim", .types = TINE_TYPES(TINE_ANIMATOR_TYPES),
                                 .systems = TINE_SYSTEMS(set_weights, tine_run_animators)};

static tine_vec3 hand_in_closed_form(int32_t i, int32_t ticks) {
    double time = (ticks + i % STAGGER) / 60.0, run = 0.5 + 0.4 * sin(ticks / 60.0 + i), y = 0, z = 0;
    for (int32_t bone = parents[HAND]; bone >= 0; bone = parents[bone]) {
        double angle = (1 - run) * gaits[0].amplitude * wave(&gaits[0], time, bone) +
                       run * gaits[1].amplitude * wave(&gaits[1], time, bone);
        double along = y + bone_length;
        y = along * cos(angle) - z * sin(angle);
        z = along * sin(angle) + z * cos(angle);
    }
    y += 1 + 0.05 * ((1 - run) * wave(&gaits[0], time, 0) + run * wave(&gaits[1], time, 0));
    return (tine_vec3){0, (float)y, (float)z};
}

void bench_anim(bench_run *run) {
    tine_data *data = import_walker(rules.types);
    tine_world *world = tine_world_create(&(tine_world_def){&rules, data, run->seed, .jobs = run->jobs});
    for (int32_t i = 0; i < run->n; i++)
        tine_animator_advance(world, tine_spawn_prefab(world, tine_data_find(data, &tine_prefab_type, "walker")),
                              (float)(i % STAGGER) / 60);
    const tine_animation *animation =
        TINE_DEF(data, tine_animation, tine_data_find(data, &tine_animation_type, "walker"));
    int32_t hand = tine_model_find_node(tine_data_model(data, animation->model), "b10"), updates = 0;
    tine_poses poses = {0};
    tine_vec3 last = {0};
    for (int32_t tick = 0; tick < WARM_UP + TIMED; tick++) {
        bench_begin_sample(run);
        tine_world_tick(world, NULL);
        tine_pose_all(world, 1, &poses);
        if (tick >= WARM_UP)
            bench_end_sample(run);
        tine_vec3 now = tine_affine_point(&tine_posed_nodes(&poses, run->n - 1)[hand], (tine_vec3){0});
        updates += tine_vec3_distance(now, last) > 0;
        last = now;
    }
    float error = 0;
    for (int32_t i = 0; i < run->n; i += 2) {
        tine_vec3 posed = tine_affine_point(&tine_posed_nodes(&poses, i)[hand], (tine_vec3){0});
        error = tine_max(error, tine_vec3_distance(posed, hand_in_closed_form(i, WARM_UP + TIMED)));
    }
    bench_report(run, "max_hand_error_m", error);
    bench_report(run, "skeleton_updates", updates);
    tine_poses_free(&poses);
    tine_world_destroy(world);
    tine_data_destroy(data);
}
