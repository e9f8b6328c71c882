// Lines, bands, tiles and ribbons. The edges of the first two fade over a pixel, to be smooth without multisampling.
#include "view/render/flats.h"

#include "tine/flat.h"

typedef struct spoke {
    tine_vec3 origin, outward;
} spoke;

static float pixel_size_at(const tine_render_frame *frame, tine_vec3 point) {
    const tine_frame_uniforms *view = &frame->uniforms;
    return 2 * tine_vec3_length(view->to_top_edge) * tine_vec3_distance(point, view->eye) / (float)frame->view.height;
}

static tine_flat_vertex along(spoke line, float distance, tine_color color) {
    return (tine_flat_vertex){.position = tine_along(line.origin, line.outward, distance), .color = color};
}

static void add_strip(tine_render_frame *frame, const tine_drawn_mark *mark, spoke a, spoke b, float inner) {
    float feather = pixel_size_at(frame, tine_vec3_lerp(a.origin, b.origin, 0.5f));
    float middle = (inner + mark->outer) / 2;
    float stops[] = {inner - feather / 2, tine_min(inner + feather / 2, middle),
                     tine_max(mark->outer - feather / 2, middle), mark->outer + feather / 2};
    tine_color colors[] = {tine_color_fade(mark->inside, 0), mark->inside, mark->outside,
                           tine_color_fade(mark->outside, 0)};
    bool has_hole = inner != 0;
    if (!has_hole)
        stops[1] = 0;
    for (int i = has_hole ? 0 : 1; i < 3; i++)
        tine_flats_add_quad(frame,
                            (tine_flat_vertex[]){along(a, stops[i], colors[i]), along(a, stops[i + 1], colors[i + 1]),
                                                 along(b, stops[i + 1], colors[i + 1]), along(b, stops[i], colors[i])});
}

static void add_line(tine_render_frame *frame, const tine_drawn_mark *line) {
    tine_vec3 side = tine_vec3_normalize(
        tine_vec3_cross(tine_vec3_sub(line->to, line->from), tine_vec3_sub(line->from, frame->uniforms.eye)));
    add_strip(frame, line, (spoke){line->from, side}, (spoke){line->to, side}, -line->outer);
}

static void add_band(tine_render_frame *frame, const tine_drawn_mark *band) {
    // Enough sides to stay within a fifth of a pixel of the circle.
    int32_t sides = (int32_t)tine_clamp(5 * sqrtf(band->outer / pixel_size_at(frame, band->from)), 12, 128);
    spoke last = {band->from, {1, 0, 0}};
    for (int32_t i = 1; i <= sides; i++) {
        float angle = 2 * TINE_PI * (float)(i % sides) / (float)sides;
        spoke next = {band->from, {cosf(angle), 0, sinf(angle)}};
        add_strip(frame, band, last, next, band->inner);
        last = next;
    }
}

static void add_tile(tine_render_frame *frame, const tine_drawn_mark *tile) {
    tine_vec3 size = tine_vec3_sub(tile->to, tile->from);
    tine_flats_add_rectangle(frame, (tine_flat_vertex){.position = tile->from, .color = tile->inside},
                             (tine_vec3){size.x, 0, 0}, (tine_vec3){0, 0, size.z}, (tine_vec2){0});
}

static void add_ribbon(tine_render_frame *frame, const tine_rib *ribs) {
    tine_flats_add_quad(frame, (tine_flat_vertex[]){{.position = ribs[0].root, .color = ribs[0].root_color},
                                                    {.position = ribs[0].tip, .color = ribs[0].tip_color},
                                                    {.position = ribs[1].tip, .color = ribs[1].tip_color},
                                                    {.position = ribs[1].root, .color = ribs[1].root_color}});
}

void tine_draw_marks(tine_render_frame *frame, const tine_draw_list *list) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&list->marks, tine_drawn_mark); i++) {
        const tine_drawn_mark *mark = &TINE_ITEMS(&list->marks, tine_drawn_mark)[i];
        switch (mark->kind) {
        case TINE_MARK_LINE: add_line(frame, mark); break;
        case TINE_MARK_BAND: add_band(frame, mark); break;
        case TINE_MARK_TILE: add_tile(frame, mark); break;
        case TINE_MARK_RIBBON: add_ribbon(frame, mark->ribs); break;
        }
    }
    tine_flats_draw(frame, TINE_FLATS_COVERING, 0);
}
