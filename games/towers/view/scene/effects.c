// Lights, particles and sounds, and the looks of statuses.
#include "parts.h"

enum { HALO_STARS = 3, RIPPLES = 2 };

void cast_light(take *now, const tine_shine *light, tine_vec3 position) {
    if (light->intensity <= 0 || now->lights_left <= 0)
        return;
    now->lights_left--;
    tine_frame_shine(now->frame, light, position, now->scene->real_clock);
}

float flash_strength(const take *now) {
    return now->frame->settings->reduce_flashing ? now->style->reduced_flash : now->style->flash;
}

void draw_blot(const take *now, tine_vec3 position, float width) {
    tine_vec3 under = {position.x, 0.008f, position.z};
    tine_draw_sprite(now->list,
                     &(tine_sprite){.position = under, .size = width, .color = now->style->blot, .level = true});
}

static void draw_ripples(const take *now, tine_vec3 under, float size, tine_color color) {
    for (int32_t i = 0; color.a > 0 && i < RIPPLES; i++) {
        float out = fmodf(tine_turned_by(now->scene->clock, 6) / (2 * TINE_PI) + (float)i / RIPPLES, 1);
        tine_draw_ring(now->list, (tine_vec3){under.x, 0.015f, under.z}, size * (0.2f + 0.22f * out), 0.05f,
                       tine_color_fade(color, 1 - out * out));
    }
}

static void draw_halo(const take *now, tine_vec3 over, float size, tine_color color) {
    for (int32_t i = 0; color.a > 0 && i < HALO_STARS; i++) {
        float angle = tine_turned_by(now->scene->clock, 3 * now->style->gem_rate) + 2 * TINE_PI * (float)i / HALO_STARS;
        tine_draw_sprite(now->list, &(tine_sprite){.shape = TINE_SPRITE_STAR,
                                                   .position = tine_vec3_add(over, ahead(angle, 0.26f * size)),
                                                   .size = 0.26f,
                                                   .color = color,
                                                   .glow = 0.15f});
    }
}

void dress_in_statuses(take *now, tine_entity entity, puppet *bearer) {
    const tine_statuses *statuses = TINE_GET(now->world, entity, tine_statuses);
    const tine_transform *place = &bearer->instance.transform;
    float height = puppet_height(bearer), size = place->scale.x;
    for (int32_t i = 0; statuses && i < statuses->active_count; i++) {
        const status_look *look = look_of_status(now->data, statuses->active[i].status);
        if (!look)
            continue;
        tine_color *tint = &bearer->instance.tint;
        *tint = (tine_color){tint->r * look->tint.r, tint->g * look->tint.g, tint->b * look->tint.b,
                             tint->a * look->tint.a};
        tine_effect_place middle = {tine_raised(place->position, height * 0.55f),
                                    tine_quat_rotate(place->rotation, (tine_vec3){0, 0, -1}), size, TINE_WHITE};
        tine_frame_emit(now->frame, look->effect, middle, now->seconds);
        cast_light(now, &look->light, tine_raised(place->position, height));
        draw_ripples(now, place->position, size, look->ring);
        draw_halo(now, tine_raised(place->position, height * 0.95f), size, look->halo);
        if (look->label[0])
            draw_words(
                now, look->label,
                tine_raised(place->position, height + 0.35f + 0.05f * sinf(tine_turned_by(now->scene->clock, 5))), 0.8f,
                now->style->remark);
    }
}
