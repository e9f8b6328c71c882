// Places the polygons of the tiles, and cuts the blockers out of them.
#include "nav/graph.h"

#include "tine/flat.h"
#include "tine/model.h"

enum { SIDES_OF_A_BOX = 4 };

static const float shortest_edge = 2e-3f;

typedef struct outline {
    int32_t count;
    tine_vec3 corners[TINE_MAX_NAV_PIECE_CORNERS];
} outline;

typedef struct layout {
    const tine_nav_ground *ground;
    const tine_bake_settings *settings;
    tine_buffer polygons, edges, faces;
    int32_t first_face, face_count;
    float area;
} layout;

static void add_corner(outline *it, tine_vec3 corner) {
    if (it->count == 0 || (length_of(span(it->corners[it->count - 1], corner)) >= shortest_edge &&
                           length_of(span(it->corners[0], corner)) >= shortest_edge))
        it->corners[it->count++] = corner;
}

static float area_of(const outline *it) {
    float twice = 0;
    for (int32_t i = 2; i < it->count; i++)
        twice += cross(span(it->corners[0], it->corners[i - 1]), span(it->corners[0], it->corners[i]));
    return twice / 2;
}

static bool is_empty(const outline *it) {
    return area_of(it) < 1e-5f;
}

static void keep(layout *out, const outline *it) {
    tine_nav_piece piece = {.first_edge = TINE_ITEM_COUNT(&out->edges, tine_nav_edge),
                            .edge_count = it->count,
                            .first_face = out->first_face,
                            .face_count = out->face_count,
                            .step = out->settings->step + 2 * out->settings->cell_height,
                            .area_up_to = out->area += area_of(it)};
    tine_bounds bounds = TINE_NO_BOUNDS;
    tine_vec3 spread = {0};
    for (int32_t i = 0; i < it->count; i++) {
        tine_vec3 start = it->corners[i];
        *TINE_PUSH(&out->edges, tine_nav_edge) =
            (tine_nav_edge){start, left_of(unit(span(start, it->corners[(i + 1) % it->count])))};
        bounds = tine_bounds_join(bounds, (tine_bounds){start, start});
        spread = tine_vec3_add(spread, tine_vec3_sub(start, it->corners[0]));
    }
    piece.center = tine_along(it->corners[0], spread, 1 / (float)it->count);
    piece.low = flat(bounds.low);
    piece.high = flat(bounds.high);
    *TINE_PUSH(&out->polygons, tine_nav_piece) = piece;
}

// Returns the part of `rest` that is more than `limit` from `origin` along `outward`, and leaves it the other part.
static outline cut_off(outline *rest, tine_vec3 origin, tine_vec2 outward, float limit) {
    outline inside = {0}, outside = {0};
    for (int32_t i = 0; i < rest->count; i++) {
        tine_vec3 a = rest->corners[i], b = rest->corners[(i + 1) % rest->count];
        float past_a = dot(span(origin, a), outward) - limit, past_b = dot(span(origin, b), outward) - limit;
        float slack = shortest_edge / 2;
        if (past_a <= slack)
            add_corner(&inside, a);
        if (past_a >= -slack)
            add_corner(&outside, a);
        if (tine_min(past_a, past_b) < -slack && tine_max(past_a, past_b) > slack) {
            tine_vec3 crossing = tine_vec3_lerp(a, b, past_a / (past_a - past_b));
            add_corner(&inside, crossing);
            add_corner(&outside, crossing);
        }
    }
    *rest = inside;
    return outside;
}

// Whether the blocker covers some of the outline, and if so the parts that are left round it.
static bool split_round(const outline *whole, const tine_nav_placed *blocker, const tine_bake_settings *settings,
                        outline parts[SIDES_OF_A_BOX]) {
    outline covered = *whole;
    tine_vec2 outward = blocker->forward;
    for (int32_t side = 0; side < SIDES_OF_A_BOX; side++, outward = left_of(outward)) {
        float limit = (side % 2 ? blocker->extent.x : blocker->extent.z) + settings->radius;
        parts[side] = cut_off(&covered, blocker->position, outward, limit);
        if (is_empty(&covered))
            return false;
    }
    bool in_the_way = false;
    for (int32_t i = 0; i < covered.count; i++) {
        float middle = blocker->position.y - covered.corners[i].y;
        in_the_way |= middle + blocker->extent.y > 0 && middle - blocker->extent.y < settings->height;
    }
    return in_the_way;
}

