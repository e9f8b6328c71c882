// Culling, and the grouping of pieces into instanced draws.
#ifndef TINE_VIEW_RENDER_BATCHES_H
#define TINE_VIEW_RENDER_BATCHES_H

#include <cglm/types.h>

#include "view/render/gl.h"
#include "view/render/list.h"
#include "view/render/sort.h"

typedef struct tine_frustum {
    vec4 planes[6]; // facing in
} tine_frustum;

tine_frustum tine_frustum_of(mat4 view_projection);
bool tine_frustum_meets(const tine_frustum *frustum, tine_bounds bounds);

// Neighbouring placements of one mesh.
typedef struct tine_batch_run {
    const tine_model *model;
    int32_t mesh, first, count;
    tine_bounds bounds;
    float scale; // the largest
    bool mirrored, casts_shadow, blended;
} tine_batch_run;

typedef struct tine_batches {
    tine_buffer runs, placements, deformations;
    GLuint buffer, deformation_table;
} tine_batches;

// Brings equal meshes together, and small before large: the ground comes last, when much of it is already hidden.
uint64_t tine_batch_key(const tine_drawn_mesh *piece, uint32_t cell);
// From sorted pieces. With `merge`, neighbours that have one key and mesh share a run; otherwise each has its own.
void tine_batches_fill(tine_batches *batches, tine_sorted pieces, bool merge);
void tine_batches_free(tine_batches *batches);

struct tine_scenery {
    uint64_t serial; // tells kept shadows of this from those of an earlier scenery at the same address
    tine_batches solid;
    tine_buffer pieces, blended; // tine_drawn_mesh: those of `solid`, and the others
    tine_arena deformations;     // of those
    tine_bounds casters;
};

#endif
