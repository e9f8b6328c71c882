// What stands where. All of it follows from the seed and the cell.
#include "systems.h"

#include <stdlib.h>
#include <string.h>

enum { LAYOUT_STREAM = 1, DOOR_STREAM, KIND_STREAM, PRIZE_STREAM };

static const float resting_speed = 0.5f;

tine_cell cell_beside(tine_cell cell, side way) {
    return (tine_cell){cell.x + (way == EAST) - (way == WEST), cell.z + (way == SOUTH) - (way == NORTH)};
}

static bool is_first(tine_cell cell) {
    return cell.x == 0 && cell.z == 0;
}

// The layouts lie in a shuffled row, which each row of the grid repeats some way along. With 13 and a stride of 5, a
// layout is five doors from the nearest of its like.
static tine_ref draw_layout(const tine_world *world, tine_cell cell) {
    const tine_data *data = tine_world_data(world);
    tine_ref first = TINE_SETUP(world, setup)->first_layout;
    if (is_first(cell))
        return first;
    int32_t others = tine_data_count(data, &layout_type) - 1, stride = (2 * others + 2) / 5;
    int32_t drawn = (int32_t)(((cell.x + (int64_t)stride * cell.z) % others + others) % others);
    tine_random random = tine_cell_random(world, (tine_cell){0, 0}, LAYOUT_STREAM);
    for (int32_t last = others - 1; last > 0; last--) {
        int32_t other = tine_random_below(&random, last + 1);
        drawn = drawn == last ? other : drawn == other ? last : drawn;
    }
    for (int32_t i = 0; i <= drawn; i++)
        drawn += tine_data_at(data, &layout_type, i).id == first.id;
    return tine_data_at(data, &layout_type, drawn);
}

// The draw goes by the order of the data, which may have changed since a save. Rooms that stand or were seen may not.
tine_ref layout_of(const tine_world *world, tine_cell cell) {
    const built *live = TINE_GET(world, tine_room_at(world, cell), built);
    tine_ref known = live ? live->layout : visit_at(world, cell).layout;
    return known.id ? known : draw_layout(world, cell);
}

const layout *layout_at(const tine_world *world, tine_cell cell) {
    return TINE_LOOK_UP(world, layout, layout_of(world, cell));
}

const room_kind *kind_at(const tine_world *world, tine_cell cell) {
    static const room_kind plain;
    const setup *rules = TINE_SETUP(world, setup);
    if (is_first(cell) || rules->room_kind_count == 0)
        return &plain;
    float weights[MAX_ROOM_KINDS];
    for (int32_t i = 0; i < rules->room_kind_count; i++)
        weights[i] = rules->room_kinds[i].weight;
    tine_random random = tine_cell_random(world, cell, KIND_STREAM);
    const room_kind *drawn = &rules->room_kinds[tine_random_weighted(&random, weights, rules->room_kind_count)];
    return llabs(cell.x) + llabs(cell.z) >= drawn->nearest ? drawn : &plain;
}

tine_ref prize_at(const tine_world *world, tine_cell cell) {
    const tine_data *data = tine_world_data(world);
    tine_random random = tine_cell_random(world, cell, PRIZE_STREAM);
    tine_ref prize = draw_loot(data, kind_at(world, cell)->prizes, &random);
    const tine_pickup *pickup =
        prize.id ? tine_prefab_part(TINE_DEF(data, tine_prefab, prize), &tine_pickup_type) : NULL;
    bool useless = pickup && pickup->item_count > 0 && !pickup->at_once &&
                   tine_inventory_room(world, TINE_STATE_OF(world, run)->hero, pickup->items[0].item) == 0;
    return useless ? TINE_SETUP(world, setup)->spare_prize : prize;
}

// Each room has a way north or east, so no part of the bunker is closed in.
bool door_is_open(const tine_world *world, tine_cell cell, side way) {
    if (is_first(cell) || is_first(cell_beside(cell, way)))
        return true;
    if (way == SOUTH || way == WEST)
        return door_is_open(world, cell_beside(cell, way), way == SOUTH ? NORTH : EAST);
    tine_random random = tine_cell_random(world, cell, DOOR_STREAM);
    side main_way = tine_random_below(&random, 2) ? NORTH : EAST;
    return way == main_way || tine_random_between(&random, 0, 1) < TINE_SETUP(world, setup)->side_door_chance;
}

