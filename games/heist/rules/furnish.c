// What stands in each room. All of it follows from the setup, the plan of the tomb, the seed and the cell.
#include "systems.h"

tine_entity spawn_furnishing(tine_world *world, tine_ref kind, tine_transform place) {
    tine_entity entity = tine_spawn(world);
    *TINE_ADD(world, entity, tine_transform) = (tine_transform){place.position, place.rotation, {1, 1, 1}};
    TINE_ADD(world, entity, tine_body)->shape = TINE_LOOK_UP(world, furnishing, kind)->shape;
    TINE_ADD(world, entity, placed)->furnishing = kind;
    return entity;
}

typedef struct furnisher {
    tine_world *world;
    const setup *rules;
    tine_entity room;
    tine_random *random;
    tine_transform middle;
} furnisher;

static tine_transform moved(tine_transform place, tine_vec3 by) {
    place.position = tine_vec3_add(place.position, tine_quat_rotate(place.rotation, by));
    return place;
}

static tine_ref any_of(const furnisher *it, const tine_ref *choices, int32_t count) {
    return choices[tine_random_below(it->random, count)];
}

// Returns the place on top of it.
static tine_transform fix(const furnisher *it, tine_ref kind, tine_transform place) {
    tine_room_fix(it->world, it->room, spawn_furnishing(it->world, kind, place));
    return moved(place, (tine_vec3){0, TINE_LOOK_UP(it->world, furnishing, kind)->top, 0});
}

static void leave(const furnisher *it, tine_ref prefab, tine_transform place) {
    tine_entity thing = tine_spawn_placed(it->world, prefab, place);
    if (TINE_GET(it->world, thing, tine_fragile))
        tine_fragile_roll(it->world, thing, it->random);
    TINE_GET(it->world, thing, tine_body)->asleep = true;
    tine_room_furnish(it->world, it->room, thing, prefab);
}

static void fix_torch(const furnisher *it, tine_transform place) {
    fix(it, it->rules->masonry.sconce, place);
    leave(it, it->rules->torch, moved(place, it->rules->masonry.torch_place));
}

// A chamber has a run of ranks, and goes round it a rank at a time from `luck`, so that its stands differ.
static tine_ref artefact_for(const hoard *all, const chamber *room, float luck, int32_t number) {
    float run = tine_max(2 * all->spread, 1), turned = luck * run + (float)number;
    float least =
        tine_min((float)(room->depth - 1) * all->ranks_a_door, (float)all->artefact_count - run - all->treasury_ranks);
    float rank = least + (room->treasury ? all->treasury_ranks : 0) + turned - run * floorf(turned / run);
    return all->artefacts[tine_clamp_int((int32_t)floorf(rank), 0, all->artefact_count - 1)];
}

static void fix_gate(const furnisher *it, tine_transform place) {
    tine_entity entity = tine_spawn_placed(it->world, it->rules->gate, place);
    tine_room_fix(it->world, it->room, entity);
    const gate *ring = TINE_GET(it->world, entity, gate);
    for (int32_t side = -1; side <= 1 && chamber_at(it->world, tine_cell_at(it->world, place.position)); side += 2) {
        tine_transform table = moved(place, (tine_vec3){(float)side * ring->table_aside, 0, ring->zone_ahead});
        table.rotation = tine_quat_mul(table.rotation, tine_quat_from_yaw(TINE_PI / 2));
        fix(it, it->rules->masonry.table, table);
    }
}

#define EACH_MARKER(site, name, found, place)                                                                          \
    (found)->size = 0;                                                                                                 \
    tine_structure_markers(site, name, found);                                                                         \
    for (const tine_transform *(place) = TINE_ITEMS(found, tine_transform);                                            \
         (place)-TINE_ITEMS(found, tine_transform) < TINE_ITEM_COUNT(found, tine_transform); (place)++)

