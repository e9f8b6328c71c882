// The sun's shadow: cascades as tiles of one depth texture, two to a row.
//
// A cascade's size comes from a fixed ladder and its centre from a grid of whole texels. So edges do not crawl as the
// camera moves, and for most frames the scenery's part is the same and is copied rather than drawn.
#include <string.h>

#include "tine/flat.h"
#include "view/render/renderer.h"

enum { GRID_STEPS = 16 };                // places for the centre, from the middle of a cascade to its edge
static const float depth_step = 8;       // metres
static const float cascade_ratio = 2.4f; // of the distances at which neighbouring cascades end

typedef struct cascade {
    tine_affine to_clip;
    float texel;
    bool holds_all_casters;
} cascade;

static tine_affine sun_space(tine_vec3 toward_sun) {
    tine_quat facing = tine_quat_facing(toward_sun);
    tine_vec3 x = tine_quat_rotate(facing, (tine_vec3){1, 0, 0}), y = tine_quat_rotate(facing, (tine_vec3){0, 1, 0});
    return (tine_affine){{{x.x, x.y, x.z, 0}, {y.x, y.y, y.z, 0}, {-toward_sun.x, -toward_sun.y, -toward_sun.z, 0}}};
}

static void map_to_clip(float row[4], float center, float half) {
    for (int i = 0; i < 3; i++)
        row[i] /= half;
    row[3] = -center / half;
}

// Covers the view, or only the casters where they are the narrower. Returns half the width.
static float fit_axis(float row[4], float view_center, float view_radius, float low, float high) {
    float needed = tine_max(tine_min(view_radius, (high - low) / 2), 0.1f);
    float center = high - low <= 2 * needed ? (low + high) / 2 : tine_clamp(view_center, low + needed, high - needed);
    float half = exp2f(ceilf(log2f(needed * (1 + 1.0f / GRID_STEPS)) * 4) / 4), step = half / GRID_STEPS;
    map_to_clip(row, floorf(center / step + 0.5f) * step, half);
    return half;
}

static cascade fit_cascade(const tine_render_frame *frame, tine_bounds world_casters, float near, float far) {
    const tine_frame_uniforms *view = &frame->uniforms;
    // The smallest ball around this slice of the view: its size does not change as the camera turns.
    float spread =
        tine_vec3_dot(view->to_right_edge, view->to_right_edge) + tine_vec3_dot(view->to_top_edge, view->to_top_edge);
    float middle = tine_min((near + far) / 2 * (1 + spread), far);
    float radius = sqrtf((far - middle) * (far - middle) + far * far * spread);

    tine_affine to_clip = sun_space(view->toward_sun);
    tine_vec3 center = tine_affine_point(&to_clip, tine_along(view->eye, view->forward, middle));
    tine_bounds casters = tine_bounds_moved(world_casters, &to_clip);
    float half_x = fit_axis(to_clip.rows[0], center.x, radius, casters.low.x, casters.high.x);
    float half_y = fit_axis(to_clip.rows[1], center.y, radius, casters.low.y, casters.high.y);
    float first = (floorf(casters.low.z / depth_step) - 1) * depth_step;
    float last = (ceilf(casters.high.z / depth_step) + 1) * depth_step;
    map_to_clip(to_clip.rows[2], (first + last) / 2, (last - first) / 2);
    return (cascade){to_clip, 2 * tine_max(half_x, half_y) / (float)frame->renderer->preset.shadow_size,
                     tine_max(casters.high.x - casters.low.x, casters.high.y - casters.low.y) <= 2 * radius};
}

static void write_columns(const tine_affine *affine, float *matrix) {
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            matrix[column * 4 + row] = row < 3 ? affine->rows[row][column] : (float)(column == 3);
}

static tine_projection projection_of(const cascade *fitted) {
    tine_projection projection = {.rows[3][3] = 1};
    memcpy(projection.rows, &fitted->to_clip, sizeof fitted->to_clip);
    return projection;
}

static void bind_layer(tine_shadow_layer *layer, const tine_preset *preset) {
    int32_t size = preset->shadow_size;
    tine_shadow_layer_bind(layer, GL_DEPTH_COMPONENT16, preset->cascades > 1 ? 2 * size : size,
                           preset->cascades > 2 ? 2 * size : size);
}

