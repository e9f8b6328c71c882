#include "view/render/stage.h"

static tine_render_canvas make_canvas(GLenum format, int32_t width, int32_t height, GLuint depth) {
    GLuint texture = tine_gl_texture(format, width, height, GL_LINEAR);
    return (tine_render_canvas){texture, tine_gl_framebuffer(texture, depth), width, height};
}

static tine_render_canvas make_smaller(const tine_render_canvas *full, int32_t divisor) {
    return make_canvas(GL_RGBA8, (full->width + divisor - 1) / divisor, (full->height + divisor - 1) / divisor, 0);
}

static void free_canvas(const tine_render_canvas *canvas) {
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteTextures(1, &canvas->texture);
}

void tine_render_canvas_bind(const tine_render_canvas *canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glViewport(0, 0, canvas->width, canvas->height);
}

static void add_samples(tine_render_stage *stage) {
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    glGenFramebuffers(1, &stage->multisampled);
    glBindFramebuffer(GL_FRAMEBUFFER, stage->multisampled);
    glGenRenderbuffers(2, stage->sample_buffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, stage->sample_buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, stage->samples, formats[i], stage->scene.width,
                                         stage->scene.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER, stage->sample_buffers[i]);
    }
}

void tine_render_stage_fit(tine_render_stage *stage, int32_t width, int32_t height, int32_t samples) {
    if (stage->scene.width == width && stage->scene.height == height && stage->samples == samples)
        return;
    tine_render_stage_free(stage);
    stage->samples = samples;
    stage->depth = tine_gl_texture(GL_DEPTH_COMPONENT24, width, height, GL_NEAREST);
    stage->scene = make_canvas(samples > 0 ? GL_RGBA8 : tine_gl_copied_format(), width, height, stage->depth);
    stage->color_only = tine_gl_framebuffer(stage->scene.texture, 0);
    stage->finished = make_canvas(tine_gl_copied_format(), width, height, 0);
    stage->occlusion = make_smaller(&stage->scene, 2);
    for (int32_t i = 0; i < TINE_BLOOM_LEVELS; i++)
        stage->bloom[i] = make_smaller(&stage->scene, 4 << i);
    if (samples > 0)
        add_samples(stage);
}

void tine_render_stage_free(tine_render_stage *stage) {
    free_canvas(&stage->scene);
    glDeleteFramebuffers(1, &stage->color_only);
    free_canvas(&stage->finished);
    free_canvas(&stage->occlusion);
    for (int32_t i = 0; i < TINE_BLOOM_LEVELS; i++)
        free_canvas(&stage->bloom[i]);
    glDeleteTextures(1, &stage->depth);
    glDeleteFramebuffers(1, &stage->multisampled);
    glDeleteRenderbuffers(2, stage->sample_buffers);
    *stage = (tine_render_stage){0};
}

void tine_render_stage_bind(const tine_render_stage *stage) {
    glBindFramebuffer(GL_FRAMEBUFFER, stage->samples > 0 ? stage->multisampled : stage->scene.framebuffer);
    glViewport(0, 0, stage->scene.width, stage->scene.height);
}

void tine_render_stage_bind_to_read_depth(const tine_render_stage *stage) {
    tine_render_stage_resolve(stage, GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, stage->samples > 0 ? stage->multisampled : stage->color_only);
}

void tine_render_stage_resolve(const tine_render_stage *stage, GLbitfield which) {
    if (stage->samples == 0)
        return;
    int32_t width = stage->scene.width, height = stage->scene.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, stage->multisampled);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, stage->scene.framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, which, GL_NEAREST);
}

tine_target *tine_target_create(int32_t width, int32_t height) {
    TINE_ASSERT(width > 0 && height > 0, "tine_target_create: the size is %d by %d", width, height);
    tine_target *target = tine_alloc(sizeof *target);
    target->canvas = make_canvas(GL_RGBA8, width, height, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return target;
}

void tine_target_destroy(tine_target *target) {
    if (!target)
        return;
    free_canvas(&target->canvas);
    tine_render_stage_free(&target->stage);
    tine_free(target);
}

GLuint tine_gl_target_texture(const tine_target *target) {
    return target->canvas.texture;
}
