// Joins polygons wherever their edges touch, within a tile or across a seam, and adds the links.
#include "nav/graph.h"

static const float widest_seam = 5e-3f, narrowest_portal = 0.01f;

typedef struct segment {
    tine_vec3 start, end;
    tine_vec2 direction;
    float length;
} segment;

static segment segment_of(const tine_nav_graph *graph, const tine_nav_piece *polygon, int32_t side) {
    const tine_nav_edge *edges = graph->edges + polygon->first_edge;
    tine_vec3 end = edges[(side + 1) % polygon->edge_count].start;
    tine_vec2 direction = {edges[side].inward.y, -edges[side].inward.x};
    return (segment){edges[side].start, end, direction, dot(span(edges[side].start, end), direction)};
}

static bool runs_beside(const segment *it, tine_vec3 point, float step) {
    tine_vec2 offset = span(it->start, point);
    float height = tine_lerp(it->start.y, it->end.y, dot(offset, it->direction) / it->length);
    return fabsf(cross(it->direction, offset)) <= widest_seam && fabsf(height - point.y) <= step;
}

static void add_pair(tine_buffer *portals, tine_nav_portal there, tine_nav_portal back) {
    back.reverse = TINE_ITEM_COUNT(portals, tine_nav_portal);
    there.reverse = back.reverse + 1;
    back.from = there.to;
    back.to = there.from;
    back.forward = times(there.forward, -1);
    back.width = there.width;
    back.cost = there.cost;
    *TINE_PUSH(portals, tine_nav_portal) = there;
    *TINE_PUSH(portals, tine_nav_portal) = back;
}

static void join_sides(const tine_nav_graph *graph, int32_t from, int32_t own_side, int32_t to, int32_t other_side,
                       tine_buffer *portals) {
    const tine_nav_piece *own = &graph->polygons[from], *other = &graph->polygons[to];
    segment mine = segment_of(graph, own, own_side), theirs = segment_of(graph, other, other_side);
    tine_vec3 right = dot(span(mine.start, theirs.end), mine.direction) > 0 ? theirs.end : mine.start;
    tine_vec3 left = dot(span(mine.end, theirs.start), mine.direction) < 0 ? theirs.start : mine.end;
    float width = dot(span(right, left), mine.direction), step = tine_max(own->step, other->step);
    if (width < narrowest_portal || !runs_beside(&mine, left, step) || !runs_beside(&mine, right, step) ||
        !runs_beside(&theirs, left, step) || !runs_beside(&theirs, right, step))
        return;
    tine_nav_portal there = {.from = from, .to = to, .left = left, .right = right, .width = width, .passable = true};
    there.edge = own->first_edge + own_side;
    there.forward = times(graph->edges[there.edge].inward, -1);
    add_pair(portals, there,
             (tine_nav_portal){.edge = other->first_edge + other_side, .left = right, .right = left, .passable = true});
}

static void join_polygons(const tine_nav_graph *graph, int32_t from, int32_t to, tine_buffer *portals) {
    const tine_nav_piece *own = &graph->polygons[from], *other = &graph->polygons[to];
    if (tine_max(own->low.x - other->high.x, other->low.x - own->high.x) > widest_seam ||
        tine_max(own->low.y - other->high.y, other->low.y - own->high.y) > widest_seam)
        return;
    for (int32_t i = 0; i < own->edge_count; i++)
        for (int32_t j = 0; j < other->edge_count; j++)
            if (dot(graph->edges[own->first_edge + i].inward, graph->edges[other->first_edge + j].inward) < -0.99f)
                join_sides(graph, from, i, to, j, portals);
}

static void join_neighbours(const tine_nav_graph *graph, tine_buffer *portals) {
    int32_t *last_tried_by = tine_alloc(sizeof(int32_t) * (size_t)(graph->polygon_count + 1));
    for (int32_t from = 0; from < graph->polygon_count; from++) {
        const tine_nav_piece *own = &graph->polygons[from];
        tine_nav_cells cells = tine_nav_cells_over(graph, own->low, own->high, widest_seam);
        for (int32_t row = cells.first_row; row <= cells.last_row; row++) {
            const int32_t *starts = graph->cell_starts + row * graph->columns;
            for (int32_t at = starts[cells.first_column]; at < starts[cells.last_column + 1]; at++) {
                int32_t to = graph->listed[at];
                if (to > from && last_tried_by[to] != from + 1)
                    join_polygons(graph, from, to, portals);
                last_tried_by[to] = from + 1;
            }
        }
    }
    tine_free(last_tried_by);
}

static void add_link(const tine_nav_graph *graph, const tine_nav_placed *link, tine_buffer *portals) {
    tine_nav_place start = tine_nav_locate(graph, link->position, TINE_NAV_REACH);
    tine_nav_place end = tine_nav_locate(graph, link->extent, TINE_NAV_REACH);
    if (start.polygon == TINE_NAV_NONE || end.polygon == TINE_NAV_NONE || start.polygon == end.polygon)
        return;
    tine_nav_portal there = {.from = start.polygon, .to = end.polygon, .edge = TINE_NAV_NONE, .passable = true};
    there.left = there.right = start.point;
    there.cost = link->cost + tine_vec3_distance(start.point, end.point);
    add_pair(
        portals, there,
        (tine_nav_portal){.edge = TINE_NAV_NONE, .left = end.point, .right = end.point, .passable = !link->one_way});
}

