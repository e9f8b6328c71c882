// Makes a structure's rooms dark, with daylight coming in at its outer doorways.
#include "play/structure/grid.h"

#include "tine/light.h"

enum { FIRST_ROOM = 1000 }; // above those that a game numbers by hand

static const float recess = 0.4f; // of the slab: the boxes reach this far into walls, for pieces with hollows

static int32_t room_at(const tine_buffer *boxes, tine_vec3 point) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(boxes, tine_room_box); i++) {
        const tine_room_box *box = &TINE_ITEMS(boxes, tine_room_box)[i];
        const tine_transform *at = &box->transform;
        if (tine_light_box_holds(&(tine_light_box){at->position, at->scale, tine_yaw_of(at->rotation)}, point))
            return box->room;
    }
    return -1;
}

// The nearest outer doorway that is the box's room, or leads into it.
static void find_opening(const tine_site *site, const tine_buffer *boxes, const tine_room_box *box,
                         tine_interior *interior) {
    const tine_structure *structure = site->structure;
    float nearest = INFINITY, rise = structure->doorway.y / 2;
    TINE_EACH_SPOT (structure, spot)
        for (int32_t way = 0; way < 4 && tine_grid_is_doorway(structure, spot); way++) {
            if (tine_grid_key(structure, tine_square_beside(spot, way)) != TINE_GRID_OUTSIDE)
                continue;
            tine_transform door = tine_square_place(site, spot, (float)way * TINE_PI / 2, (tine_vec3){0, rise, 0});
            tine_vec3 inside = tine_transform_point(&door, (tine_vec3){0, 0, -structure->cell});
            tine_vec3 mouth = tine_transform_point(&door, (tine_vec3){0, 0, structure->cell / 2});
            tine_vec3 gap = tine_vec3_sub(mouth, box->transform.position);
            if (tine_vec3_length(gap) >= nearest ||
                (room_at(boxes, door.position) != box->room && room_at(boxes, inside) != box->room))
                continue;
            nearest = tine_vec3_length(gap);
            interior->opening = tine_quat_rotate(tine_quat_inverse(box->transform.rotation), gap);
            interior->reach = structure->daylight_reach;
        }
}

void tine_spawn_structure_interiors(tine_world *world, const tine_site *site, tine_buffer *spawned) {
    tine_buffer boxes = {0};
    tine_structure_rooms(site, &boxes);
    tine_entity *firsts = tine_scratch(world, boxes.size + 1); // of each room
    float grown = 2 * recess * site->structure->slab;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&boxes, tine_room_box); i++) {
        const tine_room_box *box = &TINE_ITEMS(&boxes, tine_room_box)[i];
        tine_entity entity = tine_spawn(world);
        *TINE_ADD(world, entity, tine_transform) =
            (tine_transform){box->transform.position, box->transform.rotation, {1, 1, 1}};
        firsts[box->room] = firsts[box->room].generation ? firsts[box->room] : entity;
        tine_interior *interior = TINE_ADD(world, entity, tine_interior);
        interior->size = tine_vec3_add(box->transform.scale, (tine_vec3){grown, grown, grown});
        // Numbered by its first entity, a room differs from those of every other structure.
        interior->room = FIRST_ROOM + (int32_t)firsts[box->room].index;
        find_opening(site, &boxes, box, interior);
        if (spawned)
            *TINE_PUSH(spawned, tine_entity) = entity;
    }
    tine_buffer_free(&boxes);
}
