// What can be carried, and what is on show.
#include "../view.h"

static const float thing_radius = 0.6f;

static void draw_glint(const view *it, tine_vec3 at, int32_t seed) {
    float phase = 2 * TINE_PI * tine_quirk(seed, 1), distance = distance_to(it, at);
    float twinkle = it->frame->settings->reduce_flashing ? 0.4f : tine_smoothstep(-0.2f, 1, wave(it, 2.6f, phase));
    float size = it->style.loot.glint_size * (0.35f + twinkle) * (0.5f + 0.28f * distance);
    tine_vec3 toward_eye = tine_vec3_normalize(tine_vec3_sub(it->frame->camera.position, at));
    tine_draw_sprite(it->frame->list,
                     &(tine_sprite){TINE_SPRITE_STAR, tine_along(at, toward_eye, 0.2f), size,
                                    tine_turned_by(it->clock, 0.7f) + phase,
                                    .color = tine_color_fade(it->style.loot.glint, 0.3f + 0.6f * twinkle), .glow = 0.6f,
                                    .additive = true});
}

static tine_instance loose_instance(const view *it, tine_entity thing, tine_model_ref model) {
    tine_instance instance = tine_hands_instance(&it->show.player, it->frame, thing, model_of(it, model));
    instance.no_shadow = is_held(it, thing);
    return instance;
}

static void draw_artefact(view *it, tine_entity thing, const tine_fragile *fragile) {
    const tine_world *world = it->frame->world;
    tine_instance instance = loose_instance(it, thing, TINE_LOOK_UP(world, tine_fragile_kind, fragile->kind)->model);
    const artefact *piece = TINE_GET(world, thing, artefact);
    instance.glow = !piece ? 0 : is_held(it, thing) ? it->style.loot.held_glow : it->style.loot.glow;
    tine_fragile_draw(&it->show.fragiles, it->frame, &it->show.player, thing, instance);
    if (!piece || piece->banked || is_held(it, thing) || !instance.model)
        return;
    tine_bounds bounds = instance.model->bounds;
    tine_vec3 shoulder = {bounds.high.x * 0.7f, bounds.high.y, 0};
    draw_glint(it, tine_transform_point(&instance.transform, shoulder), (int32_t)fragile->full_value);
    const loot_look *look = &it->style.loot;
    tine_vec3 foot = instance.transform.position;
    float shown = tine_smoothstep(0.8f, 3, tine_flat_distance(foot, it->frame->camera.position));
    tine_frame_shaft(it->frame, foot, tine_raised(foot, look->beam_height),
                     (tine_vec2){look->beam_width, 0.6f * look->beam_width}, tine_color_fade(look->beam, shown));
}

static void draw_gear(view *it, tine_entity thing, const gear *tool) {
    tine_instance instance = loose_instance(it, thing, tool->model);
    instance.no_shadow |= tool->kind == TORCH;
    tine_draw_instance(it->frame->list, &instance);
}

void draw_exhibit(const view *it, tine_ref kind, tine_transform place) {
    place.rotation = tine_quat_mul(place.rotation, tine_quat_from_yaw(it->style.loot.exhibit_turn * wave(it, 0.5f, 0)));
    tine_instance instance =
        tine_instance_of(model_of(it, TINE_DEF(it->frame->data, tine_fragile_kind, kind)->model), place);
    instance.glow = it->style.loot.glow;
    tine_draw_instance(it->frame->list, &instance);
}

static bool shows(const view *it, tine_entity thing) {
    return is_held(it, thing) || is_in_sight(it, tine_position_of(it->frame->world, thing), thing_radius);
}

void draw_things(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, tine_fragile, fragile, entity)
        if (shows(it, entity))
            draw_artefact(it, entity, fragile);
    tine_fragiles_draw_damage(&it->show.fragiles, it->frame);
    TINE_EACH (world, gear, tool, entity)
        if (shows(it, entity))
            draw_gear(it, entity, tool);
    TINE_EACH (world, on_show, shown, entity) {
        tine_transform place = *TINE_GET(world, entity, tine_transform);
        place.scale = tine_vec3_scale(place.scale, it->style.loot.exhibit_size);
        draw_exhibit(it, shown->kind, place);
    }
}
