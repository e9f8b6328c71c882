// Models: a tree of named nodes that place meshes, with glTF's metallic-roughness materials.
//
// Metres, Y up, facing +Z. Triangles wind anticlockwise seen from outside. A model is an asset (asset.h): it comes from
// a file (import.h) or from a tine_mesh_builder. It has up to two sets of texture coordinates and one of colours.
// rig.h has the skins, morph targets and clips that move it.
#ifndef TINE_MODEL_H
#define TINE_MODEL_H

#include "tine/asset.h"

enum { TINE_MAX_NODES = 65536, TINE_MAX_NODE_NAME = 64, TINE_MAX_VERTICES = 1 << 24, TINE_MAX_IMAGE_SIDE = 8192 };

typedef struct tine_bounds {
    tine_vec3 low, high;
} tine_bounds;

// The top three rows of a 4x4 matrix. Unlike a tine_transform it can shear, as a turned child of a stretched node does.
typedef struct tine_affine {
    float rows[3][4];
} tine_affine;

#define TINE_NO_MOVE ((tine_affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})

tine_affine tine_affine_from(const tine_transform *transform);
tine_affine tine_affine_mul(const tine_affine *second, const tine_affine *first);
tine_vec3 tine_affine_point(const tine_affine *affine, tine_vec3 point);
bool tine_affine_mirrors(const tine_affine *affine);
tine_transform tine_affine_to_transform(const tine_affine *affine); // leaves out any shear; mirrors along X

// Holds nothing; joined with other bounds it gives those.
#define TINE_NO_BOUNDS ((tine_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})
tine_bounds tine_bounds_join(tine_bounds a, tine_bounds b);
tine_bounds tine_bounds_moved(tine_bounds bounds, const tine_affine *affine);
static inline tine_vec3 tine_bounds_center(tine_bounds bounds) {
    return tine_vec3_lerp(bounds.low, bounds.high, 0.5f);
}

typedef struct tine_vertex {
    tine_vec3 position, normal;
    tine_vec2 uv;      // 0, 0 is the top left of the image
    uint16_t color[4]; // linear light and alpha, 0 to 65535
} tine_vertex;

typedef enum tine_alpha_mode { TINE_ALPHA_OPAQUE, TINE_ALPHA_MASK, TINE_ALPHA_BLEND } tine_alpha_mode;

typedef enum tine_shading {
    TINE_SHADING_LIT,
    TINE_SHADING_UNLIT,
    // Level water or lava: ripples move over it, and it casts no shadow. A vertex's alpha is its distance from the
    // shore: foam laps where that nears 0. It is opaque unless its alpha mode is TINE_ALPHA_BLEND.
    TINE_SHADING_WATER
} tine_shading;

typedef enum tine_map {
    TINE_MAP_BASE_COLOR,
    TINE_MAP_METAL_ROUGH,
    TINE_MAP_NORMAL,
    TINE_MAP_EMISSIVE,
    TINE_MAP_OCCLUSION,
    TINE_MAP_COUNT
} tine_map;

// Where a map is read: at rows * (u, v, 1), of the vertex's first or second texture coordinates.
typedef struct tine_map_space {
    float rows[2][3];
    int32_t second_set;
} tine_map_space;

typedef struct tine_material {
    tine_color base_color; // multiplies the vertex colour
    tine_vec3 emissive;    // linear light, its strength included; what emits also blooms
    float metallic, roughness, normal_scale, occlusion_strength, alpha_cutoff;
    tine_alpha_mode alpha_mode;
    tine_shading shading;
    int32_t double_sided;
    int32_t maps[TINE_MAP_COUNT]; // each one of the model's textures, or -1
    tine_map_space map_spaces[TINE_MAP_COUNT];
} tine_material;

tine_material tine_material_default(void); // white, matte and opaque

typedef enum tine_wrap { TINE_WRAP_REPEAT, TINE_WRAP_CLAMP, TINE_WRAP_MIRROR } tine_wrap;

typedef struct tine_texture {
    int32_t width, height;
    tine_span pixels; // as in a tine_image
    int32_t srgb;     // 0 where the values are not colours
    int32_t nearest;  // magnified without smoothing
    tine_wrap wrap_u, wrap_v;
} tine_texture;

typedef struct tine_mesh {
    uint32_t first_index, index_count; // of its triangles; indices count from the model's first vertex
    uint32_t line_ends, points;        // indices that follow those, drawn thin and unlit
    int32_t material;
    tine_bounds bounds; // of its vertices as they are stored

    uint32_t first_vertex, vertex_count; // given where it has morph targets
    uint32_t first_shift, morph_count;   // each target has a tine_morph_shift for each of those vertices
    float longest_shift;
    uint32_t first_joint, joint_count; // with joints it follows them, and not the node that places it
} tine_mesh;