static void keep_scenery(tine_render_frame *frame, const cascade *fitted, uint64_t *kept_for) {
    bind_layer(&frame->renderer->shadows.kept, &frame->renderer->preset);
    tine_projection projection = projection_of(fitted);
    uint64_t contents = tine_scenery_hash(frame, tine_hash(&projection, sizeof projection, 0));
    if (*kept_for == contents)
        return;
    *kept_for = contents;
    tine_clear_shadow_tile();
    for (int32_t i = 0; i < frame->scenery_count; i++)
        tine_draw_casters(frame, &frame->scenery[i]->solid, &projection);
}

static void draw_moving(tine_render_frame *frame, const cascade *fitted) {
    tine_renderer *renderer = frame->renderer;
    tine_projection projection = projection_of(fitted);
    tine_frustum frustum = tine_projection_frustum(&projection);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->pieces, tine_drawn_mesh); i++) {
        const tine_drawn_mesh *piece = &TINE_ITEMS(&frame->list->pieces, tine_drawn_mesh)[i];
        if (piece->casts_shadow && tine_frustum_meets(&frustum, piece->bounds))
            tine_sorter_add(&renderer->sorter, tine_batch_key(piece, 0), piece);
    }
    tine_batches_fill(&renderer->batches, tine_sorter_finish(&renderer->sorter), true);
    tine_draw_casters(frame, &renderer->batches, &projection);
}

static void draw_cascade(tine_render_frame *frame, const cascade *fitted, int32_t index) {
    tine_shadows *shadows = &frame->renderer->shadows;
    const tine_preset *preset = &frame->renderer->preset;
    int32_t size = preset->shadow_size, x = index % 2 * size, y = index / 2 * size;
    glViewport(x, y, size, size);
    glScissor(x, y, size, size);
    if (frame->scenery_count > 0)
        keep_scenery(frame, fitted, &shadows->kept_for[index]);
    bind_layer(&shadows->whole, preset);
    if (frame->scenery_count > 0) {
        tine_copy_shadow_tile(&shadows->kept, x, y, size, size);
    } else {
        tine_clear_shadow_tile();
    }
    draw_moving(frame, fitted);
    tine_projection projection = projection_of(fitted);
    tine_frustum frustum = tine_projection_frustum(&projection);
    tine_draw_ground_caster(frame, &frustum, &fitted->to_clip);
}

static void draw_cascades(tine_render_frame *frame, tine_bounds casters) {
    const tine_preset *preset = &frame->renderer->preset;
    tine_frame_uniforms *view = &frame->uniforms;
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.6f + 0.5f * (float)preset->shadow_taps, 2);
    float near = view->near;
    for (int32_t i = 0; i < preset->cascades; i++) {
        float far = view->shadow_distance / powf(cascade_ratio, (float)(preset->cascades - 1 - i));
        cascade fitted = fit_cascade(frame, casters, near, far);
        draw_cascade(frame, &fitted, i);
        write_columns(&fitted.to_clip, view->shadow_matrices[i]);
        view->cascade_texels[i] = fitted.texel;
        if (fitted.holds_all_casters || i == preset->cascades - 1)
            break;
        view->cascade_ends[i] = near = far;
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void tine_draw_shadow_maps(tine_render_frame *frame) {
    const tine_environment *look = frame->view.environment;
    tine_shadows *shadows = &frame->renderer->shadows;
    tine_bounds casters = frame->list->casters;
    for (int32_t i = 0; i < frame->scenery_count; i++)
        casters = tine_bounds_join(casters, frame->scenery[i]->casters);
    for (int32_t i = 0; i < TINE_MAX_CASCADES; i++)
        frame->uniforms.cascade_ends[i] = 2 * frame->uniforms.far;

    tine_bind_texture(TINE_UNIT_SHADOW, 0);
    bind_layer(&shadows->whole, &frame->renderer->preset);
    if (look->shadow_distance > 0 && look->sun_intensity > 0 && casters.low.x <= casters.high.x) {
        frame->uniforms.shadow_distance = look->shadow_distance;
        draw_cascades(frame, casters);
    }
    tine_bind_texture(TINE_UNIT_SHADOW, shadows->whole.texture);
}

void tine_shadows_free(tine_shadows *shadows) {
    tine_shadow_layer_free(&shadows->kept);
    tine_shadow_layer_free(&shadows->whole);
    *shadows = (tine_shadows){0};
}
