// Mazes: chambers on the grid of rooms.h, joined by doors in the middle of their sides.
//
// List TINE_MAZE_TYPES in the rules, and carve the state "maze" in `start`. Its cells run from 0, 0 toward +X and +Z.
// To furnish a room, copy a structure whose border is solid, dig its doors, and spawn it at tine_maze_site. The four
// ways out of a chamber are quarter turns of yaw. Nothing here allocates.
#ifndef TINE_MAZE_H
#define TINE_MAZE_H

#include "tine/rooms.h"
#include "tine/structure.h"

enum { TINE_MAX_MAZE_SIDE = 16, TINE_MAX_CHAMBERS = TINE_MAX_MAZE_SIDE * TINE_MAX_MAZE_SIDE };

typedef enum tine_way { TINE_PLUS_Z, TINE_PLUS_X, TINE_MINUS_Z, TINE_MINUS_X, TINE_NO_WAY } tine_way;

typedef struct tine_maze_plan { // for a game to keep in its own data
    int32_t width, depth;
    float winding; // 0 branches at once from the start; 1 makes few long ways
    int32_t loops; // doors beyond those that join all chambers, while there are walls left to take them
} tine_maze_plan;

typedef struct tine_maze {
    int32_t width;
    uint32_t doors[TINE_MAX_CHAMBERS]; // row by row, a bit for each way
    int32_t chamber_count;
} tine_maze;

extern const tine_type tine_maze_plan_type, tine_maze_type;
#define TINE_MAZE_TYPES TINE_ROOM_TYPES, TINE_STRUCTURE_TYPES, &tine_maze_type

// Every chamber can be reached from every other, and no door leads outside.
void tine_maze_carve(tine_maze *maze, const tine_maze_plan *plan, tine_cell start, tine_random *random);
void tine_maze_set_door(tine_maze *maze, tine_cell cell, tine_way way, bool open); // an entrance too

tine_cell tine_cell_toward(tine_cell cell, tine_way way);
int32_t tine_maze_index(const tine_maze *maze, tine_cell cell); // -1 outside
tine_cell tine_maze_cell(const tine_maze *maze, int32_t index);
bool tine_maze_has_door(const tine_maze *maze, tine_cell cell, tine_way way); // false outside

// Writes how many doors lie between `from` and each chamber, or -1 where there is no way, and returns the most.
int32_t tine_maze_depths(const tine_maze *maze, tine_cell from, int32_t depths[TINE_MAX_CHAMBERS]);
tine_way tine_maze_way(const tine_maze *maze, tine_cell from, tine_cell to); // the first of a shortest route
// The same, toward where `depths` were taken from: one flood serves every step of a route.
tine_way tine_maze_way_back(const tine_maze *maze, const int32_t depths[TINE_MAX_CHAMBERS], tine_cell from);

// Digs in from the middle of each side that has a door, up to the first cell that is not solid. The border's cell
// becomes `doorway` and any others `passage`, which are keys of the legend.
void tine_maze_dig(const tine_maze *maze, tine_cell cell, tine_structure *chamber, char doorway, char passage);
tine_site tine_maze_site(const tine_world *world, tine_cell cell, const tine_structure *chamber); // centred on the cell

#endif
