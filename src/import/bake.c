#include "tine/bake.h"

#include <stdlib.h>
#include <string.h>

#include "import/recast.h"
#include "tine/model.h"

enum { MOST_CORNERS = 6, MOST_LAYERS = 8191, MOST_CELLS_ACROSS = 65000, SEAM_CELLS = 3 };

static const float least_island_area = 1, merged_region_area = 36, longest_edge = 12;

typedef struct face {
    tine_vec3 corners[3];
} face;

static tine_bounds bounds_of(const face *it) {
    tine_bounds bounds = TINE_NO_BOUNDS;
    for (int32_t i = 0; i < 3; i++)
        bounds = tine_bounds_join(bounds, (tine_bounds){it->corners[i], it->corners[i]});
    return bounds;
}

static tine_vec3 normal_of(const face *it) {
    return tine_vec3_normalize(
        tine_vec3_cross(tine_vec3_sub(it->corners[1], it->corners[0]), tine_vec3_sub(it->corners[2], it->corners[0])));
}

// A prefab's or marker's meshes only stand in for it in the editor.
static bool is_left_out(const tine_model *level, int32_t node) {
    const char *collider = tine_model_property(level, node, "collider");
    if (collider && strcmp(collider, "none") == 0)
        return true;
    for (; node >= 0; node = TINE_SPAN(level, level->nodes, tine_node)[node].parent) {
        if (tine_model_property(level, node, "prefab") || tine_model_property(level, node, "marker"))
            return true;
    }
    return false;
}

static void gather_faces(const tine_model *level, float scale, tine_buffer *faces) {
    tine_affine *nodes = tine_alloc(sizeof *nodes * (level->nodes.count + 1));
    tine_affine root = tine_affine_from(&(tine_transform){{0, 0, 0}, TINE_NO_ROTATION, {scale, scale, scale}});
    tine_model_pose(level, &root, NULL, 0, nodes);
    const tine_vertex *vertices = TINE_SPAN(level, level->vertices, tine_vertex);
    for (uint32_t i = 0; i < level->parts.count; i++) {
        tine_part part = TINE_SPAN(level, level->parts, tine_part)[i];
        if (is_left_out(level, part.node))
            continue;
        const tine_mesh *mesh = &TINE_SPAN(level, level->meshes, tine_mesh)[part.mesh];
        const uint32_t *indices = TINE_SPAN(level, level->indices, uint32_t) + mesh->first_index;
        bool mirrors = tine_affine_mirrors(&nodes[part.node]);
        for (uint32_t at = 0; at + 2 < mesh->index_count; at += 3) {
            face *added = TINE_PUSH(faces, face);
            for (uint32_t corner = 0; corner < 3; corner++)
                added->corners[mirrors ? 2 - corner : corner] =
                    tine_affine_point(&nodes[part.node], vertices[indices[at + corner]].position);
        }
    }
    tine_free(nodes);
}

// A room is baked as if its mirror image stood on every side, so that its doorways keep their floor up to the seam.
static void mirror_faces(tine_buffer *faces, bool along_x, float half, float margin) {
    for (int32_t i = 0, count = TINE_ITEM_COUNT(faces, face); i < count; i++) {
        face original = TINE_ITEMS(faces, face)[i];
        tine_bounds bounds = bounds_of(&original);
        bool near[2] = {(along_x ? bounds.low.x : bounds.low.z) < margin - half,
                        (along_x ? bounds.high.x : bounds.high.z) > half - margin};
        for (int32_t side = 0; side < 2; side++) {
            face image = {{original.corners[2], original.corners[1], original.corners[0]}};
            for (int32_t corner = 0; corner < 3; corner++) {
                float *value = along_x ? &image.corners[corner].x : &image.corners[corner].z;
                *value = (side ? 2 * half : -2 * half) - *value;
            }
            if (near[side])
                *TINE_PUSH(faces, face) = image;
        }
    }
}

// Rounds up, but not for the error of a division such as 1.8 / 0.05.
static int32_t cells_in(float length, float cell) {
    return (int32_t)ceilf(length / cell - 1e-3f);
}

static bool is_whole_cells(float length, float cell) {
    return length > 0 && fabsf(length - floorf(length / cell + 0.5f) * cell) < 1e-3f;
}

