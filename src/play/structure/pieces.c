// Chooses and turns the pieces of each cell by its neighbours.
#include "play/structure/grid.h"

typedef struct mason {
    const tine_site *site;
    tine_buffer *pieces;
    tine_square spot;
    const tine_structure_style *style;
} mason;

// The choice depends on the cell alone, so a change elsewhere in the plan leaves it be.
static void lay(const mason *it, tine_piece_kind kind, int32_t way, tine_vec3 offset, float stretch) {
    const tine_variants *variants = &it->style->pieces[kind];
    if (variants->count == 0)
        return;
    float weights[TINE_MAX_VARIANTS];
    for (int32_t i = 0; i < variants->count; i++)
        weights[i] = variants->of[i].weight;
    uint32_t label = (uint32_t)(it->spot.z << 16 | it->spot.x << 8 | way) | (uint32_t)kind << 2;
    tine_random random = tine_random_stream(it->site->structure->seed, label);
    tine_piece piece = {kind, variants->of[tine_random_weighted(&random, weights, variants->count)],
                        tine_square_place(it->site, it->spot, (float)way * TINE_PI / 2, offset)};
    piece.transform.scale.y = stretch;
    if (piece.variant.model.id || piece.variant.level.id)
        *TINE_PUSH(it->pieces, tine_piece) = piece;
}

static bool is_solid(const mason *it, tine_square spot) {
    return tine_grid_key(it->site->structure, spot) == TINE_GRID_SOLID;
}

// A piece that faces `way` has its back to the cell on the other side.
static void lay_side(const mason *it, int32_t way) {
    const tine_structure *structure = it->site->structure;
    float half = structure->cell / 2, height = it->style->height;
    tine_square behind = tine_square_beside(it->spot, way + 2), beside = tine_square_beside(it->spot, way + 3);
    char key = tine_grid_key(structure, behind);
    float lower = tine_grid_is_open(key) ? tine_grid_height(it->site, behind) : height;
    if (key == TINE_GRID_SOLID)
        lay(it, TINE_PIECE_WALL, way, (tine_vec3){0, 0, -half}, 1);
    if (lower < height)
        lay(it, TINE_PIECE_HEADER, way, (tine_vec3){0, lower, -half}, height - lower);
    if (key == TINE_GRID_OUTSIDE)
        lay(it, TINE_PIECE_HEADER, (way + 2) & 3, (tine_vec3){0, height, half}, tine_grid_top(it->site) - height);
    if (is_solid(it, behind) && is_solid(it, beside))
        lay(it, TINE_PIECE_CORNER, way, (tine_vec3){-half, 0, -half}, 1);
    if (!is_solid(it, behind) && !is_solid(it, beside) && is_solid(it, tine_square_beside(behind, way + 3)))
        lay(it, TINE_PIECE_PILLAR, way, (tine_vec3){-half, 0, -half}, 1);
}

static void lay_room(mason it) {
    const tine_structure *structure = it.site->structure;
    const tine_legend_entry *entry = tine_grid_entry(structure, it.spot);
    it.style = TINE_DEF(it.site->data, tine_structure_style, tine_grid_style(structure, it.spot));
    lay(&it, TINE_PIECE_FLOOR, 0, (tine_vec3){0}, 1);
    lay(&it, TINE_PIECE_CEILING, 0, (tine_vec3){0, it.style->height, 0}, 1);
    for (int32_t way = 0; way < 4; way++)
        lay_side(&it, way);
    if (entry && entry->column)
        lay(&it, TINE_PIECE_COLUMN, 0, (tine_vec3){0}, 1);
    if (entry && entry->doorway)
        lay(&it, TINE_PIECE_DOORWAY, tine_grid_passage(structure, it.spot) & 1, (tine_vec3){0}, 1);
}

void tine_structure_pieces(const tine_site *site, tine_buffer *pieces) {
    const tine_structure *structure = site->structure;
    float top = tine_grid_top(site);
    TINE_EACH_SPOT (structure, spot) {
        mason it = {site, pieces, spot, TINE_DEF(site->data, tine_structure_style, structure->style)};
        char key = tine_grid_key(structure, spot);
        if (key != TINE_GRID_OUTSIDE)
            lay(&it, TINE_PIECE_ROOF, 0, (tine_vec3){0, top, 0}, 1);
        if (tine_grid_is_open(key))
            lay_room(it);
        for (int32_t way = 0; way < 4 && key == TINE_GRID_SOLID; way++)
            if (tine_grid_key(structure, tine_square_beside(spot, way)) == TINE_GRID_OUTSIDE)
                lay(&it, TINE_PIECE_FACADE, way, (tine_vec3){0, 0, structure->cell / 2}, 1);
    }
}