static void furnish_chamber(const furnisher *it, tine_cell cell, const chamber *room) {
    const masonry *stock = &it->rules->masonry;
    tine_structure built;
    tine_site site = site_of(it->world, cell, &built);
    tine_buffer walls = {0}, found = {0};
    tine_spawn_structure(it->world, &site, &walls);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&walls, tine_entity); i++)
        tine_room_fix(it->world, it->room, TINE_ITEMS(&walls, tine_entity)[i]);

    tine_way way_home = tine_maze_way(TINE_STATE_OF(it->world, tine_maze), cell, hall_cell(it->world));
    EACH_MARKER(&site, "landmark", &found, place)
    if (room->landmark.id) // it greets those who come from the hall, and so points the way back
        fix(it, room->landmark,
            (tine_transform){place->position, tine_quat_from_yaw((float)way_home * TINE_PI / 2), place->scale});
    int32_t finds = 0;
    float luck = tine_random_between(it->random, 0, 1);
    EACH_MARKER(&site, "stand", &found, place) {
        tine_transform top = fix(it, any_of(it, stock->stands, stock->stand_count), *place);
        top.rotation = tine_quat_facing(tine_flat_way(top.position, it->middle.position));
        if (finds == 0 || room->treasury || tine_random_between(it->random, 0, 1) < it->rules->hoard.stand_chance)
            leave(it, artefact_for(&it->rules->hoard, room, luck, finds++), top);
    }
    EACH_MARKER(&site, "dressing", &found, place)
    fix(it, any_of(it, stock->dressings, stock->dressing_count), *place);
    EACH_MARKER(&site, "sconce", &found, place)
    fix_torch(it, *place);
    EACH_MARKER(&site, "brazier", &found, place)
    tine_room_fix(it->world, it->room, tine_spawn_placed(it->world, it->rules->fire, fix(it, stock->brazier, *place)));
    EACH_MARKER(&site, "scanner", &found, place)
    leave(it, it->rules->scanner, fix(it, stock->stands[0], *place));
    EACH_MARKER(&site, "gate", &found, place)
    fix_gate(it, *place);
    tine_buffer_free(&walls);
    tine_buffer_free(&found);
}

static const tine_model *fix_level(const furnisher *it, tine_ref level) {
    const tine_model *model = tine_level_model(tine_world_data(it->world), level);
    const tine_entity *walls = tine_spawn_level(it->world, level, it->middle);
    for (uint32_t node = 0; node < model->nodes.count; node++)
        tine_room_fix(it->world, it->room, walls[node]);
    return model;
}

#define EACH_NODE(model, marker, node) for (int32_t(node) = -1; ((node) = tine_level_marker(model, marker, node)) >= 0;)

static void show(const furnisher *it, const exhibit *shown, tine_transform place) {
    const tine_fragile *made =
        tine_prefab_part(TINE_LOOK_UP(it->world, tine_prefab, shown->artefact), &tine_fragile_type);
    tine_entity entity = tine_spawn(it->world);
    *TINE_ADD(it->world, entity, tine_transform) = (tine_transform){place.position, place.rotation, {1, 1, 1}};
    *TINE_ADD(it->world, entity, on_show) = (on_show){made->kind, shown->value};
    tine_room_fix(it->world, it->room, entity);
}

static void furnish_museum(const furnisher *it) {
    const tine_model *model = fix_level(it, it->rules->museum);
    const career *so_far = &it->rules->career;
    int32_t shown = 0;
    EACH_NODE(model, "plinth", node)
    if (shown < so_far->exhibit_count)
        show(it, &so_far->exhibits[shown++], tine_level_place(model, node, it->middle));
    EACH_NODE(model, "practice", node)
    leave(it, it->rules->replica, tine_level_place(model, node, it->middle));
    EACH_NODE(model, "scanner", node)
    leave(it, it->rules->scanner, tine_level_place(model, node, it->middle));
    EACH_NODE(model, "gate", node)
    fix_gate(it, tine_level_place(model, node, it->middle));
}

void furnish_room(tine_world *world, tine_entity room, tine_random *random) {
    furnisher it = {world, TINE_SETUP(world, setup), room, random, *TINE_GET(world, room, tine_transform)};
    tine_cell cell = TINE_GET(world, room, tine_room)->cell;
    if (chamber_at(world, cell)) {
        furnish_chamber(&it, cell, chamber_at(world, cell));
    } else if (tine_same_cell(cell, museum_cell(world))) {
        furnish_museum(&it);
    } else if (tine_same_cell(cell, porch_cell(world))) {
        const tine_model *model = fix_level(&it, it.rules->porch);
        EACH_NODE(model, "torch", node)
        fix_torch(&it, tine_level_place(model, node, it.middle));
    }
}

tine_transform start_of(const tine_world *world, tine_ref level, tine_cell cell) {
    const tine_model *model = tine_level_model(tine_world_data(world), level);
    return tine_level_place(model, tine_level_marker(model, "start", -1),
                            tine_transform_at(tine_cell_center(world, cell)));
}
