// What is marked on the ground for the player: the cursor, ranges, free cells, the hint and the enemy's way.
#include "parts.h"

static const float lift = 0.025f, stroke = 0.06f;

static tine_vec3 on_cell(int32_t x, int32_t y) {
    return (tine_vec3){(float)x, lift, (float)y};
}

static float pulse(const take *now) {
    return 0.5f + 0.5f * sinf(tine_turned_by(now->scene->real_clock, 5));
}

// A bend of two strokes over a dark edge, which shows on snow as well as on ash.
static void draw_bend(const take *now, tine_vec3 from, tine_vec3 tip, tine_vec3 to, float width, tine_color color) {
    for (int32_t pass = 0; pass < 2; pass++) {
        float wide = pass ? width : width + 0.05f;
        tine_color ink = pass ? color : tine_color_fade(now->style->blot, color.a);
        for (int32_t arm = 0; arm < 2; arm++) {
            tine_vec3 end = arm ? to : from, past = tine_vec3_normalize(tine_vec3_sub(tip, end));
            tine_draw_line(now->list, tine_raised(end, wide / 2),
                           tine_raised(tine_vec3_add(tip, tine_vec3_scale(past, wide * 0.4f)), wide / 2), wide, ink);
        }
    }
}

static void draw_brackets(const take *now, tine_vec3 middle, float half, tine_color color) {
    for (int32_t i = 0; i < 4; i++) {
        float x = i & 1 ? half : -half, z = i & 2 ? half : -half;
        draw_bend(now, tine_vec3_add(middle, (tine_vec3){x * 0.45f, 0, z}), tine_vec3_add(middle, (tine_vec3){x, 0, z}),
                  tine_vec3_add(middle, (tine_vec3){x, 0, z * 0.45f}), stroke, color);
    }
}

static void draw_range(const take *now, tine_vec3 middle, float range, tine_color color) {
    tine_draw_band(now->list, middle, tine_max(range - 0.7f, 0), range, tine_color_fade(color, 0),
                   tine_color_fade(color, 0.3f));
    tine_draw_ring(now->list, middle, range, stroke + 0.06f, now->style->blot);
    tine_draw_ring(now->list, middle, range, stroke, color);
}

static void draw_dashed_range(const take *now, tine_vec3 middle, float range, tine_color color) {
    enum { DASHES = 40 };
    middle.y += stroke;
    for (int32_t i = 0; i < DASHES; i++) {
        float angle = tine_turned_by(now->scene->real_clock, 0.15f) + 2 * TINE_PI * (float)i / DASHES;
        tine_vec3 from = tine_vec3_add(middle, ahead(angle, range));
        tine_vec3 to = tine_vec3_add(middle, ahead(angle + 1.1f * TINE_PI / DASHES, range));
        tine_draw_line(now->list, from, to, stroke + 0.05f, now->style->blot);
        tine_draw_line(now->list, from, to, stroke, color);
    }
}

static void draw_free_cells(const take *now) {
    const map *cells = map_of(now->world);
    for (int32_t y = 0; y < cells->row_count; y++)
        for (int32_t x = 0; x < map_width(cells); x++)
            if (map_cell(cells, x, y) == OPEN_GROUND && !tine_alive(now->world, tower_at(now->world, x, y)))
                tine_draw_tile(now->list, tine_raised(on_cell(x, y), -lift / 2), (tine_vec2){0.88f, 0.88f},
                               now->land->grid);
}

static void draw_ghost(const take *now, const marks *marked) {
    tine_vec3 middle = on_cell(marked->x, marked->y);
    tine_color color = marked->refused ? now->style->refusal : now->style->cursor;
    draw_range(now, middle, TINE_DEF(now->data, tower_kind, marked->placing)->range, color);
    puppet ghost = tower_puppet(now, marked->placing, 1, tine_raised(middle, 0.05f * pulse(now)));
    ghost.instance.tint.a = marked->refused ? 0.5f : 0.8f;
    ghost.instance.flash = tine_color_fade(color, marked->refused ? 0.4f : 0.08f);
    if (!tine_alive(now->world, tower_at(now->world, marked->x, marked->y)))
        puppet_draw(now, &ghost);
    // As a label, which no tree or tower can hide.
    if (marked->refused)
        draw_words(now, "×", tine_raised(middle, 0.6f), 4, color);
}

static void draw_hint(const take *now, tine_vec3 middle) {
    tine_color color = now->style->hint;
    float beat = pulse(now);
    tine_draw_tile(now->list, middle, (tine_vec2){0.9f, 0.9f}, tine_color_fade(color, 0.3f + 0.3f * beat));
    draw_brackets(now, middle, 0.5f + 0.08f * beat, color);
    tine_vec3 tip = tine_raised(middle, 0.45f + 0.25f * beat),
              side = tine_vec3_scale(tine_camera_right(&now->frame->camera), 0.25f);
    draw_bend(now, tine_raised(tine_vec3_sub(tip, side), 0.4f), tip, tine_raised(tine_vec3_add(tip, side), 0.4f), 0.13f,
              color);
}

static void draw_arrows(const take *now) {
    const tine_path *road = road_of(now->world);
    float length = tine_path_length(road), gap = now->style->arrow_gap;
    float first = (float)fmod(now->scene->real_clock * now->style->arrow_speed, gap);
    for (int32_t i = 0; first + gap * (float)i < length; i++) {
        float distance = first + gap * (float)i, heading = road_heading(road, distance);
        tine_vec3 tip = tine_raised(tine_vec3_add(road_point(road, distance), ahead(heading, 0.08f)), -road_depth / 2);
        draw_bend(now, tine_vec3_add(tip, ahead(heading + 0.75f * TINE_PI, 0.27f)), tip,
                  tine_vec3_add(tip, ahead(heading - 0.75f * TINE_PI, 0.27f)), 1.4f * stroke,
                  tine_color_fade(now->style->arrows, tine_min(tine_min(distance, length - distance), 1)));
    }
}

void draw_marks(const take *now, const marks *marked) {
    const staging *style = now->style;
    if (TINE_STATE_OF(now->world, match)->phase == BUILDING)
        draw_arrows(now);
    if (marked->placing.id)
        draw_free_cells(now);
    if (marked->has_hint)
        draw_hint(now, on_cell(marked->hint_x, marked->hint_y));
    const tower *selected = TINE_GET(now->world, marked->selected, tower);
    if (selected) {
        tine_vec3 middle = on_cell(selected->x, selected->y);
        draw_range(now, middle, selected->range, style->cursor);
        tine_draw_ring(now->list, middle, 0.58f, stroke, style->next_range);
        if (marked->next_range > selected->range)
            draw_dashed_range(now, middle, marked->next_range, style->next_range);
    }
    if (!marked->has_cursor)
        return;
    const tower *pointed_at = TINE_GET(now->world, tower_at(now->world, marked->x, marked->y), tower);
    if (marked->placing.id) {
        draw_ghost(now, marked);
    } else if (pointed_at && pointed_at != selected) {
        tine_vec3 middle = on_cell(marked->x, marked->y);
        tine_draw_ring(now->list, middle, pointed_at->range, stroke, tine_color_fade(style->cursor, 0.6f));
        draw_words(now, tine_say("Level %d", pointed_at->level).text, tine_vec3_add(middle, (tine_vec3){0, 0, 0.85f}),
                   0.9f, style->remark);
    }
    draw_brackets(now, on_cell(marked->x, marked->y), 0.46f + 0.02f * pulse(now),
                  marked->placing.id && marked->refused ? style->refusal : style->cursor);
}
