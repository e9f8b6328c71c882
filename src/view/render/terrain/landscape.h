// What a landscape keeps, and the levels of its detail.
//
// A chunk is TINE_CHUNK_CELLS cells square, and at level L a cell spans 2^L samples. A chunk is split in four while any
// of it is within the range of the level below, measured from the eye as seen from above. Toward the end of its own
// range, each of its odd vertices sinks or rises onto the surface of the level above.
#ifndef TINE_VIEW_RENDER_TERRAIN_LANDSCAPE_H
#define TINE_VIEW_RENDER_TERRAIN_LANDSCAPE_H

#include "play/terrain/grid.h"
#include "tine/landscape.h"
#include "view/render/renderer.h"

enum { TINE_CHUNK_CELLS = 8, TINE_CHUNK_LEVELS = 14 };

// Chunks are drawn in groups, by these bits, so that each pays only for what it shows.
enum { TINE_CHUNK_FAR = 1, TINE_CHUNK_LAMPLIT = 2, TINE_CHUNK_WATER = 4, TINE_CHUNK_GROUPS = 8 };

typedef struct tine_chunk {
    float x, z, step; // in samples
} tine_chunk;

typedef struct tine_landscape_detail {
    float range;       // of a level, in widths of its chunks
    float facet_sight; // in samples: where the colours of single triangles have faded into the map
    float plant_sight; // the share of each scatter's
    bool casts;        // whether the ground is drawn into the shadow maps, or has only its far shade
} tine_landscape_detail;

// The sun on the ground as it really is, for where shadow maps end and chunks are coarse.
typedef struct tine_far_shade {
    GLuint texture;
    int32_t side, step; // texels, and samples between two
    uint8_t *shares;    // two a texel: of the sun that is not hidden, and that the slope catches
    float *ceilings;    // of the shadow, over the last row and the next
    tine_vec3 toward_sun;
    int32_t next_row; // `side` when it is complete
} tine_far_shade;

// What grows in a cell of a scatter, about the land's centre. Cells share places, and the latest has it.
typedef struct tine_known_cell {
    tine_plant plant;
    bool known, grows;
} tine_known_cell;

enum { TINE_KNOWN_CELLS = 1 << 15 };

struct tine_landscape {
    const tine_data *data;
    tine_land land;
    const tine_landscape_detail *detail;
    tine_vec2 *spans[TINE_CHUNK_LEVELS]; // the least and greatest height of each chunk
    tine_buffer chunks[TINE_CHUNK_GROUPS];
    tine_known_cell *cells;
    tine_far_shade shade;
    int32_t compiled_for; // the renderer's `programs_freed`
    GLuint samples, colors, vertex_array, vertices, indices, instances;
};

// As shares of a level's range. It starts past every chunk of the level below, and ends two cells early, so that all
// round a vertex on the border with the level above is complete.
static inline tine_vec2 tine_morph_span(const tine_landscape_detail *detail) {
    return (tine_vec2){0.5f + 1.42f / detail->range, 1 - 2 / (detail->range * TINE_CHUNK_CELLS)};
}

// Each of a material's two colours.
static inline tine_color tine_ground_color(const tine_terrain_material *material, bool second) {
    tine_color color = second && material->second_color.a > 0 ? material->second_color : material->color;
    return (tine_color){color.r, color.g, color.b, material->glow};
}

void tine_measure_chunks(tine_landscape *landscape);
// Fills `chunks` with those that meet the frustum, within `sight` of the eye. Casters are all of the first group.
void tine_choose_chunks(const tine_render_frame *frame, const tine_frustum *frustum, float sight, bool casters);
float tine_drawn_height(const tine_landscape *landscape, const tine_land *land, tine_vec3 eye, tine_vec3 at);

// Does a bounded share of the work whenever the sun has moved, and all of it the first time.
void tine_far_shade_follow(tine_far_shade *shade, const tine_land *land, tine_vec3 toward_sun);
float tine_far_shade_at(const tine_far_shade *shade, const tine_land *land, tine_vec3 at); // the share of the sun
void tine_far_shade_free(tine_far_shade *shade);

void tine_draw_plants(tine_draw_list *list, const tine_landscape *landscape, const tine_land *land,
                      const tine_camera *camera, float aspect);

// The land that a list's landscape shows.
static inline tine_land tine_listed_land(const tine_draw_list *list) {
    tine_land land = list->landscape->land;
    land.center = list->landscape_center;
    return land;
}

enum { TINE_CASTER_SIGHT = 640 }; // metres from the eye within which the ground is drawn into shadow maps

#endif