typedef struct tine_node {
    char name[TINE_MAX_NODE_NAME]; // a longer one is cut short
    int32_t parent;                // an earlier node, or -1
    tine_transform rest;           // in its parent's space; a negative scale mirrors
    int32_t is_joint;
} tine_node;

// A mesh placed by a node.
typedef struct tine_part {
    int32_t node, mesh;
    uint32_t first_weight; // of the model's morph weights
} tine_part;

typedef enum tine_model_light_kind { TINE_LIGHT_POINT, TINE_LIGHT_SPOT, TINE_LIGHT_DIRECTIONAL } tine_model_light_kind;

// A light as glTF gives it, shining along its node's -Z.
typedef struct tine_model_light {
    int32_t node;
    tine_model_light_kind kind;
    tine_color color;
    float intensity; // candela, or lux for a directional one
    float range;     // 0 for no limit
    float inner_angle, outer_angle;
} tine_model_light;

// A node's custom property, as data files would write it. Nested ones have dots in their keys.
typedef struct tine_property {
    int32_t node;
    uint32_t key, value; // where each starts in the model's `text`
} tine_property;

struct tine_model {
    tine_asset asset;
    tine_bounds bounds; // at rest
    tine_span nodes, parts, meshes, materials, textures, vertices;
    tine_span indices;                            // uint32_t
    tine_span second_uvs;                         // a tine_vec2 for each vertex, or none
    tine_span lamps, properties, text;            // the first two in the order of their nodes
    tine_span required_extensions, missing_files; // of its file: names, each ending in a zero

    tine_span influences; // one for each vertex, or none
    tine_span joints, shifts, clips;
    tine_span weights;                         // float: the morph weights at rest
    tine_span moved_nodes;                     // int32_t, ascending: those that any clip moves
    tine_span rest_frame, frames, frame_times; // float
};

static inline const char *tine_model_text(const tine_model *model, uint32_t start) {
    return TINE_SPAN(model, model->text, char) + start;
}
// A node's parts, its custom properties, and the value of one of those, or NULL.
const tine_part *tine_model_parts(const tine_model *model, int32_t node, int32_t *count);
const tine_property *tine_model_properties(const tine_model *model, int32_t node, int32_t *count);
const char *tine_model_property(const tine_model *model, int32_t node, const char *key);

int32_t tine_model_find_node(const tine_model *model, const char *name); // the first of that name, or -1

// Moves a node, and all below it, away from rest: `offset` is in the node's own space, so a rotation turns it about its
// pivot and a zero scale hides it. The node -1 is ignored.
typedef struct tine_node_pose {
    int32_t node;
    tine_transform offset;
} tine_node_pose;

// A node in model space, under `poses` (which may be none). The position is exact; any shear is left out.
tine_transform tine_model_node_transform(const tine_model *model, int32_t node, const tine_node_pose *poses,
                                         int32_t pose_count);
// Every node in the space that `root` leads to. `out` has room for them all.
void tine_model_pose(const tine_model *model, const tine_affine *root, const tine_node_pose *poses, int32_t pose_count,
                     tine_affine *out);

// `local` with those of `poses` applied that name the node.
tine_affine tine_affine_offset(tine_affine local, int32_t node, const tine_node_pose *poses, int32_t pose_count);

// Where a part draws a vertex, given every node's place and every morph weight (NULL for all zero).
tine_vec3 tine_model_point(const tine_model *model, const tine_part *part, uint32_t vertex, const tine_affine *nodes,
                           const float *weights);
// The box of all such points. It is zero for a model with none.
tine_bounds tine_model_bounds(const tine_model *model, const tine_affine *nodes, const float *weights);

// Makes a model of one node from code. Start it zeroed.
typedef struct tine_mesh_builder {
    tine_buffer vertices, indices, meshes, materials;
} tine_mesh_builder;

// Begins a new mesh. Triangles added before the first call get the default material. It may name no maps.
void tine_mesh_material(tine_mesh_builder *builder, const tine_material *material);
// Smooth surfaces: add vertices, and join them by the indices returned.
uint32_t tine_mesh_vertex(tine_mesh_builder *builder, tine_vec3 position, tine_vec3 normal, tine_color color);
void tine_mesh_join(tine_mesh_builder *builder, uint32_t a, uint32_t b, uint32_t c);
// Flat faces of one colour.
void tine_mesh_triangle(tine_mesh_builder *builder, tine_vec3 a, tine_vec3 b, tine_vec3 c, tine_color color);
void tine_mesh_quad(tine_mesh_builder *builder, tine_vec3 a, tine_vec3 b, tine_vec3 c, tine_vec3 d, tine_color color);
void tine_mesh_box(tine_mesh_builder *builder, tine_bounds box, tine_color color);
// Leaves the builder zeroed. The caller owns the model.
tine_model *tine_mesh_finish(tine_mesh_builder *builder);

#endif
