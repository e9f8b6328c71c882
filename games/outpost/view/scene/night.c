// Stars and the aurora, once the day has gone by.
#include "../view.h"

enum { STARS = 150, CURTAINS = 2, FOLDS = 36 };

static const float sky_distance = 3000, curtain_distance = 2200;

static void draw_stars(const view *it, float presence) {
    for (int32_t i = 0; i < STARS; i++) {
        float height = 0.12f + 0.88f * tine_quirk(i, 11), size = 9 + 26 * powf(tine_quirk(i, 12), 3);
        tine_vec3 way = tine_sky_direction(2.4f * (float)i, asinf(height));
        tine_draw_sprite(it->frame->list,
                         &(tine_sprite){TINE_SPRITE_DOT, tine_along(it->frame->camera.position, way, sky_distance),
                                        size, .color = tine_color_fade(TINE_WHITE, presence * tine_min(3 * height, 1)),
                                        .additive = true});
    }
}

static tine_rib fold_of(const view *it, int32_t curtain, int32_t fold, float presence, float reach) {
    float along = (float)fold / FOLDS, phase = 9 * along + 2.6f * (float)curtain + tine_turned_by(it->clock, 0.25f);
    float azimuth = 2.1f + 2.2f * along, foot = 0.2f + 0.15f * (float)curtain + 0.045f * sinf(phase) + 0.1f * along;
    float strength = presence * sinf(TINE_PI * along) * (0.55f + 0.45f * tine_quirk(fold, curtain));
    tine_vec3 eye = it->frame->camera.position;
    return (tine_rib){tine_along(eye, tine_sky_direction(azimuth, foot), curtain_distance),
                      tine_along(eye, tine_sky_direction(azimuth + 0.1f * reach, foot + reach), curtain_distance),
                      tine_color_fade(it->style.sky.aurora, strength), it->style.sky.aurora_top};
}

static void draw_curtain(const view *it, int32_t curtain, float presence, float reach) {
    for (int32_t fold = 0; fold < FOLDS; fold++) {
        tine_rib from = fold_of(it, curtain, fold, presence, reach),
                 to = fold_of(it, curtain, fold + 1, presence, reach);
        tine_draw_ribbon(it->frame->list, &from, &to);
    }
}

void draw_night(const view *it) {
    float late = it->show.hour - it->style.sky.stars_from;
    float clear = is_staged(it) ? 1 : 1 - TINE_STATE_OF(it->frame->world, weather)->storm;
    if (late <= 0 || clear <= 0)
        return;
    draw_stars(it, clear * tine_min(late, 1));
    for (int32_t curtain = 0; curtain < CURTAINS && late > 1; curtain++) {
        draw_curtain(it, curtain, clear * tine_smoothstep(1, 1.7f, late), 0.17f);
        draw_curtain(it, curtain, clear * tine_smoothstep(1, 1.7f, late), -0.02f);
    }
}
