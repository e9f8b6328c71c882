// A frame is prepared for one camera whose view holds both eyes' views, and then drawn from each eye.
#include "tine/stereo.h"

#include <cglm/cglm.h>

#include "tine/flat.h"
#include "tine/tracking.h"
#include "view/render/flats.h"

static const float least_ahead = 0.1f; // of a corner's ray, which a turned eye might otherwise point sideways

// In the head's space, for an edge's distance of 1.
static tine_vec3 corner_of(const tine_eye *eye, int32_t corner) {
    tine_vec3 ray = {-(corner & 1 ? eye->right : eye->left), corner & 2 ? eye->up : eye->down, 1};
    return tine_quat_rotate(eye->pose.rotation, ray);
}

// It stands just far enough behind the head for its sides to pass outside the eyes.
static tine_frame_uniforms uniforms_for_both(const tine_render_view *of_head, const tine_eye *eyes) {
    tine_vec2 slope = {0};
    for (int32_t i = 0; i < 4 * TINE_EYES; i++) {
        tine_vec3 ray = corner_of(&eyes[i / 4], i % 4);
        float ahead = tine_max(ray.z, least_ahead);
        slope = (tine_vec2){tine_max(slope.x, fabsf(ray.x) / ahead), tine_max(slope.y, fabsf(ray.y) / ahead)};
    }
    float behind = 0;
    for (int32_t i = 0; i < TINE_EYES; i++) {
        tine_vec3 at = eyes[i].pose.position;
        behind = tine_max(behind, tine_max(fabsf(at.x) / slope.x, fabsf(at.y) / slope.y) - at.z);
    }
    tine_render_view view = *of_head;
    view.camera.position = tine_along(view.camera.position, tine_camera_forward(&view.camera), -behind);
    view.camera.field_of_view = 2 * atanf(slope.y);
    view.camera.far += behind;
    return tine_uniforms_of(&view, slope.x / slope.y);
}

static tine_frame_uniforms uniforms_for_eye(const tine_render_frame *frame, const tine_eye *eye) {
    tine_camera camera = frame->view.camera;
    tine_pose pose = tine_pose_within((tine_pose){camera.position, camera.rotation}, eye->pose);
    camera.position = pose.position;
    camera.rotation = pose.rotation;
    tine_vec3 right = tine_camera_right(&camera), up = tine_camera_up(&camera);
    tine_frame_uniforms uniforms = frame->uniforms;
    uniforms.eye = camera.position;
    uniforms.forward = tine_along(tine_along(tine_camera_forward(&camera), right, (eye->left + eye->right) / 2), up,
                                  (eye->down + eye->up) / 2);
    uniforms.to_right_edge = tine_vec3_scale(right, (eye->right - eye->left) / 2);
    uniforms.to_top_edge = tine_vec3_scale(up, (eye->up - eye->down) / 2);
    uniforms.far = camera.far;
    mat4 projection;
    float near = camera.near;
    glm_frustum(eye->left * near, eye->right * near, eye->down * near, eye->up * near, near, camera.far, projection);
    tine_view_projection(&camera, projection, uniforms.view_projection);
    return uniforms;
}

static GLuint framebuffer_of(tine_renderer *renderer, const tine_eye *eye) {
    if (!eye->texture)
        return eye->framebuffer;
    if (!renderer->eye_framebuffer)
        glGenFramebuffers(1, &renderer->eye_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->eye_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, eye->texture, 0);
    return renderer->eye_framebuffer;
}

static void draw_overlay(tine_render_frame *frame, const tine_draw_list *overlay) {
    frame->overlaid = true;
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    tine_draw_sheets(frame, overlay, TINE_FLATS_SHEET);
    tine_draw_marks(frame, overlay);
    glDisable(GL_BLEND);
    frame->overlaid = false;
}

tine_render_counts tine_render_stereo(tine_renderer *renderer, const tine_draw_list *list,
                                      const tine_stereo_view *view) {
    const tine_eye *eyes = view->eyes;
    for (int32_t i = 0; i < TINE_EYES; i++)
        TINE_ASSERT(eyes[i].left < eyes[i].right && eyes[i].down < eyes[i].up && eyes[i].width == eyes[0].width &&
                        eyes[i].height == eyes[0].height,
                    "tine_render_stereo: each eye needs left < right and down < up, and both one size");
    tine_render_view of_head = {view->head, view->environment, view->seconds, .width = eyes[0].width,
                                .height = eyes[0].height};
    of_head.camera.field_of_view = TINE_PI / 2;
    tine_render_frame frame = tine_frame_of(renderer, list, &of_head);
    frame.stereo = view;
    frame.uniforms = uniforms_for_both(&frame.view, eyes);
    tine_prepare_frame(&frame);
    for (const tine_eye *eye = eyes; eye < eyes + TINE_EYES; eye++) {
        tine_frame_uniforms uniforms = uniforms_for_eye(&frame, eye);
        tine_draw_scene(&frame, &uniforms);
        tine_finish_eye(&frame, eye, framebuffer_of(renderer, eye));
        if (view->overlay)
            draw_overlay(&frame, view->overlay);
    }
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return frame.counts;
}

void tine_render_mirror(tine_renderer *renderer, const tine_eye *eye, int32_t width, int32_t height) {
    float scale = tine_min((float)eye->width / (float)width, (float)eye->height / (float)height);
    int32_t across = (int32_t)((float)width * scale), up = (int32_t)((float)height * scale);
    int32_t x = eye->x + (eye->width - across) / 2, y = eye->y + (eye->height - up) / 2;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_of(renderer, eye));
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(x, y, x + across, y + up, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}
