#include "view/render/renderer.h"

// Scenery is culled by squares of the ground. Smaller ones would cull more closely, and cost more draw calls.
enum { CELLS_A_SIDE = 128 };
static const float smallest_cell = 64;

static uint32_t cell_of(const tine_drawn_mesh *piece, tine_bounds all) {
    tine_vec3 size = tine_vec3_sub(all.high, all.low), at = tine_vec3_sub(piece->sort_point, all.low);
    float side = tine_max(smallest_cell, tine_max(size.x, size.z) / (CELLS_A_SIDE - 1));
    return (uint32_t)(at.x / side) * CELLS_A_SIDE + (uint32_t)(at.z / side);
}

static void keep(tine_scenery *scenery, tine_drawn_mesh piece) {
    if (piece.deformation)
        piece.deformation = tine_arena_push(&scenery->deformations, piece.deformation,
                                            tine_deformation_size(tine_mesh_of(piece.model, piece.mesh)));
    *TINE_PUSH(piece.blended ? &scenery->blended : &scenery->pieces, tine_drawn_mesh) = piece;
}

tine_scenery *tine_scenery_create(tine_renderer *renderer, const tine_draw_list *list) {
    tine_scenery *scenery = tine_alloc(sizeof *scenery);
    scenery->serial = ++renderer->scenery_made;
    scenery->casters = list->casters;
    const tine_drawn_mesh *pieces = TINE_ITEMS(&list->pieces, tine_drawn_mesh);
    int32_t count = TINE_ITEM_COUNT(&list->pieces, tine_drawn_mesh);
    tine_bounds all = TINE_NO_BOUNDS;
    for (int32_t i = 0; i < count; i++)
        all = tine_bounds_join(all, (tine_bounds){pieces[i].sort_point, pieces[i].sort_point});
    for (int32_t i = 0; i < count; i++) {
        keep(scenery, pieces[i]);
        if (!pieces[i].blended)
            tine_sorter_add(&renderer->sorter, tine_batch_key(&pieces[i], cell_of(&pieces[i], all)), &pieces[i]);
    }
    tine_batches_fill(&scenery->solid, tine_sorter_finish(&renderer->sorter), true);
    tine_buffer_free(&scenery->solid.placements);
    return scenery;
}

void tine_scenery_destroy(tine_scenery *scenery) {
    if (!scenery)
        return;
    tine_batches_free(&scenery->solid);
    tine_buffer_free(&scenery->pieces);
    tine_buffer_free(&scenery->blended);
    tine_arena_free(&scenery->deformations);
    tine_free(scenery);
}
