// Ways through the pyramid, by its plan alone, so that they hold in rooms that are not live too.
#include "systems.h"

enum { POINTS_AHEAD = 6 };

static const float berth = 0.45f; // kept from walls and furniture

static bool is_free(const tine_site *site, tine_vec3 point, tine_vec3 from, tine_vec3 to) {
    char key = tine_structure_key_at(site, point);
    for (int32_t i = 0; i < site->structure->legend_count; i++) {
        const tine_legend_entry *entry = &site->structure->legend[i];
        if (entry->key[0] == key && (entry->blocked || entry->column))
            return key == tine_structure_key_at(site, from) || key == tine_structure_key_at(site, to);
    }
    return key != '#';
}

static bool is_clear(const tine_site *site, tine_vec3 from, tine_vec3 to) {
    tine_vec3 way = tine_flat_way(from, to), aside = {way.z * berth, 0, -way.x * berth};
    int32_t steps = (int32_t)(tine_vec3_distance(from, to) / berth);
    for (int32_t step = 1; step <= steps; step++) {
        tine_vec3 point = tine_along(from, way, (float)step * berth);
        if (!is_free(site, tine_vec3_add(point, aside), from, to) ||
            !is_free(site, tine_vec3_sub(point, aside), from, to))
            return false;
    }
    return true;
}

static tine_vec3 waypoint_in_chamber(const tine_world *world, tine_cell cell, tine_vec3 from, tine_vec3 to) {
    tine_structure built;
    tine_site site = site_of(world, cell, &built);
    tine_vec3 points[POINTS_AHEAD];
    int32_t count = tine_clamp_int(tine_structure_path(&site, from, to, " ", points, POINTS_AHEAD), 0, POINTS_AHEAD);
    while (count > 1 && !is_clear(&site, from, points[count - 1]))
        count--;
    return count > 0 ? points[count - 1] : tine_cell_center(world, cell);
}

tine_vec3 waypoint(const tine_world *world, tine_vec3 from, tine_vec3 to) {
    tine_cell cell = tine_cell_at(world, from);
    if (!chamber_at(world, cell))
        return to;
    tine_way way = tine_maze_way(TINE_STATE_OF(world, tine_maze), cell, tine_cell_at(world, to));
    if (way == TINE_NO_WAY)
        return waypoint_in_chamber(world, cell, from, to);
    tine_vec3 middle = tine_cell_center(world, cell), next = tine_cell_center(world, tine_cell_toward(cell, way));
    tine_vec3 door = tine_vec3_lerp(middle, next, 0.43f), ahead = tine_flat_way(middle, next);
    bool in_door = tine_vec3_dot(tine_vec3_sub(from, middle), ahead) > CHAMBER_SIZE * 0.36f;
    return in_door ? tine_vec3_lerp(middle, next, 0.6f) : waypoint_in_chamber(world, cell, from, door);
}

float way_length(const tine_world *world, tine_vec3 from, tine_vec3 to) {
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    tine_cell cell = tine_cell_at(world, from);
    int32_t depths[TINE_MAX_CHAMBERS];
    tine_maze_depths(maze, tine_cell_at(world, to), depths);
    float length = 0;
    for (tine_way way; (way = tine_maze_way_back(maze, depths, cell)) != TINE_NO_WAY;
         cell = tine_cell_toward(cell, way)) {
        tine_vec3 door =
            tine_vec3_lerp(tine_cell_center(world, cell), tine_cell_center(world, tine_cell_toward(cell, way)), 0.5f);
        length += tine_vec3_distance(from, door);
        from = door;
    }
    return length + tine_vec3_distance(from, to);
}
