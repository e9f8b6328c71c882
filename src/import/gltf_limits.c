// What a glTF file announces is held to the limits before any of it is unpacked, since a few lines can ask for any
// amount.
#include "import/gltf.h"

#include "tine/model.h"

enum { MAX_ELEMENTS = 1 << 26, MAX_NODE_DEPTH = 256 };

static double count_of(const json_t *accessor) {
    return fabs(json_number_value(json_object_get(accessor, "count")));
}

static double sum_counts(const tine_gltf *gltf, json_t *attributes) {
    double sum = 0;
    const char *name = NULL;
    const json_t *index = NULL;
    json_object_foreach(attributes, name, index) {
        sum += count_of(tine_gltf_item(gltf, "accessors", index));
    }
    return sum;
}

typedef struct totals {
    double vertices, elements;
} totals;

static void add_mesh(const tine_gltf *gltf, const json_t *mesh, totals *sums) {
    size_t i = 0, j = 0;
    json_t *primitive = NULL, *target = NULL;
    json_array_foreach(json_object_get(mesh, "primitives"), i, primitive) {
        json_t *attributes = json_object_get(primitive, "attributes");
        sums->vertices += count_of(tine_gltf_item(gltf, "accessors", json_object_get(attributes, "POSITION")));
        sums->elements += sum_counts(gltf, attributes) +
                          count_of(tine_gltf_item(gltf, "accessors", json_object_get(primitive, "indices")));
        json_array_foreach(json_object_get(primitive, "targets"), j, target) {
            sums->elements += sum_counts(gltf, target);
        }
    }
}

// Also true of a loop. `budget` bounds the visits, which nodes that have several parents would multiply.
static bool nests_too_deep(const tine_gltf *gltf, const json_t *node, int32_t depth, int64_t *budget) {
    size_t i = 0;
    const json_t *child = NULL;
    json_array_foreach(json_object_get(node, "children"), i, child) {
        if (depth == MAX_NODE_DEPTH || --*budget < 0 ||
            nests_too_deep(gltf, tine_gltf_item(gltf, "nodes", child), depth + 1, budget))
            return true;
    }
    return false;
}

static bool check_nodes(const tine_gltf *gltf) {
    const tine_import_job *job = gltf->job;
    const json_t *nodes = json_object_get(gltf->root, "nodes"), *node = NULL;
    if (json_array_size(nodes) > TINE_MAX_NODES)
        return tine_fail(job->error, "%s: a model has at most %d nodes", job->path, TINE_MAX_NODES);
    int64_t budget = (int64_t)json_array_size(nodes) * MAX_NODE_DEPTH;
    size_t i = 0;
    json_array_foreach(nodes, i, node) {
        if (nests_too_deep(gltf, node, 1, &budget))
            return tine_fail(job->error, "%s: its nodes nest more than %d deep, or in a loop", job->path,
                             MAX_NODE_DEPTH);
    }
    return true;
}

bool tine_gltf_check_limits(const tine_gltf *gltf) {
    const tine_import_job *job = gltf->job;
    totals sums = {0};
    size_t i = 0, j = 0;
    const json_t *item = NULL, *channel = NULL;
    json_array_foreach(json_object_get(gltf->root, "meshes"), i, item) {
        add_mesh(gltf, item, &sums);
    }
    json_array_foreach(json_object_get(gltf->root, "animations"), i, item) {
        json_array_foreach(json_object_get(item, "channels"), j, channel) {
            const json_t *sampler = json_array_get(json_object_get(item, "samplers"),
                                                   (size_t)json_integer_value(json_object_get(channel, "sampler")));
            sums.elements += count_of(tine_gltf_item(gltf, "accessors", json_object_get(sampler, "input"))) +
                             count_of(tine_gltf_item(gltf, "accessors", json_object_get(sampler, "output")));
        }
    }
    if (sums.vertices > TINE_MAX_VERTICES)
        return tine_fail(job->error, "%s: a model has at most %d vertices", job->path, TINE_MAX_VERTICES);
    if (sums.elements > MAX_ELEMENTS)
        return tine_fail(job->error, "%s: a model has at most %d attributes of vertices, indices and keys", job->path,
                         MAX_ELEMENTS);
    return check_nodes(gltf);
}
