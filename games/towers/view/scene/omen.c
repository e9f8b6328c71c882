// The outlook, on the road: a stream as wide as the share of the wave that gets there, and a phantom of the last to
// fall.
#include "parts.h"

static const float narrowest = 0.07f, widest = 0.3f, ease_rate = 7;

static tine_rib rib_at(const take *now, int32_t stretch, tine_color color, float side) {
    const tine_path *road = road_of(now->world);
    float distance = tine_path_length(road) * (float)stretch / (STRETCHES - 1), share = now->show->omen[stretch];
    float there = tine_smoothstep(0, 0.02f, share), half_width = tine_lerp(narrowest, widest, share) * there;
    float ripple = sinf(2.5f * distance - tine_turned_by(now->scene->real_clock, 4));
    tine_vec3 middle = tine_raised(road_point(road, distance), -road_depth / 2);
    color = tine_color_fade(color, now->show->omen_shown * there * (0.85f + 0.15f * ripple));
    return (tine_rib){middle,
                      tine_vec3_add(middle, ahead(road_heading(road, distance) + TINE_PI / 2, side * half_width)),
                      tine_color_fade(color, 0.7f), color};
}

static void draw_stream(const take *now) {
    float danger = tine_smoothstep(0, 0.02f, now->show->omen[STRETCHES - 1]);
    tine_color color = tine_color_mix(now->style->omen, now->style->ill_omen, danger);
    for (int32_t side = -1; side <= 1; side += 2) {
        tine_rib from = rib_at(now, 0, color, (float)side);
        for (int32_t i = 1; i < STRETCHES && now->show->omen[i - 1] > 0.001f; i++) {
            tine_rib to = rib_at(now, i, color, (float)side);
            tine_draw_ribbon(now->list, &from, &to);
            from = to;
        }
    }
}

static void draw_phantom(const take *now, const prophecy *foreseen) {
    const tine_path *road = road_of(now->world);
    int32_t leaks = TINE_STATE_OF(now->world, match)->lives - foreseen->lives;
    float distance = tine_min(foreseen->furthest, tine_path_length(road) - 0.5f), shown = now->show->omen_shown;
    tine_color color = leaks > 0 ? now->style->ill_omen : now->style->omen;
    tine_vec3 foot = road_point(road, distance);
    puppet it = enemy_puppet(now, look_of_enemy(now->data, foreseen->champion),
                             tine_raised(foot, 0.12f + 0.05f * sinf(tine_turned_by(now->scene->real_clock, 3))), 0);
    it.instance.tint.a = 0.75f * shown;
    it.instance.flash = tine_color_fade(tine_color_mix(color, TINE_WHITE, 0.35f), 0.6f);
    tine_draw_ring(now->list, tine_raised(foot, 0.02f), 0.45f, 0.06f, tine_color_fade(TINE_WHITE, shown));
    puppet_draw(now, &it);
    draw_words(now, leaks > 0 ? now->style->leak_text : now->style->last_fall_text,
               tine_raised(foot, puppet_height(&it) + 0.5f), 0.9f, tine_color_fade(now->style->remark, shown));
}

void draw_omen(const take *now, const prophecy *foreseen) {
    show *it = now->show;
    bool wanted = foreseen && foreseen->champion.id && TINE_STATE_OF(now->world, match)->phase == BUILDING;
    it->omen_shown = tine_damp(it->omen_shown, wanted, ease_rate, now->frame->seconds);
    for (int32_t i = 0; wanted && i < STRETCHES; i++)
        it->omen[i] = tine_damp(it->omen[i], (float)foreseen->passing[i] / (float)foreseen->passing[0], ease_rate,
                                now->frame->seconds);
    if (it->omen_shown > 0.01f)
        draw_stream(now);
    if (wanted)
        draw_phantom(now, foreseen);
}