visit visit_at(const tine_world *world, tine_cell cell) {
    const visit *known = tine_room_note(world, cell);
    return known ? *known : (visit){0};
}

static tine_entity spawn_at(tine_world *world, tine_ref prefab, tine_vec3 position, tine_quat rotation) {
    tine_entity entity = tine_spawn_prefab(world, prefab);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    place->position = tine_vec3_add(place->position, position); // a prefab's own lifts its centre off the floor
    place->rotation = rotation;
    return entity;
}

tine_entity leave_at(tine_world *world, tine_ref prefab, tine_vec3 position) {
    if (!prefab.id)
        return (tine_entity){0};
    tine_entity entity = spawn_at(world, prefab, position, TINE_NO_ROTATION);
    tine_room_lodge(world, entity, prefab);
    return entity;
}

static void seal_doors(tine_world *world, tine_entity room, tine_cell cell) {
    for (side way = NORTH; way <= EAST; way++) {
        tine_vec3 doorway =
            tine_vec3_lerp(tine_cell_center(world, cell), tine_cell_center(world, cell_beside(cell, way)), 0.5f);
        if (!door_is_open(world, cell, way))
            tine_room_fix(world, room,
                          spawn_at(world, TINE_SETUP(world, setup)->seal, doorway,
                                   tine_quat_from_yaw(way == EAST ? TINE_PI / 2 : 0)));
    }
}

static void fill_markers(tine_world *world, tine_entity room, const tine_model *model, const furnishing *kind,
                         tine_random *random) {
    const tine_data *data = tine_world_data(world);
    for (int32_t node = -1; (node = tine_level_marker(model, kind->marker, node)) >= 0;) {
        tine_ref prefab = draw_loot(data, kind->loot, random);
        if (!prefab.id)
            continue;
        tine_transform place = tine_level_place(model, node, *TINE_GET(world, room, tine_transform));
        tine_entity thing = spawn_at(world, prefab, place.position, place.rotation);
        tine_breakable *breakable = TINE_GET(world, thing, tine_breakable);
        if (breakable && kind->holds.id)
            breakable->holds = draw_loot(data, kind->holds, random);
        tine_room_furnish(world, room, thing, prefab);
    }
}

static const furnishing *furnishing_in(const room_kind *kind, const furnishing *usual) {
    for (int32_t i = 0; i < kind->furnishing_count; i++)
        if (strcmp(kind->furnishings[i].marker, usual->marker) == 0)
            return &kind->furnishings[i];
    return usual;
}

void furnish_room(tine_world *world, tine_entity room, tine_random *random) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_cell cell = TINE_GET(world, room, tine_room)->cell;
    tine_ref chosen = layout_of(world, cell);
    TINE_ADD(world, room, built)->layout = chosen;
    const layout *plan = TINE_LOOK_UP(world, layout, chosen);
    const tine_model *model = tine_level_model(tine_world_data(world), plan->level);
    const tine_entity *walls = tine_spawn_level(world, plan->level, *TINE_GET(world, room, tine_transform));
    for (int32_t node = 0; node < (int32_t)model->nodes.count; node++) {
        tine_ref prefab = prefab_of_node(tine_world_data(world), model, node);
        if (prefab.id)
            tine_room_furnish(world, room, walls[node], prefab);
        else
            tine_room_fix(world, room, walls[node]);
    }
    TINE_ADD(world, room, tine_nav_tile)->navmesh = plan->navmesh;
    seal_doors(world, room, cell);
    for (int32_t i = 0; i < rules->furnishing_count; i++)
        fill_markers(world, room, model, furnishing_in(kind_at(world, cell), &rules->furnishings[i]), random);
}

// Each move of a blocker joins the ground anew, so a prop in flight blocks nothing.
void block_ground_with_resting_props(tine_world *world) {
    TINE_EACH (world, tine_nav_blocker, blocker, entity) {
        const tine_body *body = TINE_GET(world, entity, tine_body);
        blocker->open = body && tine_vec3_length(body->velocity) > resting_speed;
    }
}
