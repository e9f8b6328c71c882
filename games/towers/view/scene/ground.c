// The ground's mesh: a lattice of triangles, cut along contours of the relief so that road and cliff have crisp edges.
#include "facet.h"
#include "island.h"

enum { STEPS = 2 }; // of the lattice, in a cell

static const float rim_width = 0.07f, rim_drop = 0.06f, lip_width = 0.08f, lip_drop = 0.15f, worn_width = 0.14f;
static const float ledge_width = 0.13f, ledge_share = 0.45f, sward_level = 0.54f;

typedef enum surface { TURF, SWARD, BANK, ROADWAY, RIM, LIP, CLIFF, CLIFF_FOOT, BEACH } surface;

typedef struct mason {
    tine_mesh_builder mesh;
    const relief *lie;
    float grain;   // of the triangle in hand, from -1 to 1
    float chequer; // of its cell, -1 or 1
} mason;

static sample sample_at(const relief *lie, int32_t column, int32_t row) {
    // Points on the border of a cell stay there, which keeps the chequer straight.
    float x = (float)column / STEPS - 0.5f + (column % STEPS ? 0.24f * (speckle(1, column, row) - 0.5f) : 0);
    float z = (float)row / STEPS - 0.5f + (row % STEPS ? 0.24f * (speckle(2, column, row) - 0.5f) : 0);
    float inland_by = inland(lie, x, z);
    float patch = 0.65f * mottle(lie, 5, 3.4f, x, z) + 0.35f * mottle(lie, 6, 1.2f, x, z);
    float ashore_by = ashore(lie, x, z, inland_by);
    // Breaks the cliff into crags.
    inland_by += 0.16f * (speckle(7, column, row) - 0.25f);
    return (sample){{x, z, inland_by, ashore_by, off_road(lie, x, z), shade_at(lie, x, z), patch}};
}

static float ramp(float from, float to, float value) {
    return tine_clamp((value - from) / (to - from), 0, 1);
}

static float height_of(const land *look, surface kind, const sample *at) {
    float out = -at->of[INLAND];
    if (kind == BEACH)
        return look->sea_level + beach_height * tine_min(at->of[ASHORE] / beach_slope_width, 1);
    float sunk = road_depth * ramp(road_half_width + bank_width, road_half_width, at->of[OFF_ROAD]);
    float top = -sunk - rim_drop * ramp(0, rim_width, out) - (lip_drop - rim_drop) * ramp(rim_width, lip_width, out);
    float fallen =
        ledge_share * ramp(lip_width, ledge_width, out) + (1 - ledge_share) * ramp(ledge_width, cliff_width, out);
    return tine_lerp(top, look->sea_level - 0.03f, fallen);
}

static tine_color turf_color(const mason *it, const sample *at, bool sward) {
    const land *look = it->lie->land;
    tine_color color = tine_color_mix(look->ground, look->patches,
                                      0.65f * tine_smoothstep(0.2f, 0.8f, at->of[PATCH]) + (sward ? 0.35f : 0));
    float wear = ramp(road_half_width + bank_width + worn_width, road_half_width, at->of[OFF_ROAD]);
    color = tine_color_mix(color, look->rim, 0.6f * wear);
    color = tine_color_mix(color, look->coast, look->coast.a * tine_smoothstep(0.9f, -0.1f, at->of[INLAND]));
    color = brightened(color, look->chequer * it->chequer + look->facets * it->grain);
    return tine_color_mix(color, look->thicket, at->of[SHADE]);
}

static tine_color color_of(const mason *it, surface kind, const sample *at) {
    const land *look = it->lie->land;
    switch (kind) {
    case TURF:
    case SWARD: return turf_color(it, at, kind == SWARD);
    case RIM: return tine_color_mix(turf_color(it, at, false), look->rim, 0.5f);
    case LIP: return look->rim;
    case BANK: return look->bank;
    case ROADWAY: {
        float outward = ramp(0.12f, road_half_width + 0.05f, at->of[OFF_ROAD]) + 0.6f * (0.5f - at->of[PATCH]);
        return brightened(tine_color_mix(look->road, look->road_edge, tine_clamp(outward, 0, 1)),
                          1.5f * look->facets * it->grain - 0.3f * at->of[SHADE]);
    }
    case CLIFF: return brightened(look->cliff, 0.16f * it->grain);
    case CLIFF_FOOT:
        return brightened(tine_color_mix(look->cliff, look->cliff_foot,
                                         0.3f + 0.7f * ramp(ledge_width, cliff_width, -at->of[INLAND])),
                          0.2f * it->grain);
    default:
        return brightened(
            tine_color_mix(look->sea_colors[0], look->beach, 0.55f + 0.45f * ramp(0, 0.2f, at->of[ASHORE])),
            look->facets * it->grain - 0.35f * ramp(-0.5f, -0.1f, at->of[INLAND]));
    }
}

