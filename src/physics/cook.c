#include "physics/geometry.h"

#include <float.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "asset/registry.h"
#include "tine/model.h"

// Rounded edges let most contacts be found without the slow search for the depth of an overlap. Scenery keeps sharp
// ones, so that flush boxes make a flat floor.
static const float box_rounding_share = 0.2f, most_box_rounding = 0.05f, hull_rounding = 0.02f;

typedef struct cooked {
    uint64_t key;
    const tine_jolt_shape *shape;
} cooked;

// The shapes that are slow to make, by the contents of their assets. All worlds of one data share it, from any thread.
typedef struct shape_cache {
    tine_data_annex annex;
    pthread_mutex_t mutex;
    tine_buffer shapes; // cooked
} shape_cache;

static void destroy_cache(tine_data_annex *annex) {
    shape_cache *cache = (shape_cache *)annex;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&cache->shapes, cooked); i++)
        tine_jolt_release(TINE_ITEMS(&cache->shapes, cooked)[i].shape);
    tine_buffer_free(&cache->shapes);
    pthread_mutex_destroy(&cache->mutex);
    tine_free(cache);
}

// Data that was loaded again after an edit keeps most of its assets, so it uses the cache of the first.
static shape_cache *cache_of(const tine_data *data) {
    while (data->earlier)
        data = data->earlier;
    tine_data_annex *known = data->cooked_shapes;
    if (known)
        return (shape_cache *)known;
    shape_cache *made = tine_alloc(sizeof *made);
    made->annex.destroy = destroy_cache;
    pthread_mutex_init(&made->mutex, NULL);
    if (atomic_compare_exchange_strong(&((tine_data *)data)->cooked_shapes, &known, &made->annex))
        return made;
    destroy_cache(&made->annex);
    return (shape_cache *)known;
}

static const tine_jolt_shape *cook_model(const tine_model *model, const tine_shape *shape) {
    tine_buffer buffer = {0};
    tine_shape_corners(model, shape->node, &buffer);
    const tine_vec3 *corners = TINE_ITEMS(&buffer, tine_vec3);
    int32_t count = TINE_ITEM_COUNT(&buffer, tine_vec3);
    const tine_jolt_shape *made = shape->kind == TINE_SHAPE_HULL ? tine_jolt_make_hull(corners, count, hull_rounding)
                                                                 : tine_jolt_make_mesh(corners, count);
    tine_buffer_free(&buffer);
    return made;
}

// Jolt's fields are square and at least 4 samples wide, so the rest is filled with holes.
static const tine_jolt_shape *cook_height_field(const tine_image *image, const tine_shape *shape) {
    bool is_patch = shape->patch_cells > 0;
    int32_t width = is_patch ? shape->patch_cells + 1 : image->width, depth = is_patch ? width : image->height;
    int32_t side = tine_clamp_int(width > depth ? width : depth, 4, INT32_MAX);
    float *heights = tine_alloc((size_t)side * (size_t)side * sizeof *heights);
    for (int32_t i = 0; i < side * side; i++) {
        int32_t x = tine_clamp_int(i % side + is_patch * shape->patch_x, 0, image->width - 1);
        int32_t z = tine_clamp_int(i / side + is_patch * shape->patch_z, 0, image->height - 1);
        const uint8_t *pixel = TINE_SPAN(image, image->pixels, uint8_t) + 4 * (z * image->width + x);
        bool is_there = i % side < width && i / side < depth && pixel[3];
        heights[i] = is_there ? (float)(pixel[0] << 8 | pixel[1]) / UINT16_MAX : FLT_MAX;
    }
    tine_vec3 size = shape->size, spacing = {size.x / (float)(width - 1), size.y, size.z / (float)(depth - 1)};
    const tine_jolt_shape *made =
        tine_jolt_make_height_field(heights, side, (tine_vec3){-size.x / 2, 0, -size.z / 2}, spacing);
    tine_free(heights);
    return made;
}

static uint64_t asset_key(const tine_shape *shape, const tine_data *data) {
    if (shape->kind == TINE_SHAPE_HEIGHT_FIELD)
        return tine_hash(&shape->size, sizeof shape->size, tine_data_image(data, shape->heights)->asset.id);
    int32_t choice[] = {(int32_t)shape->kind, shape->node};
    return tine_hash(choice, sizeof choice, tine_data_model(data, shape->model)->asset.id);
}

static const tine_jolt_shape *cook_asset(const tine_data *data, const tine_shape *shape) {
    // Patches are quick to make, and to keep them would let memory grow with the way travelled.
    if (shape->kind == TINE_SHAPE_HEIGHT_FIELD && shape->patch_cells > 0)
        return cook_height_field(tine_data_image(data, shape->heights), shape);
    shape_cache *cache = cache_of(data);
    uint64_t key = asset_key(shape, data);
    const tine_jolt_shape *found = NULL;
    pthread_mutex_lock(&cache->mutex);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&cache->shapes, cooked) && !found; i++)
        if (TINE_ITEMS(&cache->shapes, cooked)[i].key == key)
            found = TINE_ITEMS(&cache->shapes, cooked)[i].shape;
    if (!found) {
        bool is_field = shape->kind == TINE_SHAPE_HEIGHT_FIELD;
        found = is_field ? cook_height_field(tine_data_image(data, shape->heights), shape)
                         : cook_model(tine_data_model(data, shape->model), shape);
        TINE_ASSERT(found, "body.shape: nothing to collide with can be made of '%s'",
                    tine_data_name(data, is_field ? shape->heights.id : shape->model.id));
        *TINE_PUSH(&cache->shapes, cooked) = (cooked){key, found};
    }
    pthread_mutex_unlock(&cache->mutex);
    return tine_jolt_retain(found);
}

