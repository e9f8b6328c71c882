// The cells of a structure.
#ifndef TINE_PLAY_STRUCTURE_GRID_H
#define TINE_PLAY_STRUCTURE_GRID_H

#include "tine/structure.h"

enum { TINE_GRID_SOLID = '#', TINE_GRID_OUTSIDE = ' ', TINE_GRID_FLOOR = '.' };

typedef struct tine_square {
    int32_t x, z;
} tine_square;

// The four ways are quarter turns of yaw: +Z, +X, -Z and -X.
static inline tine_square tine_square_beside(tine_square spot, int32_t way) {
    static const int32_t sines[] = {0, 1, 0, -1};
    return (tine_square){spot.x + sines[way & 3], spot.z + sines[(way + 1) & 3]};
}
static inline bool tine_grid_is_open(char key) {
    return key != TINE_GRID_SOLID && key != TINE_GRID_OUTSIDE;
}

#define TINE_EACH_SPOT(structure, spot)                                                                                \
    for (tine_square(spot) = {0}; (spot).z < (structure)->row_count;                                                   \
         (spot) = (structure)->rows[(spot).z][(spot).x + 1] ? (tine_square){(spot).x + 1, (spot).z}                    \
                                                            : (tine_square){0, (spot).z + 1})

char tine_grid_key(const tine_structure *structure, tine_square spot);
const tine_legend_entry *tine_grid_entry(const tine_structure *structure, tine_square spot); // or NULL
bool tine_grid_is_doorway(const tine_structure *structure, tine_square spot);
int32_t tine_grid_passage(const tine_structure *structure, tine_square doorway); // the way through, or -1 for none
tine_ref tine_grid_style(const tine_structure *structure, tine_square spot);
float tine_grid_height(const tine_site *site, tine_square spot);
float tine_grid_top(const tine_site *site);

// In the world: at `offset` from the middle of a cell's floor, both offset and transform turned by `yaw`.
tine_transform tine_square_place(const tine_site *site, tine_square spot, float yaw, tine_vec3 offset);
tine_vec3 tine_grid_local(const tine_site *site, tine_vec3 point);
tine_square tine_grid_spot_at(const tine_site *site, tine_vec3 point); // at most one cell beyond the plan

// A number for each cell, and 0 for none. Cells of one number are merged into rectangles.
typedef struct tine_grid_marks {
    uint32_t at[TINE_MAX_STRUCTURE_SIDE][TINE_MAX_STRUCTURE_SIDE];
} tine_grid_marks;

// Clears the marks of a rectangle that starts at `corner`, and returns it as a box whose scale is its size.
tine_transform tine_grid_take_box(const tine_site *site, tine_grid_marks *marks, tine_square corner, float bottom,
                                  float top);

#endif
