// The renderer: turns a draw list, a camera and an environment into a picture, in the window or in a texture.
//
// It needs a current OpenGL ES 3.0 or OpenGL 3.3 core context (window.h) in every call, and keeps to what WebGL2 has.
// It uploads an asset when it first draws it, and knows it afterwards by its id. Sizes are in pixels.
#ifndef TINE_RENDER_H
#define TINE_RENDER_H

#include "tine/camera.h"
#include "tine/draw.h"
#include "tine/environment.h"

// Low is made for software rendering. docs/rendering.md has what each includes.
typedef enum tine_quality { TINE_QUALITY_LOW, TINE_QUALITY_MEDIUM, TINE_QUALITY_HIGH } tine_quality;

// What a quality stands for. For a mixture of your own, change the fields of one that is near it.
typedef struct tine_preset {
    int32_t cascades, shadow_size;          // of the sun: 1 to 4 maps, of 64 to 4096 texels a side
    int32_t shadow_taps;                    // 1 to 4, along each side of the filter
    int32_t lamp_shadows, lamp_shadow_size; // an even number from 2 to 12, and 64 to 1024 texels a face of a cube
    int32_t samples;                        // 0 to 4
    int32_t smooth_edges;                   // by a filter, where there are no samples
    int32_t vertex_lit;                     // where triangles are small; and lamps have no highlights
    int32_t occlusion;
} tine_preset;

tine_preset tine_quality_preset(tine_quality quality);

typedef struct tine_renderer tine_renderer;
typedef struct tine_target tine_target;

const char *tine_graphics_name(void); // of the current context's device
bool tine_graphics_is_software(void);
bool tine_graphics_is_mobile(void); // a GPU of the kind that phones and standalone headsets have

tine_renderer *tine_renderer_create(tine_quality quality);
// Destroy its targets and scenery first.
void tine_renderer_destroy(tine_renderer *renderer);
void tine_renderer_set_quality(tine_renderer *renderer, tine_quality quality);
void tine_renderer_set_preset(tine_renderer *renderer, const tine_preset *preset);
// Frees what was uploaded for an asset that no scenery uses. Drawing it again uploads it again.
void tine_renderer_forget(tine_renderer *renderer, const tine_asset *asset);

typedef struct tine_rehearsal {
    const tine_data *data;
    bool walls;                 // there will be interiors, or lights that have shadows or rooms
    const struct tine_eye *eye; // one of this frame's, in a headset (stereo.h)
} tine_rehearsal;

// Uploads the data's models and compiles the shaders that they and its environments need, so that no later frame has
// to. It may take seconds, and spoils a corner of the window or eye. Call it before each frame: it returns at once
// unless the quality has changed or this is the first frame in stereo.
void tine_renderer_rehearse(tine_renderer *renderer, const tine_rehearsal *plan);

// Freezes the models of a list, which may then be cleared; the models themselves must outlive it. Scenery is not posed,
// sorted or uploaded again, and its shadows are kept from frame to frame.
tine_scenery *tine_scenery_create(tine_renderer *renderer, const tine_draw_list *list);
void tine_scenery_destroy(tine_scenery *scenery);

// A texture to render into, which the interface can show.
tine_target *tine_target_create(int32_t width, int32_t height);
void tine_target_destroy(tine_target *target);

typedef struct tine_render_view {
    tine_camera camera;
    const tine_environment *environment; // NULL for the default one
    float seconds;                       // the clock of wind, water, clouds and the fading of shadows
    tine_target *target;                 // NULL for the window
    int32_t width, height;               // of the window; a target knows its own
    bool transparent;                    // no sky, bloom or vignette: clear wherever nothing is drawn
    float scale;                         // of the scene, which is then stretched to fit; labels stay sharp. 0 for 1
} tine_render_view;

// Chooses a view's scale, from 1 down to 0.5, that holds about 45 frames a second or more. Start it zeroed.
typedef struct tine_scaler {
    int32_t step, frames, slow_frames;
    float seconds, easy_seconds, extra_wait;
    bool stepped_up;
} tine_scaler;

float tine_scaler_update(tine_scaler *scaler, float frame_seconds); // once a frame; returns the scale

// An instance is one mesh drawn once. All but `shadow_draw_calls` leave the shadow maps out.
typedef struct tine_render_counts {
    int32_t instances, culled, triangles, draw_calls, shadow_draw_calls, lights, shadowed_lights;
} tine_render_counts;

// Leaves the window's framebuffer bound.
tine_render_counts tine_render(tine_renderer *renderer, const tine_draw_list *list, const tine_render_view *view);

// Each waits for the picture. Read the window before presenting it. The caller owns the image.
tine_image *tine_read_target(const tine_target *target);
tine_image *tine_read_window(int32_t width, int32_t height);
bool tine_image_write_png(const tine_image *image, const char *path, tine_error *error);

#endif
