// What the shadows of the sun and of lights share.
#include <cglm/cglm.h>
#include <string.h>

#include "view/render/renderer.h"

void tine_shadow_layer_bind(tine_shadow_layer *layer, GLenum format, int32_t width, int32_t height) {
    if (!layer->texture) {
        layer->texture = tine_gl_texture(format, width, height, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glBindTexture(GL_TEXTURE_2D, 0);
        layer->framebuffer = tine_gl_framebuffer(0, layer->texture);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, layer->framebuffer);
}

void tine_shadow_layer_free(const tine_shadow_layer *layer) {
    glDeleteFramebuffers(1, &layer->framebuffer);
    glDeleteTextures(1, &layer->texture);
}

void tine_clear_shadow_tile(void) {
    glEnable(GL_SCISSOR_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void tine_copy_shadow_tile(const tine_shadow_layer *from, int32_t x, int32_t y, int32_t width, int32_t height) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBlitFramebuffer(x, y, x + width, y + height, x, y, x + width, y + height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

uint64_t tine_scenery_hash(const tine_render_frame *frame, uint64_t hash) {
    for (int32_t i = 0; i < frame->scenery_count; i++)
        hash = tine_hash(&frame->scenery[i]->serial, sizeof(uint64_t), hash);
    return hash;
}

tine_frustum tine_projection_frustum(const tine_projection *projection) {
    mat4 matrix;
    memcpy(matrix, projection->rows, sizeof matrix);
    glm_mat4_transpose(matrix);
    return tine_frustum_of(matrix);
}

void tine_draw_casters(tine_render_frame *frame, const tine_batches *batches, const tine_projection *projection) {
    tine_frustum frustum = tine_projection_frustum(projection);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&batches->runs, tine_batch_run); i++) {
        const tine_batch_run *run = &TINE_ITEMS(&batches->runs, tine_batch_run)[i];
        if (run->casts_shadow && tine_frustum_meets(&frustum, run->bounds))
            tine_draw_caster(frame, batches, run, (const float *)projection->rows);
    }
}
