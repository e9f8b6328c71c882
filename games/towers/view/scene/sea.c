// The sea's mesh: fine near the island, where it has foam and shallows to show, and ever coarser to the horizon.
#include "island.h"

static const float fine_step = 0.5f, fine_margin = 2, islet_step = 0.8f, horizon = 160;

typedef struct mooring {
    uint32_t vertex;
    bool dry;
} mooring;

// Where the mesh's lines cross an axis along which the map has `cells`.
static tine_buffer lines_across(int32_t cells) {
    tine_buffer outward = {0}, lines = {0};
    float half = (float)cells / 2;
    for (float at = 0, step = fine_step; at < horizon;) {
        *TINE_PUSH(&outward, float) = at;
        step = at < half + fine_margin ? fine_step : at < half + SURROUNDINGS - 3 ? islet_step : step * 1.8f;
        at += step;
    }
    int32_t count = TINE_ITEM_COUNT(&outward, float);
    for (int32_t i = 1 - count; i < count; i++)
        *TINE_PUSH(&lines, float) =
            half - 0.5f + (i < 0 ? -TINE_ITEMS(&outward, float)[-i] : TINE_ITEMS(&outward, float)[i]);
    tine_buffer_free(&outward);
    return lines;
}

static mooring moor(tine_mesh_builder *mesh, const relief *lie, float x, float z) {
    const land *look = lie->land;
    float inland_by = inland(lie, x, z), out = -ashore(lie, x, z, inland_by);
    float patch = 0.65f * mottle(lie, 8, 3.6f, x, z) + 0.35f * mottle(lie, 9, 1.4f, x, z);
    tine_color deep = tine_color_mix(look->sea, look->sea_patches, tine_smoothstep(0.3f, 0.7f, patch));
    float shallow = tine_clamp(1 - out / look->shallows_width, 0, 1);
    tine_color color = tine_color_mix(deep, look->shallows, shallow * shallow);
    color.a = tine_clamp(0.14f + 0.45f * out, 0, 1);
    return (mooring){tine_mesh_vertex(mesh, (tine_vec3){x, look->sea_level, z}, (tine_vec3){0, 1, 0}, color),
                     inland_by > 0};
}

tine_model *model_sea(const relief *lie) {
    tine_mesh_builder mesh = {0};
    tine_material water = tine_material_default();
    water.shading = TINE_SHADING_WATER;
    water.roughness = 0.55f;
    tine_mesh_material(&mesh, &water);
    tine_buffer xs = lines_across(lie->width), zs = lines_across(lie->depth);
    int32_t columns = TINE_ITEM_COUNT(&xs, float), rows = TINE_ITEM_COUNT(&zs, float);
    mooring *points = tine_alloc((size_t)(columns * rows) * sizeof *points);
    for (int32_t j = 0; j < rows; j++) {
        for (int32_t i = 0; i < columns; i++) {
            mooring *here = &points[j * columns + i];
            *here = moor(&mesh, lie, TINE_ITEMS(&xs, float)[i], TINE_ITEMS(&zs, float)[j]);
            if (i == 0 || j == 0)
                continue;
            const mooring *left = here - 1, *behind = here - columns, *opposite = behind - 1;
            if (here->dry && left->dry && behind->dry && opposite->dry)
                continue;
            tine_mesh_join(&mesh, opposite->vertex, left->vertex, here->vertex);
            tine_mesh_join(&mesh, opposite->vertex, here->vertex, behind->vertex);
        }
    }
    tine_free(points);
    tine_buffer_free(&xs);
    tine_buffer_free(&zs);
    return tine_mesh_finish(&mesh);
}
