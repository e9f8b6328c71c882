// What is found by flooding the grid: rooms, and paths.
#include "play/structure/grid.h"

#include <string.h>

enum { SIDE = TINE_MAX_STRUCTURE_SIDE + 2 }; // with a ring of the outside

typedef struct flood {
    const tine_structure *structure;
    int16_t steps[SIDE][SIDE]; // from the start, plus 1; 0 where it has not been
    tine_square queue[SIDE * SIDE];
    int32_t count;
} flood;

typedef bool gate(const tine_structure *structure, tine_square from, tine_square to, const char *shut);

static int32_t steps_at(const flood *it, tine_square spot) {
    bool inside = spot.x >= -1 && spot.z >= -1 && spot.x <= (int32_t)strlen(it->structure->rows[0]) &&
                  spot.z <= it->structure->row_count;
    return inside ? it->steps[spot.z + 1][spot.x + 1] : -1;
}

static void reach(flood *it, tine_square spot, int32_t steps) {
    it->steps[spot.z + 1][spot.x + 1] = (int16_t)steps;
    it->queue[it->count++] = spot;
}

static void spread(flood *it, tine_square start, gate *passes, const char *shut) {
    it->count = 0;
    reach(it, start, 1);
    for (int32_t i = 0; i < it->count; i++)
        for (int32_t way = 0; way < 4; way++) {
            tine_square next = tine_square_beside(it->queue[i], way);
            if (steps_at(it, next) == 0 && passes(it->structure, it->queue[i], next, shut))
                reach(it, next, steps_at(it, it->queue[i]) + 1);
        }
}

static bool is_same_room(const tine_structure *structure, tine_square from, tine_square to, const char *shut) {
    (void)shut;
    return tine_grid_is_open(tine_grid_key(structure, to)) && !tine_grid_is_doorway(structure, from) &&
           !tine_grid_is_doorway(structure, to) &&
           tine_grid_style(structure, from).id == tine_grid_style(structure, to).id;
}

void tine_structure_rooms(const tine_site *site, tine_buffer *boxes) {
    const tine_structure *structure = site->structure;
    flood it = {.structure = structure};
    tine_grid_marks marks = {0};
    uint32_t rooms = 0;
    TINE_EACH_SPOT (structure, spot) {
        if (tine_grid_is_open(tine_grid_key(structure, spot)) && steps_at(&it, spot) == 0) {
            spread(&it, spot, is_same_room, NULL);
            rooms++;
            for (int32_t i = 0; i < it.count; i++)
                marks.at[it.queue[i].z][it.queue[i].x] = rooms;
        }
        int32_t room = (int32_t)marks.at[spot.z][spot.x] - 1;
        if (room >= 0)
            *TINE_PUSH(boxes, tine_room_box) =
                (tine_room_box){room, tine_grid_style(structure, spot),
                                tine_grid_take_box(site, &marks, spot, 0, tine_grid_height(site, spot))};
    }
}

static bool is_walkable(const tine_structure *structure, tine_square from, tine_square to, const char *shut) {
    (void)from;
    char key = tine_grid_key(structure, to);
    const tine_legend_entry *entry = tine_grid_entry(structure, to);
    return key != TINE_GRID_SOLID && !(entry && (entry->blocked || entry->column)) && !(shut && strchr(shut, key));
}

static tine_square step_nearer(const flood *it, tine_square spot) {
    tine_square best = spot;
    int32_t fewest = steps_at(it, spot) > 0 ? steps_at(it, spot) : INT32_MAX;
    for (int32_t way = 0; way < 4; way++) {
        int32_t steps = steps_at(it, tine_square_beside(spot, way));
        if (steps > 0 && steps < fewest) {
            fewest = steps;
            best = tine_square_beside(spot, way);
        }
    }
    return best;
}

// Either end may be in a blocked cell, as beside a machine.
int32_t tine_structure_path(const tine_site *site, tine_vec3 from, tine_vec3 to, const char *shut, tine_vec3 *points,
                            int32_t capacity) {
    tine_square spot = tine_grid_spot_at(site, from), goal = tine_grid_spot_at(site, to);
    if (tine_grid_key(site->structure, spot) == TINE_GRID_SOLID ||
        tine_grid_key(site->structure, goal) == TINE_GRID_SOLID)
        return 0;
    flood it = {.structure = site->structure};
    spread(&it, goal, is_walkable, shut);
    int32_t count = 0;
    do {
        spot = step_nearer(&it, spot);
        if (steps_at(&it, spot) <= 0)
            return 0;
        if (count < capacity)
            points[count] = steps_at(&it, spot) == 1 ? to : tine_square_place(site, spot, 0, (tine_vec3){0}).position;
        count++;
    } while (steps_at(&it, spot) > 1);
    return count;
}
