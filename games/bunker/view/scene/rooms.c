// The rooms: their walls and lamps, what steams and drips in them, and the doors that lead on.
#include "../view.h"

enum { CHEVRONS = 3 };

void forget_rooms(view *it) {
    tine_scenery_destroy(it->rooms);
    it->rooms = NULL;
}

static tine_scenery *gather_rooms(const view *it) {
    const tine_frame *frame = it->frame;
    tine_draw_list_clear(it->spare_list);
    TINE_EACH (frame->world, tine_room, room, entity) {
        tine_instance walls =
            tine_instance_of(tine_level_model(frame->data, layout_at(frame->world, room->cell)->level),
                             *TINE_GET(frame->world, entity, tine_transform));
        walls.tint = shade_of(it, room->cell);
        tine_draw_level_instance(it->spare_list, &walls);
    }
    return tine_scenery_create(frame->renderer, it->spare_list);
}

static void stir_fixtures(view *it, tine_ref level, tine_transform place) {
    const tine_model *model = tine_level_model(it->frame->data, level);
    for (const fixture_look *kind = it->style.fixtures; kind < it->style.fixtures + it->style.fixture_count; kind++)
        for (int32_t node = -1; (node = tine_level_marker(model, kind->marker, node)) >= 0;)
            if (tine_random_between(&it->random, 0, 1) < kind->rate * it->frame->world_seconds) {
                tine_vec3 at = tine_level_place(model, node, place).position;
                if (is_in_sight(it, at, 0.1f))
                    flourish_at(it, kind->flourish, at);
            }
}

bool door_invites(const tine_world *world, side way) {
    tine_cell here = hero_cell(world);
    return visit_at(world, here).cleared && foes_in_room(world) == 0 && door_is_open(world, here, way) &&
           !visit_at(world, cell_beside(here, way)).cleared;
}

tine_vec3 doorway_of(side way) {
    tine_cell step = cell_beside((tine_cell){0}, way);
    return (tine_vec3){(float)step.x * ROOM_WIDTH / 2, 0, (float)step.z * ROOM_DEPTH / 2};
}

static void draw_invitation(const view *it, side way) {
    tine_vec3 door = doorway_of(way), out = tine_vec3_normalize(door), across = {out.z, 0, -out.x};
    tine_frame_shine(it->frame, &it->style.door_light, tine_raised(door, 1.2f), it->clock);
    for (int32_t i = 0; i < CHEVRONS; i++) {
        float along = fmodf(tine_turned_by(it->clock, 3) / (2 * TINE_PI) + (float)i / CHEVRONS, 1);
        tine_vec3 tip = tine_raised(tine_along(door, out, 3.2f * along - 2.2f), 0.12f);
        tine_vec3 back = tine_vec3_sub(tip, tine_vec3_scale(out, 0.65f));
        tine_color color = tine_color_fade(it->style.invitation, tine_min(1.6f * sinf(along * TINE_PI), 1));
        tine_draw_line(it->frame->list, tip, tine_along(back, across, 0.85f), 0.2f, color);
        tine_draw_line(it->frame->list, tip, tine_vec3_sub(back, tine_vec3_scale(across, 0.85f)), 0.2f, color);
    }
}

void draw_rooms(view *it) {
    const tine_frame *frame = it->frame;
    const tine_world *world = frame->world;
    if (!it->rooms)
        it->rooms = gather_rooms(it);
    tine_draw_scenery(frame->list, it->rooms);
    tine_count_down(&it->show.darkness, it->style.lamp_time, frame->world_seconds);
    TINE_EACH (world, tine_room, room, entity) {
        bool here = tine_same_cell(room->cell, hero_cell(world));
        if (!here && !visit_at(world, room->cell).entered)
            continue; // its lamps come on when the hero walks in
        tine_ref level = layout_at(world, room->cell)->level;
        tine_transform place = *TINE_GET(world, entity, tine_transform);
        if (!is_blacked_out(it, room->cell))
            tine_draw_level_lights_dimmed(frame->list, frame->data, level, place,
                                          here ? tine_smoothstep(1, 0, it->show.darkness) : 1);
        stir_fixtures(it, level, place);
    }
    if (!is_low_quality(it))
        tine_frame_emit(frame, it->style.motes, tine_effect_at(drawn_hero(it)), frame->world_seconds);
    for (side way = NORTH; way < SIDE_COUNT && it->show.outcome == TINE_RUNNING; way++)
        if (door_invites(world, way))
            draw_invitation(it, way);
}
