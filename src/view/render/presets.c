// What each quality includes.
#include <string.h>

#include "view/render/renderer.h"

static const tine_preset presets[] = {
    [TINE_QUALITY_LOW] = {.cascades = 1,
                          .shadow_size = 1536,
                          .shadow_taps = 1,
                          .lamp_shadows = 4,
                          .lamp_shadow_size = 256,
                          .smooth_edges = true,
                          .vertex_lit = true},
    [TINE_QUALITY_MEDIUM] = {.cascades = 2,
                             .shadow_size = 2048,
                             .shadow_taps = 2,
                             .lamp_shadows = 8,
                             .lamp_shadow_size = 320,
                             .samples = 4},
    [TINE_QUALITY_HIGH] = {.cascades = 4,
                           .shadow_size = 2048,
                           .shadow_taps = 4,
                           .lamp_shadows = 12,
                           .lamp_shadow_size = 340,
                           .samples = 4,
                           .occlusion = true},
};

tine_preset tine_quality_preset(tine_quality quality) {
    TINE_ASSERT((uint32_t)quality <= TINE_QUALITY_HIGH, "there is no quality %d", quality);
    return presets[quality];
}

static void check_range(const char *field, int32_t value, int32_t least, int32_t most) {
    TINE_ASSERT(value >= least && value <= most, "tine_renderer_set_preset: %s is %d, and must be from %d to %d", field,
                value, least, most);
}

void tine_renderer_set_preset(tine_renderer *renderer, const tine_preset *preset) {
    check_range("cascades", preset->cascades, 1, TINE_MAX_CASCADES);
    check_range("shadow_size", preset->shadow_size, 64, 4096);
    check_range("shadow_taps", preset->shadow_taps, 1, 4);
    check_range("lamp_shadows", preset->lamp_shadows, TINE_LAMP_SHADOW_COLUMNS, TINE_MAX_LAMP_SHADOWS);
    check_range("lamp_shadow_size", preset->lamp_shadow_size, 64, 1024);
    check_range("samples", preset->samples, 0, 4);
    TINE_ASSERT(preset->lamp_shadows % TINE_LAMP_SHADOW_COLUMNS == 0, "tine_renderer_set_preset: lamp_shadows is odd");
    if (memcmp(&renderer->preset, preset, sizeof *preset) == 0)
        return;
    renderer->preset = *preset;
    tine_programs_free(renderer);
    tine_shadows_free(&renderer->shadows);
    tine_lamp_shadows_free(&renderer->lamp_shadows);
}

void tine_renderer_set_quality(tine_renderer *renderer, tine_quality quality) {
    tine_preset preset = tine_quality_preset(quality);
    tine_renderer_set_preset(renderer, &preset);
}
