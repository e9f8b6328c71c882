#include "detour_oracle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <vector>

struct detour_oracle {
    dtNavMesh mesh;
    dtNavMeshQuery query;
};

namespace {

constexpr unsigned short NONE = 0xffff;
constexpr float HEIGHT_UNIT = 0.01f, SAME_FLOOR = 0.3f;
constexpr int LONGEST = 2048;

unsigned short steps(float length, float unit) {
    return static_cast<unsigned short>(std::lround(length / unit));
}

// Detour joins polygons by shared vertices, so corners that coincide become one.
unsigned short vertex_at(std::vector<unsigned short> &vertices, const float *point, const dtNavMeshCreateParams &grid) {
    std::array<unsigned short, 3> at = {steps(point[0] - grid.bmin[0], grid.cs),
                                        steps(point[1] - grid.bmin[1], grid.ch),
                                        steps(point[2] - grid.bmin[2], grid.cs)};
    size_t i = 0;
    while (i < vertices.size() && (vertices[i] != at[0] || vertices[i + 2] != at[2] ||
                                   std::abs(vertices[i + 1] - at[1]) > steps(SAME_FLOOR, grid.ch)))
        i += 3;
    if (i == vertices.size())
        vertices.insert(vertices.end(), at.begin(), at.end());
    return static_cast<unsigned short>(i / 3);
}

void find_neighbours(std::vector<unsigned short> &rows, const oracle_polygon *polygons, size_t count) {
    std::map<std::pair<int, int>, unsigned short> owners;
    for (bool listed : {false, true}) {
        for (size_t i = 0; i < count; i++) {
            unsigned short *row = &rows[i * 2 * ORACLE_CORNERS];
            for (int side = 0; side < polygons[i].count; side++) {
                int from = row[side], to = row[(side + 1) % polygons[i].count];
                if (!listed)
                    owners[{from, to}] = static_cast<unsigned short>(i);
                else if (owners.count({to, from}))
                    row[ORACLE_CORNERS + side] = owners[{to, from}];
            }
        }
    }
}

// Detour is given no ground between the corners, so on a slope its nearest polygon may be one beside the point.
dtPolyRef polygon_under(const dtNavMeshQuery &query, const float *point) {
    const dtQueryFilter filter;
    const float reach[3] = {0.01f, 5, 0.01f};
    dtPolyRef found[LONGEST], best = 0;
    int count = 0;
    query.queryPolygons(point, reach, &filter, found, &count, LONGEST);
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        float closest[3];
        query.closestPointOnPoly(found[i], point, closest, nullptr);
        float gap = 1e4f * std::hypot(closest[0] - point[0], closest[2] - point[2]) + std::fabs(closest[1] - point[1]);
        if (gap < least)
            least = gap, best = found[i];
    }
    return best;
}

} // namespace

detour_oracle *oracle_create(const oracle_polygon *polygons, int32_t count, float cell) {
    auto size = static_cast<size_t>(count);
    dtNavMeshCreateParams grid{};
    grid.cs = cell, grid.ch = HEIGHT_UNIT, grid.nvp = ORACLE_CORNERS;
    for (int axis = 0; axis < 3; axis++) {
        grid.bmin[axis] = grid.bmax[axis] = polygons->corners[0][axis];
        for (size_t i = 0; i < size; i++) {
            for (int corner = 0; corner < polygons[i].count; corner++) {
                grid.bmin[axis] = std::min(grid.bmin[axis], polygons[i].corners[corner][axis]);
                grid.bmax[axis] = std::max(grid.bmax[axis], polygons[i].corners[corner][axis]);
            }
        }
    }
    std::vector<unsigned short> vertices, rows(size * 2 * ORACLE_CORNERS, NONE), flags(size, 1);
    std::vector<unsigned char> areas(size);
    for (size_t i = 0; i < size; i++)
        for (int corner = 0; corner < polygons[i].count; corner++)
            rows[i * 2 * ORACLE_CORNERS + static_cast<size_t>(corner)] =
                vertex_at(vertices, polygons[i].corners[corner], grid);
    find_neighbours(rows, polygons, size);
    grid.verts = vertices.data(), grid.vertCount = static_cast<int>(vertices.size() / 3);
    grid.polys = rows.data(), grid.polyCount = count, grid.polyFlags = flags.data(), grid.polyAreas = areas.data();

    auto *oracle = new detour_oracle;
    unsigned char *data = nullptr;
    int data_size = 0;
    if (!dtCreateNavMeshData(&grid, &data, &data_size) ||
        dtStatusFailed(oracle->mesh.init(data, data_size, DT_TILE_FREE_DATA)) ||
        dtStatusFailed(oracle->query.init(&oracle->mesh, 2 * count + 4)))
        std::abort();
    return oracle;
}

void oracle_destroy(detour_oracle *oracle) {
    delete oracle;
}

bool oracle_path(detour_oracle *oracle, const float *from, const float *to, float *length) {
    const dtQueryFilter filter;
    dtPolyRef first = polygon_under(oracle->query, from), last = polygon_under(oracle->query, to), corridor[LONGEST];
    float points[LONGEST][3];
    int polygon_count = 0, point_count = 0;
    oracle->query.findPath(first, last, from, to, &filter, corridor, &polygon_count, LONGEST);
    oracle->query.findStraightPath(from, to, corridor, polygon_count, points[0], nullptr, nullptr, &point_count,
                                   LONGEST);
    *length = 0;
    for (int i = 1; i < point_count; i++)
        *length += std::hypot(points[i][0] - points[i - 1][0], points[i][2] - points[i - 1][2]);
    return polygon_count > 0 && corridor[polygon_count - 1] == last;
}
