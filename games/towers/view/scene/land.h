// What an island is made of: its colours, its sea, its weather and the rules that strew it with props.
#ifndef TOWERS_LAND_H
#define TOWERS_LAND_H

#include "../looks.h"

typedef enum zone { IN_CELLS, AT_CORNERS, ON_VERGES, ON_BEACHES, IN_SHALLOWS, AT_SEA, ON_ISLETS } zone;

typedef struct scatter {
    tine_model_ref models[8];
    int32_t model_count;
    zone zone;
    char letters[16];
    float density, spread, turn;
    tine_vec2 size;
    tine_color tint;
    float sway, glow, shade;
    tine_vec3 outlet;
    tine_ref effect;
    tine_shine light;
    tine_color night_glow;
} scatter;

typedef struct weather {
    int32_t count;
    tine_sprite_shape shape;
    tine_color color;
    float size, glow, wander;
    tine_vec3 velocity;
} weather;

typedef struct land {
    uint32_t seed;
    tine_color ground, patches, thicket, coast, rim, road, road_edge, bank, stones, cliff, cliff_foot, beach, grid;
    tine_color specks[8];
    int32_t speck_count;
    float chequer, facets, stone_density, speck_density;
    tine_color sea_colors[8];
    int32_t sea_color_count;
    float sea_blend, foam, sea_level, sea_glow, shallows_width, beach_width;
    float enemy_glow;
    int32_t islets;
    scatter scatters[32];
    int32_t scatter_count;
    weather weather;
} land;

extern const tine_type land_type;

#endif
