// Two pictures of one draw list, for the eyes of a headset.
//
// Culling, sorting, the choice of lights and the shadow maps are done once for both. Sprites and labels face the head
// and stay upright, and solid things hide labels. There is no ambient occlusion, scaling or vignette of the
// environment. Pixels are written already encoded as sRGB, so the surface must not encode them again.
#ifndef TINE_STEREO_H
#define TINE_STEREO_H

#include "tine/render.h"

enum { TINE_EYES = 2 }; // left, then right

typedef struct tine_eye {
    tine_pose pose;              // in the head's own space
    float left, right, down, up; // tangents of the angles to its edges; left and down are negative when it sees ahead
    // Where its picture goes: into `texture`, or if that is 0 into `framebuffer`, where 0 is the window.
    uint32_t texture, framebuffer;
    int32_t x, y, width, height; // pixels from the bottom left; both eyes have one size
} tine_eye;

typedef struct tine_stereo_view {
    tine_camera head; // its field of view is not used
    tine_eye eyes[TINE_EYES];
    const tine_environment *environment; // NULL for the default one
    float seconds;
    float vignette, blackout;      // 0 to 1: how far the view narrows, and how dark all of it is
    const tine_draw_list *overlay; // its panels and marks are drawn over all that; may be NULL
} tine_stereo_view;

// Counts draw calls and triangles of both eyes, and all else once. Leaves the window's framebuffer bound.
tine_render_counts tine_render_stereo(tine_renderer *renderer, const tine_draw_list *list,
                                      const tine_stereo_view *view);
// Fills the window with the middle of what an eye was just shown.
void tine_render_mirror(tine_renderer *renderer, const tine_eye *eye, int32_t width, int32_t height);

#endif
