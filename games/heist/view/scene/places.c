// All that stands still. The room that the eye is in is scenery; of the others, only what shows through a door is
// drawn.
#include "../view.h"

static const float piece_radius = 1.5f, furnishing_radius = 1.4f;

void lay_out_chambers(view *it) {
    const tine_world *world = it->frame->world;
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    for (int32_t i = 0; i < TINE_STATE_OF(world, tomb)->count; i++) {
        tine_cell cell = tine_maze_cell(maze, i);
        tine_structure built;
        tine_site site = site_of(world, cell, &built);
        site.place.position = tine_vec3_sub(site.place.position, tine_cell_center(world, cell));
        tine_structure_pieces(&site, &it->show.pieces[i]);
    }
}

void clear_scenery(view *it) {
    tine_scenery_destroy(it->show.scenery);
    it->show.scenery = NULL;
    for (int32_t i = 0; i < MAX_CHAMBERS; i++)
        tine_buffer_free(&it->show.pieces[i]);
}

static void draw_chamber(const view *it, tine_draw_list *list, tine_cell cell) {
    const tine_world *world = it->frame->world;
    const tine_buffer *pieces = &it->show.pieces[tine_maze_index(TINE_STATE_OF(world, tine_maze), cell)];
    tine_vec3 middle = tine_cell_center(world, cell);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_piece); i++) {
        const tine_piece *piece = &TINE_ITEMS(pieces, tine_piece)[i];
        tine_instance instance = tine_instance_of(model_of(it, piece->variant.model), piece->transform);
        instance.transform.position = tine_vec3_add(instance.transform.position, middle);
        instance.no_shadow =
            !tine_same_cell(cell, it->cell) || piece->kind == TINE_PIECE_FLOOR || piece->kind == TINE_PIECE_CEILING;
        if (is_in_sight(it, instance.transform.position, piece_radius))
            tine_draw_instance(list, &instance);
    }
}

static void draw_furnishings(const view *it, tine_draw_list *list, bool here) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, placed, thing, entity) {
        const tine_transform *at = TINE_GET(world, entity, tine_transform);
        if (tine_same_cell(tine_cell_at(world, at->position), it->cell) != here ||
            thing->furnishing.id == setup_of(it)->masonry.rubble.id ||
            !is_in_sight(it, at->position, furnishing_radius))
            continue;
        tine_instance instance =
            tine_instance_of(model_of(it, TINE_LOOK_UP(world, furnishing, thing->furnishing)->model), *at);
        instance.no_shadow = !here;
        tine_draw_instance(list, &instance);
    }
}

static tine_transform middle_of(const view *it, tine_cell cell) {
    return tine_transform_at(tine_cell_center(it->frame->world, cell));
}

bool next_in_museum(const view *it, const char *marker, int32_t *node, tine_transform *place) {
    const tine_model *model = tine_level_model(it->frame->data, setup_of(it)->museum);
    *node = tine_level_marker(model, marker, *node);
    if (*node >= 0)
        *place = tine_level_place(model, *node, middle_of(it, museum_cell(it->frame->world)));
    return *node >= 0;
}

static tine_ref level_here(const view *it) {
    return it->place == MUSEUM ? setup_of(it)->museum : setup_of(it)->porch;
}

static void freeze_room(view *it) {
    tine_frame *frame = it->frame;
    show *now = &it->show;
    tine_cell middle = TINE_STATE_OF(frame->world, tine_rooms)->middle;
    if (now->scenery && tine_same_cell(now->scenery_cell, it->cell) && tine_same_cell(now->scenery_middle, middle))
        return;
    if (it->place == TOMB)
        draw_chamber(it, it->staging_list, it->cell);
    else
        tine_draw_level(it->staging_list, frame->data, level_here(it), middle_of(it, it->cell));
    if (!shows_tableau(it))
        draw_furnishings(it, it->staging_list, true);
    tine_scenery_destroy(now->scenery);
    now->scenery = tine_scenery_create(frame->renderer, it->staging_list);
    now->scenery_cell = it->cell;
    now->scenery_middle = middle;
    tine_draw_list_clear(it->staging_list);
}

// Where the chambers end, the sky would show through their doors.
static void draw_depths(const view *it) {
    tine_color dark = TINE_DEF(it->frame->data, tine_environment, it->style.tomb.environment)->fog_color;
    tine_vec3 end = tine_cell_center(it->frame->world, porch_cell(it->frame->world));
    end.z = it->frame->camera.position.z + it->style.sight - piece_radius;
    tine_vec3 left = tine_vec3_add(end, (tine_vec3){3, -1, 0}), right = tine_vec3_add(end, (tine_vec3){-3, -1, 0});
    tine_draw_ribbon(it->frame->list, &(tine_rib){left, tine_raised(left, 5), dark, dark},
                     &(tine_rib){right, tine_raised(right, 5), dark, dark});
}

void draw_places(view *it) {
    tine_frame *frame = it->frame;
    freeze_room(it);
    tine_draw_scenery(frame->list, it->show.scenery);
    if (it->place != TOMB)
        tine_draw_level_lights(frame->list, frame->data, level_here(it), middle_of(it, it->cell));
    else if (raid_of(it)->phase == ON_PORCH)
        tine_draw_level(frame->list, frame->data, setup_of(it)->porch, middle_of(it, porch_cell(frame->world)));
    if (it->place == PORCH)
        draw_depths(it);
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        tine_cell cell = it->cell;
        for (int32_t i = 0; i < it->chambers_seen[way]; i++)
            draw_chamber(it, frame->list, cell = tine_cell_toward(cell, way));
    }
    if (!shows_tableau(it))
        draw_furnishings(it, frame->list, false);
}
