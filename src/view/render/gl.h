// OpenGL for the renderer and the interface.
//
// Between calls of the renderer no state is promised but the bound framebuffer: whoever draws sets what they need.
#ifndef TINE_VIEW_RENDER_GL_H
#define TINE_VIEW_RENDER_GL_H

#include <epoxy/gl.h>

#include "tine/render.h"

// Compiles one GLSL source twice, with VERTEX and then FRAGMENT defined, after the context's own version line and high
// default precisions. A fault in it is a programmer's mistake: it panics with `name` and the compiler's log.
GLuint tine_gl_program(const char *name, const char *source);

// A bound 2D texture with undefined contents, clamped at its edges, and with no mipmaps.
GLuint tine_gl_texture(GLenum internal_format, int32_t width, int32_t height, GLint filter);

// A bound framebuffer that draws into these textures, either of which may be 0.
GLuint tine_gl_framebuffer(GLuint color, GLuint depth);
// Binds `*buffer`, which it makes if that is 0, and replaces its contents.
void tine_gl_fill_buffer(GLenum target, GLuint *buffer, const void *bytes, size_t size, GLenum usage);
// Makes `*texture` if that is 0, and replaces its contents with these groups of four floats, TINE_TABLE_ROW to a row.
// It fills up the last row of `texels` with zeros.
enum { TINE_TABLE_ROW = 2048 };
void tine_gl_fill_table(GLuint *texture, tine_buffer *texels);
// Enables a vertex attribute, read as floats from the bound array buffer.
void tine_gl_attribute(GLuint location, GLint count, GLenum type, size_t stride, size_t offset);

// Each has its top row at v = 0, and may change the bound texture. Image and target sample as sRGB-encoded colour
// premultiplied by alpha; the font's distance is in red. The renderer keeps those of assets.
GLuint tine_gl_image_texture(tine_renderer *renderer, const tine_image *image);
GLuint tine_gl_font_texture(tine_renderer *renderer, const tine_font *font);
GLuint tine_gl_target_texture(const tine_target *target);

// For a picture that is copied to the window. Mesa's software device does that twice as fast in the window's own order.
GLenum tine_gl_copied_format(void);

#endif
