#include "view/render/renderer.h"

#include <cglm/cglm.h>

#include "view/render/flats.h"
#include "view/render/uploads.h"

static GLuint plain_texture(uint8_t red_and_green) {
    GLuint texture = tine_gl_texture(GL_RGBA8, 1, 1, GL_NEAREST);
    tine_upload_mipmapped(1, 1, GL_RGBA, (uint8_t[]){red_and_green, red_and_green, 255, 255});
    return texture;
}

tine_renderer *tine_renderer_create(tine_quality quality) {
    tine_renderer *renderer = tine_alloc(sizeof *renderer);
    tine_renderer_set_quality(renderer, quality);
    tine_value_init(&tine_environment_type, &renderer->default_environment);
    glGenVertexArrays(1, &renderer->no_vertices);
    renderer->white = plain_texture(255);
    renderer->flat_normal = plain_texture(128);
    renderer->software = tine_graphics_is_software();
    if (epoxy_is_desktop_gl())
        glEnable(GL_PROGRAM_POINT_SIZE);
    tine_flats_init(&renderer->flats);
    return renderer;
}

void tine_renderer_destroy(tine_renderer *renderer) {
    if (!renderer)
        return;
    tine_uploads_free(renderer);
    tine_programs_free(renderer);
    tine_render_stage_free(&renderer->stage);
    tine_shadows_free(&renderer->shadows);
    tine_lamp_shadows_free(&renderer->lamp_shadows);
    tine_interiors_free(&renderer->interiors);
    tine_clusters_free(&renderer->clusters);
    tine_flats_free(&renderer->flats);
    tine_sorter_free(&renderer->sorter);
    tine_batches_free(&renderer->batches);
    tine_batches_free(&renderer->moving);
    tine_batches_free(&renderer->sifted);
    tine_batches_free(&renderer->silhouettes);
    tine_batches_free(&renderer->blended);
    glDeleteFramebuffers(1, &renderer->eye_framebuffer);
    glDeleteBuffers(1, &renderer->uniforms);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    glDeleteTextures(2, (GLuint[]){renderer->white, renderer->flat_normal});
    tine_free(renderer);
}

static tine_vec3 light_of(tine_color color, float intensity) {
    return (tine_vec3){color.r * intensity, color.g * intensity, color.b * intensity};
}

void tine_view_projection(const tine_camera *camera, mat4 projection, mat4 out) {
    tine_vec3 eye = camera->position, forward = tine_camera_forward(camera), up = tine_camera_up(camera);
    mat4 to_view;
    glm_look((vec3){0, 0, 0}, (vec3){forward.x, forward.y, forward.z}, (vec3){up.x, up.y, up.z}, to_view);
    glm_translate(to_view, (vec3){-eye.x, -eye.y, -eye.z});
    glm_mat4_mul(projection, to_view, out);
}

tine_frame_uniforms tine_uniforms_of(const tine_render_view *view, float aspect) {
    const tine_camera *camera = &view->camera;
    const tine_environment *look = view->environment;
    float slope = tanf(camera->field_of_view / 2);
    tine_vec3 eye = camera->position, forward = tine_camera_forward(camera), up = tine_camera_up(camera);
    tine_frame_uniforms uniforms = {
        .eye = eye,
        .seconds = view->seconds,
        .forward = forward,
        .exposure = look->exposure,
        .to_right_edge = tine_vec3_scale(tine_camera_right(camera), slope * aspect),
        .near = camera->near,
        .to_top_edge = tine_vec3_scale(up, slope),
        .far = camera->far,
        .toward_sun = tine_environment_toward_sun(look),
        .wind = look->wind,
        .sun = light_of(look->sun_color, look->sun_intensity),
        .ambient_above = light_of(look->ambient_above, look->ambient_intensity),
        .saturation = look->saturation,
        .ambient_below = light_of(look->ambient_below, look->ambient_intensity),
        .transparent = view->transparent,
        .sky_zenith = light_of(look->sky_zenith, 1),
        .clouds = look->clouds,
        .sky_horizon = light_of(look->sky_horizon, 1),
        .sky_nadir = light_of(look->sky_nadir, 1),
        .fog_color = light_of(look->fog_color, 1),
        .fog_start = look->fog_start,
        .fog_density = look->fog_density,
        .mist_level = look->mist_level,
        .mist_falloff = look->mist_falloff,
        .mist_density = look->mist_density,
    };
    mat4 projection;
    glm_perspective(camera->field_of_view, aspect, camera->near, camera->far, projection);
    tine_view_projection(camera, projection, uniforms.view_projection);
    glm_mat4_copy(uniforms.view_projection, uniforms.shared_projection);
    return uniforms;
}