static bool lay_grid(tine_buffer *faces, const tine_bake_settings *settings, tine_recast_job *job, tine_error *error) {
    tine_bounds bounds = TINE_NO_BOUNDS;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(faces, face); i++)
        bounds = tine_bounds_join(bounds, bounds_of(&TINE_ITEMS(faces, face)[i]));
    tine_vec2 tile = settings->tile;
    if (tile.x > 0 || tile.y > 0) {
        if (!is_whole_cells(tile.x, settings->cell) || !is_whole_cells(tile.y, settings->cell))
            return tine_fail(error, "a tile of %g by %g m is no whole number of cells of %g m", (double)tile.x,
                             (double)tile.y, (double)settings->cell);
        job->border = job->erosion + SEAM_CELLS;
        float margin = (float)job->border * settings->cell;
        mirror_faces(faces, true, tile.x / 2, margin);
        mirror_faces(faces, false, tile.y / 2, margin);
        bounds.high = (tine_vec3){tile.x / 2 + margin, bounds.high.y, tile.y / 2 + margin};
        bounds.low = (tine_vec3){-bounds.high.x, bounds.low.y, -bounds.high.z};
    }
    bounds.high.y += settings->cell_height;
    tine_vec3 size = tine_vec3_sub(bounds.high, bounds.low);
    float columns = size.x / settings->cell, rows = size.z / settings->cell;
    if (!(columns * rows <= TINE_MAX_BAKE_CELLS && tine_max(columns, rows) <= MOST_CELLS_ACROSS &&
          size.y / settings->cell_height <= MOST_LAYERS))
        return tine_fail(error,
                         "at %g by %g by %g m the level is too large for its cells; enlarge them or scale it down",
                         (double)size.x, (double)size.y, (double)size.z);
    job->columns = tine_clamp_int(cells_in(size.x, settings->cell), 1, MOST_CELLS_ACROSS);
    job->rows = tine_clamp_int(cells_in(size.z, settings->cell), 1, MOST_CELLS_ACROSS);
    job->low[0] = bounds.low.x, job->low[1] = bounds.low.y, job->low[2] = bounds.low.z;
    job->high[0] = bounds.high.x, job->high[1] = bounds.high.y, job->high[2] = bounds.high.z;
    return true;
}

static void add_polygon(void *context, const float *points, int32_t corner_count, int32_t point_count,
                        const uint8_t *triangles, int32_t triangle_count) {
    tine_navmesh_builder *builder = context;
    uint32_t first = (uint32_t)TINE_ITEM_COUNT(&builder->vertices, tine_vec3);
    tine_buffer_append(&builder->vertices, points, (size_t)point_count * sizeof(tine_vec3));
    tine_navmesh_polygon *polygon = TINE_PUSH(&builder->polygons, tine_navmesh_polygon);
    polygon->corner_count = corner_count;
    for (int32_t i = 0; i < corner_count; i++)
        polygon->corners[i] = first + (uint32_t)i;
    polygon->first_triangle = (uint32_t)TINE_ITEM_COUNT(&builder->triangles, tine_navmesh_triangle);
    polygon->triangle_count = (uint32_t)triangle_count;
    for (const uint8_t *triangle = triangles; triangle < triangles + 4 * triangle_count; triangle += 4)
        *TINE_PUSH(&builder->triangles, tine_navmesh_triangle) =
            (tine_navmesh_triangle){{first + triangle[0], first + triangle[1], first + triangle[2]}};
}

typedef struct settling {
    tine_vec3 *vertex;
    float ground;
} settling;

static int by_x(const void *a, const void *b) {
    float first = ((const settling *)a)->vertex->x, second = ((const settling *)b)->vertex->x;
    return (first > second) - (first < second);
}

static bool is_over(const face *it, tine_vec3 point) {
    for (int32_t i = 0; i < 3; i++) {
        tine_vec3 edge = tine_vec3_sub(it->corners[(i + 1) % 3], it->corners[i]);
        if (tine_vec3_cross(edge, tine_vec3_sub(point, it->corners[i])).y < -1e-3f * tine_vec3_length(edge))
            return false;
    }
    return true;
}

static void offer_ground(const face *it, settling *sorted, int32_t count, float reach) {
    tine_bounds bounds = bounds_of(it);
    tine_vec3 normal = normal_of(it);
    int32_t first = 0;
    for (int32_t end = count; first < end;) {
        int32_t middle = (first + end) / 2;
        if (sorted[middle].vertex->x < bounds.low.x - 1e-3f)
            first = middle + 1;
        else
            end = middle;
    }
    for (settling *at = sorted + first; at < sorted + count && at->vertex->x <= bounds.high.x + 1e-3f; at++) {
        tine_vec3 offset = tine_vec3_sub(*at->vertex, it->corners[0]);
        float ground = it->corners[0].y - (normal.x * offset.x + normal.z * offset.z) / normal.y;
        if (fabsf(ground - at->vertex->y) <= reach && is_over(it, *at->vertex))
            at->ground = tine_max(at->ground, ground);
    }
}

