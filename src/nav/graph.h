// The joined ground: the polygons of all tiles, less the blockers, with the portals between them.
//
// A graph follows from a tine_nav_ground alone and never changes, so forks share it and saves leave it out.
#ifndef TINE_NAV_GRAPH_H
#define TINE_NAV_GRAPH_H

#include <stdatomic.h>

#include "nav/plane.h"
#include "tine/navigation.h"

enum { TINE_NAV_NONE = -1, TINE_NAV_MOST_CROSSED = 12 };

// A tile, blocker or link as the last refresh found it.
typedef struct tine_nav_placed {
    tine_ref navmesh;
    tine_vec3 position;
    tine_vec3 extent;  // half a blocker's size, or where a link ends
    tine_vec2 forward; // where its Z points
    float cost;
    int32_t one_way;
} tine_nav_placed;

typedef struct tine_nav_ground {
    int32_t tile_count, blocker_count, link_count;
    tine_nav_placed tiles[TINE_MAX_NAV_TILES], blockers[TINE_MAX_NAV_BLOCKERS], links[TINE_MAX_NAV_LINKS];
} tine_nav_ground;

// It ends where the next of its polygon starts. The polygon lies to its left.
typedef struct tine_nav_edge {
    tine_vec3 start;
    tine_vec2 inward;
} tine_nav_edge;

typedef struct tine_nav_face {
    tine_vec3 corners[3];
} tine_nav_face;

typedef struct tine_nav_piece {
    int32_t first_edge, edge_count, first_portal, portal_count;
    int32_t first_face, face_count; // none where it is level
    int32_t island;                 // the same for all that are joined, whichever way links go
    tine_vec3 center;
    tine_vec2 low, high;
    float step;       // the most by which a neighbour's edge may differ in height
    float area_up_to; // of this polygon and all before it
} tine_nav_piece;

// A way from one polygon into another, as seen by whoever takes it. A link has no edge and no width.
typedef struct tine_nav_portal {
    int32_t from, to, reverse, edge;
    int32_t corners[2]; // at its left and right end; portals that fan out from one point have the same number there
    tine_vec3 left, right;
    tine_vec2 forward;
    float width, cost;
    bool passable;
} tine_nav_portal;

typedef struct tine_nav_graph {
    atomic_int holders;
    uint32_t signature; // never 0
    tine_nav_piece *polygons;
    tine_nav_edge *edges;
    tine_nav_face *faces;
    tine_nav_portal *portals;
    int32_t polygon_count, portal_count;

    // The polygons whose bounds touch cell i are listed[cell_starts[i]] up to listed[cell_starts[i + 1]].
    tine_vec2 low;
    float cell;
    int32_t columns, rows;
    int32_t *cell_starts, *listed;
} tine_nav_graph;

typedef struct tine_nav_place {
    int32_t polygon;
    tine_vec3 point;
} tine_nav_place;

typedef struct tine_nav_cells {
    int32_t first_column, last_column, first_row, last_row;
} tine_nav_cells;

tine_nav_graph *tine_nav_graph_build(const tine_nav_ground *ground, const tine_data *data);
void tine_nav_graph_release(tine_nav_graph *graph);
// The first two steps of that: the polygons, edges and faces; then the cells.
void tine_nav_lay_polygons(tine_nav_graph *graph, const tine_nav_ground *ground, const tine_data *data);
void tine_nav_list_cells(tine_nav_graph *graph);

tine_nav_cells tine_nav_cells_over(const tine_nav_graph *graph, tine_vec2 low, tine_vec2 high, float margin);
float tine_nav_height(const tine_nav_graph *graph, int32_t polygon, tine_vec2 point);
tine_vec3 tine_nav_closest_in(const tine_nav_graph *graph, int32_t polygon, tine_vec3 point);
tine_nav_place tine_nav_locate(const tine_nav_graph *graph, tine_vec3 point, float reach); // TINE_NAV_NONE if too far

// A straight move over the mesh. It may be continued, and then notes the first portals that it has crossed in all.
typedef struct tine_nav_trace {
    int32_t polygon;
    tine_vec2 point, rest; // where it is, and the step that is left
    int32_t crossed_count, crossed[TINE_NAV_MOST_CROSSED];
} tine_nav_trace;

// Returns the wall that ends it early, or NULL.
const tine_nav_edge *tine_nav_advance(const tine_nav_graph *graph, tine_nav_trace *trace);

static inline tine_nav_place tine_nav_middle_of(const tine_nav_graph *graph, int32_t polygon) {
    return (tine_nav_place){polygon, graph->polygons[polygon].center};
}

static inline bool tine_nav_is_link(const tine_nav_portal *portal) {
    return portal->edge == TINE_NAV_NONE;
}

static inline tine_vec3 tine_nav_placed_point(const tine_nav_placed *placed, tine_vec3 point) {
    tine_vec2 turned = along(times(placed->forward, point.z), left_of(placed->forward), -point.x);
    return tine_vec3_add(placed->position, raised(turned, point.y));
}

#endif
