#include "relief.h"

enum { SHORE_SEARCH = 3 }; // cells

static const float corner_reach = 0.6f, road_step = 0.25f, coast_rounding = 0.2f, islet_warp = 1.5f;

tine_vec3 road_point(const tine_path *path, float distance) {
    tine_vec3 sum = {0};
    for (int32_t i = -2; i <= 2; i++)
        sum = tine_vec3_add(sum, tine_path_point(path, distance + corner_reach * (float)i / 2));
    return tine_vec3_scale(sum, 0.2f);
}

float road_heading(const tine_path *path, float distance) {
    tine_vec3 way =
        tine_vec3_sub(tine_path_point(path, distance + corner_reach), tine_path_point(path, distance - corner_reach));
    return atan2f(way.x, way.z);
}

float speckle(uint32_t seed, int32_t x, int32_t z) {
    uint32_t bits = seed * 0x9e3779b9u + (uint32_t)x * 0x85ebca6bu + (uint32_t)z * 0xc2b2ae35u;
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return (float)(bits >> 8) / (1 << 24);
}

float mottle(const relief *it, uint32_t layer, float size, float x, float z) {
    // Turned, so that its lattice does not line up with the cells.
    float u = (0.8f * x + 0.6f * z) / size, v = (0.8f * z - 0.6f * x) / size;
    int32_t column = (int32_t)floorf(u), row = (int32_t)floorf(v);
    uint32_t seed = it->land->seed * 64 + layer;
    float across = tine_smoothstep(0, 1, u - (float)column), down = tine_smoothstep(0, 1, v - (float)row);
    return tine_lerp(tine_lerp(speckle(seed, column, row), speckle(seed, column + 1, row), across),
                     tine_lerp(speckle(seed, column, row + 1), speckle(seed, column + 1, row + 1), across), down);
}

static float outside_box(float dx, float dz, float half_x, float half_z) {
    float x = tine_max(fabsf(dx) - half_x, 0), z = tine_max(fabsf(dz) - half_z, 0);
    return sqrtf(x * x + z * z);
}

float beyond_map(const relief *it, float x, float z) {
    float half_x = (float)it->width / 2, half_z = (float)it->depth / 2;
    return outside_box(x + 0.5f - half_x, z + 0.5f - half_z, half_x, half_z);
}

static float inside_cells(const relief *it, float x, float z) {
    int32_t column = (int32_t)floorf(x + 0.5f), row = (int32_t)floorf(z + 0.5f);
    bool wet = map_cell(it->map, column, row) == WATER;
    int32_t search = wet ? SHORE_SEARCH : 1;
    float nearest = (float)search;
    for (int32_t j = row - search; j <= row + search; j++)
        for (int32_t i = column - search; i <= column + search; i++)
            if ((map_cell(it->map, i, j) == WATER) != wet)
                nearest = tine_min(nearest, outside_box(x - (float)i, z - (float)j, 0.5f, 0.5f));
    // Falling away faster at first leaves water in a channel that is one cell wide.
    return wet ? -nearest - 0.6f * tine_min(nearest, 0.4f) : nearest;
}

float inland(const relief *it, float x, float z) {
    float beyond = beyond_map(it, x, z), distance = -SHORE_SEARCH;
    if (beyond < SHORE_SEARCH) {
        distance = 0;
        for (int32_t i = 0; i < 4; i++)
            distance += inside_cells(it, x + (i & 1 ? coast_rounding : -coast_rounding),
                                     z + (i & 2 ? coast_rounding : -coast_rounding)) /
                        4;
    }
    const spot *islets = TINE_ITEMS(&it->islets, spot);
    float warped_x = x + islet_warp * (mottle(it, 2, 1.9f, x, z) - 0.5f),
          warped_z = z + islet_warp * (mottle(it, 10, 1.9f, x, z) - 0.5f);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->islets, spot); i++)
        distance = tine_max(distance, islets[i].radius - hypotf(warped_x - islets[i].x, warped_z - islets[i].z));
    // The coast only ever bulges, so that towers keep their footing, and least within the map, so that ponds stay open.
    float bulge = tine_lerp(0.04f, 0.6f, tine_smoothstep(-0.15f, 0.4f, beyond));
    return distance + bulge * mottle(it, 1, 1.7f, x, z) - 0.01f;
}

