// What to do between fights: pick up, break open, and move on.
#include "scavenger.h"

enum { SEARCH_REACH = 6, SEARCH_SIDE = 2 * SEARCH_REACH + 1 };

static const float pickup_reach = 1.6f;  // from the ground that it can walk on
static const float into_the_room = 0.6f; // of the way to its middle

tine_vec3 way_to(const scavenger *it, tine_vec3 place) {
    tine_nav_path path;
    tine_nav_find_path(it->world, it->position, (tine_vec3){place.x, 0, place.z}, &path);
    for (int32_t i = 1; i < path.point_count; i++)
        if (tine_flat_distance(path.points[i], it->position) > 0.3f)
            return tine_flat_way(it->position, path.points[i]);
    return tine_flat_way(it->position, place);
}

static bool is_here(const scavenger *it, tine_vec3 position) {
    return tine_same_cell(tine_cell_at(it->world, position), hero_cell(it->world));
}

// Without leaving the room, where another errand would call it back.
static bool can_get_near(const scavenger *it, tine_vec3 place, float reach) {
    tine_nav_path path;
    tine_nav_find_path(it->world, it->position, (tine_vec3){place.x, 0, place.z}, &path);
    for (int32_t i = 1; i < path.point_count; i++)
        if (!is_here(it, path.points[i]))
            return false;
    return path.point_count > 0 && tine_flat_distance(path.points[path.point_count - 1], place) < reach;
}

static bool is_wanted(const scavenger *it, const tine_pickup *pickup) {
    if (!pickup || pickup->item_count == 0)
        return false;
    tine_ref item = pickup->items[0].item;
    if (!pickup->at_once)
        return tine_inventory_room(it->world, it->hero, item) > 0;
    return TINE_GET(it->world, it->hero, tine_health)->lost > TINE_LOOK_UP(it->world, tine_item, item)->healing / 4;
}

bool choose_pickup(const scavenger *it, float within, tine_vec3 *place) {
    bool found = false;
    TINE_EACH (it->world, tine_pickup, pickup, entity) {
        tine_vec3 position = tine_position_of(it->world, entity);
        float distance = tine_flat_distance(position, it->position);
        if (distance < within && is_here(it, position) && is_wanted(it, pickup) &&
            can_get_near(it, position, pickup_reach)) {
            within = distance;
            *place = position;
            found = true;
        }
    }
    return found;
}

static bool choose_crate(const scavenger *it, errand *next) {
    float nearest = INFINITY;
    TINE_EACH (it->world, tine_breakable, crate, entity) {
        tine_vec3 position = tine_position_of(it->world, entity);
        float distance = tine_flat_distance(position, it->position);
        if (distance < nearest && position.y < 1 && TINE_GET(it->world, entity, tine_health) && is_here(it, position) &&
            can_get_near(it, position, 1.5f)) {
            nearest = distance;
            *next = (errand){position, entity};
        }
    }
    return nearest < INFINITY;
}

// Through the first door on the way to the nearest room that is not cleared.
static tine_vec3 next_room(const scavenger *it) {
    struct step {
        tine_cell cell;
        side first;
    } queue[SEARCH_SIDE * SEARCH_SIDE];
    bool seen[SEARCH_SIDE][SEARCH_SIDE] = {[SEARCH_REACH][SEARCH_REACH] = true};
    tine_cell here = hero_cell(it->world);
    queue[0] = (struct step){here, NORTH};
    int32_t taken = 0, count = 1;
    for (; taken < count && (taken == 0 || visit_at(it->world, queue[taken].cell).cleared); taken++) {
        for (side way = NORTH; way < SIDE_COUNT; way++) {
            tine_cell next = cell_beside(queue[taken].cell, way);
            int32_t x = next.x - here.x + SEARCH_REACH, z = next.z - here.z + SEARCH_REACH;
            if (x < 0 || z < 0 || x >= SEARCH_SIDE || z >= SEARCH_SIDE || seen[x][z] ||
                !door_is_open(it->world, queue[taken].cell, way))
                continue;
            seen[x][z] = true;
            queue[count++] = (struct step){next, taken == 0 ? way : queue[taken].first};
        }
    }
    tine_vec3 center = tine_cell_center(it->world, cell_beside(here, queue[taken < count ? taken : count - 1].first));
    return tine_vec3_scale(center, into_the_room);
}

static bool choose_prize(const scavenger *it, tine_vec3 *place) {
    tine_cell here = hero_cell(it->world);
    for (side way = NORTH; way < SIDE_COUNT && it->skill.reads_signs; way++) {
        tine_cell next = cell_beside(here, way);
        if (door_is_open(it->world, here, way) && !visit_at(it->world, next).cleared && prize_at(it->world, next).id) {
            *place = tine_vec3_scale(tine_cell_center(it->world, next), into_the_room);
            return true;
        }
    }
    return false;
}

errand choose_errand(const scavenger *it) {
    errand next = {0};
    if (!choose_pickup(it, INFINITY, &next.place) && !choose_crate(it, &next) && !choose_prize(it, &next.place))
        next.place = next_room(it);
    return next;
}
