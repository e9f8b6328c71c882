// The picture behind the title: a night's haul laid out before the pyramid.
#include "../parts.h"

static tine_vec3 on_porch(const view *it, tine_vec3 at) {
    return tine_vec3_add(tine_cell_center(it->frame->world, porch_cell(it->frame->world)), at);
}

void stage_title(view *it) {
    tine_frame *frame = it->frame;
    const title_look *look = &it->style.title;
    tine_vec3 sway = {0.12f * wave(it, 0.21f, 0), 0.04f * wave(it, 0.13f, 1), 0};
    frame->camera = tine_camera_look_at(on_porch(it, tine_vec3_add(look->eye, sway)), on_porch(it, look->target));
    frame->camera.field_of_view = look->field_of_view;
    frame->play_space =
        (tine_pose){on_porch(it, look->stand), tine_quat_facing(tine_flat_way(look->stand, look->target))};
    frame->vignette = frame->blackout = 0;
}

void draw_title(view *it) {
    tine_frame *frame = it->frame;
    const title_look *look = &it->style.title;
    const tine_light_source *lamp =
        tine_prefab_part(TINE_LOOK_UP(frame->world, tine_prefab, setup_of(it)->fire), &tine_light_source_type);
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
    haunt.rotation = tine_quat_facing(tine_flat_way(look->guardian, look->eye));
    draw_guardian(it, 0, haunt, LISTENING);
    tine_frame_shine(frame, &it->style.guardian.light, tine_transform_point(&haunt, (tine_vec3){0, 1.4f, 0.6f}),
                     it->clock);
}
