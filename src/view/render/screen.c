// Passes over the whole picture: sky, occlusion, bloom and the finish.
#include "view/render/renderer.h"

static void run_pass(tine_render_frame *frame, tine_shader shader, uint32_t features, const float options[4],
                     GLsizei vertices) {
    glUniform4fv(tine_use_shader(frame->renderer, shader, features), 1, options);
    glBindVertexArray(frame->renderer->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, vertices);
}

// Covers the bound canvas with a shader that reads `source`.
static void filter(tine_render_frame *frame, tine_shader shader, uint32_t features, GLuint source, float x, float y) {
    tine_bind_texture(0, source);
    run_pass(frame, shader, features, (float[]){x, y, 0, 1}, 3);
}

static void draw_planet(tine_render_frame *frame, const tine_planet *planet, uint32_t features) {
    enum { CELLS = 24 };
    tine_vec3 way = tine_sky_direction(planet->azimuth, planet->elevation);
    tine_color first = planet->color, second = planet->second_color;
    const float options[][4] = {{way.x, way.y, way.z, tanf(planet->size / 2)},
                                {first.r, first.g, first.b, planet->rings},
                                {second.r, second.g, second.b, planet->tilt},
                                {CELLS, planet->bands, first.a, 0}};
    glUniform4fv(tine_use_shader(frame->renderer, TINE_SHADER_PLANET, features), TINE_LENGTH(options), options[0]);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArrays(GL_TRIANGLES, 0, CELLS * CELLS * 6);
    glDisable(GL_BLEND);
}

static bool sees_sunward(const tine_frame_uniforms *view) {
    tine_vec3 way = view->toward_sun;
    float across = fabsf(tine_vec3_dot(view->to_right_edge, way)) + fabsf(tine_vec3_dot(view->to_top_edge, way));
    return tine_vec3_dot(view->sun, view->sun) > 0 && tine_vec3_dot(view->forward, way) + across > 0;
}

// Then clearing paints it.
static bool has_plain_sky(const tine_render_frame *frame) {
    const tine_frame_uniforms *view = &frame->uniforms;
    return view->clouds == 0 && frame->view.environment->planet_count == 0 && !sees_sunward(view) &&
           tine_vec3_distance(view->sky_horizon, view->sky_zenith) == 0 &&
           tine_vec3_distance(view->sky_horizon, view->sky_nadir) == 0;
}

static float encoded(float linear) {
    return linear <= 0.0031308f ? 12.92f * linear : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

void tine_clear_scene(const tine_render_frame *frame) {
    tine_vec3 sky = !frame->view.transparent && has_plain_sky(frame) ? frame->uniforms.sky_horizon : (tine_vec3){0};
    glClearColor(encoded(sky.x), encoded(sky.y), encoded(sky.z), 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void tine_draw_sky(tine_render_frame *frame) {
    if (frame->view.transparent || has_plain_sky(frame))
        return;
    bool coarse = frame->renderer->preset.vertex_lit;
    const tine_frame_uniforms *view = &frame->uniforms;
    // Below the horizon there are no clouds to resolve.
    bool sees_up = view->forward.y + fabsf(view->to_top_edge.y) + fabsf(view->to_right_edge.y) > 0;
    int32_t columns = !coarse ? 1 : sees_up ? 64 : 8, rows = !coarse ? 1 : sees_up ? 48 : 12;
    run_pass(frame, TINE_SHADER_SKY, coarse ? TINE_VERTEX_LIT : 0, (float[]){(float)columns, (float)rows, 0, 0},
             columns * rows * 6);
    const tine_environment *look = frame->view.environment;
    for (int32_t i = 0; i < look->planet_count; i++)
        draw_planet(frame, &look->planets[i], coarse ? TINE_VERTEX_LIT : 0);
}

void tine_draw_occlusion(tine_render_frame *frame) {
    const tine_render_stage *stage = frame->stage;
    float strength = frame->view.environment->occlusion;
    if (!frame->renderer->preset.occlusion || strength <= 0 || frame->stereo) // its noise would differ between eyes
        return;
    tine_render_stage_resolve(stage, GL_DEPTH_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    tine_render_canvas_bind(&stage->occlusion);
    filter(frame, TINE_SHADER_OCCLUSION, tine_walled_fog(frame), stage->depth, strength, 0);
    tine_render_stage_bind(stage);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    filter(frame, TINE_SHADER_OCCLUSION_BLUR, 0, stage->occlusion.texture, 1 / (float)stage->occlusion.width,
           1 / (float)stage->occlusion.height);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
}

static void blur(tine_render_frame *frame, const tine_render_canvas *from, const tine_render_canvas *to,
                 uint32_t features, float texels) {
    tine_render_canvas_bind(to);
    filter(frame, TINE_SHADER_BLOOM, features, from->texture, texels / (float)from->width,
           texels / (float)from->height);
}

// Halves the glow again and again, then mixes each level into the one above: a tight core with a wide skirt.
static void make_bloom(tine_render_frame *frame) {
    const tine_render_canvas *levels = frame->stage->bloom;
    blur(frame, &frame->stage->scene, &levels[0], TINE_GLOW_ONLY, 1);
    for (int32_t i = 1; i < TINE_BLOOM_LEVELS; i++)
        blur(frame, &levels[i - 1], &levels[i], 0, 1);
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, 0.72f);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (int32_t i = TINE_BLOOM_LEVELS - 1; i > 0; i--)
        blur(frame, &levels[i], &levels[i - 1], 0, 0.5f);
    glDisable(GL_BLEND);
}

static void set_filter(GLint mode) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mode);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, mode);
}

