// Which chunks a view needs.
#include "view/render/terrain/landscape.h"

static int32_t chunks_a_side(const tine_land *land, int32_t level) {
    return (land->side - 2) / (TINE_CHUNK_CELLS << level) + 1;
}

// A chunk beyond the edge is within the span of the nearest one inside.
static tine_vec2 span_of(const tine_landscape *landscape, int32_t level, int32_t x, int32_t z) {
    int32_t side = chunks_a_side(&landscape->land, level);
    return landscape->spans[level][tine_clamp_int(z, 0, side - 1) * side + tine_clamp_int(x, 0, side - 1)];
}

static tine_vec2 measured(const tine_landscape *landscape, int32_t level, int32_t x, int32_t z) {
    tine_vec2 all = {INFINITY, -INFINITY};
    int32_t side = level > 0 ? 2 : TINE_CHUNK_CELLS + 1;
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            tine_vec2 part;
            if (level > 0)
                part = span_of(landscape, level - 1, 2 * x + column, 2 * z + row);
            else
                part.x = part.y =
                    tine_sample_height(&landscape->land, x * TINE_CHUNK_CELLS + column, z * TINE_CHUNK_CELLS + row);
            all = (tine_vec2){tine_min(all.x, part.x), tine_max(all.y, part.y)};
        }
    }
    return all;
}

void tine_measure_chunks(tine_landscape *landscape) {
    for (int32_t level = 0; level < TINE_CHUNK_LEVELS; level++) {
        int32_t side = chunks_a_side(&landscape->land, level);
        landscape->spans[level] = tine_alloc((size_t)(side * side) * sizeof(tine_vec2));
        for (int32_t i = 0; i < side * side; i++)
            landscape->spans[level][i] = measured(landscape, level, i % side, i / side);
    }
}

typedef struct choosing {
    tine_landscape *landscape;
    const tine_draw_list *list;
    const tine_frustum *frustum;
    tine_vec3 corner;
    tine_vec2 eye;     // on the grid
    float sight, near; // samples
    float water;       // -INFINITY where none is to be seen
    bool casters;
} choosing;

static float range_of(const tine_landscape *landscape, int32_t level) {
    return landscape->detail->range * (float)(TINE_CHUNK_CELLS << level);
}

static void choose(const choosing *it, int32_t level, int32_t x, int32_t z) {
    tine_landscape *landscape = it->landscape;
    float width = (float)(TINE_CHUNK_CELLS << level), spacing = landscape->land.terrain->spacing;
    tine_chunk chunk = {(float)x * width, (float)z * width, (float)(1 << level)};
    float across = it->eye.x - tine_clamp(it->eye.x, chunk.x, chunk.x + width);
    float down = it->eye.y - tine_clamp(it->eye.y, chunk.z, chunk.z + width);
    float distance = sqrtf(across * across + down * down);
    tine_vec2 span = span_of(landscape, level, x, z);
    tine_vec3 low = {chunk.x * spacing, tine_max(span.x, it->water), chunk.z * spacing};
    tine_vec3 high = {low.x + width * spacing, tine_max(span.y, it->water), low.z + width * spacing};
    tine_bounds box = {tine_vec3_add(it->corner, low), tine_vec3_add(it->corner, high)};
    if (distance > it->sight || (it->casters && span.y < it->water) || !tine_frustum_meets(it->frustum, box))
        return;
    if (level > 0 && distance < range_of(landscape, level - 1)) {
        // The nearest first, so that what it hides is not shaded.
        int32_t first = (it->eye.x > chunk.x + width / 2) + 2 * (it->eye.y > chunk.z + width / 2);
        for (int32_t i = 0; i < 4; i++)
            choose(it, level - 1, 2 * x + ((first ^ i) & 1), 2 * z + ((first ^ i) >> 1));
        return;
    }
    int32_t lamplit =
        !it->casters && (tine_is_near_a_lamp(it->list, box) || tine_is_walled(it->list, box)) ? TINE_CHUNK_LAMPLIT : 0;
    int32_t far = !it->casters && distance > it->near ? TINE_CHUNK_FAR : 0;
    if (span.y >= it->water)
        *TINE_PUSH(&landscape->chunks[far | lamplit], tine_chunk) = chunk;
    if (span.x < it->water && !it->casters)
        *TINE_PUSH(&landscape->chunks[TINE_CHUNK_WATER | far | lamplit], tine_chunk) = chunk;
}

void tine_choose_chunks(const tine_render_frame *frame, const tine_frustum *frustum, float sight, bool casters) {
    tine_landscape *landscape = frame->list->landscape;
    tine_land land = tine_listed_land(frame->list);
    float water = land.terrain->water.level;
    choosing it = {landscape,
                   frame->list,
                   frustum,
                   tine_land_corner(&land),
                   tine_grid_place(&land, frame->uniforms.eye),
                   tine_min(sight / land.terrain->spacing, range_of(landscape, TINE_CHUNK_LEVELS - 1)),
                   tine_max(landscape->detail->facet_sight, frame->uniforms.shadow_distance / land.terrain->spacing),
                   frame->uniforms.eye.y > land.center.y + water ? water : -INFINITY,
                   casters};
    for (int32_t i = 0; i < TINE_CHUNK_GROUPS; i++)
        landscape->chunks[i].size = 0;
    int32_t top = TINE_CHUNK_LEVELS - 1;
    float width = (float)(TINE_CHUNK_CELLS << top);
    for (int32_t z = tine_floor_int((it.eye.y - it.sight) / width); (float)z * width <= it.eye.y + it.sight; z++)
        for (int32_t x = tine_floor_int((it.eye.x - it.sight) / width); (float)x * width <= it.eye.x + it.sight; x++)
            choose(&it, top, x, z);
}

float tine_drawn_height(const tine_landscape *landscape, const tine_land *land, tine_vec3 eye, tine_vec3 at) {
    float distance = hypotf(at.x - eye.x, at.z - eye.z) / land->terrain->spacing;
    int32_t level = 0;
    while (level < TINE_CHUNK_LEVELS - 1 && distance > range_of(landscape, level))
        level++;
    tine_vec2 span = tine_morph_span(landscape->detail), place = tine_grid_place(land, at);
    float morph = tine_clamp((distance / range_of(landscape, level) - span.x) / (span.y - span.x), 0, 1);
    return land->center.y + tine_lerp(tine_facet_at(land, place, 1 << level).height,
                                      tine_facet_at(land, place, 2 << level).height, morph);
}
