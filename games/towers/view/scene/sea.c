// The sea's mesh: bands of colour by depth, fine near the island and coarse toward the horizon.
#include "facet.h"
#include "island.h"

enum { STRIP_ROWS = 6 }; // each strip is a mesh of its own, so that those out of view are culled

// A mesh with wider triangles than `widest_step` would be lit at every pixel, even on low quality.
static const float fine_step = 0.6f, fine_margin = 1.5f, islet_step = 0.95f, widest_step = 7.5f, horizon = 50;
static const float overlap = 0.35f;  // under the ground, whose mesh follows the coast more closely
static const float foam_edge = 0.2f; // the vertex alpha below which the renderer shows foam

// Where the mesh's lines cross an axis along which the map has `cells`.
static tine_buffer lines_across(int32_t cells) {
    tine_buffer outward = {0}, lines = {0};
    float half = (float)cells / 2, at = 0, step = fine_step;
    while (at < half + horizon) {
        *TINE_PUSH(&outward, float) = at;
        step = at < half + fine_margin ? fine_step : at < half + SURROUNDINGS - 2 ? islet_step : step * 2;
        at += tine_min(step, widest_step);
    }
    int32_t count = TINE_ITEM_COUNT(&outward, float);
    const float *offsets = TINE_ITEMS(&outward, float);
    for (int32_t i = 1 - count; i < count; i++)
        *TINE_PUSH(&lines, float) = half - 0.5f + (i < 0 ? -offsets[-i] : offsets[i]);
    tine_buffer_free(&outward);
    return lines;
}

// Its patch is the depth, counted in the land's sea colours.
static sample sounding(const relief *lie, float x, float z) {
    const land *look = lie->land;
    float inland_by = inland(lie, x, z), ashore_by = ashore(lie, x, z, inland_by);
    float banks = 0.7f * mottle(lie, 8, 3.6f, x, z) + 0.3f * mottle(lie, 9, 1.5f, x, z);
    // Far out the mesh is too coarse for the pattern.
    banks = tine_lerp(banks, 0.6f, tine_smoothstep(SURROUNDINGS - 2, SURROUNDINGS + 8, beyond_map(lie, x, z)));
    float depth = tine_clamp(-ashore_by / look->shallows_width, -0.2f, 1) * (0.4f + 0.8f * banks);
    return (sample){{[AT_X] = x,
                     [AT_Z] = z,
                     [INLAND] = inland_by,
                     [ASHORE] = ashore_by,
                     [PATCH] = depth * (float)look->sea_color_count}};
}

static void pour(tine_mesh_builder *mesh, const land *look, const facet *piece, int32_t band) {
    tine_color own = look->sea_colors[band],
               deeper = look->sea_colors[tine_clamp_int(band + 1, 0, look->sea_color_count - 1)];
    fan corners = {0};
    for (const sample *at = piece->corners; at < piece->corners + piece->count; at++) {
        tine_color color = tine_color_mix(own, deeper, look->sea_blend * tine_clamp(at->of[PATCH] - (float)band, 0, 1));
        color.a = look->foam > 0 ? tine_clamp(foam_edge + 0.5f * (-at->of[ASHORE] - look->foam), 0, 1) : 1;
        fan_out(&corners, mesh, (tine_vec3){at->of[AT_X], look->sea_level, at->of[AT_Z]}, (tine_vec3){0, 1, 0}, color);
    }
}

static void pour_square(tine_mesh_builder *mesh, const land *look, facet square) {
    cut_above(&square, INLAND, overlap);
    for (int32_t band = look->sea_color_count - 1; band > 0; band--) {
        facet deep = cut_above(&square, PATCH, (float)band);
        pour(mesh, look, &deep, band);
    }
    pour(mesh, look, &square, 0);
}

tine_model *model_sea(const relief *lie) {
    tine_mesh_builder mesh = {0};
    tine_material water = tine_material_default();
    water.shading = TINE_SHADING_WATER;
    water.roughness = 0.7f;

    tine_buffer xs = lines_across(lie->width), zs = lines_across(lie->depth);
    int32_t columns = TINE_ITEM_COUNT(&xs, float), rows = TINE_ITEM_COUNT(&zs, float);
    sample *soundings = tine_alloc((size_t)columns * (size_t)rows * sizeof *soundings);
    for (int32_t j = 0; j < rows; j++) {
        if (j % STRIP_ROWS == 1)
            tine_mesh_material(&mesh, &water);
        for (int32_t i = 0; i < columns; i++) {
            sample *here = &soundings[j * columns + i];
            *here = sounding(lie, TINE_ITEMS(&xs, float)[i], TINE_ITEMS(&zs, float)[j]);
            if (i > 0 && j > 0)
                pour_square(&mesh, lie->land, (facet){{here[-columns - 1], here[-1], *here, here[-columns]}, 4});
        }
    }
    tine_free(soundings);
    tine_buffer_free(&xs);
    tine_buffer_free(&zs);
    return tine_mesh_finish(&mesh);
}
