// Marks on the canvas for things in the world.
#include "tine/action_view.h"

#include "tine/query.h"

bool tine_frame_spot(const tine_frame *frame, tine_vec3 point, tine_vec2 *spot) {
    tine_camera camera = tine_frame_camera(frame);
    tine_rect screen = tine_ui_screen(frame->ui);
    return tine_camera_project(&camera, (tine_vec2){screen.width, screen.height}, point, spot);
}

bool tine_frame_sees(const tine_frame *frame, tine_vec3 point) {
    tine_filter scenery = {.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)};
    return !tine_cast_ray(frame->world, frame->camera.position, point, scenery, NULL);
}

void tine_ui_gauge(tine_ui *ui, tine_rect rect, const char *name, float share, tine_color color) {
    const tine_theme *theme = tine_ui_theme(ui);
    float radius = rect.height / 4, lately = tine_ui_ease(ui, name, share, 3);
    tine_paint_box(ui, tine_rect_inset(rect, -2.5f, -2.5f),
                   &(tine_box){tine_color_fade(theme->shade, 0.85f), .radius = radius + 2, .border = 1,
                               .border_color = tine_color_fade(theme->trim, 0.8f)});
    if (lately > share)
        tine_paint_box(ui, tine_rect_anchor(rect, TINE_LEFT, rect.width * lately, rect.height),
                       &(tine_box){theme->text, .radius = radius});
    if (share > 0)
        tine_paint_box(ui, tine_rect_anchor(rect, TINE_LEFT, rect.width * share, rect.height),
                       &(tine_box){tine_color_mix(color, TINE_WHITE, 0.06f), tine_color_mix(color, theme->shade, 0.45f),
                                   TINE_GRADIENT_DOWN, .radius = radius});
}

static tine_vec2 toward(tine_vec2 from, float angle, float distance) {
    return (tine_vec2){from.x + sinf(angle) * distance, from.y - cosf(angle) * distance};
}

static void paint_corner(tine_ui *ui, tine_vec2 tip, float angle, float size, tine_color color) {
    for (int32_t layer = 0; layer < 2; layer++)
        for (int32_t side = -1; side <= 1; side += 2)
            tine_paint_line(ui, tip, toward(tip, angle + (float)side * 0.75f * TINE_PI, size), layer ? 3 : 6,
                            layer ? color : tine_color_fade(tine_ui_theme(ui)->shade, 0.7f * color.a));
}

void tine_ui_reticle(tine_ui *ui, tine_vec2 center, float grip, tine_color color) {
    color = tine_color_fade(color, grip);
    for (int32_t i = 0; i < 4; i++) {
        float angle = ((float)i + 1 - grip) * TINE_PI / 2;
        paint_corner(ui, toward(center, angle, tine_lerp(60, 20, grip)), angle, 8, color);
    }
    tine_paint_circle(ui, center, 4.5f, tine_color_fade(tine_ui_theme(ui)->shade, 0.7f * grip));
    tine_paint_circle(ui, center, 3, color);
}

tine_vec2 tine_frame_pointer(const tine_frame *frame, tine_rect track, tine_vec3 point, tine_image_ref icon,
                             tine_color color) {
    tine_vec2 at;
    if (!tine_frame_spot(frame, point, &at) || !tine_rect_contains(track, at)) {
        tine_vec3 seen =
            tine_quat_rotate(tine_quat_inverse(frame->camera.rotation), tine_vec3_sub(point, frame->camera.position));
        float angle = atan2f(-seen.x, seen.z > 0 ? seen.y : seen.z); // what is behind shows below
        float reach = 0.5f / tine_max(fabsf(sinf(angle)) / track.width, fabsf(cosf(angle)) / track.height);
        at = toward(tine_rect_center(track), angle, reach);
        paint_corner(frame->ui, toward(at, angle, 28), angle, 11, color);
    }
    tine_paint_circle(frame->ui, at, 15, tine_color_fade(tine_ui_theme(frame->ui)->shade, 0.7f * color.a));
    tine_paint_image(frame->ui, tine_rect_around(at, 22, 22), icon, color);
    return at;
}
