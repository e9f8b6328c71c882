// The renderer's state, and the passes of a frame in the order in which tine_render runs them.
//
// Surfaces are tone mapped and encoded as they are drawn, into 8 bits a channel: that needs no float targets, and is
// what a software device can afford. The scene's alpha holds how much each pixel glows, or in a transparent picture
// how much of it is covered.
#ifndef TINE_VIEW_RENDER_RENDERER_H
#define TINE_VIEW_RENDER_RENDERER_H

#include "tine/stereo.h"
#include "view/render/batches.h"
#include "view/render/programs.h"
#include "view/render/stage.h"

enum {
    TINE_MAX_CASCADES = 4,
    TINE_CLUSTERS_X = 32,
    TINE_CLUSTERS_Y = 18,
    TINE_CLUSTERS_Z = 8,
    TINE_CLUSTER_ROW = 1024,
    TINE_MAX_LAMP_SHADOWS = 12,
    TINE_LAMP_SHADOW_COLUMNS = 2,
    TINE_INTERIOR_GRID = 128, // squares a side, a power of two
    TINE_INTERIOR_SQUARE = 1  // metres
};

// The block `frame` of frame.glsl.
typedef struct tine_frame_uniforms {
    mat4 view_projection, shared_projection;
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
    float to_interiors, unused[3];
} tine_frame_uniforms;

typedef struct tine_shadow_layer {
    GLuint texture, framebuffer;
} tine_shadow_layer;

typedef struct tine_shadows {
    tine_shadow_layer kept, whole;        // the scenery's, and that with all else drawn over it
    uint64_t kept_for[TINE_MAX_CASCADES]; // a hash of what each kept cascade shows
} tine_shadows;

typedef struct tine_shadow_slot {
    bool taken;
    int32_t light; // its place in this frame's list
    tine_vec3 position;
    float strength;
    uint64_t kept_for, whole_for; // hashes of what it shows in each layer
} tine_shadow_slot;

typedef struct tine_lamp_shadows {
    tine_shadow_layer kept, whole;
    tine_shadow_slot slots[TINE_MAX_LAMP_SHADOWS];
    float clock;
    bool crowded; // more lights asked in the last frame than there are slots
} tine_lamp_shadows;

// Where a slot lies, in faces of a cube.
typedef struct tine_shadow_tile {
    float x, y;
    float faces; // along a side: 1 for a cube, 2 for a spot
    float zoom;  // 1 over the tangent of half the angle that it covers
} tine_shadow_tile;

typedef struct tine_projection {
    float rows[4][4];
} tine_projection;

typedef struct tine_packed_box {
    tine_vec3 center;
    float sine; // of its yaw
    tine_vec3 half;
    float spare;
} tine_packed_box;

typedef struct tine_interiors {
    GLuint texture;
    tine_buffer table;
    uint64_t filled_for;
} tine_interiors;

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
    tine_preset preset;
    tine_environment default_environment;
    tine_buffer uploads, programs;
    const char *const *edited_shaders; // NULL for those that are built in
    tine_render_stage stage;           // the window's
    tine_shadows shadows;
    tine_lamp_shadows lamp_shadows;
    tine_interiors interiors;
    tine_clusters clusters;
    tine_flats flats;
    tine_sorter sorter;
    tine_batches batches;                              // of the shadow map in hand
    tine_batches moving, sifted, silhouettes, blended; // of what shows; `sifted` is scenery
    GLuint eye_framebuffer;
    GLuint uniforms, no_vertices, white, flat_normal;
    uint64_t scenery_made;
    int32_t programs_freed; // how often
    int32_t rehearsed_for;  // a value of that
    bool rehearsed_stereo, expects_walls, software;
};

typedef struct tine_render_frame {
    tine_frame_uniforms uniforms; // in stereo, of a camera that sees all that either eye does
    tine_frustum frustum;
    tine_renderer *renderer;
    const tine_draw_list *list;
    const tine_scenery *const *scenery;
    int32_t scenery_count;
    tine_render_view view; // with its size and environment filled in
    const tine_render_stage *stage;
    tine_render_counts counts;
    tine_sorted blended, sprites;   // from far to near
    const tine_stereo_view *stereo; // or NULL
    bool overlaid;                  // what is drawn now lies over the finished picture, clear of fog
} tine_render_frame;

