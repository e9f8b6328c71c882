// What a draw list holds.
#ifndef TINE_VIEW_RENDER_LIST_H
#define TINE_VIEW_RENDER_LIST_H

#include "tine/draw.h"

// The vertex attributes of one instance, as surface.glsl reads them.
typedef struct tine_placement {
    tine_affine world;
    tine_color tint, flash;
    float glow, sway, root_height;
    float deformation; // where its own starts in the batches' table
} tine_placement;

// One mesh of a model, posed.
typedef struct tine_drawn_mesh {
    tine_placement placement;
    tine_bounds bounds;
    tine_vec3 sort_point; // the same for all of a faded model, which is then drawn as one
    const tine_model *model;
    int32_t mesh;
    const void *deformation; // NULL for a rigid mesh
    bool mirrored, casts_shadow, blended, faded, water;
} tine_drawn_mesh;

typedef enum tine_drawn_mark_kind {
    TINE_MARK_LINE,
    TINE_MARK_BAND,
    TINE_MARK_TILE,
    TINE_MARK_RIBBON
} tine_drawn_mark_kind;

typedef struct tine_drawn_mark {
    tine_drawn_mark_kind kind;
    tine_vec3 from, to; // a line's ends, a tile's corners, or a band's centre in `from`
    float inner, outer; // a band's radii; `outer` is half a line's width
    tine_color inside, outside;
    tine_rib ribs[2]; // of a ribbon
} tine_drawn_mark;

// Text, or a bar where there is no font.
typedef struct tine_label {
    const tine_font *font;
    const char *text;
    tine_vec3 center;
    tine_vec2 size;
    float filled;
    tine_color color;
} tine_label;

typedef struct tine_placed_shelter {
    tine_shelter shelter;
    tine_bounds bounds;
} tine_placed_shelter;

typedef struct tine_placed_sheet {
    uint32_t texture;
    tine_pose pose;
    tine_vec2 size;
    float opacity;
} tine_placed_sheet;

struct tine_draw_list {
    tine_buffer pieces, scenery, lights, marks, labels, sprites, decals, shelters, sheets;
    tine_buffer silhouettes; // tine_drawn_mesh
    tine_buffer posed_nodes;
    tine_arena text, deformations;
    struct tine_landscape *landscape; // or NULL
    tine_vec3 landscape_center;
    tine_bounds casters; // of the pieces that cast shadows
    int32_t shadowed_lights;
};

// tine_draw_instance, for the nodes that `shows` lets through. NULL lets all.
typedef bool tine_node_filter(const tine_model *model, int32_t node, const void *context);
void tine_draw_nodes(tine_draw_list *list, const tine_instance *instance, tine_node_filter *shows, const void *context);

static inline tine_bounds tine_bounds_around(tine_vec3 center, float reach) {
    tine_vec3 half = {reach, reach, reach};
    return (tine_bounds){tine_vec3_sub(center, half), tine_vec3_add(center, half)};
}

static inline float tine_bounds_gap(tine_bounds bounds, tine_vec3 to) {
    tine_vec3 nearest = {tine_clamp(to.x, bounds.low.x, bounds.high.x), tine_clamp(to.y, bounds.low.y, bounds.high.y),
                         tine_clamp(to.z, bounds.low.z, bounds.high.z)};
    return tine_vec3_distance(to, nearest);
}
static inline bool tine_bounds_meet(tine_bounds a, tine_bounds b) {
    return a.low.x <= b.high.x && a.low.y <= b.high.y && a.low.z <= b.high.z && b.low.x <= a.high.x &&
           b.low.y <= a.high.y && b.low.z <= a.high.z;
}

tine_bounds tine_light_box_bounds(const tine_light_box *box); // with room for the lift off a surface
static inline bool tine_light_has_room(const tine_light *light) {
    return light->room.size.x > 0;
}

static inline const tine_mesh *tine_mesh_of(const tine_model *model, int32_t mesh) {
    return &TINE_SPAN(model, model->meshes, tine_mesh)[mesh];
}
static inline const tine_material *tine_material_of(const tine_model *model, int32_t mesh) {
    return &TINE_SPAN(model, model->materials, tine_material)[tine_mesh_of(model, mesh)->material];
}

static inline size_t tine_deformation_size(const tine_mesh *mesh) {
    return mesh->joint_count * sizeof(tine_affine) + (mesh->morph_count + 3) / 4 * sizeof(float[4]);
}
// Sets the deformation and bounds of a piece that has joints or morph targets. `weights` are its own.
void tine_deform_piece(tine_drawn_mesh *piece, const tine_affine *nodes, const float *weights, tine_arena *arena);

#endif