static void lay(mason *it, facet piece, surface kind) {
    if (piece.count < 3)
        return;
    tine_vec3 points[MAX_CORNERS], normal = {0, 1e-9f, 0};
    for (int32_t i = 0; i < piece.count; i++) {
        const sample *at = &piece.corners[i];
        points[i] = (tine_vec3){at->of[AT_X], height_of(it->lie->land, kind, at), at->of[AT_Z]};
    }
    for (int32_t i = 2; i < piece.count; i++)
        normal = tine_vec3_add(
            normal, tine_vec3_cross(tine_vec3_sub(points[i - 1], points[0]), tine_vec3_sub(points[i], points[0])));
    normal = tine_vec3_normalize(normal);
    // Lit as the slope that it is, the bank would outline the road in black on one side.
    if (kind == BANK)
        normal = tine_vec3_normalize(tine_vec3_add(normal, (tine_vec3){0, 2, 0}));
    fan corners = {0};
    for (int32_t i = 0; i < piece.count; i++)
        fan_out(&corners, &it->mesh, points[i], normal, color_of(it, kind, &piece.corners[i]));
}

static void lay_triangle(mason *it, const sample *a, const sample *b, const sample *c) {
    facet rest = {{*a, *b, *c}, 3};
    facet top = cut_above(&rest, INLAND, 0);
    facet field = cut_above(&top, OFF_ROAD, road_half_width + bank_width);
    lay(it, cut_above(&field, PATCH, sward_level), SWARD);
    lay(it, field, TURF);
    lay(it, cut_above(&top, OFF_ROAD, road_half_width), BANK);
    lay(it, top, ROADWAY);
    lay(it, cut_above(&rest, INLAND, -rim_width), RIM);
    lay(it, cut_above(&rest, INLAND, -lip_width), LIP);
    facet low = rest;
    lay(it, cut_above(&rest, INLAND, -ledge_width), CLIFF);
    lay(it, cut_above(&rest, INLAND, -cliff_width), CLIFF_FOOT);
    lay(it, cut_above(&low, ASHORE, -0.01f), BEACH);
}

// Of the diagonal to split a square along: by the road, the one that is truer to its bends.
static int32_t first_corner(const relief *lie, const sample *const *around, float chance) {
    if (around[0]->of[OFF_ROAD] > 1)
        return chance < 0.5f;
    float middle =
        off_road(lie, (around[0]->of[AT_X] + around[2]->of[AT_X]) / 2, (around[0]->of[AT_Z] + around[2]->of[AT_Z]) / 2);
    return fabsf(around[1]->of[OFF_ROAD] + around[3]->of[OFF_ROAD] - 2 * middle) <
           fabsf(around[0]->of[OFF_ROAD] + around[2]->of[OFF_ROAD] - 2 * middle);
}

static void lay_cell(mason *it, int32_t x, int32_t z) {
    sample lattice[STEPS + 1][STEPS + 1];
    for (int32_t j = 0; j <= STEPS; j++)
        for (int32_t i = 0; i <= STEPS; i++)
            lattice[j][i] = sample_at(it->lie, x * STEPS + i, z * STEPS + j);
    it->chequer = map_cell(it->lie->map, x, z) == WATER ? 0 : (x + z) & 1 ? 1.0f : -1.0f;
    for (int32_t j = 0; j < STEPS; j++) {
        for (int32_t i = 0; i < STEPS; i++) {
            const sample *around[] = {&lattice[j][i], &lattice[j + 1][i], &lattice[j + 1][i + 1], &lattice[j][i + 1]};
            int32_t start = first_corner(it->lie, around, speckle(3, x * STEPS + i, z * STEPS + j));
            for (int32_t half = start; half < 4; half += 2) {
                it->grain = 2 * speckle(4 + (uint32_t)half, x * STEPS + i, z * STEPS + j) - 1;
                lay_triangle(it, around[half], around[(half + 1) % 4], around[(half + 2) % 4]);
            }
        }
    }
}

tine_model *model_ground(const relief *lie) {
    mason it = {.lie = lie};
    for (int32_t z = -SURROUNDINGS; z < lie->depth + SURROUNDINGS; z++)
        for (int32_t x = -SURROUNDINGS; x < lie->width + SURROUNDINGS; x++)
            if (inland(lie, (float)x, (float)z) > -lie->land->beach_width - 1.3f)
                lay_cell(&it, x, z);
    inlay_flagstones(&it.mesh, lie);
    inlay_specks(&it.mesh, lie);
    return tine_mesh_finish(&it.mesh);
}
