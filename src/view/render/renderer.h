// The renderer's state, and the passes of a frame in the order in which tine_render runs them.
//
// Surfaces are tone mapped and encoded as they are drawn, into 8 bits a channel: that needs no float targets, and is
// what a software device can afford. The scene's alpha holds how much each pixel glows, or in a transparent picture
// how much of it is covered.
#ifndef TINE_VIEW_RENDER_RENDERER_H
#define TINE_VIEW_RENDER_RENDERER_H

#include "view/render/batches.h"
#include "view/render/programs.h"
#include "view/render/stage.h"

enum {
    TINE_MAX_CASCADES = 4,
    TINE_CLUSTERS_X = 32,
    TINE_CLUSTERS_Y = 18,
    TINE_CLUSTERS_Z = 8,
    TINE_CLUSTER_ROW = 1024
};

typedef struct tine_preset {
    int32_t cascades, shadow_size;
    int32_t shadow_taps; // along each side of the filter
    int32_t samples;     // 0 smooths edges by a filter instead
    bool vertex_lit, occlusion;
} tine_preset;

// The block `frame` of frame.glsl.
typedef struct tine_frame_uniforms {
    mat4 view_projection;
    float shadow_matrices[TINE_MAX_CASCADES][16];
    float cascade_ends[TINE_MAX_CASCADES], cascade_texels[TINE_MAX_CASCADES];
    tine_vec3 eye;
    float seconds;
    tine_vec3 forward;
    float exposure;
    tine_vec3 to_right_edge;
    float near;
    tine_vec3 to_top_edge;
    float far;
    tine_vec3 toward_sun;
    float wind;
    tine_vec3 sun;
    float shadow_distance;
    tine_vec3 ambient_above;
    float saturation;
    tine_vec3 ambient_below;
    float transparent;
    tine_vec3 sky_zenith;
    float clouds;
    tine_vec3 sky_horizon;
    float first_slice;
    tine_vec3 sky_nadir;
    float slices_per_doubling;
    tine_vec3 fog_color;
    float fog_start;
    float fog_density, mist_level, mist_falloff, mist_density;
} tine_frame_uniforms;

typedef struct tine_shadow_layer {
    GLuint texture, framebuffer;
} tine_shadow_layer;

typedef struct tine_shadows {
    tine_shadow_layer kept, whole;        // the scenery's, and that with all else drawn over it
    uint64_t kept_for[TINE_MAX_CASCADES]; // a hash of what each kept cascade shows
} tine_shadows;

typedef struct tine_clusters {
    GLuint lists_texture, lights_texture;
    tine_buffer lists;
} tine_clusters;

typedef struct tine_flats {
    GLuint vertex_array, buffer, shapes;
    tine_buffer vertices;
    tine_sorter sorter;
} tine_flats;

struct tine_renderer {
    const tine_preset *preset;
    tine_environment default_environment;
    tine_buffer uploads, programs;
    tine_stage stage; // the window's
    tine_shadows shadows;
    tine_clusters clusters;
    tine_flats flats;
    tine_sorter sorter;
    tine_batches batches;
    GLuint uniforms, no_vertices, white, flat_normal;
    uint64_t scenery_made;
    bool software;
};

typedef struct tine_frame {
    tine_frame_uniforms uniforms;
    tine_frustum frustum;
    tine_renderer *renderer;
    const tine_draw_list *list;
    const tine_scenery *const *scenery;
    int32_t scenery_count;
    tine_render_view view; // with its size and environment filled in
    const tine_stage *stage;
    tine_render_counts counts;
} tine_frame;

void tine_cluster_lights(tine_frame *frame);
void tine_draw_shadow_maps(tine_frame *frame);
void tine_draw_solids(tine_frame *frame);
void tine_draw_decals(tine_frame *frame); // in the midst of the solids
void tine_draw_occlusion(tine_frame *frame);
void tine_draw_sky(tine_frame *frame);
void tine_draw_see_through(tine_frame *frame);
void tine_finish_picture(tine_frame *frame); // leaves the target or window bound
void tine_draw_labels(tine_frame *frame);

// One instanced draw: shaded, or as depth under a sun's matrix.
void tine_draw_run(tine_frame *frame, const tine_batches *batches, const tine_batch_run *run);
void tine_draw_caster(tine_frame *frame, const tine_batches *batches, const tine_batch_run *run, const float *rows);

// The list's landscape, if it has one: shaded, or as depth under a sun's matrix.
void tine_draw_ground(tine_frame *frame);
void tine_draw_ground_caster(tine_frame *frame, const tine_frustum *frustum, const tine_affine *to_clip);
bool tine_is_near_a_lamp(const tine_draw_list *list, tine_bounds bounds);

void tine_shadows_free(tine_shadows *shadows);
void tine_clusters_free(tine_clusters *clusters);

#endif
