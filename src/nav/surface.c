// Finding points on the ground, and moving over it.
#include "nav/graph.h"

enum { MOST_CELLS_ACROSS = 256 };

static const float smallest_cell = 3;
// How far outside an edge still counts as inside. Without it, rounding would stop a slide along a wall.
static const float edge_slack = 5e-4f;

static int32_t cell_at(float offset, float cell, int32_t count) {
    return (int32_t)tine_clamp(offset / cell, 0, (float)(count - 1));
}

tine_nav_cells tine_nav_cells_over(const tine_nav_graph *graph, tine_vec2 low, tine_vec2 high, float margin) {
    return (tine_nav_cells){cell_at(low.x - margin - graph->low.x, graph->cell, graph->columns),
                            cell_at(high.x + margin - graph->low.x, graph->cell, graph->columns),
                            cell_at(low.y - margin - graph->low.y, graph->cell, graph->rows),
                            cell_at(high.y + margin - graph->low.y, graph->cell, graph->rows)};
}

// Counts each polygon into its cells, or with a list to fill, counts them down again.
static void visit_cells(tine_nav_graph *graph) {
    for (int32_t i = 0; i < graph->polygon_count; i++) {
        tine_nav_cells cells = tine_nav_cells_over(graph, graph->polygons[i].low, graph->polygons[i].high, 0);
        for (int32_t row = cells.first_row; row <= cells.last_row; row++) {
            for (int32_t column = cells.first_column; column <= cells.last_column; column++) {
                int32_t *start = &graph->cell_starts[row * graph->columns + column];
                if (graph->listed)
                    graph->listed[--*start] = i;
                else
                    ++*start;
            }
        }
    }
}

void tine_nav_list_cells(tine_nav_graph *graph) {
    tine_vec2 low = graph->polygon_count ? graph->polygons[0].low : (tine_vec2){0}, high = low;
    for (const tine_nav_piece *it = graph->polygons; it && it < graph->polygons + graph->polygon_count; it++) {
        low = (tine_vec2){tine_min(low.x, it->low.x), tine_min(low.y, it->low.y)};
        high = (tine_vec2){tine_max(high.x, it->high.x), tine_max(high.y, it->high.y)};
    }
    graph->low = low;
    graph->cell = tine_max(smallest_cell, tine_max(high.x - low.x, high.y - low.y) / MOST_CELLS_ACROSS);
    graph->columns = cell_at(high.x - low.x, graph->cell, MOST_CELLS_ACROSS) + 1;
    graph->rows = cell_at(high.y - low.y, graph->cell, MOST_CELLS_ACROSS) + 1;
    int32_t count = graph->columns * graph->rows;
    graph->cell_starts = tine_alloc(sizeof(int32_t) * (size_t)(count + 1));
    visit_cells(graph);
    for (int32_t i = 1; i <= count; i++)
        graph->cell_starts[i] += graph->cell_starts[i - 1];
    graph->listed = tine_alloc(sizeof(int32_t) * (size_t)(graph->cell_starts[count] + 1));
    visit_cells(graph);
}

float tine_nav_height(const tine_nav_graph *graph, int32_t polygon, tine_vec2 point) {
    const tine_nav_piece *piece = &graph->polygons[polygon];
    float height = piece->center.y, deepest = -INFINITY;
    for (int32_t i = 0; i < piece->face_count && deepest < 0; i++) {
        const tine_vec3 *corners = graph->faces[piece->first_face + i].corners;
        tine_vec2 first = span(corners[0], corners[1]), second = span(corners[0], corners[2]);
        tine_vec2 offset = minus(point, flat(corners[0]));
        float area = cross(first, second);
        if (fabsf(area) < 1e-6f)
            continue;
        float u = cross(offset, second) / area, v = cross(first, offset) / area;
        float depth = tine_min(tine_min(u, v), 1 - u - v);
        if (depth > deepest) {
            deepest = depth;
            height = corners[0].y + (corners[1].y - corners[0].y) * u + (corners[2].y - corners[0].y) * v;
        }
    }
    return height;
}

