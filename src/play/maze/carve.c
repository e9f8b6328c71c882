// Makes a maze by growing a tree from its start, and then adding loops.
#include "tine/maze.h"

static const tine_field plan_fields[] = {
    TINE_FIELD(tine_maze_plan, width, .initial = "5", .min = 1, .max = TINE_MAX_MAZE_SIDE, .help = "Chambers along X."),
    TINE_FIELD(tine_maze_plan, depth, .initial = "5", .min = 1, .max = TINE_MAX_MAZE_SIDE, .help = "Chambers along Z."),
    TINE_FIELD(tine_maze_plan, winding, .initial = "0.6", .max = 1,
               .help = "0 branches at once from the start; 1 makes few long ways."),
    TINE_FIELD(tine_maze_plan, loops, .max = TINE_MAX_CHAMBERS, .help = "Doors beyond those that join all chambers."),
};
const tine_type tine_maze_plan_type = TINE_TYPE(tine_maze_plan, TINE_PLAIN, "maze_plan", plan_fields);

// Every chamber of the tree has a door, but for the start, which gets the first.
static tine_way draw_way_to_rock(const tine_maze *maze, tine_cell cell, tine_random *random) {
    tine_way ways[TINE_NO_WAY];
    int32_t count = 0;
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        int32_t next = tine_maze_index(maze, tine_cell_toward(cell, way));
        if (next >= 0 && !maze->doors[next])
            ways[count++] = way;
    }
    return count ? ways[tine_random_below(random, count)] : TINE_NO_WAY;
}

static void grow_tree(tine_maze *maze, tine_cell start, float winding, tine_random *random) {
    tine_cell tips[TINE_MAX_CHAMBERS] = {start};
    for (int32_t count = 1; count > 0;) {
        int32_t tip = tine_random_between(random, 0, 1) < winding ? count - 1 : tine_random_below(random, count);
        tine_way way = draw_way_to_rock(maze, tips[tip], random);
        if (way == TINE_NO_WAY) {
            for (count--; tip < count; tip++)
                tips[tip] = tips[tip + 1];
            continue;
        }
        tine_maze_set_door(maze, tips[tip], way, true);
        tips[count++] = tine_cell_toward(tips[tip], way);
    }
}

static void add_loops(tine_maze *maze, int32_t loops, tine_random *random) {
    struct wall {
        tine_cell cell;
        tine_way way;
    } walls[2 * TINE_MAX_CHAMBERS];
    int32_t count = 0;
    for (int32_t i = 0; i < maze->chamber_count; i++)
        for (struct wall wall = {tine_maze_cell(maze, i), TINE_PLUS_Z}; wall.way <= TINE_PLUS_X; wall.way++)
            if (tine_maze_index(maze, tine_cell_toward(wall.cell, wall.way)) >= 0 &&
                !tine_maze_has_door(maze, wall.cell, wall.way))
                walls[count++] = wall;
    for (; loops > 0 && count > 0; loops--) {
        struct wall *wall = &walls[tine_random_below(random, count)];
        tine_maze_set_door(maze, wall->cell, wall->way, true);
        *wall = walls[--count];
    }
}

void tine_maze_carve(tine_maze *maze, const tine_maze_plan *plan, tine_cell start, tine_random *random) {
    TINE_ASSERT(plan->width > 0 && plan->width <= TINE_MAX_MAZE_SIDE && plan->depth > 0 &&
                    plan->depth <= TINE_MAX_MAZE_SIDE,
                "tine_maze_plan: a maze of %d by %d chambers", plan->width, plan->depth);
    *maze = (tine_maze){plan->width, .chamber_count = plan->width * plan->depth};
    TINE_ASSERT(tine_maze_index(maze, start) >= 0, "tine_maze_carve: the start is outside the maze");
    grow_tree(maze, start, plan->winding, random);
    add_loops(maze, plan->loops, random);
}
