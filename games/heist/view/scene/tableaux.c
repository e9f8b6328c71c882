// Pictures that are set up by the view alone: treasure before the pyramid behind the title, and the haul in the museum
// behind the results.
#include "../view.h"

static tine_vec3 on_porch(const view *it, tine_vec3 at) {
    return tine_vec3_add(tine_cell_center(it->frame->world, porch_cell(it->frame->world)), at);
}

static void take_up(view *it, const viewpoint *from, tine_cell cell) {
    tine_frame *frame = it->frame;
    tine_vec3 middle = tine_cell_center(frame->world, cell), eye = tine_vec3_add(middle, from->eye);
    tine_vec3 sway = {0.12f * wave(it, 0.21f, 0), 0.04f * wave(it, 0.13f, 1), 0};
    frame->camera = tine_camera_look_at(tine_vec3_add(eye, sway), tine_vec3_add(middle, from->target));
    frame->camera.field_of_view = from->field_of_view / frame->settings->field_of_view; // it is composed for just this
    frame->play_space = (tine_pose){tine_flat(eye), tine_quat_facing(tine_flat_way(from->eye, from->target))};
    frame->vignette = frame->blackout = 0;
    tine_controls_mode mode = tine_controls_get_mode(frame->controls);
    mode.captured = false;
    tine_controls_set_mode(frame->controls, mode);
}

void stage_tableau(view *it) {
    if (on_title(it))
        take_up(it, &it->style.title.seen, porch_cell(it->frame->world));
    else
        take_up(it, &it->style.homecoming.seen, museum_cell(it->frame->world));
}

static void draw_title(view *it) {
    tine_frame *frame = it->frame;
    const title_look *look = &it->style.title;
    const tine_lamp *lamp =
        tine_prefab_part(TINE_LOOK_UP(frame->world, tine_prefab, setup_of(it)->fire), &tine_lamp_type);
    for (int32_t i = 0; i < look->prop_count; i++) {
        const prop *thing = &look->props[i];
        tine_transform place = {
            on_porch(it, thing->at), tine_quat_from_yaw(thing->yaw), {thing->size, thing->size, thing->size}};
        tine_instance instance = tine_instance_of(model_of(it, thing->model), place);
        instance.glow = thing->at.y > 0 ? it->style.loot.glow : 0;
        tine_draw_instance(frame->list, &instance);
        if (thing->fire == 0 || !lamp)
            continue;
        tine_vec3 at = tine_raised(place.position, thing->fire);
        draw_flame(it, at, it->style.fire.brazier_size, 1);
        tine_frame_shine(frame, &(tine_shine){lamp->color, lamp->intensity / 2, lamp->range, lamp->flicker / 2},
                         tine_vec3_add(at, lamp->offset), it->clock);
    }
    tine_transform haunt = tine_transform_at(on_porch(it, look->guardian));
    haunt.rotation = tine_quat_facing(tine_flat_way(look->guardian, look->seen.eye));
    draw_guardian(it, 0, haunt, LISTENING);
    tine_frame_shine(frame, &it->style.guardian.light, tine_transform_point(&haunt, (tine_vec3){0, 1.4f, 0.6f}),
                     it->clock);
}

// Of those in the haul that are not among `shown`.
static tine_entity finest_left(const tine_world *world, const tine_entity *shown, int32_t count) {
    tine_entity best = {0};
    TINE_EACH (world, artefact, piece, entity) {
        bool left = piece->banked;
        for (int32_t i = 0; i < count; i++)
            left &= !tine_same(shown[i], entity);
        if (left && worth_of(world, entity) > worth_of(world, best))
            best = entity;
    }
    return best;
}

static void draw_homecoming(view *it) {
    const tine_world *world = it->frame->world;
    const homecoming_look *look = &it->style.homecoming;
    tine_transform place;
    it->show.gate_open = 1;
    it->show.gate_turn = tine_wrap_angle(it->show.gate_turn + it->style.gate.spin * it->frame->world_seconds);
    if (next_in_museum(it, "gate", &(int32_t){-1}, &place))
        draw_rings(it, place);
    tine_entity shown[MAX_PROPS];
    for (int32_t i = 0; i < look->stand_count; i++) {
        const showcase *spot = &look->stands[i];
        const furnishing *kind = TINE_LOOK_UP(world, furnishing, spot->furnishing);
        place = (tine_transform){tine_vec3_add(tine_cell_center(world, museum_cell(world)), spot->at),
                                 tine_quat_from_yaw(spot->yaw),
                                 {1, 1, 1}};
        tine_draw_model(it->frame->list, model_of(it, kind->model), place);
        shown[i] = spot->bare ? (tine_entity){0} : finest_left(world, shown, i);
        place.position.y += kind->top;
        if (shown[i].generation)
            draw_exhibit(it, TINE_GET(world, shown[i], tine_fragile)->kind, place);
    }
}

void draw_tableau(view *it) {
    if (on_title(it))
        draw_title(it);
    else
        draw_homecoming(it);
}