float ashore(const relief *it, float x, float z, float inland_by) {
    float open_sea = tine_smoothstep(-0.2f, 0.7f, beyond_map(it, x, z));
    float width = (it->land->beach_width + 0.1f) * open_sea * tine_smoothstep(0.35f, 0.8f, mottle(it, 3, 3.2f, x, z));
    return inland_by + cliff_width + tine_max(width - 0.1f, -0.04f);
}

float off_road(const relief *it, float x, float z) {
    const tine_vec3 *points = TINE_ITEMS(&it->road, tine_vec3);
    float nearest = 4;
    for (int32_t i = 1; i < TINE_ITEM_COUNT(&it->road, tine_vec3); i++) {
        tine_vec3 leg = tine_vec3_sub(points[i], points[i - 1]), to = {x - points[i - 1].x, 0, z - points[i - 1].z};
        float share = tine_clamp(tine_vec3_dot(to, leg) / (tine_vec3_dot(leg, leg) + 1e-9f), 0, 1);
        nearest = tine_min(nearest, tine_vec3_distance_squared(to, tine_vec3_scale(leg, share)));
    }
    return sqrtf(nearest) + 0.16f * (mottle(it, 4, 0.42f, x, z) - 0.5f);
}

float shade_at(const relief *it, float x, float z) {
    const spot *shades = TINE_ITEMS(&it->shades, spot);
    float open = 1;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->shades, spot); i++) {
        float dx = x - shades[i].x, dz = z - shades[i].z, reach = shades[i].radius * shades[i].radius;
        if (dx * dx + dz * dz < reach)
            open *= 1 - 0.85f * tine_smoothstep(1, 0.1f, (dx * dx + dz * dz) / reach);
    }
    return 1 - open;
}

static void trace_road(relief *it, const tine_path *path, float lead_in, float lead_out) {
    float length = tine_path_length(path);
    *TINE_PUSH(&it->road, tine_vec3) = tine_vec3_add(path->points[0], ahead(road_heading(path, 0), -lead_in));
    for (int32_t i = 0; (float)i * road_step < length; i++)
        *TINE_PUSH(&it->road, tine_vec3) = road_point(path, (float)i * road_step);
    *TINE_PUSH(&it->road, tine_vec3) =
        tine_vec3_add(tine_path_point(path, length), ahead(road_heading(path, length), lead_out));
}

// Evenly around the map. Those in front keep further off, where their trees hide nothing.
static void raise_islets(relief *it) {
    tine_random random = tine_random_stream(it->land->seed, 0);
    float half_x = (float)it->width / 2, half_z = (float)it->depth / 2;
    for (int32_t i = 0; i < it->land->islets; i++) {
        float angle = 2 * TINE_PI * ((float)i + tine_random_between(&random, 0.2f, 0.8f)) / (float)it->land->islets;
        tine_vec3 way = ahead(angle, 1);
        way = tine_vec3_scale(way, 1 / tine_max(fabsf(way.x), fabsf(way.z)));
        float radius = tine_random_between(&random, 0.25f, 1.1f);
        float gap = radius + tine_random_between(&random, 2.6f, 4.8f);
        *TINE_PUSH(&it->islets, spot) =
            (spot){half_x - 0.5f + way.x * (half_x + gap), half_z - 0.5f + way.z * (half_z + gap), radius};
    }
}

relief relief_of(const tine_data *data, const map *chart, float lead_in, float lead_out) {
    relief it = {.map = chart,
                 .land = TINE_DEF(data, land, TINE_DEF(data, map_look, chart->look)->land),
                 .width = map_width(chart),
                 .depth = chart->row_count};
    trace_road(&it, TINE_DEF(data, tine_path, chart->path), lead_in, lead_out);
    raise_islets(&it);
    return it;
}

void relief_free(relief *it) {
    tine_buffer_free(&it->road);
    tine_buffer_free(&it->islets);
    tine_buffer_free(&it->shades);
}