static void carve(layout *out, const outline *it, int32_t first_blocker) {
    if (is_empty(it))
        return;
    // Each cut may add a corner.
    if (it->count > TINE_MAX_NAV_PIECE_CORNERS - SIDES_OF_A_BOX - 1) {
        outline first = *it, second = {1, {it->corners[0]}};
        first.count = it->count / 2 + 1;
        for (int32_t i = first.count - 1; i < it->count; i++)
            second.corners[second.count++] = it->corners[i];
        carve(out, &first, first_blocker);
        carve(out, &second, first_blocker);
        return;
    }
    float size = 0;
    for (int32_t i = 1; i < it->count; i++)
        size = tine_max(size, length_of(span(it->corners[0], it->corners[i])));
    for (int32_t i = first_blocker; i < out->ground->blocker_count; i++) {
        const tine_nav_placed *blocker = &out->ground->blockers[i];
        tine_vec2 gap = span(it->corners[0], blocker->position);
        float range = size + blocker->extent.x + blocker->extent.z + 2 * out->settings->radius;
        outline parts[SIDES_OF_A_BOX];
        if (dot(gap, gap) > range * range || !split_round(it, blocker, out->settings, parts))
            continue;
        for (int32_t side = 0; side < SIDES_OF_A_BOX; side++)
            carve(out, &parts[side], i + 1);
        return;
    }
    keep(out, it);
}

static void lay_faces(layout *out, const tine_nav_placed *tile, const tine_navmesh *mesh,
                      const tine_navmesh_polygon *polygon) {
    const tine_vec3 *vertices = TINE_SPAN(mesh, mesh->vertices, tine_vec3);
    const tine_navmesh_triangle *given = TINE_SPAN(mesh, mesh->triangles, tine_navmesh_triangle);
    out->first_face = TINE_ITEM_COUNT(&out->faces, tine_nav_face);
    out->face_count = polygon->triangle_count ? (int32_t)polygon->triangle_count : polygon->corner_count - 2;
    bool level = true;
    for (int32_t i = 0; i < out->face_count; i++) {
        tine_navmesh_triangle triangle =
            polygon->triangle_count
                ? given[polygon->first_triangle + (uint32_t)i]
                : (tine_navmesh_triangle){{polygon->corners[0], polygon->corners[i + 1], polygon->corners[i + 2]}};
        tine_nav_face *face = TINE_PUSH(&out->faces, tine_nav_face);
        for (int32_t corner = 0; corner < 3; corner++) {
            tine_vec3 vertex = vertices[triangle.corners[corner]];
            face->corners[corner] = tine_nav_placed_point(tile, vertex);
            level &= fabsf(vertex.y - vertices[polygon->corners[0]].y) < 1e-3f;
        }
    }
    if (level) {
        out->faces.size -= (size_t)out->face_count * sizeof(tine_nav_face);
        out->face_count = 0;
    }
}

// Every copy of a polygon would be joined to every copy of its neighbours.
static bool repeats_an_earlier(const tine_nav_ground *ground, const tine_nav_placed *tile, float slack) {
    for (const tine_nav_placed *earlier = ground->tiles; earlier < tile; earlier++)
        if (earlier->navmesh.id == tile->navmesh.id && tine_vec3_distance(earlier->position, tile->position) <= slack &&
            length_of(minus(earlier->forward, tile->forward)) <= shortest_edge)
            return true;
    return false;
}

void tine_nav_lay_polygons(tine_nav_graph *graph, const tine_nav_ground *ground, const tine_data *data) {
    layout out = {.ground = ground};
    for (const tine_nav_placed *tile = ground->tiles; tile < ground->tiles + ground->tile_count; tile++) {
        const tine_navmesh *mesh = tine_data_navmesh(data, tile->navmesh);
        if (!mesh || repeats_an_earlier(ground, tile, mesh->settings.step))
            continue;
        for (uint32_t i = 0; i < mesh->polygons.count; i++) {
            const tine_navmesh_polygon *polygon = &TINE_SPAN(mesh, mesh->polygons, tine_navmesh_polygon)[i];
            outline whole = {0};
            // Anticlockwise from above is clockwise in (x, z).
            for (int32_t corner = polygon->corner_count - 1; corner >= 0; corner--)
                add_corner(&whole, tine_nav_placed_point(
                                       tile, TINE_SPAN(mesh, mesh->vertices, tine_vec3)[polygon->corners[corner]]));
            out.settings = &mesh->settings;
            lay_faces(&out, tile, mesh, polygon);
            carve(&out, &whole, 0);
        }
    }
    graph->polygons = TINE_ITEMS(&out.polygons, tine_nav_piece);
    graph->polygon_count = TINE_ITEM_COUNT(&out.polygons, tine_nav_piece);
    graph->edges = TINE_ITEMS(&out.edges, tine_nav_edge);
    graph->faces = TINE_ITEMS(&out.faces, tine_nav_face);
}
