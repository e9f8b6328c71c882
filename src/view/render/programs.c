#include "view/render/programs.h"

#include "view/render/renderer.h"
#include "view/render/shader_files.h"

static const char frame_source[] = {
#include "view/render/shaders/frame.glsl.inc"
};
static const char interiors_source[] = {
#include "view/render/shaders/interiors.glsl.inc"
};
static const char lighting_source[] = {
#include "view/render/shaders/lighting.glsl.inc"
};
static const char deform_source[] = {
#include "view/render/shaders/deform.glsl.inc"
};
static const char screen_source[] = {
#include "view/render/shaders/screen.glsl.inc"
};
static const char surface_source[] = {
#include "view/render/shaders/surface.glsl.inc"
};
static const char terrain_source[] = {
#include "view/render/shaders/terrain.glsl.inc"
};
static const char clouds_source[] = {
#include "view/render/shaders/clouds.glsl.inc"
};
static const char planet_source[] = {
#include "view/render/shaders/planet.glsl.inc"
};
static const char sky_source[] = {
#include "view/render/shaders/sky.glsl.inc"
};
static const char flat_source[] = {
#include "view/render/shaders/flat.glsl.inc"
};
static const char decal_source[] = {
#include "view/render/shaders/decal.glsl.inc"
};
static const char occlusion_source[] = {
#include "view/render/shaders/occlusion.glsl.inc"
};
static const char occlusion_blur_source[] = {
#include "view/render/shaders/occlusion_blur.glsl.inc"
};
static const char bloom_source[] = {
#include "view/render/shaders/bloom.glsl.inc"
};
static const char finish_source[] = {
#include "view/render/shaders/finish.glsl.inc"
};
static const char copy_source[] = {
#include "view/render/shaders/copy.glsl.inc"
};

static const struct {
    const char *name, *text;
} files[] = {
    {"frame", frame_source},         {"interiors", interiors_source},
    {"lighting", lighting_source},   {"deform", deform_source},
    {"screen", screen_source},       {"surface", surface_source},
    {"terrain", terrain_source},     {"clouds", clouds_source},
    {"planet", planet_source},       {"sky", sky_source},
    {"flat", flat_source},           {"decal", decal_source},
    {"occlusion", occlusion_source}, {"occlusion_blur", occlusion_blur_source},
    {"bloom", bloom_source},         {"finish", finish_source},
    {"copy", copy_source},
};

static const struct shader_text {
    const char *name, *library, *source;
} shaders[] = {
    [TINE_SHADER_SURFACE] = {"surface", lighting_source, surface_source},
    [TINE_SHADER_TERRAIN] = {"terrain", lighting_source, terrain_source},
    [TINE_SHADER_SKY] = {"sky", clouds_source, sky_source},
    [TINE_SHADER_PLANET] = {"planet", clouds_source, planet_source},
    [TINE_SHADER_FLAT] = {"flat", "", flat_source},
    [TINE_SHADER_DECAL] = {"decal", "", decal_source},
    [TINE_SHADER_OCCLUSION] = {"occlusion", screen_source, occlusion_source},
    [TINE_SHADER_OCCLUSION_BLUR] = {"occlusion_blur", screen_source, occlusion_blur_source},
    [TINE_SHADER_BLOOM] = {"bloom", screen_source, bloom_source},
    [TINE_SHADER_FINISH] = {"finish", screen_source, finish_source},
    [TINE_SHADER_COPY] = {"copy", "", copy_source},
};

// In the order of their bits, and of their units.
static const char *const feature_names[] = {
    "VERTEX_LIT", "UNLIT",      "WATER",        "BASE_MAP",   "ALL_MAPS", "MASKED",    "CASTER",    "GLYPHS",
    "GLOW_ONLY",  "WITH_BLOOM", "SMOOTH_EDGES", "SKINNED",    "MORPHED",  "STROKES",   "ONE_JOINT", "FACETS",
    "LAMPLIT",    "WALLED",     "DEPTH_ONLY",   "UNSHADOWED", "SHEET",    "FOR_AN_EYE"};
static const char *const sampler_names[] = {"map0",         "map1",       "map2",         "map3",
                                            "map4",         "shadow_map", "clusters",     "lights",
                                            "deformations", "shifts",     "lamp_shadows", "interiors"};