static tine_render_view completed(const tine_renderer *renderer, tine_render_view view) {
    if (view.target) {
        view.width = view.target->canvas.width;
        view.height = view.target->canvas.height;
    }
    if (!view.environment)
        view.environment = &renderer->default_environment;
    view.scale = view.scale > 0 ? tine_min(view.scale, 1) : 1;
    const tine_camera *camera = &view.camera;
    TINE_ASSERT(view.width > 0 && view.height > 0, "tine_render: the view is %d by %d", view.width, view.height);
    TINE_ASSERT(camera->near > 0 && camera->far > camera->near && camera->field_of_view > 0 &&
                    camera->field_of_view < TINE_PI,
                "tine_render: the camera needs 0 < near < far, and a field_of_view between 0 and pi");
    return view;
}

static int32_t scaled(int32_t pixels, float scale) {
    return (int32_t)ceilf((float)pixels * scale);
}

static void reset_state(void) {
    glActiveTexture(GL_TEXTURE0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
}

tine_render_frame tine_frame_of(tine_renderer *renderer, const tine_draw_list *list, const tine_render_view *view) {
    return (tine_render_frame){.renderer = renderer,
                               .list = list,
                               .scenery = TINE_ITEMS(&list->scenery, const tine_scenery *),
                               .scenery_count = TINE_ITEM_COUNT(&list->scenery, const tine_scenery *),
                               .view = completed(renderer, *view)};
}

void tine_prepare_frame(tine_render_frame *frame) {
    tine_renderer *renderer = frame->renderer;
    const tine_render_view *view = &frame->view;
    frame->frustum = tine_frustum_of(frame->uniforms.view_projection);
    reset_state();
    tine_render_stage *stage = view->target ? &view->target->stage : &renderer->stage;
    // Cut-out pictures are small and show their outline, so they get samples at any quality.
    tine_render_stage_fit(stage, scaled(view->width, view->scale), scaled(view->height, view->scale),
                          view->transparent ? 4 : renderer->preset.samples);
    frame->stage = stage;

    tine_gl_fill_buffer(GL_UNIFORM_BUFFER, &renderer->uniforms, NULL, sizeof frame->uniforms, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
    tine_draw_shadow_maps(frame);
    tine_draw_lamp_shadows(frame);
    tine_bind_interiors(frame);
    tine_cluster_lights(frame);
    tine_sort_scene(frame);
}

void tine_draw_scene(tine_render_frame *frame, const tine_frame_uniforms *eye) {
    reset_state();
    tine_gl_fill_buffer(GL_UNIFORM_BUFFER, &frame->renderer->uniforms, eye, sizeof *eye, GL_STREAM_DRAW);
    tine_render_stage_bind(frame->stage);
    tine_clear_scene(frame);
    tine_draw_solids(frame);
    tine_draw_occlusion(frame);
    tine_draw_sky(frame);
    tine_draw_see_through(frame);
    // A label that showed through a nearer wall would give the eyes two depths for one place.
    if (frame->stereo)
        tine_draw_labels(frame);
}

tine_render_counts tine_render(tine_renderer *renderer, const tine_draw_list *list, const tine_render_view *view) {
    tine_render_frame frame = tine_frame_of(renderer, list, view);
    frame.uniforms = tine_uniforms_of(&frame.view, (float)frame.view.width / (float)frame.view.height);
    tine_prepare_frame(&frame);
    tine_draw_scene(&frame, &frame.uniforms);
    tine_finish_picture(&frame);
    tine_draw_labels(&frame);
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return frame.counts;
}
