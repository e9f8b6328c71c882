// What a structure puts in the world: merged colliders, prefabs and markers.
#include "play/structure/grid.h"

#include <string.h>

typedef struct builder {
    tine_world *world;
    const tine_site *site;
    tine_buffer *spawned;
} builder;

static void put(const builder *it, tine_entity entity, tine_transform place) {
    tine_transform *own = TINE_GET(it->world, entity, tine_transform);
    own = own ? own : TINE_ADD(it->world, entity, tine_transform);
    own->position = place.position;
    own->rotation = place.rotation;
    if (it->spawned)
        *TINE_PUSH(it->spawned, tine_entity) = entity;
}

static void add_box(const builder *it, tine_transform place, tine_vec3 size) {
    if (size.x < 0.01f || size.y < 0.01f)
        return;
    tine_entity entity = tine_spawn(it->world);
    put(it, entity, place);
    TINE_ADD(it->world, entity, tine_body)->shape = tine_box_shape(size);
}

typedef enum course { FLOORS, WALLS, CEILINGS } course;

static void add_course(const builder *it, course which) {
    const tine_structure *structure = it->site->structure;
    tine_grid_marks marks = {0};
    TINE_EACH_SPOT (structure, spot) {
        char key = tine_grid_key(structure, spot);
        if (which == CEILINGS && tine_grid_is_open(key))
            marks.at[spot.z][spot.x] = tine_grid_style(structure, spot).id;
        else if (which != CEILINGS)
            marks.at[spot.z][spot.x] = which == FLOORS ? key != TINE_GRID_OUTSIDE : key == TINE_GRID_SOLID;
    }
    TINE_EACH_SPOT (structure, spot) {
        if (!marks.at[spot.z][spot.x])
            continue;
        float bottom = which == FLOORS ? -structure->slab : which == WALLS ? 0 : tine_grid_height(it->site, spot);
        tine_transform box =
            tine_grid_take_box(it->site, &marks, spot, bottom, which == FLOORS ? 0 : tine_grid_top(it->site));
        add_box(it, box, box.scale);
    }
}

static void add_door_frame(const builder *it, tine_square spot) {
    const tine_structure *structure = it->site->structure;
    tine_vec3 opening = structure->doorway;
    float yaw = (float)tine_grid_passage(structure, spot) * TINE_PI / 2, height = tine_grid_height(it->site, spot);
    float jamb = (structure->cell - opening.x) / 2, out = (opening.x + jamb) / 2;
    for (int32_t side = -1; side <= 1; side += 2)
        add_box(it, tine_square_place(it->site, spot, yaw, (tine_vec3){(float)side * out, height / 2, 0}),
                (tine_vec3){jamb, height, opening.z});
    add_box(it, tine_square_place(it->site, spot, yaw, (tine_vec3){0, (height + opening.y) / 2, 0}),
            (tine_vec3){opening.x, height - opening.y, opening.z});
}

static tine_transform stand_in(const tine_site *site, tine_square spot, const tine_legend_entry *entry) {
    int32_t facing = entry->doorway ? tine_grid_passage(site->structure, spot) : 0;
    for (int32_t way = 3; way >= 0 && entry->against_wall && !entry->doorway; way--)
        if (tine_grid_key(site->structure, tine_square_beside(spot, way + 2)) == TINE_GRID_SOLID)
            facing = way;
    return tine_square_place(site, spot, (float)facing * TINE_PI / 2 + entry->yaw, entry->offset);
}

void tine_spawn_structure(tine_world *world, const tine_site *site, tine_buffer *spawned) {
    const tine_structure *structure = site->structure;
    tine_complaint complaint;
    TINE_ASSERT(tine_structure_type.check(structure, site->data, &complaint), "structure: %s", complaint.cause);
    builder it = {world, site, spawned};
    for (course which = FLOORS; which <= CEILINGS; which++)
        add_course(&it, which);
    TINE_EACH_SPOT (structure, spot) {
        const tine_legend_entry *entry = tine_grid_entry(structure, spot);
        if (entry && entry->doorway)
            add_door_frame(&it, spot);
        if (entry && entry->column) {
            tine_vec3 size = {structure->column_width, tine_grid_height(site, spot), structure->column_width};
            add_box(&it, tine_square_place(site, spot, 0, (tine_vec3){0, size.y / 2, 0}), size);
        }
        if (entry && entry->prefab.id)
            put(&it, tine_spawn_prefab(world, entry->prefab), stand_in(site, spot, entry));
    }
}

void tine_structure_markers(const tine_site *site, const char *name, tine_buffer *transforms) {
    TINE_EACH_SPOT (site->structure, spot) {
        const tine_legend_entry *entry = tine_grid_entry(site->structure, spot);
        if (entry && strcmp(entry->marker, name) == 0)
            *TINE_PUSH(transforms, tine_transform) = stand_in(site, spot, entry);
    }
}