typedef struct program {
    tine_shader shader;
    uint32_t features;
    GLuint name;
    GLint options;
} program;

const char *tine_shader_file(int32_t index) {
    return index < TINE_LENGTH(files) ? files[index].name : NULL;
}

static void add_file(tine_buffer *text, const char *const *edited, const char *built_in) {
    for (int32_t i = 0; i < TINE_LENGTH(files); i++)
        if (files[i].text == built_in)
            tine_buffer_print(text, "#line %d\n%s\n", (i + 1) * TINE_LINES_A_SHADER + 1, edited ? edited[i] : built_in);
}

static program compile(const tine_preset *preset, const char *const *edited, tine_shader shader, uint32_t features) {
    tine_buffer text = {0};
    for (int32_t i = 0; i < TINE_LENGTH(feature_names); i++)
        if (features >> i & 1)
            tine_buffer_print(&text, "#define %s\n", feature_names[i]);
    tine_buffer_print(&text, "#define CASCADES %d\n#define SHADOW_TAPS %d\n#define SHADOW_SIZE %d.0\n",
                      preset->cascades, preset->shadow_taps, preset->shadow_size);
    tine_buffer_print(&text, "#define CLUSTERS ivec3(%d, %d, %d)\n#define CLUSTER_ROW %du\n", TINE_CLUSTERS_X,
                      TINE_CLUSTERS_Y, TINE_CLUSTERS_Z, TINE_CLUSTER_ROW);
    tine_buffer_print(&text, "#define LAMP_SHADOW_SIZE %d.0\n#define LAMP_SHADOW_FACES vec2(%d, %d)\n",
                      preset->lamp_shadow_size, 3 * TINE_LAMP_SHADOW_COLUMNS,
                      2 * preset->lamp_shadows / TINE_LAMP_SHADOW_COLUMNS);
    tine_buffer_print(&text, "#define INTERIOR_GRID %d\n#define INTERIOR_SQUARE %d.0\n#define PLAIN_LAMPS %d\n",
                      TINE_INTERIOR_GRID, TINE_INTERIOR_SQUARE, preset->vertex_lit != 0);
    tine_buffer_print(&text, "#define TABLE_ROW %d\n#define MULTISAMPLED %d\n", TINE_TABLE_ROW, preset->samples > 0);
    const char *parts[] = {frame_source, interiors_source, deform_source, shaders[shader].library,
                           shaders[shader].source};
    for (size_t i = 0; i < sizeof parts / sizeof(void *); i++)
        add_file(&text, edited, parts[i]);
    GLuint name = tine_gl_program(shaders[shader].name, (const char *)text.bytes);
    tine_buffer_free(&text);

    glUseProgram(name);
    for (int32_t unit = 0; unit < TINE_LENGTH(sampler_names); unit++)
        glUniform1i(glGetUniformLocation(name, sampler_names[unit]), unit);
    return (program){shader, features, name, glGetUniformLocation(name, "options")};
}

GLint tine_use_shader(tine_renderer *renderer, tine_shader shader, uint32_t features) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&renderer->programs, program); i++) {
        const program *known = &TINE_ITEMS(&renderer->programs, program)[i];
        if (known->shader == shader && known->features == features) {
            glUseProgram(known->name);
            return known->options;
        }
    }
    program compiled = compile(&renderer->preset, renderer->edited_shaders, shader, features);
    *TINE_PUSH(&renderer->programs, program) = compiled;
    return compiled.options;
}

void tine_programs_free(tine_renderer *renderer) {
    glUseProgram(0);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&renderer->programs, program); i++)
        glDeleteProgram(TINE_ITEMS(&renderer->programs, program)[i].name);
    tine_buffer_free(&renderer->programs);
    renderer->programs_freed++;
}

void tine_renderer_use_shaders(tine_renderer *renderer, const char *const *texts) {
    tine_buffer programs = {0};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&renderer->programs, program); i++) {
        const program *known = &TINE_ITEMS(&renderer->programs, program)[i];
        program compiled = compile(&renderer->preset, texts, known->shader, known->features);
        *TINE_PUSH(&programs, program) = compiled;
    }
    tine_programs_free(renderer);
    renderer->programs = programs;
    renderer->edited_shaders = texts;
}
