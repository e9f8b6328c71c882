#include "play/structure/grid.h"

#include <string.h>

char tine_grid_key(const tine_structure *structure, tine_square spot) {
    bool inside =
        spot.z >= 0 && spot.z < structure->row_count && spot.x >= 0 && (size_t)spot.x < strlen(structure->rows[spot.z]);
    return (char)(inside ? structure->rows[spot.z][spot.x] : TINE_GRID_OUTSIDE);
}

const tine_legend_entry *tine_grid_entry(const tine_structure *structure, tine_square spot) {
    char key = tine_grid_key(structure, spot);
    for (int32_t i = 0; i < structure->legend_count; i++)
        if (structure->legend[i].key[0] == key)
            return &structure->legend[i];
    return NULL;
}

bool tine_grid_is_doorway(const tine_structure *structure, tine_square spot) {
    const tine_legend_entry *entry = tine_grid_entry(structure, spot);
    return entry && entry->doorway;
}

int32_t tine_grid_passage(const tine_structure *structure, tine_square doorway) {
    uint32_t walls = 0;
    for (int32_t way = 0; way < 4; way++)
        walls |= (uint32_t)(tine_grid_key(structure, tine_square_beside(doorway, way)) == TINE_GRID_SOLID) << way;
    return walls == 0xA ? 0 : walls == 0x5 ? 1 : -1;
}

static tine_ref own_style(const tine_structure *structure, tine_square spot) {
    const tine_legend_entry *entry = tine_grid_entry(structure, spot);
    if (entry && entry->style.id)
        return entry->style;
    return !entry || entry->doorway ? structure->style : (tine_ref){0};
}

tine_ref tine_grid_style(const tine_structure *structure, tine_square spot) {
    tine_ref style = own_style(structure, spot);
    tine_square ends[] = {spot, spot, spot, spot};
    for (uint32_t open = 15; open && !style.id;)
        for (int32_t way = 0; way < 4 && !style.id; way++) {
            ends[way] = tine_square_beside(ends[way], way);
            if (!tine_grid_is_open(tine_grid_key(structure, ends[way])) || tine_grid_is_doorway(structure, ends[way]))
                open &= ~(1u << way);
            if (open >> way & 1)
                style = own_style(structure, ends[way]);
        }
    return style.id ? style : structure->style;
}

float tine_grid_height(const tine_site *site, tine_square spot) {
    return TINE_DEF(site->data, tine_structure_style, tine_grid_style(site->structure, spot))->height;
}

float tine_grid_top(const tine_site *site) {
    const tine_structure *structure = site->structure;
    float top = TINE_DEF(site->data, tine_structure_style, structure->style)->height;
    for (int32_t i = 0; i < structure->legend_count; i++)
        if (structure->legend[i].style.id)
            top = tine_max(top, TINE_DEF(site->data, tine_structure_style, structure->legend[i].style)->height);
    return top + structure->slab;
}

tine_transform tine_square_place(const tine_site *site, tine_square spot, float yaw, tine_vec3 offset) {
    float cell = site->structure->cell;
    tine_quat turn = tine_quat_from_yaw(yaw);
    tine_vec3 middle = {((float)spot.x + 0.5f) * cell, 0, ((float)spot.z + 0.5f) * cell};
    tine_vec3 local = tine_vec3_add(middle, tine_quat_rotate(turn, offset));
    return (tine_transform){tine_vec3_add(site->place.position, tine_quat_rotate(site->place.rotation, local)),
                            tine_quat_mul(site->place.rotation, turn),
                            {1, 1, 1}};
}

tine_vec3 tine_grid_local(const tine_site *site, tine_vec3 point) {
    return tine_quat_rotate(tine_quat_inverse(site->place.rotation), tine_vec3_sub(point, site->place.position));
}

tine_square tine_grid_spot_at(const tine_site *site, tine_vec3 point) {
    const tine_structure *structure = site->structure;
    tine_vec3 cells = tine_vec3_scale(tine_grid_local(site, point), 1 / structure->cell);
    return (tine_square){(int32_t)tine_clamp(floorf(cells.x), -1, (float)strlen(structure->rows[0])),
                         (int32_t)tine_clamp(floorf(cells.z), -1, (float)structure->row_count)};
}

static int32_t run_from(const tine_grid_marks *marks, int32_t x, int32_t z, uint32_t mark) {
    int32_t length = 0;
    while (z < TINE_MAX_STRUCTURE_SIDE && x + length < TINE_MAX_STRUCTURE_SIDE && marks->at[z][x + length] == mark)
        length++;
    return length;
}

tine_transform tine_grid_take_box(const tine_site *site, tine_grid_marks *marks, tine_square corner, float bottom,
                                  float top) {
    uint32_t mark = marks->at[corner.z][corner.x];
    int32_t width = run_from(marks, corner.x, corner.z, mark), depth = 0;
    while (run_from(marks, corner.x, corner.z + depth, mark) >= width)
        memset(&marks->at[corner.z + depth++][corner.x], 0, (size_t)width * sizeof mark);
    float cell = site->structure->cell;
    tine_vec3 size = {(float)width * cell, top - bottom, (float)depth * cell};
    tine_transform box =
        tine_square_place(site, corner, 0, (tine_vec3){(size.x - cell) / 2, (bottom + top) / 2, (size.z - cell) / 2});
    box.scale = size;
    return box;
}

char tine_structure_key_at(const tine_site *site, tine_vec3 point) {
    return tine_grid_key(site->structure, tine_grid_spot_at(site, point));
}

bool tine_structure_holds(const tine_site *site, tine_vec3 point) {
    tine_square spot = tine_grid_spot_at(site, point);
    float height = tine_grid_local(site, point).y;
    return tine_grid_is_open(tine_grid_key(site->structure, spot)) && height >= -site->structure->slab &&
           height <= tine_grid_height(site, spot);
}
