// The copy of a glTF file that Assimp reads: one buffer, float attributes, and nothing that it would tie up wrongly.
#include "import/gltf.h"

#include <string.h>

enum { FLOAT = 5126 };

typedef struct mender {
    tine_gltf *gltf;
    json_t *copy;
    json_t *widened; // by an accessor's number, that of its copy in floats
    tine_buffer floats, colors;
} mender;

// Takes `item` over, and returns its number.
static json_t *add_item(mender *mend, const char *list, json_t *item) {
    if (!json_is_array(json_object_get(mend->copy, list)))
        json_object_set_new(mend->copy, list, json_array());
    json_t *items = json_object_get(mend->copy, list);
    json_array_append_new(items, item);
    return json_integer((json_int_t)json_array_size(items) - 1);
}

static json_t *add_accessor(mender *mend, const tine_buffer *floats, uint32_t width, const char *type) {
    tine_buffer *bytes = &mend->gltf->bytes;
    json_t *view = json_pack("{si sI sI}", "buffer", 0, "byteOffset", (json_int_t)bytes->size, "byteLength",
                             (json_int_t)floats->size);
    tine_buffer_append(bytes, floats->bytes, floats->size);
    return add_item(mend, "accessors",
                    json_pack("{so si sI ss}", "bufferView", add_item(mend, "bufferViews", view), "componentType",
                              FLOAT, "count", (json_int_t)(floats->size / sizeof(float) / width), "type", type));
}

static json_t *add_with_alpha(mender *mend) {
    mend->colors.size = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mend->floats, tine_vec3); i++) {
        tine_vec3 rgb = TINE_ITEMS(&mend->floats, tine_vec3)[i];
        *TINE_PUSH(&mend->colors, tine_color) = (tine_color){rgb.x, rgb.y, rgb.z, 1};
    }
    return add_accessor(mend, &mend->colors, 4, "VEC4");
}

static bool widen_attributes(mender *mend, json_t *attributes) {
    const char *name = NULL;
    json_t *index = NULL;
    json_object_foreach(attributes, name, index) {
        const json_t *accessor = tine_gltf_item(mend->gltf, "accessors", index);
        const char *type = tine_gltf_text(accessor, "type");
        bool lacks_alpha = strncmp(name, "COLOR_", strlen("COLOR_")) == 0 && strcmp(type, "VEC3") == 0;
        bool plain = json_integer_value(json_object_get(accessor, "componentType")) == FLOAT &&
                     json_object_get(accessor, "bufferView") && !json_object_get(accessor, "sparse");
        if ((plain && !lacks_alpha) || name[0] == '_' || strncmp(name, "JOINTS_", strlen("JOINTS_")) == 0)
            continue;
        char key[32];
        snprintf(key, sizeof key, "%lld", json_integer_value(index));
        if (!json_object_get(mend->widened, key)) {
            uint32_t width = tine_gltf_read(mend->gltf, index, &mend->floats);
            if (!width)
                return false;
            json_object_set_new(mend->widened, key,
                                lacks_alpha ? add_with_alpha(mend) : add_accessor(mend, &mend->floats, width, type));
        }
        json_integer_set(index, json_integer_value(json_object_get(mend->widened, key)));
    }
    return true;
}

static json_int_t count_of(const tine_gltf *gltf, const json_t *index) {
    return json_integer_value(json_object_get(tine_gltf_item(gltf, "accessors", index), "count"));
}

// Assimp would leave out the attribute or the face, and say nothing.
static bool check_primitive(mender *mend, const json_t *mesh, const json_t *primitive) {
    const tine_gltf *gltf = mend->gltf;
    json_t *attributes = json_object_get(primitive, "attributes"), *index = NULL;
    const json_t *indices = json_object_get(primitive, "indices");
    json_int_t vertices = count_of(gltf, json_object_get(attributes, "POSITION"));
    const char *name = NULL;
    json_object_foreach(attributes, name, index) {
        if (count_of(gltf, index) != vertices)
            return tine_fail(gltf->job->error, "%s: mesh '%.128s' has %lld positions but %lld of %.64s",
                             gltf->job->path, tine_gltf_text(mesh, "name"), vertices, count_of(gltf, index), name);
    }
    if (indices && !tine_gltf_read(gltf, indices, &mend->floats))
        return false;
    for (int32_t i = 0; indices && i < TINE_ITEM_COUNT(&mend->floats, float); i++)
        if (TINE_ITEMS(&mend->floats, float)[i] >= (float)vertices)
            return tine_fail(gltf->job->error, "%s: mesh '%.128s' has an index beyond its %lld vertices",
                             gltf->job->path, tine_gltf_text(mesh, "name"), vertices);
    return true;
}

