// The station and the grotto: their shells from afar, and their rooms from near.
#include "../view.h"

#include <tine/draw_structure.h>

static const float inside_sight = 45, door_glimpse = 1.1f, glimpsed_cells = 1.6f;

static bool is_in_line(const tine_site *plan, const tine_piece *doorway, tine_vec3 point) {
    tine_vec3 at = doorway->transform.position;
    tine_vec3 through = tine_quat_rotate(doorway->transform.rotation, (tine_vec3){0, 0, plan->structure->cell});
    return (tine_structure_key_at(plan, tine_vec3_add(at, through)) == ' ' ||
            tine_structure_key_at(plan, tine_vec3_sub(at, through)) == ' ') &&
           fabsf(tine_vec3_dot(tine_vec3_sub(point, at), tine_right_of(tine_vec3_normalize(through)))) <
               glimpsed_cells * plan->structure->cell;
}

static building_part part_of(const tine_site *plan, const tine_buffer *pieces, const tine_piece *piece) {
    if (piece->kind == TINE_PIECE_FACADE || piece->kind == TINE_PIECE_ROOF)
        return SHELL;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_piece); i++) {
        const tine_piece *other = &TINE_ITEMS(pieces, tine_piece)[i];
        if (other->kind == TINE_PIECE_DOORWAY && is_in_line(plan, other, piece->transform.position))
            return GLIMPSED;
    }
    return DEPTHS;
}

static tine_scenery *freeze(const view *it, const tine_site *plan, const tine_buffer *pieces, building_part wanted) {
    tine_buffer chosen = {0};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_piece); i++)
        if (part_of(plan, pieces, &TINE_ITEMS(pieces, tine_piece)[i]) == wanted)
            *TINE_PUSH(&chosen, tine_piece) = TINE_ITEMS(pieces, tine_piece)[i];
    tine_draw_list *list = tine_draw_list_create();
    tine_draw_pieces(list, it->frame->data, &chosen);
    tine_scenery *scenery = tine_scenery_create(it->frame->renderer, list);
    tine_draw_list_destroy(list);
    tine_buffer_free(&chosen);
    return scenery;
}

void open_buildings(view *it) {
    const tine_data *data = it->frame->data;
    for (int32_t i = 0; i < tine_data_count(data, &site_type) && it->building_count < MAX_BUILDINGS; i++) {
        tine_ref name = tine_data_at(data, &site_type, i);
        tine_site plan = site_structure(data, TINE_DEF(data, site, name));
        if (!plan.structure)
            continue;
        tine_buffer pieces = {0};
        tine_structure_pieces(&plan, &pieces);
        tine_vec3 middle = site_position(data, TINE_DEF(data, site, name));
        building *built = &it->buildings[it->building_count++];
        *built = (building){name, middle, tine_flat_distance(middle, plan.place.position), .plan = plan};
        for (building_part each = SHELL; each < BUILDING_PARTS; each++)
            built->parts[each] = freeze(it, &plan, &pieces, each);
        tine_buffer_free(&pieces);
    }
}

void close_buildings(view *it) {
    for (int32_t i = 0; i < it->building_count; i++)
        for (building_part each = SHELL; each < BUILDING_PARTS; each++)
            tine_scenery_destroy(it->buildings[i].parts[each]);
}

const building *building_near(const view *it, float margin) {
    for (const building *each = it->buildings; each < it->buildings + it->building_count; each++)
        if (distance_to(it, each->middle) < each->radius + margin)
            return each;
    return NULL;
}

bool is_in_station(const view *it) {
    const building *near = building_near(it, 0);
    return near && near->site.id == it->style.station.id && it->show.shelter > 0.1f;
}

bool sees_outside(const view *it) {
    const tine_frame *frame = it->frame;
    if (!on_foot(it) || tine_sky_share(frame->world, frame->camera.position) > 0)
        return true;
    TINE_EACH (frame->world, tine_interior, interior, entity) {
        tine_shelter room = tine_shelter_of(interior, *TINE_GET(frame->world, entity, tine_transform));
        if (room.reach <= 0 || distance_to(it, room.opening) > 2 * inside_sight)
            continue;
        tine_vec3 aside = tine_right_of(tine_flat_way(frame->camera.position, room.opening));
        for (int32_t side = -1; side <= 1; side++)
            if (tine_frame_sees(frame, tine_along(room.opening, aside, door_glimpse * (float)side)))
                return true;
    }
    return false;
}

void draw_buildings(view *it) {
    const building *near = building_near(it, inside_sight);
    for (const building *each = it->buildings; each < it->buildings + it->building_count; each++) {
        if (it->sees_outside)
            tine_draw_scenery(it->frame->list, each->parts[SHELL]);
        if (each == near)
            tine_draw_scenery(it->frame->list, each->parts[GLIMPSED]);
        if (each == near && tine_structure_holds(&each->plan, it->frame->camera.position))
            tine_draw_scenery(it->frame->list, each->parts[DEPTHS]);
    }
}
