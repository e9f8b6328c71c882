// The doors of a maze, and the routes through them.
#include "tine/maze.h"

static const tine_field maze_fields[] = {
    TINE_FIELD(tine_maze, width, .initial = "1", .min = 1, .max = TINE_MAX_MAZE_SIDE, .help = "In chambers."),
    TINE_LIST(tine_maze, doors, chamber_count, .max = 15, .help = "Of each chamber, a bit for each way."),
};
const tine_type tine_maze_type = TINE_TYPE(tine_maze, TINE_STATE, "maze", maze_fields);

tine_cell tine_cell_toward(tine_cell cell, tine_way way) {
    return (tine_cell){cell.x + (way == TINE_PLUS_X) - (way == TINE_MINUS_X),
                       cell.z + (way == TINE_PLUS_Z) - (way == TINE_MINUS_Z)};
}

int32_t tine_maze_index(const tine_maze *maze, tine_cell cell) {
    int64_t index = (int64_t)cell.z * maze->width + cell.x;
    return cell.x >= 0 && cell.x < maze->width && index >= 0 && index < maze->chamber_count ? (int32_t)index : -1;
}

tine_cell tine_maze_cell(const tine_maze *maze, int32_t index) {
    return (tine_cell){index % maze->width, index / maze->width};
}

bool tine_maze_has_door(const tine_maze *maze, tine_cell cell, tine_way way) {
    int32_t index = tine_maze_index(maze, cell);
    return index >= 0 && maze->doors[index] >> way & 1;
}

static void set_one_side(tine_maze *maze, tine_cell cell, uint32_t way, bool open) {
    int32_t index = tine_maze_index(maze, cell);
    if (index >= 0)
        maze->doors[index] = (maze->doors[index] & ~(1u << way)) | (uint32_t)open << way;
}

void tine_maze_set_door(tine_maze *maze, tine_cell cell, tine_way way, bool open) {
    TINE_ASSERT(way < TINE_NO_WAY, "tine_maze_set_door: a door needs a way");
    set_one_side(maze, cell, way, open);
    set_one_side(maze, tine_cell_toward(cell, way), (way + 2) % 4, open);
}

int32_t tine_maze_depths(const tine_maze *maze, tine_cell from, int32_t depths[TINE_MAX_CHAMBERS]) {
    for (int32_t i = 0; i < maze->chamber_count; i++)
        depths[i] = -1;
    int32_t queue[TINE_MAX_CHAMBERS] = {tine_maze_index(maze, from)}, queued = 1;
    if (queue[0] < 0)
        return -1;
    depths[queue[0]] = 0;
    for (int32_t taken = 0; taken < queued; taken++) {
        tine_cell cell = tine_maze_cell(maze, queue[taken]);
        for (tine_way way = 0; way < TINE_NO_WAY; way++) {
            int32_t next = tine_maze_index(maze, tine_cell_toward(cell, way));
            if (next >= 0 && depths[next] < 0 && tine_maze_has_door(maze, cell, way)) {
                depths[next] = depths[queue[taken]] + 1;
                queue[queued++] = next;
            }
        }
    }
    return depths[queue[queued - 1]];
}

tine_way tine_maze_way_back(const tine_maze *maze, const int32_t depths[TINE_MAX_CHAMBERS], tine_cell from) {
    int32_t here = tine_maze_index(maze, from);
    for (tine_way way = 0; way < TINE_NO_WAY && here >= 0 && depths[here] > 0; way++) {
        int32_t next = tine_maze_index(maze, tine_cell_toward(from, way));
        if (next >= 0 && tine_maze_has_door(maze, from, way) && depths[next] == depths[here] - 1)
            return way;
    }
    return TINE_NO_WAY;
}

tine_way tine_maze_way(const tine_maze *maze, tine_cell from, tine_cell to) {
    int32_t depths[TINE_MAX_CHAMBERS];
    tine_maze_depths(maze, to, depths);
    return tine_maze_way_back(maze, depths, from);
}
