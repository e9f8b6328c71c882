// The island as it is drawn each frame: its scenery, the gate and the keep, and its weather.
#include "parts.h"

static const float weather_margin = 4, weather_height = 5;

static puppet landmark_puppet(take *now, const landmark *look, tine_transform place, float *bounce) {
    tine_count_down(bounce, now->style->bounce_time, now->seconds);
    tine_vec3 source = tine_transform_point(&place, look->outlet);
    cast_light(now, &look->light, source);
    draw_glow(now, source, 4, look->light.color);
    tine_frame_emit(now->frame, look->effect, tine_effect_at(source), now->seconds);

    place.scale = wobbled(place.scale, *bounce, 0.12f);
    puppet it = puppet_of(now, look->model, place);
    it.instance.glow = now->darkness * now->style->night_glow / 2;
    return it;
}

static void open_wounds(const take *now, const puppet *keep, float harm) {
    for (int32_t i = 0; (float)i < harm * (float)now->style->wound_count; i++) {
        tine_effect_place place =
            tine_effect_at(tine_transform_point(&keep->instance.transform, now->style->wounds[i]));
        tine_frame_emit(now->frame, now->style->keep_smoke, place, now->seconds);
        if (harm >= 0.5f)
            tine_frame_emit(now->frame, now->style->keep_fire, place, now->seconds);
    }
}

// It smokes and then burns as lives are lost, and its heart shrinks. With the last it sinks into the ground.
static void draw_keep(take *now, float harm, float fallen) {
    const landmark *look = &now->style->keep;
    float *bounce = &now->show->keep_bounce;
    double clock = now->scene->real_clock;
    puppet it = landmark_puppet(now, look, now->island.keep, bounce);
    it.instance.flash = tine_color_fade(now->style->harm, 0.35f * flash_strength(now) * *bounce * *bounce);
    puppet_move(&it, "orbit", (tine_vec3){0, 0.05f * sinf(tine_turned_by(clock, 2)), 0},
                tine_quat_from_angles(0, look->swing * sinf(tine_turned_by(clock, 1)), 0));
    puppet_resize_last(&it, (1 - 0.5f * harm) * (1 - fallen) + 0.001f);

    tine_transform *place = &it.instance.transform;
    place->position.y -= 0.16f * puppet_height(&it) * fallen;
    place->position.x += 0.15f * fallen * (1 - fallen) * sinf(tine_turned_by(clock, 45));
    place->rotation = tine_quat_mul(place->rotation, tine_quat_from_angles(-0.1f * fallen, 0, 0.2f * fallen));
    float soot = 1 - 0.25f * harm - 0.3f * fallen;
    it.instance.tint = (tine_color){soot, soot, soot, 1};
    puppet_draw(now, &it);
    open_wounds(now, &it, harm);
}

void draw_island(take *now, bool as_played) {
    tine_draw_scenery(now->list, now->island.scenery);
    puppet gate = landmark_puppet(now, &now->style->gate, now->island.gate, &now->show->gate_bounce);
    puppet_draw(now, &gate);
    float left = (float)TINE_STATE_OF(now->world, match)->lives / (float)TINE_SETUP(now->world, setup)->lives;
    float fallen =
        now->show->outcome == TINE_LOST ? tine_smoothstep(0, now->style->fall_time, now->show->since_outcome) : 0;
    draw_keep(now, as_played ? tine_clamp(1 - left, 0, 1) : 0, as_played ? fallen : 0);
    const outlet *outlets = TINE_ITEMS(&now->island.outlets, outlet);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&now->island.outlets, outlet); i++) {
        const scatter *rule = &now->land->scatters[outlets[i].scatter];
        cast_light(now, &rule->light, outlets[i].position);
        draw_glow(now, outlets[i].position, 3.4f, rule->night_glow);
        tine_frame_emit(now->frame, rule->effect, tine_effect_at(outlets[i].position), now->seconds);
    }
}

// From 0 to 1 across a span that wraps round.
static float drifted(double clock, float start, float speed, float span) {
    double share = start + clock * speed / span;
    return (float)(share - floor(share));
}

// Each flake's place follows from the clock alone, so the air is full from the first frame.
void draw_weather(const take *now) {
    const weather *air = &now->land->weather;
    const map *cells = map_of(now->world);
    tine_vec3 span = {(float)map_width(cells) + 2 * weather_margin, weather_height,
                      (float)cells->row_count + 2 * weather_margin};
    double clock = now->scene->real_clock;
    for (int32_t i = 0; i < air->count; i++) {
        float pace = 0.6f + 0.8f * speckle(0, i, 0), angle = tine_turned_by(clock, pace) + (float)i;
        tine_vec3 share = {drifted(clock, speckle(0, i, 1), air->velocity.x * pace, span.x),
                           drifted(clock, speckle(0, i, 2), air->velocity.y * pace, span.y),
                           drifted(clock, speckle(0, i, 3), air->velocity.z * pace, span.z)};
        float from_edge =
            0.5f - tine_max(fabsf(share.y - 0.5f), tine_max(fabsf(share.x - 0.5f), fabsf(share.z - 0.5f)));
        tine_vec3 at = {share.x * span.x - weather_margin, share.y * span.y + now->land->sea_level,
                        share.z * span.z - weather_margin};
        tine_draw_sprite(now->list, &(tine_sprite){.shape = air->shape,
                                                   .position = tine_vec3_add(at, ahead(angle, air->wander)),
                                                   .size = air->size * pace,
                                                   .angle = 2 * angle,
                                                   .color = tine_color_fade(air->color, tine_min(from_edge * 10, 1)),
                                                   .glow = air->glow});
    }
}
