// From a cell of a maze to a structure.
#include <string.h>

#include "play/structure/grid.h"
#include "tine/maze.h"

void tine_maze_dig(const tine_maze *maze, tine_cell cell, tine_structure *chamber, char doorway, char passage) {
    int32_t width = (int32_t)strlen(chamber->rows[0]), depth = chamber->row_count;
    const tine_square middles[] = {{width / 2, depth - 1}, {width - 1, depth / 2}, {width / 2, 0}, {0, depth / 2}};
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        char key = doorway;
        for (tine_square spot = middles[way];
             tine_maze_has_door(maze, cell, way) && tine_grid_key(chamber, spot) == TINE_GRID_SOLID;
             spot = tine_square_beside(spot, (int32_t)way + 2)) {
            chamber->rows[spot.z][spot.x] = key;
            key = passage;
        }
    }
}

tine_site tine_maze_site(const tine_world *world, tine_cell cell, const tine_structure *chamber) {
    tine_vec3 size = {(float)strlen(chamber->rows[0]) * chamber->cell, 0, (float)chamber->row_count * chamber->cell};
    tine_vec3 corner = tine_vec3_sub(tine_cell_center(world, cell), tine_vec3_scale(size, 0.5f));
    return (tine_site){tine_world_data(world), chamber, tine_transform_at(corner)};
}
