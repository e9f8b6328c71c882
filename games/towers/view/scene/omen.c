// The outlook, on the road: a stream as wide as the share of the wave that gets there, and a phantom of the last to
// fall.
#include "parts.h"

enum { MOST_SCOUTS = 10 };

static const float narrowest = 0.07f, widest = 0.3f, ease_rate = 7;
static const float scouts_spread = 0.3f; // the share of the deciding over which they set out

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
    tine_color color = tine_color_mix(now->style->omen, now->style->ill_omen, now->show->omen_danger);
    for (int32_t side = -1; side <= 1; side += 2) {
        tine_rib from = rib_at(now, 0, color, (float)side);
        for (int32_t i = 1; i < STRETCHES && now->show->omen[i - 1] > 0.001f; i++) {
            tine_rib to = rib_at(now, i, color, (float)side);
            tine_draw_ribbon(now->list, &from, &to);
            from = to;
        }
    }
}

static puppet phantom_of(const take *now, tine_ref kind, tine_vec3 position, float yaw, tine_color color, float shown) {
    puppet it = enemy_puppet(now, look_of_enemy(now->data, kind), position, yaw);
    it.instance.tint.a = shown;
    it.instance.no_shadow = true;
    it.instance.flash = tine_color_fade(color, 0.75f);
    it.instance.glow = 0.5f;
    return it;
}

// While the director decides, the leader of each wave that it tries races down the road.
static void draw_scouts(const take *now) {
    const tine_director *director = TINE_STATE_OF(now->world, tine_director);
    const tine_path *road = road_of(now->world);
    float left = (float)(director->choice_tick - tine_now(now->world)) + 1 - now->frame->blend;
    float done = 1 - left / (float)TINE_SETUP(now->world, setup)->choice_delay;
    int32_t count = tine_clamp_int(director->candidate_count, 0, MOST_SCOUTS);
    for (int32_t i = 0; i < count; i++) {
        float share = (done - scouts_spread * (float)i / (float)count) / (1 - scouts_spread);
        if (share <= 0 || share >= 1)
            continue;
        float distance = share * tine_path_length(road), heading = road_heading(road, distance);
        wave tried = draw_wave(now->world, director->candidates[i].seed, TINE_STATE_OF(now->world, match)->number);
        tine_vec3 at = tine_raised(road_point(road, distance), 0.15f);
        puppet it = phantom_of(now, tried.enemies[0], at, heading, now->style->omen,
                               tine_min(12 * tine_min(share, 1 - share), 0.8f));
        puppet_draw(now, &it);
        tine_frame_emit(now->frame, now->style->scout_trail, tine_effect_at(at), now->frame->world_seconds);
    }
}

static void draw_phantom(const take *now, const prophecy *foreseen) {
    const tine_path *road = road_of(now->world);
    int32_t leaks = TINE_STATE_OF(now->world, match)->lives - foreseen->lives;
    float distance = tine_min(foreseen->furthest, tine_path_length(road) - 0.5f), shown = now->show->omen_shown;
    tine_color color = leaks > 0 ? now->style->ill_omen : now->style->omen;
    tine_vec3 foot = road_point(road, distance);
    float hover = 0.12f + 0.05f * sinf(tine_turned_by(now->scene->real_clock, 3));
    puppet it = phantom_of(now, foreseen->champion, tine_raised(foot, hover), 0, color, shown);
    tine_draw_ring(now->list, tine_raised(foot, 0.02f), 0.45f, 0.06f, tine_color_fade(TINE_WHITE, shown));
    puppet_draw(now, &it);
    draw_words(now, leaks > 0 ? now->style->leak_text : now->style->last_fall_text,
               tine_vec3_add(foot, (tine_vec3){0, 0, 0.85f}), 1.1f, tine_color_fade(now->style->remark, shown));
}

void draw_omen(const take *now, const prophecy *foreseen) {
    show *it = now->show;
    bool wanted = foreseen && foreseen->champion.id && TINE_STATE_OF(now->world, match)->phase == BUILDING;
    it->omen_shown = tine_damp(it->omen_shown, wanted, ease_rate, now->frame->seconds);
    bool leaks = wanted && foreseen->lives < TINE_STATE_OF(now->world, match)->lives;
    if (wanted)
        it->omen_danger = tine_damp(it->omen_danger, leaks, ease_rate, now->frame->seconds);
    for (int32_t i = 0; wanted && i < STRETCHES; i++)
        it->omen[i] = tine_damp(it->omen[i], (float)foreseen->passing[i] / (float)foreseen->passing[0], ease_rate,
                                now->frame->seconds);
    if (it->omen_shown > 0.01f)
        draw_stream(now);
    if (TINE_STATE_OF(now->world, match)->phase == SCOUTING)
        draw_scouts(now);
    if (wanted)
        draw_phantom(now, foreseen);
}
