// The cells of a structure.
#ifndef TINE_PLAY_STRUCTURE_GRID_H
#define TINE_PLAY_STRUCTURE_GRID_H

#include "tine/structure.h"

enum { TINE_GRID_SOLID = '#', TINE_GRID_OUTSIDE = ' ', TINE_GRID_FLOOR = '.' };

typedef struct tine_spot {
    int32_t x, z;
} tine_spot;

// The four ways are quarter turns of yaw: +Z, +X, -Z and -X.
static inline tine_spot tine_spot_beside(tine_spot spot, int32_t way) {
    static const int32_t sines[] = {0, 1, 0, -1};
    return (tine_spot){spot.x + sines[way & 3], spot.z + sines[(way + 1) & 3]};
}
static inline bool tine_grid_is_open(char key) {
    return key != TINE_GRID_SOLID && key != TINE_GRID_OUTSIDE;
}

#define TINE_EACH_SPOT(structure, spot)                                                                                \
    for (tine_spot(spot) = {0}; (spot).z < (structure)->row_count; (spot) = (structure)->rows[(spot).z][(spot).x + 1]  \
                                                                                ? (tine_spot){(spot).x + 1, (spot).z}  \
                                                                                : (tine_spot){0, (spot).z + 1})

char tine_grid_key(const tine_structure *structure, tine_spot spot);
const tine_legend_entry *tine_grid_entry(const tine_structure *structure, tine_spot spot); // or NULL
bool tine_grid_is_doorway(const tine_structure *structure, tine_spot spot);
int32_t tine_grid_passage(const tine_structure *structure, tine_spot doorway); // the way through, or -1 for none
tine_ref tine_grid_style(const tine_structure *structure, tine_spot spot);
float tine_grid_height(const tine_site *site, tine_spot spot);
float tine_grid_top(const tine_site *site);

// In the world: at `offset` from the middle of a cell's floor, both offset and transform turned by `yaw`.
tine_transform tine_grid_place(const tine_site *site, tine_spot spot, float yaw, tine_vec3 offset);
tine_vec3 tine_grid_local(const tine_site *site, tine_vec3 point);
tine_spot tine_grid_spot_at(const tine_site *site, tine_vec3 point); // at most one cell beyond the plan

// A number for each cell, and 0 for none. Cells of one number are merged into rectangles.
typedef struct tine_grid_marks {
    uint32_t at[TINE_MAX_STRUCTURE_SIDE][TINE_MAX_STRUCTURE_SIDE];
} tine_grid_marks;

// Clears the marks of a rectangle that starts at `corner`, and returns it as a box whose scale is its size.
tine_transform tine_grid_take_box(const tine_site *site, tine_grid_marks *marks, tine_spot corner, float bottom,
                                  float top);

#endif