static void group_by_polygon(tine_nav_graph *graph, const tine_nav_portal *found, int32_t count) {
    int32_t *places = tine_alloc(sizeof(int32_t) * (size_t)(count + 1));
    for (int32_t i = 0; i < count; i++)
        places[i] = graph->polygons[found[i].from].portal_count++;
    for (int32_t i = 1; i < graph->polygon_count; i++)
        graph->polygons[i].first_portal = graph->polygons[i - 1].first_portal + graph->polygons[i - 1].portal_count;
    for (int32_t i = 0; i < count; i++)
        places[i] += graph->polygons[found[i].from].first_portal;
    graph->portals = tine_alloc(sizeof(tine_nav_portal) * (size_t)(count + 1));
    graph->portal_count = count;
    for (int32_t i = 0; i < count; i++) {
        graph->portals[places[i]] = found[i];
        graph->portals[places[i]].reverse = places[found[i].reverse];
    }
    tine_free(places);
}

static int32_t island_of(tine_nav_piece *polygons, int32_t polygon) {
    while (polygons[polygon].island != polygon) {
        polygons[polygon].island = polygons[polygons[polygon].island].island;
        polygon = polygons[polygon].island;
    }
    return polygon;
}

static void find_islands(tine_nav_graph *graph) {
    for (int32_t i = 0; i < graph->polygon_count; i++)
        graph->polygons[i].island = i;
    for (const tine_nav_portal *portal = graph->portals; portal < graph->portals + graph->portal_count; portal++) {
        int32_t joined = island_of(graph->polygons, portal->from);
        graph->polygons[island_of(graph->polygons, portal->to)].island = joined;
    }
    for (int32_t i = 0; i < graph->polygon_count; i++)
        graph->polygons[i].island = island_of(graph->polygons, i);
}

static int32_t corner_of(tine_nav_portal *portals, int32_t end) {
    while (portals[end / 2].corners[end % 2] != end)
        end = portals[end / 2].corners[end % 2];
    return end;
}

static void join_corners(tine_nav_portal *portals, int32_t one, int32_t other) {
    int32_t joined = corner_of(portals, one), lost = corner_of(portals, other);
    portals[lost / 2].corners[lost % 2] = joined;
}

static void number_corners(tine_nav_graph *graph) {
    tine_nav_portal *portals = graph->portals;
    for (int32_t end = 0; end < 2 * graph->portal_count; end++)
        portals[end / 2].corners[end % 2] = end;
    for (int32_t i = 0; i < graph->portal_count; i++) {
        if (tine_nav_is_link(&portals[i]))
            continue;
        join_corners(portals, 2 * i, 2 * portals[i].reverse + 1);
        const tine_nav_piece *piece = &graph->polygons[portals[i].from];
        for (int32_t j = piece->first_portal; j < piece->first_portal + piece->portal_count; j++)
            if (!tine_nav_is_link(&portals[j]) && same_point(portals[i].left, portals[j].right))
                join_corners(portals, 2 * i, 2 * j + 1);
    }
    for (int32_t end = 0; end < 2 * graph->portal_count; end++)
        portals[end / 2].corners[end % 2] = corner_of(portals, end);
}

// By the contents of the navmeshes, since their handles depend on the order of the data.
static uint64_t hash_placed(const tine_nav_placed *items, int32_t count, const tine_data *data, uint64_t hash) {
    for (int32_t i = 0; i < count; i++) {
        tine_nav_placed item = items[i];
        const tine_navmesh *mesh = tine_data_navmesh(data, item.navmesh);
        item.navmesh.id = mesh ? (uint32_t)mesh->asset.id : 0;
        hash = tine_hash(&item, sizeof item, hash);
    }
    return hash;
}

tine_nav_graph *tine_nav_graph_build(const tine_nav_ground *ground, const tine_data *data) {
    tine_nav_graph *graph = tine_alloc(sizeof *graph);
    atomic_init(&graph->holders, 1);
    uint64_t hash = hash_placed(ground->tiles, ground->tile_count, data, 0);
    hash = hash_placed(ground->blockers, ground->blocker_count, data, hash);
    graph->signature = (uint32_t)hash_placed(ground->links, ground->link_count, data, hash) | 1;
    tine_nav_lay_polygons(graph, ground, data);
    tine_nav_list_cells(graph);
    tine_buffer portals = {0};
    join_neighbours(graph, &portals);
    for (int32_t i = 0; i < ground->link_count; i++)
        add_link(graph, &ground->links[i], &portals);
    group_by_polygon(graph, TINE_ITEMS(&portals, tine_nav_portal), TINE_ITEM_COUNT(&portals, tine_nav_portal));
    tine_buffer_free(&portals);
    find_islands(graph);
    number_corners(graph);
    return graph;
}

void tine_nav_graph_release(tine_nav_graph *graph) {
    if (!graph || atomic_fetch_sub(&graph->holders, 1) > 1)
        return;
    tine_free(graph->polygons);
    tine_free(graph->edges);
    tine_free(graph->faces);
    tine_free(graph->portals);
    tine_free(graph->cell_starts);
    tine_free(graph->listed);
    tine_free(graph);
}