// Recast rounds heights up by as much as two cells, which would leave agents floating.
static void settle_on_ground(tine_buffer *vertices, const tine_recast_job *job) {
    int32_t count = TINE_ITEM_COUNT(vertices, tine_vec3);
    settling *sorted = tine_alloc(sizeof *sorted * (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        sorted[i] = (settling){&TINE_ITEMS(vertices, tine_vec3)[i], -INFINITY};
        sorted[i].vertex->y -= 2 * job->cell_height;
    }
    qsort(sorted, (size_t)count, sizeof *sorted, by_x);
    for (int32_t i = 0; i < job->triangle_count; i++)
        if (job->walkable[i])
            offer_ground((const face *)job->triangles + i, sorted, count, 2 * job->cell_height + job->cell);
    for (int32_t i = 0; i < count; i++)
        if (sorted[i].ground > -INFINITY)
            sorted[i].vertex->y = sorted[i].ground;
    tine_free(sorted);
}

static bool bake_faces(tine_buffer *faces, const tine_bake_settings *settings, tine_navmesh_builder *builder,
                       tine_error *error) {
    float cell = settings->cell, cell_area = cell * cell;
    tine_recast_job job = {.cell = cell,
                           .cell_height = settings->cell_height,
                           .headroom = tine_clamp_int(cells_in(settings->height, settings->cell_height), 3, 255),
                           .step = (int32_t)(settings->step / settings->cell_height + 1e-3f),
                           .erosion = cells_in(settings->radius, cell),
                           .least_area = (int32_t)(least_island_area / cell_area),
                           .merged_area = (int32_t)(merged_region_area / cell_area),
                           .longest_edge = cells_in(longest_edge, cell),
                           .most_corners = MOST_CORNERS,
                           .edge_error = 1.3f,
                           .sample_spacing = 6 * cell,
                           .sample_error = 2 * settings->cell_height,
                           .add_polygon = add_polygon,
                           .context = builder};
    // Recast keeps headroom, and twice the distance to a wall, in a byte each.
    if (cells_in(settings->height, settings->cell_height) > 255 || job.erosion > 127)
        return tine_fail(error, "the cells are too small for an agent of this size");
    if (faces->size == 0)
        return tine_fail(error, "the level has no triangles");
    if (!lay_grid(faces, settings, &job, error))
        return false;
    job.triangles = TINE_ITEMS(faces, float);
    job.triangle_count = TINE_ITEM_COUNT(faces, face);
    uint8_t *walkable = tine_alloc((size_t)job.triangle_count);
    float least_rise = tine_cos(settings->slope) - 1e-4f;
    for (int32_t i = 0; i < job.triangle_count; i++)
        walkable[i] = normal_of(&TINE_ITEMS(faces, face)[i]).y >= least_rise;
    job.walkable = walkable;
    char cause[256] = "out of memory";
    bool baked = (tine_recast_run(&job, cause, sizeof cause) || tine_fail(error, "it cannot be baked: %s", cause)) &&
                 (builder->polygons.size > 0 ||
                  tine_fail(error, "the level has nowhere for an agent of radius %g m and height %g m to stand",
                            (double)settings->radius, (double)settings->height));
    if (baked)
        settle_on_ground(&builder->vertices, &job);
    tine_free(walkable);
    return baked;
}

tine_navmesh *tine_bake_navmesh(const tine_model *level, const tine_bake_settings *settings, tine_error *error) {
    for (int32_t i = 0; i < tine_bake_settings_type.field_count; i++) {
        const tine_field *field = &tine_bake_settings_type.fields[i];
        TINE_ASSERT(tine_item_in_range(field, tine_field_item(field, settings, 0)),
                    "tine_bake_settings.%s is out of range", field->name);
    }
    tine_buffer faces = {0};
    tine_navmesh_builder builder = {0};
    gather_faces(level, settings->scale, &faces);
    bool baked = bake_faces(&faces, settings, &builder, error);
    tine_buffer_free(&faces);
    return baked ? tine_navmesh_finish(&builder, settings) : NULL;
}
