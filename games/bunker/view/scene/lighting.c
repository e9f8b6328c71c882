// The light of the hero's room, which goes over into that of the next, and the beams of its lamps.
#include "../view.h"

enum { BEAM_RIBS = 12 };

const sign *sign_at(const view *it, tine_cell cell) {
    return TINE_DEF(it->frame->data, sign, kind_at(it->frame->world, cell)->sign);
}

bool is_blacked_out(const view *it, tine_cell cell) {
    const sign *told = sign_at(it, cell);
    return told && told->darkness.id && !visit_at(it->frame->world, cell).cleared;
}

bool is_low_quality(const view *it) {
    return tine_settings_quality(it->frame->settings) == TINE_QUALITY_LOW;
}

static const tine_environment *wanted_light(const view *it) {
    const tine_data *data = it->frame->data;
    tine_cell here = hero_cell(it->frame->world);
    if (is_blacked_out(it, here))
        return TINE_DEF(data, tine_environment, sign_at(it, here)->darkness);
    const char *name = tine_data_name(data, layout_at(it->frame->world, here)->level.id);
    tine_ref own = tine_data_find(data, &tine_environment_type, name);
    return TINE_DEF(data, tine_environment, own.id ? own : it->style.environment);
}

void light_the_room(view *it) {
    show *now = &it->show;
    const tine_environment *wanted = wanted_light(it);
    if (!wanted)
        return;
    float share = now->lit ? tine_damp(0, 1, it->style.light_rate, it->frame->world_seconds) : 1;
    now->light = tine_environment_mix(now->lit ? &now->light : wanted, wanted, share);
    now->gloom = tine_lerp(now->gloom, is_blacked_out(it, hero_cell(it->frame->world)) ? 1.0f : 0.0f, share);
    now->lit = true;
    now->light.shadow_distance = is_low_quality(it) ? it->style.low_shadow_distance : wanted->shadow_distance;
    it->frame->environment = &now->light;
}

tine_color shade_of(const view *it, tine_cell cell) {
    const tine_world *world = it->frame->world;
    bool known = tine_same_cell(cell, hero_cell(world)) || visit_at(world, cell).entered;
    return known ? TINE_WHITE : it->style.unknown_room;
}

// A level fan that fades to its rim and its sides.
void draw_beam(const view *it, tine_vec3 from, float yaw, float half_angle, float length, tine_color color) {
    tine_rib last = {0};
    for (int32_t i = 0; i <= BEAM_RIBS; i++) {
        float across = 2 * (float)i / BEAM_RIBS - 1, angle = yaw + across * half_angle;
        tine_rib rib = {from,
                        {from.x + sinf(angle) * length, 0.3f, from.z + cosf(angle) * length},
                        tine_color_fade(color, 1 - across * across),
                        tine_color_fade(color, 0)};
        if (i > 0)
            tine_draw_ribbon(it->frame->list, &last, &rib);
        last = rib;
    }
}