static tine_vec3 scaled(tine_vec3 v, tine_vec3 by) {
    return (tine_vec3){v.x * by.x, v.y * by.y, v.z * by.z};
}

// The scale along a part's own axes: exact where they lie along the entity's, or where the scale is even.
static tine_vec3 scale_within(tine_quat rotation, tine_vec3 scale) {
    if (scale.x == scale.y && scale.x == scale.z)
        return scale;
    tine_vec3 x = tine_quat_rotate(rotation, (tine_vec3){1, 0, 0}),
              y = tine_quat_rotate(rotation, (tine_vec3){0, 1, 0}), z = tine_vec3_cross(x, y);
    return (tine_vec3){tine_vec3_dot(scaled(x, scale), x), tine_vec3_dot(scaled(y, scale), y),
                       tine_vec3_dot(scaled(z, scale), z)};
}

static tine_jolt_primitive primitive_of(const tine_shape *shape, tine_vec3 scale, bool rounded) {
    scale = (tine_vec3){fabsf(scale.x), fabsf(scale.y), fabsf(scale.z)};
    if (shape->kind == TINE_SHAPE_BOX) {
        tine_vec3 half = tine_vec3_scale(scaled(shape->size, scale), 0.5f);
        float rounding = tine_min(most_box_rounding, box_rounding_share * tine_min(half.x, tine_min(half.y, half.z)));
        return (tine_jolt_primitive){.half_extents = half, .radius = rounded ? rounding : 0};
    }
    float across = tine_max(scale.x, scale.z);
    if (shape->kind == TINE_SHAPE_SPHERE)
        return (tine_jolt_primitive){.radius = shape->radius * tine_max(across, scale.y)};
    float radius = shape->radius * across;
    return (tine_jolt_primitive){.radius = radius, .half_height = tine_max(shape->height * scale.y / 2 - radius, 0)};
}

tine_jolt_probe tine_probe_of(const tine_shape *shape, const tine_transform *place) {
    return (tine_jolt_probe){
        .shape = primitive_of(shape, scale_within(shape->rotation, place->scale), false),
        .pose = {tine_transform_point(place, shape->offset), tine_quat_mul(place->rotation, shape->rotation)}};
}

const tine_jolt_shape *tine_cook_shape(const tine_data *data, const tine_body *body, tine_vec3 scale) {
    int32_t count = 0;
    const tine_shape *whole = &body->shape, *shapes = tine_shape_parts(whole, data, &count);
    tine_transform outer = {whole->offset, whole->rotation, {1, 1, 1}};
    if (shapes == whole)
        outer = tine_transform_at((tine_vec3){0});
    tine_jolt_part parts[TINE_MAX_COMPOUND_PARTS];
    for (int32_t i = 0; i < count; i++) {
        tine_jolt_part *part = &parts[i];
        part->pose = (tine_jolt_pose){scaled(tine_transform_point(&outer, shapes[i].offset), scale),
                                      tine_quat_mul(outer.rotation, shapes[i].rotation)};
        part->scale = scale_within(part->pose.rotation, scale);
        if (tine_shape_is_primitive(&shapes[i])) {
            tine_jolt_primitive primitive = primitive_of(&shapes[i], part->scale, body->motion == TINE_DYNAMIC);
            part->shape = tine_jolt_make_primitive(&primitive);
            part->scale = (tine_vec3){1, 1, 1};
            TINE_ASSERT(part->shape, "body.shape has no size at this transform.scale");
        } else {
            part->shape = cook_asset(data, &shapes[i]);
        }
    }
    const tine_jolt_shape *made = tine_jolt_assemble(parts, count);
    TINE_ASSERT(made, "body.shape: its compound has too many triangles; make several bodies of it");
    for (int32_t i = 0; i < count; i++)
        tine_jolt_release(parts[i].shape);
    return made;
}

uint64_t tine_shape_fingerprint(const tine_shape *shape, const tine_data *data) {
    int32_t count = 0;
    const tine_shape *parts = tine_shape_parts(shape, data, &count);
    uint64_t print = 0;
    for (int32_t i = 0; i < count; i++) {
        tine_shape bare = parts[i]; // handles vary with the order of the data files
        bare.model.id = bare.heights.id = bare.compound.id = 0;
        print =
            tine_hash(&bare, sizeof bare, print ^ (tine_shape_is_primitive(&bare) ? 0 : asset_key(&parts[i], data)));
    }
    return print;
}
