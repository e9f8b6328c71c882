// The station and the grotto: their shells from afar, their rooms from near, and the station's doors.
#include "../parts.h"

#include <tine/draw_structure.h>

static const float inside_sight = 45, door_reach = 4.5f, door_travel = 0.9f, door_rate = 7, door_glimpse = 1.1f;
static const float door_light_height = 2.2f;

static bool is_outer(const tine_piece *piece) {
    return piece->kind == TINE_PIECE_FACADE || piece->kind == TINE_PIECE_ROOF;
}

static tine_scenery *freeze(const view *it, const tine_buffer *pieces, bool outer) {
    tine_buffer chosen = {0};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_piece); i++)
        if (is_outer(&TINE_ITEMS(pieces, tine_piece)[i]) == outer)
            *TINE_PUSH(&chosen, tine_piece) = TINE_ITEMS(pieces, tine_piece)[i];
    tine_draw_list *list = tine_draw_list_create();
    tine_draw_pieces(list, it->frame->data, &chosen);
    tine_scenery *scenery = tine_scenery_create(it->frame->renderer, list);
    tine_draw_list_destroy(list);
    tine_buffer_free(&chosen);
    return scenery;
}

static void hang_doors(view *it, const tine_buffer *pieces) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_piece) && it->door_count < MAX_DOORS; i++)
        if (TINE_ITEMS(pieces, tine_piece)[i].kind == TINE_PIECE_DOORWAY)
            it->doors[it->door_count++] = (door){.place = TINE_ITEMS(pieces, tine_piece)[i].transform};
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
        it->buildings[it->building_count++] = (building){name, middle, tine_flat_distance(middle, plan.place.position),
                                                         freeze(it, &pieces, true), freeze(it, &pieces, false)};
        if (name.id == it->style.station.id)
            hang_doors(it, &pieces);
        tine_buffer_free(&pieces);
    }
}

void close_buildings(view *it) {
    for (int32_t i = 0; i < it->building_count; i++) {
        tine_scenery_destroy(it->buildings[i].outside);
        tine_scenery_destroy(it->buildings[i].inside);
    }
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

// A doorway is a room of its own, which the lamps on either side do not reach.
static void light_door(const view *it, const door *each) {
    const tine_shine *shine = &it->style.door_light;
    tine_vec3 through = tine_quat_rotate(each->place.rotation, (tine_vec3){0, 0, 1});
    float side = tine_vec3_dot(through, tine_vec3_sub(it->frame->camera.position, each->place.position));
    tine_vec3 at = tine_along(tine_raised(each->place.position, door_light_height), through,
                              tine_clamp(side, -door_glimpse, door_glimpse));
    tine_draw_light(it->frame->list,
                    &(tine_light){at, shine->color, shine->intensity * mains_level(it), .range = shine->range});
}

// Without power they stand open. With it they open before the hero can reach them, so the rules need not know of them.
static void draw_door(view *it, door *each) {
    tine_frame *frame = it->frame;
    bool wanted = mains_level(it) >= 1 && distance_to(it, each->place.position) > door_reach;
    if (each->wanted && !wanted)
        tine_audio_play_at(frame->audio, it->style.sounds.door, each->place.position);
    each->wanted = wanted;
    each->shut = tine_clamp(each->shut + (wanted ? 0.3f : -0.5f) * door_rate * frame->world_seconds, 0, 1);
    const tine_model *model = tine_data_model(frame->data, it->style.door);
    if (!model || distance_to(it, each->place.position) > inside_sight)
        return;
    light_door(it, each);
    float gap = door_travel * tine_smoothstep(0, 1, 1 - each->shut);
    tine_node_pose leaves[] = {{tine_model_find_node(model, "left"), tine_transform_at((tine_vec3){gap, 0, 0})},
                               {tine_model_find_node(model, "right"), tine_transform_at((tine_vec3){-gap, 0, 0})}};
    tine_instance instance = tine_instance_of(model, each->place);
    instance.poses = leaves;
    instance.pose_count = TINE_LENGTH(leaves);
    tine_draw_instance(frame->list, &instance);
}

void draw_buildings(view *it) {
    const building *near = building_near(it, inside_sight);
    for (const building *each = it->buildings; each < it->buildings + it->building_count; each++) {
        if (it->sees_outside)
            tine_draw_scenery(it->frame->list, each->outside);
        if (each == near)
            tine_draw_scenery(it->frame->list, each->inside);
    }
    for (int32_t i = 0; i < it->door_count; i++)
        draw_door(it, &it->doors[i]);
}
