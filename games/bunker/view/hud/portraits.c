// Models in the interface, each drawn by a second camera into a target.
#include "hud.h"

enum { SIDE_STEP = 32 }; // pixels, so that a window being dragged larger does not make a target in each frame

static const float camera_distance = 10, margin = 1.04f, portrait_side = 220, turntable_side = 124;

static int32_t pixels_for(const view *it, float units) {
    return SIDE_STEP * (int32_t)ceilf(units * tine_ui_scale(it->frame->ui) / SIDE_STEP);
}

static void photograph(view *it, const tine_model *model, float yaw, float pitch, tine_target *target) {
    tine_vec3 size = tine_vec3_sub(model->bounds.high, model->bounds.low), middle = tine_bounds_center(model->bounds);
    tine_vec3 back = tine_quat_rotate(tine_quat_from_angles(-pitch, 0, 0), (tine_vec3){0, 0, camera_distance});
    tine_transform place = {{0, 0, 0}, tine_quat_from_yaw(yaw), {1, 1, 1}};
    place.position = tine_transform_point(&place, tine_vec3_scale(middle, -1));
    tine_camera camera = tine_camera_look_at(back, (tine_vec3){0});
    camera.field_of_view = 2 * atanf(margin * tine_max(hypotf(size.x, size.z), size.y * 1.1f) / 2 / camera_distance);
    camera.near = camera_distance / 2;
    camera.far = camera_distance * 2;
    tine_draw_list_clear(it->spare_list);
    tine_draw_model(it->spare_list, model, place);
    tine_render(it->frame->renderer, it->spare_list,
                &(tine_render_view){camera, TINE_DEF(it->frame->data, tine_environment, it->style.portrait_light),
                                    .target = target, .transparent = true});
}

void free_portraits(view *it) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->portraits, portrait); i++)
        tine_target_destroy(TINE_ITEMS(&it->portraits, portrait)[i].target);
    tine_buffer_free(&it->portraits);
    if (it->turntable)
        tine_target_destroy(it->turntable);
}

static const tine_target *portrait_of(view *it, const look *subject, const tine_model *model) {
    int32_t pixels = pixels_for(it, portrait_side);
    portrait *known = NULL;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->portraits, portrait); i++)
        if (TINE_ITEMS(&it->portraits, portrait)[i].subject == subject)
            known = &TINE_ITEMS(&it->portraits, portrait)[i];
    if (known && known->pixels == pixels)
        return known->target;
    if (known)
        tine_target_destroy(known->target);
    else
        known = TINE_PUSH(&it->portraits, portrait);
    *known = (portrait){subject, tine_target_create(pixels, pixels), pixels};
    bool figure = model->clips.count > 0 || subject->icon.id; // faces the camera, where a weapon shows its side
    photograph(it, model, figure ? 0.45f : 1.35f, figure ? 0.3f : 0.2f, known->target);
    return known->target;
}

static tine_rect square_over(tine_rect rect) {
    return tine_rect_around(tine_rect_center(rect), rect.width, rect.width);
}

void paint_portrait(view *it, tine_rect rect, const look *subject, tine_color tint) {
    const tine_model *model = subject ? tine_data_model(it->frame->data, subject->model) : NULL;
    if (model)
        tine_paint_target(it->frame->ui, square_over(rect), portrait_of(it, subject, model), 0, tint);
}

void paint_turntable(view *it, tine_rect rect, const look *subject) {
    const tine_model *model = subject ? tine_data_model(it->frame->data, subject->model) : NULL;
    if (!model)
        return;
    int32_t pixels = pixels_for(it, turntable_side);
    if (it->turntable_pixels != pixels) {
        if (it->turntable)
            tine_target_destroy(it->turntable);
        it->turntable = tine_target_create(pixels, pixels);
        it->turntable_pixels = pixels;
    }
    // It lingers side-on, where a weapon is known by its outline.
    float turn = tine_turned_by(it->clock, it->style.spin_rate);
    photograph(it, model, TINE_PI / 2 + turn - 0.36f * sinf(2 * turn), 0.3f, it->turntable);
    tine_paint_target(it->frame->ui, square_over(rect), it->turntable, 0, TINE_WHITE);
}
