// The buffers that a picture of one size is made in.
#ifndef TINE_VIEW_RENDER_STAGE_H
#define TINE_VIEW_RENDER_STAGE_H

#include "view/render/gl.h"

enum { TINE_BLOOM_LEVELS = 4 };

typedef struct tine_render_canvas {
    GLuint texture, framebuffer;
    int32_t width, height;
} tine_render_canvas;

void tine_render_canvas_bind(const tine_render_canvas *canvas);

typedef struct tine_render_stage {
    int32_t samples;
    tine_render_canvas scene;
    GLuint depth;                           // the scene's texture
    GLuint multisampled, sample_buffers[2]; // drawn in first, if there are samples
    GLuint color_only;                      // the scene without its depth
    tine_render_canvas finished;            // before it is stretched
    tine_render_canvas occlusion, bloom[TINE_BLOOM_LEVELS];
} tine_render_stage;

// Does nothing where it fits already.
void tine_render_stage_fit(tine_render_stage *stage, int32_t width, int32_t height, int32_t samples);
void tine_render_stage_free(tine_render_stage *stage);
void tine_render_stage_bind(const tine_render_stage *stage);
// For drawing with no depth test, while a shader reads `depth`.
void tine_render_stage_bind_to_read_depth(const tine_render_stage *stage);
// Brings the scene's colour or depth texture up to date.
void tine_render_stage_resolve(const tine_render_stage *stage, GLbitfield which);

struct tine_target {
    tine_render_canvas canvas;
    tine_render_stage stage;
};

#endif