static void stretch(tine_render_frame *frame, const tine_render_canvas *from, const tine_render_canvas *to) {
    tine_render_canvas_bind(to);
    tine_bind_texture(0, from->texture);
    set_filter(from->width == to->width && from->height == to->height ? GL_NEAREST : GL_LINEAR);
    run_pass(frame, TINE_SHADER_COPY, 0, (float[4]){0}, 6);
    set_filter(GL_LINEAR);
    tine_bind_texture(0, 0);
}

// Returns the features that the finish needs.
static uint32_t prepare_finish(tine_render_frame *frame) {
    glDisable(GL_DEPTH_TEST);
    tine_render_stage_resolve(frame->stage, GL_COLOR_BUFFER_BIT);
    bool bloom = !frame->view.transparent && frame->view.environment->bloom > 0;
    if (bloom)
        make_bloom(frame);
    return (bloom ? TINE_WITH_BLOOM : 0u) |
           (frame->renderer->preset.smooth_edges && !frame->stage->samples ? TINE_SMOOTH_EDGES : 0u);
}

static void finish(tine_render_frame *frame, uint32_t features, float vignette, float blackout) {
    tine_bind_texture(0, frame->stage->scene.texture);
    set_filter(GL_NEAREST);
    tine_bind_texture(1, frame->stage->bloom[0].texture);
    float options[] = {frame->view.environment->bloom, vignette, blackout, frame->view.target ? -1 : 1};
    run_pass(frame, TINE_SHADER_FINISH, features, options, 3);
    set_filter(GL_LINEAR);
    tine_bind_texture(1, 0);
}

void tine_finish_picture(tine_render_frame *frame) {
    const tine_render_view *view = &frame->view;
    uint32_t features = prepare_finish(frame);
    tine_render_canvas whole =
        view->target ? view->target->canvas : (tine_render_canvas){0, 0, view->width, view->height};
    if (features == 0 && view->environment->vignette == 0 && !view->target) {
        stretch(frame, &frame->stage->scene, &whole);
        return;
    }
    tine_render_canvas_bind(view->scale < 1 ? &frame->stage->finished : &whole);
    finish(frame, features, view->transparent ? 0 : view->environment->vignette, 0);
    if (view->scale < 1)
        stretch(frame, &frame->stage->finished, &whole);
}

void tine_finish_eye(tine_render_frame *frame, const tine_eye *eye, GLuint framebuffer) {
    uint32_t features = prepare_finish(frame);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(eye->x, eye->y, eye->width, eye->height);
    finish(frame, features | TINE_FOR_AN_EYE, tine_clamp(frame->stereo->vignette, 0, 1),
           tine_clamp(frame->stereo->blackout, 0, 1));
}
