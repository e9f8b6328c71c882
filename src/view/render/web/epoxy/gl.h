// Stands in for libepoxy in a browser, where there is only WebGL2 and nothing to load.
#ifndef TINE_VIEW_RENDER_WEB_EPOXY_GL_H
#define TINE_VIEW_RENDER_WEB_EPOXY_GL_H

#include <GLES3/gl3.h>
#include <stdbool.h>

// The desktop's own, named only where epoxy_is_desktop_gl.
#define GL_PROGRAM_POINT_SIZE 0x8642
// Of WEBGL_debug_renderer_info. GL_RENDERER names the browser.
#define GL_UNMASKED_RENDERER_WEBGL 0x9246

static inline bool epoxy_is_desktop_gl(void) {
    return false;
}

#endif
