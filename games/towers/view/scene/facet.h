// Polygons that can be cut along a contour of anything measured at their corners, which gives colours a crisp edge.
#ifndef TOWERS_FACET_H
#define TOWERS_FACET_H

#include <tine/model.h>

enum { MAX_CORNERS = 16 };
typedef enum measure { AT_X, AT_Z, INLAND, ASHORE, OFF_ROAD, SHADE, PATCH, MEASURES } measure;

typedef struct sample {
    float of[MEASURES];
} sample;

typedef struct facet {
    sample corners[MAX_CORNERS];
    int32_t count;
} facet;

// Returns the part where the measure is above `level`, and leaves the rest in `whole`.
facet cut_above(facet *whole, measure which, float level);

tine_color brightened(tine_color color, float by); // opaque, and no brighter than a vertex can be

// Adds the next corner of a convex polygon. Start `fan` zeroed.
typedef struct fan {
    uint32_t first;
    int32_t count;
} fan;

void fan_out(fan *it, tine_mesh_builder *mesh, tine_vec3 position, tine_vec3 normal, tine_color color);

#endif
