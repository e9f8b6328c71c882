#include "view/render/batches.h"

#include <cglm/cglm.h>

tine_frustum tine_frustum_of(mat4 view_projection) {
    tine_frustum frustum;
    glm_frustum_planes(view_projection, frustum.planes);
    return frustum;
}

bool tine_frustum_meets(const tine_frustum *frustum, tine_bounds bounds) {
    vec3 box[2] = {{bounds.low.x, bounds.low.y, bounds.low.z}, {bounds.high.x, bounds.high.y, bounds.high.z}};
    return glm_aabb_frustum(box, (vec4 *)frustum->planes);
}

uint64_t tine_batch_key(const tine_drawn_mesh *piece, uint32_t cell) {
    tine_bounds bounds = tine_mesh_of(piece->model, piece->mesh)->bounds;
    int32_t size = piece->water ? 31 : tine_clamp_int(ilogbf(tine_vec3_distance(bounds.low, bounds.high)), -8, 22) + 8;
    return (uint64_t)size << 56 | (piece->model->asset.id & 0xffffff) << 32 | (uint64_t)(piece->mesh & 0xffff) << 16 |
           (uint64_t)(cell & 0x3fff) << 2 | (uint64_t)piece->mirrored << 1 | (uint64_t)piece->casts_shadow;
}

static float largest_scale(const tine_affine *world) {
    float largest = 0;
    for (int axis = 0; axis < 3; axis++)
        largest = tine_max(
            largest, tine_vec3_length((tine_vec3){world->rows[0][axis], world->rows[1][axis], world->rows[2][axis]}));
    return largest;
}

void tine_batches_fill(tine_batches *batches, tine_sorted pieces, bool merge) {
    batches->runs.size = batches->placements.size = batches->deformations.size = 0;
    tine_batch_run *run = NULL;
    for (int32_t i = 0; i < pieces.count; i++) {
        const tine_drawn_mesh *piece = pieces.entries[i].item;
        if (!run || !merge || pieces.entries[i].key != pieces.entries[i - 1].key ||
            run->model->asset.id != piece->model->asset.id || run->mesh != piece->mesh) {
            run = TINE_PUSH(&batches->runs, tine_batch_run);
            *run = (tine_batch_run){.model = piece->model,
                                    .mesh = piece->mesh,
                                    .first = i,
                                    .bounds = TINE_NO_BOUNDS,
                                    .mirrored = piece->mirrored,
                                    .casts_shadow = piece->casts_shadow,
                                    .blended = piece->blended};
        }
        run->count++;
        run->bounds = tine_bounds_join(run->bounds, piece->bounds);
        run->scale = tine_max(run->scale, largest_scale(&piece->placement.world));
        tine_placement *placement = tine_buffer_append(&batches->placements, &piece->placement, sizeof *placement);
        placement->deformation = (float)TINE_ITEM_COUNT(&batches->deformations, float[4]);
        if (piece->deformation)
            tine_buffer_append(&batches->deformations, piece->deformation,
                               tine_deformation_size(tine_mesh_of(piece->model, piece->mesh)));
    }
    if (batches->deformations.size > 0)
        tine_gl_fill_table(&batches->deformation_table, &batches->deformations);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &batches->buffer, batches->placements.bytes, batches->placements.size,
                        GL_DYNAMIC_DRAW);
}

void tine_batches_free(tine_batches *batches) {
    tine_buffer_free(&batches->runs);
    tine_buffer_free(&batches->placements);
    tine_buffer_free(&batches->deformations);
    glDeleteBuffers(1, &batches->buffer);
    glDeleteTextures(1, &batches->deformation_table);
}
