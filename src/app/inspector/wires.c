// Lines and tags in the world.
#include "app/inspector/inspector.h"

#include "tine/flat.h"

static const float line_width = 1.6f, solid_width = 2.2f, piece_of_line = 40; // canvas units
static const float least_reach = 45, reach_a_metre = 2.5f; // metres; a camera that is high up sees further
static const float lift = 0.99f;                           // toward the eye, off whatever it lies on
static const float clear_reach = 15;                       // metres; lines that crowd together beyond it fade
static const float piece_of_arc = TINE_PI / 12;

bool tine_is_near(const tine_inspector *it, tine_vec3 point, float size) {
    tine_vec3 off = tine_vec3_sub(point, it->camera.position);
    return tine_vec3_length(off) - size < tine_max(least_reach, -off.y * reach_a_metre) &&
           tine_vec3_dot(off, tine_camera_forward(&it->camera)) > -size;
}

// Narrows the share of a line that is kept to where `from` plus that share of `along` is from 0 to `size`.
static void keep_within(float from, float along, float size, float kept[2]) {
    float enter = -from / along, leave = (size - from) / along;
    kept[0] = fmaxf(kept[0], fminf(enter, leave));
    kept[1] = fminf(kept[1], fmaxf(enter, leave));
}

// In pieces, since a slanted line costs all the pixels of its box.
static void paint_line(tine_inspector *it, tine_vec3 start, tine_vec3 end, tine_color color) {
    tine_vec2 from, to;
    if (!tine_to_canvas(it, start, &from) || !tine_to_canvas(it, end, &to))
        return;
    tine_vec2 along = {to.x - from.x, to.y - from.y};
    float kept[] = {0, 1}, length = hypotf(along.x, along.y);
    keep_within(from.x, along.x, tine_ui_screen(it->kit.ui).width, kept);
    keep_within(from.y, along.y, tine_ui_screen(it->kit.ui).height, kept);
    int32_t pieces = kept[0] < kept[1] ? (int32_t)ceilf((kept[1] - kept[0]) * length / piece_of_line) : 0;
    for (int32_t i = 0; i < pieces; i++) {
        float a = tine_lerp(kept[0], kept[1], (float)i / (float)pieces);
        float b = tine_lerp(kept[0], kept[1], (float)(i + 1) / (float)pieces);
        tine_paint_line(it->kit.ui, (tine_vec2){from.x + along.x * a, from.y + along.y * a},
                        (tine_vec2){from.x + along.x * b, from.y + along.y * b}, line_width, color);
    }
}

void tine_wire_line(tine_inspector *it, tine_wire wire, tine_vec3 from, tine_vec3 to) {
    const tine_camera *camera = &it->camera;
    tine_vec3 forward = tine_camera_forward(camera), eye = camera->position;
    float near = tine_vec3_dot(tine_vec3_sub(from, eye), forward), far = tine_vec3_dot(tine_vec3_sub(to, eye), forward);
    float front = camera->near * 1.5f;
    if (near > far) {
        tine_wire_line(it, wire, to, from);
        return;
    }
    if (!(far > front) || it->lines_left-- <= 0)
        return;
    if (near < front)
        from = tine_vec3_lerp(from, to, (front - near) / (far - near));
    float unit = 2 * tanf(camera->field_of_view / 2) / tine_ui_screen(it->kit.ui).height;
    if (wire.in_front)
        paint_line(it, from, to, tine_rgb(wire.ink));
    else
        tine_draw_line(it->frame->list, tine_vec3_lerp(eye, from, lift), tine_vec3_lerp(eye, to, lift),
                       solid_width * unit * sqrtf(tine_max(near, front) * far),
                       tine_color_fade(tine_rgb(wire.ink), tine_clamp(clear_reach / far, 0.25f, 0.8f)));
}

void tine_wire_arc(tine_inspector *it, tine_wire wire, tine_vec3 center, tine_vec3 a, tine_vec3 b, float sweep) {
    int32_t pieces = (int32_t)ceilf(sweep / piece_of_arc * (tine_vec3_length(a) > 2 ? 2.0f : 0.75f));
    tine_vec3 last = tine_vec3_add(center, a);
    for (int32_t i = 1; i <= pieces; i++) {
        float angle = sweep * (float)i / (float)pieces;
        tine_vec3 next = tine_vec3_add(center, tine_along(tine_vec3_scale(a, cosf(angle)), b, sinf(angle)));
        tine_wire_line(it, wire, last, next);
        last = next;
    }
}

bool tine_to_canvas(const tine_inspector *it, tine_vec3 point, tine_vec2 *place) {
    tine_rect screen = tine_ui_screen(it->kit.ui);
    return tine_camera_project(&it->camera, (tine_vec2){screen.width, screen.height}, point, place);
}

void tine_tag(tine_inspector *it, tine_vec2 foot, const char *text, uint32_t ink) {
    tine_rect tag = tine_rect_around((tine_vec2){foot.x, foot.y - 9}, tine_tool_width(&it->kit, text) + 12, 18);
    tine_tool_fill(&it->kit, tag, TINE_INK_WELL, 0.85f);
    tine_tool_text(&it->kit, tag, text, ink, TINE_CENTER);
}
