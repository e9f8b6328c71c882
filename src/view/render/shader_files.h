// The files that the renderer's shaders are made of, for editing them while a game runs.
#ifndef TINE_VIEW_RENDER_SHADER_FILES_H
#define TINE_VIEW_RENDER_SHADER_FILES_H

#include "tine/render.h"

// The compiler's line 30012 is line 12 of the third file. Not every driver reports a number for the file itself.
enum { TINE_LINES_A_SHADER = 10000 };

// Its name without .glsl, or NULL past the last.
const char *tine_shader_file(int32_t index);
// `texts` has one for each file, and must last. If a program in use no longer compiles, this panics before anything
// has changed.
void tine_renderer_use_shaders(tine_renderer *renderer, const char *const *texts);

#endif
