// The files that the renderer's shaders are made of, for editing them while a game runs.
#ifndef TINE_VIEW_RENDER_SHADER_FILES_H
#define TINE_VIEW_RENDER_SHADER_FILES_H

#include "tine/render.h"

// Its name without .glsl, or NULL past the last. The compiler's messages give a file by this index, plus one.
const char *tine_shader_file(int32_t index);
// `texts` has one for each file, and must last. If a program in use no longer compiles, this panics before anything
// has changed.
void tine_renderer_use_shaders(tine_renderer *renderer, const char *const *texts);

#endif
