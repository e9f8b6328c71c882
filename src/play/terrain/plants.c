// Plants are never stored: whether one stands in a cell, and how, follows from the seed and the place.
#include "play/terrain/grid.h"

#include "play/terrain/making.h"
#include "tine/flat.h"

static const float cell_margin = 0.1f; // of a cell, left empty so that neighbours do not stand in each other

static float draw_share(uint32_t *bits) {
    *bits = tine_lattice_bits(*bits, 1, 0);
    return (float)(*bits >> 8) / (1 << 24);
}

static bool suits(const tine_land *land, const tine_scatter *scatter, const tine_land_spot *spot, tine_vec2 at) {
    if (!(scatter->material_bits >> spot->material & 1) || !tine_in_range(scatter->slope, spot->slope) ||
        !tine_in_range(scatter->height, spot->point.y) || !tine_in_range(scatter->depth, spot->water_depth))
        return false;
    for (int32_t i = 0; i < land->terrain->feature_count; i++)
        if (tine_feature_clears(&land->terrain->features[i], at))
            return false;
    return true;
}

static tine_quat leaning(tine_vec3 normal, float lean) {
    tine_quat turn = {normal.z, 0, -normal.x, 1 + normal.y};
    float length = sqrtf(turn.x * turn.x + turn.z * turn.z + turn.w * turn.w);
    return tine_quat_blend(TINE_NO_ROTATION, (tine_quat){turn.x / length, 0, turn.z / length, turn.w / length}, lean);
}

bool tine_plant_in_cell(const tine_land *land, int32_t scatter, int32_t x, int32_t z, tine_plant *plant) {
    const tine_scatter *rule = &land->terrain->scatters[scatter];
    uint32_t seed = tine_terrain_seed(land->terrain, TINE_SEED_SCATTER, scatter), bits = tine_lattice_bits(seed, x, z);
    float cell = tine_scatter_cell(rule), half = (float)(land->side - 1) * land->terrain->spacing / 2;
    tine_vec2 at;
    at.x = ((float)x + tine_lerp(cell_margin, 1 - cell_margin, draw_share(&bits))) * cell;
    at.y = ((float)z + tine_lerp(cell_margin, 1 - cell_margin, draw_share(&bits))) * cell;
    if (fabsf(at.x) > half || fabsf(at.y) > half ||
        draw_share(&bits) >= tine_patch_weight(seed, at, rule->patch, rule->cover))
        return false;
    // About the origin, so that no rounding lets a shift of it change what grows.
    tine_land centered = {land->terrain, land->samples, land->side, {0, 0, 0}};
    tine_land_spot spot = tine_land_under(&centered, (tine_vec3){at.x, 0, at.y});
    if (!suits(land, rule, &spot, at))
        return false;

    float scale = tine_lerp(rule->scale.x, rule->scale.y, draw_share(&bits));
    tine_quat rotation = tine_quat_from_yaw(2 * TINE_PI * draw_share(&bits));
    if (rule->lean > 0)
        rotation = tine_quat_mul(leaning(spot.normal, rule->lean), rotation);
    spot.point.y -= rule->sink * scale;
    tine_color tint = tine_color_mix(rule->tint, rule->second_tint, draw_share(&bits));
    tine_transform place = {tine_vec3_add(land->center, spot.point), rotation, {scale, scale, scale}};
    *plant = (tine_plant){scatter, x, z, place, tint, rule->radius * scale, draw_share(&bits)};
    return true;
}

static int32_t cell_at(const tine_land *land, const tine_scatter *scatter, float offset) {
    float limit = land->terrain->size / 2 + land->terrain->spacing;
    return tine_floor_int(tine_clamp(offset, -limit, limit) / tine_scatter_cell(scatter));
}

void tine_land_each_plant(const tine_land *land, int32_t scatter, tine_vec3 at, float radius, tine_plant_visitor *visit,
                          void *context) {
    TINE_ASSERT(scatter >= 0 && scatter < land->terrain->scatter_count, "the terrain has no scatter %d", scatter);
    const tine_scatter *rule = &land->terrain->scatters[scatter];
    tine_vec3 offset = tine_vec3_sub(at, land->center);
    int32_t left = cell_at(land, rule, offset.x - radius), right = cell_at(land, rule, offset.x + radius);
    int32_t top = cell_at(land, rule, offset.z - radius), bottom = cell_at(land, rule, offset.z + radius);
    tine_plant plant;
    for (int32_t z = top; z <= bottom; z++)
        for (int32_t x = left; x <= right; x++)
            if (tine_plant_in_cell(land, scatter, x, z, &plant) &&
                tine_flat_distance(plant.transform.position, at) <= radius)
                visit(context, &plant);
}

typedef struct search {
    tine_vec3 at;
    float radius;
    tine_plant *plants;
    int32_t capacity, count;
} search;

static float gap_to(const search *it, const tine_plant *plant) {
    return tine_flat_distance(plant->transform.position, it->at) - plant->radius;
}

static void keep_if_near(void *context, const tine_plant *plant) {
    search *it = context;
    float gap = gap_to(it, plant);
    if (gap > it->radius)
        return;
    int32_t place = tine_clamp_int(it->count++, 0, it->capacity);
    for (; place > 0 && gap < gap_to(it, &it->plants[place - 1]); place--)
        if (place < it->capacity)
            it->plants[place] = it->plants[place - 1];
    if (place < it->capacity)
        it->plants[place] = *plant;
}

int32_t tine_land_plants(const tine_land *land, tine_vec3 at, float radius, tine_plant *plants, int32_t capacity) {
    search it = {at, radius, plants, capacity, 0};
    for (int32_t i = 0; i < land->terrain->scatter_count; i++) {
        const tine_scatter *scatter = &land->terrain->scatters[i];
        if (scatter->radius > 0)
            tine_land_each_plant(land, i, at, radius + scatter->radius * scatter->scale.y, keep_if_near, &it);
    }
    return it.count;
}
