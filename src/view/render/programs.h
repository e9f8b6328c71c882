// The renderer's shaders. Each is compiled when it is first used, as in a rehearsal, with a macro for each feature.
#ifndef TINE_VIEW_RENDER_PROGRAMS_H
#define TINE_VIEW_RENDER_PROGRAMS_H

#include "view/render/gl.h"

typedef enum tine_shader {
    TINE_SHADER_SURFACE,
    TINE_SHADER_TERRAIN,
    TINE_SHADER_SKY,
    TINE_SHADER_PLANET,
    TINE_SHADER_FLAT,
    TINE_SHADER_DECAL,
    TINE_SHADER_OCCLUSION,
    TINE_SHADER_OCCLUSION_BLUR,
    TINE_SHADER_BLOOM,
    TINE_SHADER_FINISH,
    TINE_SHADER_COPY
} tine_shader;

enum {
    TINE_VERTEX_LIT = 1 << 0,
    TINE_UNLIT = 1 << 1,
    TINE_WATER = 1 << 2,
    TINE_BASE_MAP = 1 << 3,
    TINE_ALL_MAPS = 1 << 4,
    TINE_MASKED = 1 << 5,
    TINE_CASTER = 1 << 6,
    TINE_GLYPHS = 1 << 7,
    TINE_GLOW_ONLY = 1 << 8,
    TINE_WITH_BLOOM = 1 << 9,
    TINE_SMOOTH_EDGES = 1 << 10,
    TINE_SKINNED = 1 << 11,
    TINE_MORPHED = 1 << 12,
    TINE_STROKES = 1 << 13,
    TINE_ONE_JOINT = 1 << 14,
    TINE_FACETS = 1 << 15,
    TINE_LAMPLIT = 1 << 16,
    TINE_WALLED = 1 << 17,
    TINE_DEPTH_ONLY = 1 << 18,
    TINE_UNSHADOWED = 1 << 19, // where the sun casts no shadows
    TINE_SHEET = 1 << 20,
    TINE_FOR_AN_EYE = 1 << 21,
};

// Texture units. The material's maps come first, and passes of the whole picture use those too.
enum {
    TINE_UNIT_SHADOW = TINE_MAP_COUNT,
    TINE_UNIT_CLUSTERS,
    TINE_UNIT_LIGHTS,
    TINE_UNIT_DEFORMATIONS,
    TINE_UNIT_SHIFTS,
    TINE_UNIT_LAMP_SHADOWS,
    TINE_UNIT_INTERIORS
};

// Uses the program. Returns the location of its one plain uniform, the vec4 array `options`.
GLint tine_use_shader(tine_renderer *renderer, tine_shader shader, uint32_t features);
void tine_programs_free(tine_renderer *renderer);

static inline void tine_bind_texture(GLuint unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

#endif