tine_vec3 tine_nav_closest_in(const tine_nav_graph *graph, int32_t polygon, tine_vec3 point) {
    const tine_nav_piece *piece = &graph->polygons[polygon];
    const tine_nav_edge *edges = graph->edges + piece->first_edge;
    tine_vec2 closest = flat(point);
    float least = INFINITY;
    for (int32_t i = 0; i < piece->edge_count; i++) {
        tine_vec2 offset = span(edges[i].start, point);
        if (dot(offset, edges[i].inward) >= 0)
            continue;
        tine_vec2 edge = span(edges[i].start, edges[(i + 1) % piece->edge_count].start);
        tine_vec2 foot = along(flat(edges[i].start), edge, tine_clamp(dot(offset, edge) / dot(edge, edge), 0, 1));
        tine_vec2 gap = minus(foot, flat(point));
        if (dot(gap, gap) <= least) {
            least = dot(gap, gap);
            closest = foot;
        }
    }
    return raised(closest, tine_nav_height(graph, polygon, closest));
}

tine_nav_place tine_nav_locate(const tine_nav_graph *graph, tine_vec3 point, float reach) {
    tine_nav_place best = {TINE_NAV_NONE, point};
    if (!isfinite(point.x + point.y + point.z))
        return best;
    float least = reach * reach;
    tine_nav_cells cells = tine_nav_cells_over(graph, flat(point), flat(point), reach);
    for (int32_t row = cells.first_row; row <= cells.last_row; row++) {
        const int32_t *starts = graph->cell_starts + row * graph->columns;
        for (int32_t at = starts[cells.first_column]; at < starts[cells.last_column + 1]; at++) {
            const tine_nav_piece *piece = &graph->polygons[graph->listed[at]];
            tine_vec2 to_bounds = {tine_clamp(point.x, piece->low.x, piece->high.x) - point.x,
                                   tine_clamp(point.z, piece->low.y, piece->high.y) - point.z};
            if (dot(to_bounds, to_bounds) > least)
                continue;
            tine_vec3 closest = tine_nav_closest_in(graph, graph->listed[at], point);
            float gap = tine_vec3_distance_squared(closest, point);
            if (gap <= least) {
                least = gap;
                best = (tine_nav_place){graph->listed[at], closest};
            }
        }
    }
    return best;
}

// The portal at `point` that a step leaves the polygon by. At a corner it may be on either of two edges.
static int32_t portal_at(const tine_nav_graph *graph, const tine_nav_piece *piece, tine_vec2 point, tine_vec2 step) {
    int32_t best = TINE_NAV_NONE;
    float least = 2 * edge_slack;
    for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
        const tine_nav_portal *portal = &graph->portals[i];
        if (dot(step, portal->forward) <= 0)
            continue;
        const tine_nav_edge *edge = &graph->edges[portal->edge];
        float across = cross(portal->forward, minus(point, flat(portal->right)));
        float miss =
            tine_max(tine_max(-across, across - portal->width), dot(minus(point, flat(edge->start)), edge->inward));
        if (miss < least) {
            least = miss;
            best = i;
        }
    }
    return best;
}

const tine_nav_edge *tine_nav_advance(const tine_nav_graph *graph, tine_nav_trace *trace) {
    const tine_nav_edge *exit = NULL;
    for (int32_t visits = 0; visits <= graph->polygon_count; visits++) {
        const tine_nav_piece *piece = &graph->polygons[trace->polygon];
        const tine_nav_edge *edges = graph->edges + piece->first_edge;
        float share = 1;
        exit = NULL;
        for (const tine_nav_edge *edge = edges; edge < edges + piece->edge_count; edge++) {
            float depth = dot(minus(trace->point, flat(edge->start)), edge->inward);
            float closing = -dot(trace->rest, edge->inward);
            if (depth - closing < -edge_slack && closing > 1e-6f && tine_max(depth, 0) < share * closing) {
                share = tine_max(depth, 0) / closing;
                exit = edge;
            }
        }
        trace->point = along(trace->point, trace->rest, share);
        trace->rest = times(trace->rest, 1 - share);
        int32_t portal = exit ? portal_at(graph, piece, trace->point, trace->rest) : TINE_NAV_NONE;
        if (portal == TINE_NAV_NONE)
            break;
        trace->polygon = graph->portals[portal].to;
        if (trace->crossed_count < TINE_NAV_MOST_CROSSED)
            trace->crossed[trace->crossed_count++] = portal;
    }
    return exit;
}
