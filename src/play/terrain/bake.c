// From a terrain's definition to its image: heights, and then a material for each triangle.
#include <stdio.h>

#include "play/terrain/making.h"

static const float tone_size = 90, ragged_size = 35; // metres

static float map_value(const tine_image *map, int32_t x, int32_t z) {
    const uint8_t *pixel =
        TINE_SPAN(map, map->pixels, uint8_t) +
        4 * (tine_clamp_int(z, 0, map->height - 1) * map->width + tine_clamp_int(x, 0, map->width - 1));
    return (float)(pixel[0] << 8 | pixel[1]) / UINT16_MAX;
}

static float map_between(const tine_image *map, float x, float z) {
    int32_t left = (int32_t)x, top = (int32_t)z;
    x -= (float)left;
    return tine_lerp(tine_lerp(map_value(map, left, top), map_value(map, left + 1, top), x),
                     tine_lerp(map_value(map, left, top + 1), map_value(map, left + 1, top + 1), x), z - (float)top);
}

static void lay_base(tine_relief *relief, const tine_image *map) {
    const tine_terrain *terrain = relief->terrain;
    float cells = (float)(relief->side - 1), *height = relief->heights;
    for (int32_t z = 0; z < relief->side; z++)
        for (int32_t x = 0; x < relief->side; x++)
            *height++ = map ? tine_lerp(terrain->lowest, terrain->highest,
                                        map_between(map, (float)x * ((float)(map->width - 1) / cells),
                                                    (float)z * ((float)(map->height - 1) / cells)))
                            : terrain->base;
}

typedef struct triangle {
    tine_vec2 at;
    float height, slope, wander;
    int32_t paint; // or -1
} triangle;

static int32_t material_of(const tine_terrain *terrain, const triangle *it) {
    if (it->paint >= 0 && tine_in_range(terrain->materials[it->paint].slope, it->slope))
        return it->paint;
    for (int32_t i = terrain->material_count - 1; i > 0; i--) {
        const tine_terrain_material *material = &terrain->materials[i];
        if (material->cover > 0 && tine_in_range(material->slope, it->slope) &&
            tine_in_range(material->height, it->height + material->ragged * it->wander) &&
            (material->cover >= 1 || tine_patch_noise(tine_terrain_seed(terrain, TINE_SEED_MATERIAL, i), it->at,
                                                      material->patch) < material->cover))
            return i;
    }
    return 0;
}

// The cell's diagonal runs from its own sample, corner 0, to corner 3. The triangle through corner 1 is the first.
static uint8_t materials_of(const tine_relief *relief, int32_t x, int32_t z, float wander) {
    int32_t side = relief->side, right = x < side - 1, down = z < side - 1 ? side : 0, first = z * side + x;
    const int32_t corners[] = {first, first + right, first + down, first + right + down};
    const float *heights = relief->heights, spacing = relief->terrain->spacing;
    const uint8_t *paint = relief->paint;
    int32_t both = 0;
    for (int32_t half = 0; half < 2; half++) {
        int32_t a = corners[0], b = corners[1 + half], c = corners[3];
        float rise = heights[b] - heights[a], other_rise = heights[c] - heights[b];
        tine_vec2 at = tine_relief_place(relief, x, z);
        at.x += spacing * (float)(2 - half) / 3;
        at.y += spacing * (float)(1 + half) / 3;
        triangle it = {at, (heights[a] + heights[b] + heights[c]) / 3,
                       tine_atan2(sqrtf(rise * rise + other_rise * other_rise), spacing), wander,
                       (paint[a] == paint[c] ? paint[a] : paint[b]) - 1};
        both |= material_of(relief->terrain, &it) << 4 * half;
    }
    return (uint8_t)both;
}

static void write_pixels(const tine_relief *relief, uint8_t *pixel) {
    const tine_terrain *terrain = relief->terrain;
    uint32_t seed = tine_terrain_seed(terrain, TINE_SEED_TONE, 0);
    for (int32_t z = 0; z < relief->side; z++) {
        for (int32_t x = 0; x < relief->side; x++, pixel += 4) {
            tine_vec2 at = tine_relief_place(relief, x, z);
            float share =
                (relief->heights[z * relief->side + x] - terrain->lowest) / (terrain->highest - terrain->lowest);
            uint32_t height = (uint32_t)(share * UINT16_MAX + 0.5f);
            pixel[0] = (uint8_t)(height >> 8);
            pixel[1] = (uint8_t)height;
            pixel[2] = materials_of(relief, x, z, tine_noise(seed + 2, at, ragged_size));
            pixel[3] = (uint8_t)(1.5f + 254 * tine_patch_noise(seed, at, tone_size));
        }
    }
}

tine_image *tine_terrain_image(const tine_terrain *terrain, const tine_data *data) {
    int32_t side = tine_terrain_side(terrain);
    TINE_ASSERT(side >= 2 && side <= TINE_MAX_TERRAIN_SAMPLES && terrain->lowest < terrain->highest,
                "a terrain needs 2 to %d samples a side, and lowest < highest", TINE_MAX_TERRAIN_SAMPLES);
    size_t count = (size_t)side * (size_t)side;
    tine_relief relief = {terrain, side, tine_alloc(count * sizeof(float)), tine_alloc(count)};
    lay_base(&relief, tine_data_image(data, terrain->height_map));
    for (int32_t i = 0; i < terrain->layer_count; i++)
        tine_relief_add_layer(&relief, i);
    for (int32_t i = 0; i < terrain->feature_count; i++)
        tine_relief_add_feature(&relief, i);
    for (size_t i = 0; i < count; i++)
        relief.heights[i] = tine_clamp(relief.heights[i], terrain->lowest, terrain->highest);

    tine_image image = {.width = side, .height = side};
    tine_buffer asset = {0};
    tine_asset_begin(&asset, sizeof image);
    image.pixels = tine_asset_append(&asset, NULL, 4 * count, 1);
    write_pixels(&relief, asset.bytes + image.pixels.offset);
    tine_free(relief.heights);
    tine_free(relief.paint);
    return tine_asset_finish(&asset, TINE_KIND_IMAGE, &image, sizeof image);
}

uint64_t tine_terrain_recipe(const tine_terrain *terrain, const tine_data *data) {
    const tine_image *map = tine_data_image(data, terrain->height_map);
    uint64_t hash = tine_hash(terrain, offsetof(tine_terrain, height_map), map ? map->asset.id : 0);
    return tine_hash(terrain->layers, offsetof(tine_terrain, mottle) - offsetof(tine_terrain, layers), hash);
}

void tine_terrain_keep(tine_data *data, tine_ref terrain, tine_image *baked) {
    char path[TINE_MAX_NAME + 16]; // no file's path begins with a slash
    snprintf(path, sizeof path, "/terrains/%s", tine_data_name(data, terrain.id));
    ((tine_terrain *)TINE_DEF(data, tine_terrain, terrain))->baked.id =
        tine_data_add_asset(data, TINE_KIND_IMAGE, path, baked);
}

void tine_bake_terrain(tine_data *data, tine_ref terrain) {
    tine_terrain_keep(data, terrain, tine_terrain_image(TINE_DEF(data, tine_terrain, terrain), data));
}