static bool mend_mesh(mender *mend, const json_t *mesh) {
    size_t i = 0, j = 0;
    json_t *primitive = NULL, *target = NULL;
    json_array_foreach(json_object_get(mesh, "primitives"), i, primitive) {
        if (!check_primitive(mend, mesh, primitive) ||
            !widen_attributes(mend, json_object_get(primitive, "attributes")))
            return false;
        json_array_foreach(json_object_get(primitive, "targets"), j, target) {
            if (!widen_attributes(mend, target))
                return false;
        }
    }
    return true;
}

static void mend_skin(mender *mend, json_t *skin) {
    static const float identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    if (json_object_get(skin, "inverseBindMatrices"))
        return;
    mend->floats.size = 0;
    for (size_t i = 0; i < json_array_size(json_object_get(skin, "joints")); i++)
        tine_buffer_append(&mend->floats, identity, sizeof identity);
    json_object_set_new(skin, "inverseBindMatrices", add_accessor(mend, &mend->floats, 16, "MAT4"));
}

static void mend_node(mender *mend, json_t *node, size_t number) {
    json_object_set_new(node, "name", json_sprintf("%zu", number));
    json_object_del(node, "extras");
    json_object_del(node, "extensions");
    json_object_del(node, "camera");
    // Assimp keeps a skin in the mesh, which other nodes may use with another skin or with none.
    const json_t *index = json_object_get(node, "mesh");
    if (json_object_get(node, "skin") && tine_gltf_item(mend->gltf, "meshes", index)) {
        json_t *mesh = json_array_get(json_object_get(mend->copy, "meshes"), (size_t)json_integer_value(index));
        json_object_set_new(node, "mesh", add_item(mend, "meshes", json_incref(mesh)));
    }
}

// A texture transform may name other coordinates than its texture does.
static void lift_coordinate_sets(json_t *object) {
    json_t *set = json_object_get(tine_gltf_extension(object, "KHR_texture_transform"), "texCoord"), *member = NULL;
    if (set)
        json_object_set(object, "texCoord", set);
    const char *key = NULL;
    json_object_foreach(object, key, member) {
        lift_coordinate_sets(member);
    }
}

static bool mend_copy(mender *mend) {
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach(json_object_get(mend->copy, "meshes"), i, item) {
        if (!mend_mesh(mend, item))
            return false;
    }
    json_array_foreach(json_object_get(mend->copy, "skins"), i, item) {
        mend_skin(mend, item);
    }
    json_array_foreach(json_object_get(mend->copy, "nodes"), i, item) {
        mend_node(mend, item, i);
    }
    json_array_foreach(json_object_get(mend->copy, "materials"), i, item) {
        lift_coordinate_sets(item);
    }
    json_object_del(mend->copy, "animations");
    json_object_set_new(
        mend->copy, "buffers",
        json_pack("[{ss sI}]", "uri", TINE_GLTF_MENDED_BYTES, "byteLength", (json_int_t)mend->gltf->bytes.size));
    return true;
}

static int append_text(const char *bytes, size_t size, void *text) {
    tine_buffer_append(text, bytes, size);
    return 0;
}

bool tine_gltf_mend(tine_gltf *gltf, tine_buffer *text) {
    mender mend = {.gltf = gltf, .copy = json_deep_copy(gltf->root), .widened = json_object()};
    bool mended = mend_copy(&mend);
    json_dump_callback(mend.copy, append_text, text, JSON_COMPACT);
    json_decref(mend.copy);
    json_decref(mend.widened);
    tine_buffer_free(&mend.floats);
    tine_buffer_free(&mend.colors);
    return mended;
}
