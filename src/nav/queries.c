#include "nav/state.h"

static const tine_nav_graph *graph_in(const tine_world *world) {
    static const int32_t no_polygons[2];
    static const tine_nav_graph empty = {.cell = 1, .columns = 1, .rows = 1, .cell_starts = (int32_t *)no_polygons};
    const tine_nav_state *state = tine_nav_state_of(world);
    return state ? state->graph : &empty;
}

bool tine_nav_nearest(const tine_world *world, tine_vec3 point, float reach, tine_vec3 *nearest) {
    TINE_ASSERT(reach >= 0, "tine_nav_nearest: `reach` is %g", (double)reach);
    tine_nav_place place = tine_nav_locate(graph_in(world), point, reach);
    *nearest = place.point;
    return place.polygon != TINE_NAV_NONE;
}

int32_t tine_nav_polygon_count(const tine_world *world) {
    return graph_in(world)->polygon_count;
}

int32_t tine_nav_polygon(const tine_world *world, int32_t index, tine_vec3 *corners) {
    const tine_nav_graph *graph = graph_in(world);
    TINE_ASSERT(index >= 0 && index < graph->polygon_count, "tine_nav_polygon: `index` is %d", index);
    const tine_nav_piece *piece = &graph->polygons[index];
    for (int32_t i = 0; i < piece->edge_count; i++)
        corners[i] = graph->edges[piece->first_edge + piece->edge_count - 1 - i].start;
    return piece->edge_count;
}

bool tine_nav_random_point(const tine_world *world, tine_random *random, tine_vec3 *point) {
    const tine_nav_graph *graph = graph_in(world);
    if (graph->polygon_count == 0)
        return false;
    float area = tine_random_between(random, 0, graph->polygons[graph->polygon_count - 1].area_up_to);
    int32_t polygon = 0;
    for (int32_t last = graph->polygon_count - 1; polygon < last;) {
        int32_t middle = (polygon + last) / 2;
        if (graph->polygons[middle].area_up_to < area)
            polygon = middle + 1;
        else
            last = middle;
    }
    const tine_nav_edge *edges = graph->edges + graph->polygons[polygon].first_edge;
    float weights[TINE_MAX_NAV_PIECE_CORNERS] = {0};
    int32_t fan_count = graph->polygons[polygon].edge_count - 2;
    for (int32_t i = 0; i < fan_count; i++)
        weights[i] = fabsf(cross(span(edges->start, edges[i + 1].start), span(edges->start, edges[i + 2].start)));
    const tine_nav_edge *far_side = edges + 1 + tine_random_weighted(random, weights, fan_count);
    tine_vec3 on_far_side = tine_vec3_lerp(far_side[0].start, far_side[1].start, tine_random_between(random, 0, 1));
    tine_vec2 inside = flat(tine_vec3_lerp(edges->start, on_far_side, sqrtf(tine_random_between(random, 0, 1))));
    *point = raised(inside, tine_nav_height(graph, polygon, inside));
    return true;
}

bool tine_nav_walk_line(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_vec3 *stop) {
    const tine_nav_graph *graph = graph_in(world);
    tine_nav_place start = tine_nav_locate(graph, from, TINE_NAV_REACH);
    bool clear = false;
    if (start.polygon != TINE_NAV_NONE) {
        tine_nav_trace trace = {.polygon = start.polygon, .point = flat(start.point), .rest = span(start.point, to)};
        clear = !tine_nav_advance(graph, &trace);
        start.point = raised(trace.point, tine_nav_height(graph, trace.polygon, trace.point));
    }
    if (stop)
        *stop = start.point;
    return clear && fabsf(start.point.y - to.y) <= TINE_NAV_REACH;
}

static void extend(tine_nav_path *path, tine_vec3 *last, tine_vec3 point) {
    if (same_point(*last, point))
        return;
    path->length += tine_vec3_distance(*last, point);
    if (path->point_count < TINE_MAX_NAV_PATH_POINTS)
        path->points[path->point_count++] = point;
    *last = point;
}

static void pull_tight(const tine_nav_graph *graph, tine_vec3 at, tine_nav_route route, tine_nav_path *path) {
    path->points[path->point_count++] = at;
    while (route.count > 0) {
        tine_nav_bend bend = tine_nav_first_bend(graph, at, route.portals, route.count, route.end, 0);
        if (bend.index == TINE_NAV_NONE)
            break;
        extend(path, &at, bend.point);
        route.count = bend.index;
        const tine_nav_portal *portal = &graph->portals[route.portals[bend.index]];
        if (tine_nav_is_link(portal))
            extend(path, &at, graph->portals[portal->reverse].left);
    }
    extend(path, &at, route.end);
}

tine_nav_status tine_nav_find_path(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_nav_path *path) {
    TINE_ASSERT(isfinite(to.x + to.y + to.z), "tine_nav_find_path: `to` is not a point");
    tine_nav_state *state = tine_nav_state_of(world);
    path->length = 0;
    path->point_count = 0;
    if (!state)
        return path->status = TINE_NAV_OFF_MESH;
    const tine_nav_graph *graph = state->graph;
    tine_nav_place start = tine_nav_locate(graph, from, TINE_NAV_REACH);
    if (start.polygon == TINE_NAV_NONE)
        return path->status = TINE_NAV_OFF_MESH;
    // Any number of threads may ask at once; all but one of them bring their own room.
    tine_nav_searcher own = {0};
    bool borrowed = !atomic_exchange(&state->query_searcher_taken, true);
    tine_nav_route route = tine_nav_search(borrowed ? &state->query_searcher : &own, graph, start,
                                           tine_nav_locate(graph, to, TINE_NAV_REACH));
    pull_tight(graph, start.point, route, path);
    if (borrowed)
        atomic_store(&state->query_searcher_taken, false);
    tine_nav_searcher_free(&own);
    return path->status = route.complete ? TINE_NAV_ARRIVED : TINE_NAV_PARTIAL;
}