tine_render_frame tine_frame_of(tine_renderer *renderer, const tine_draw_list *list, const tine_render_view *view);
tine_frame_uniforms tine_uniforms_of(const tine_render_view *view, float aspect);
void tine_view_projection(const tine_camera *camera, mat4 projection, mat4 out);
void tine_prepare_frame(tine_render_frame *frame);                              // all that eyes share
void tine_draw_scene(tine_render_frame *frame, const tine_frame_uniforms *eye); // into the stage

void tine_draw_shadow_maps(tine_render_frame *frame);
void tine_draw_lamp_shadows(tine_render_frame *frame);
void tine_bind_interiors(tine_render_frame *frame);
void tine_cluster_lights(tine_render_frame *frame);
void tine_sort_scene(tine_render_frame *frame);

void tine_clear_scene(const tine_render_frame *frame);
void tine_draw_solids(tine_render_frame *frame);
void tine_draw_decals(tine_render_frame *frame); // in the midst of the solids
void tine_draw_occlusion(tine_render_frame *frame);
void tine_draw_sky(tine_render_frame *frame);
void tine_draw_see_through(tine_render_frame *frame);
void tine_finish_picture(tine_render_frame *frame); // leaves the target or window bound
void tine_finish_eye(tine_render_frame *frame, const tine_eye *eye, GLuint framebuffer); // leaves that bound
void tine_draw_labels(tine_render_frame *frame);

// One instanced draw: shaded, or as depth under the rows of a projection.
void tine_draw_run(tine_render_frame *frame, const tine_batches *batches, const tine_batch_run *run);
// The same for meshes that need the same shaders, at their own size. It uploads the model.
uint32_t tine_surface_kind(tine_renderer *renderer, const tine_model *model, int32_t index, float lamp_facet);
// Lays down the depth of a run whose pixels are costly, so that only those that show are shaded.
void tine_draw_depth_first(tine_render_frame *frame, const tine_batches *batches, const tine_batch_run *run);
void tine_draw_caster(tine_render_frame *frame, const tine_batches *batches, const tine_batch_run *run,
                      const float *rows);

// The list's landscape, if it has one: shaded, or as depth under a sun's matrix.
void tine_draw_ground(tine_render_frame *frame);
void tine_draw_ground_caster(tine_render_frame *frame, const tine_frustum *frustum, const tine_affine *to_clip);
bool tine_is_near_a_lamp(const tine_draw_list *list, tine_bounds bounds);
bool tine_is_walled(const tine_draw_list *list, tine_bounds bounds);

void tine_draw_casters(tine_render_frame *frame, const tine_batches *batches, const tine_projection *projection);
tine_frustum tine_projection_frustum(const tine_projection *projection);
uint64_t tine_scenery_hash(const tine_render_frame *frame, uint64_t hash);
void tine_shadow_layer_bind(tine_shadow_layer *layer, GLenum format, int32_t width, int32_t height); // or make it
void tine_shadow_layer_free(const tine_shadow_layer *layer);
void tine_clear_shadow_tile(void); // the scissor's box
void tine_copy_shadow_tile(const tine_shadow_layer *from, int32_t x, int32_t y, int32_t width, int32_t height);

void tine_share_lamp_shadows(tine_render_frame *frame);
const tine_shadow_slot *tine_shadow_slot_of(const tine_render_frame *frame, int32_t light); // or NULL
tine_shadow_tile tine_shadow_tile_of(const tine_render_frame *frame, const tine_shadow_slot *slot);
tine_packed_box tine_pack_box(const tine_light_box *box, float spare);

// The feature for a shader that needs only the fog of interiors.
static inline uint32_t tine_walled_fog(const tine_render_frame *frame) {
    return frame->list->shelters.size > 0 ? TINE_WALLED : 0;
}

void tine_lamp_shadows_free(tine_lamp_shadows *shadows);
void tine_interiors_free(tine_interiors *interiors);
void tine_shadows_free(tine_shadows *shadows);
void tine_clusters_free(tine_clusters *clusters);

#endif
