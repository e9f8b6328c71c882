// Designed features. Each is a profile over the distance from its points.
#include "play/terrain/making.h"

typedef struct nearest {
    float distance, y;
} nearest;

// The y of each stretch counts by its nearness, so that it does not jump on the inside of a bend.
static nearest nearest_on(const tine_vec3 *points, int32_t count, tine_vec2 at) {
    float least = INFINITY;
    double weighted = 0, weights = 0;
    for (int32_t i = 0; i == 0 || i < count - 1; i++) {
        tine_vec3 from = points[i], way = tine_vec3_sub(points[count > 1 ? i + 1 : i], from);
        float x = at.x - from.x, z = at.y - from.z;
        float t = tine_clamp((x * way.x + z * way.z) / tine_max(way.x * way.x + way.z * way.z, 1e-6f), 0, 1);
        x -= t * way.x;
        z -= t * way.z;
        float squared = x * x + z * z;
        double far = (double)(squared + 1) * (squared + 1), weight = 1 / (far * far);
        least = tine_min(least, squared);
        weighted += weight * (from.y + t * way.y);
        weights += weight;
    }
    return (nearest){sqrtf(least), (float)(weighted / weights)};
}

static bool is_within(const tine_terrain_feature *feature, tine_vec2 at, float reach) {
    return at.x >= feature->low.x - reach && at.x <= feature->high.x + reach && at.y >= feature->low.y - reach &&
           at.y <= feature->high.y + reach;
}

bool tine_feature_clears(const tine_terrain_feature *feature, tine_vec2 at) {
    return feature->clearing > 0 && is_within(feature, at, feature->clearing) &&
           nearest_on(feature->points, feature->point_count, at).distance < feature->clearing;
}

// 1 within the radius, and 0 beyond the edge.
static float hold_at(const tine_terrain_feature *feature, float distance) {
    float walls = (float)(feature->ledges + 1);
    float across = tine_clamp((distance - feature->radius) / feature->edge, 0, 1) * walls, passed = floorf(across);
    float shelf = feature->ledges > 0 ? 0.25f : 0;
    return 1 - (passed + tine_smoothstep(shelf, 1 - shelf, across - passed)) / walls;
}

static float shaped(const tine_terrain_feature *feature, float height, nearest near) {
    float out = near.distance / feature->radius, in = tine_max(1 - out, 0);
    float levelled = tine_lerp(height, near.y, hold_at(feature, near.distance));
    switch (feature->kind) {
    case TINE_FEATURE_HILL: return height + near.y * tine_smoothstep(0, 1, in);
    case TINE_FEATURE_PEAK: return height + near.y * in * in;
    case TINE_FEATURE_CRATER: {
        float wall = out * out * out * out, flank = tine_max(1 - (near.distance - feature->radius) / feature->edge, 0);
        return height + (out < 1 ? tine_lerp(-near.y, feature->rim, wall) : feature->rim * flank * flank);
    }
    case TINE_FEATURE_MESA: return tine_max(height, levelled);
    case TINE_FEATURE_CANYON: return tine_min(height, levelled);
    case TINE_FEATURE_PAD:
    case TINE_FEATURE_ROAD: return levelled;
    case TINE_FEATURE_ISLAND: return tine_lerp(near.y, height, hold_at(feature, near.distance));
    default: return height;
    }
}

static float height_near(const tine_relief *relief, tine_vec3 point) {
    float spacing = relief->terrain->spacing, middle = (float)relief->side / 2;
    int32_t x = tine_clamp_int(tine_floor_int(point.x / spacing + middle), 0, relief->side - 1);
    int32_t z = tine_clamp_int(tine_floor_int(point.z / spacing + middle), 0, relief->side - 1);
    return relief->heights[z * relief->side + x];
}

// Within -1 to 1, with bays a few times as wide as they are deep.
static float raggedness(const tine_terrain_feature *feature, uint32_t seed, tine_vec2 at) {
    float size = tine_max(4 * feature->ragged, 0.6f * tine_min(feature->radius, 100));
    return tine_clamp(0.9f * tine_noise(seed, at, size) + 0.35f * tine_noise(seed + 1, at, size * 0.3f), -1, 1);
}

void tine_relief_add_feature(tine_relief *relief, int32_t feature) {
    tine_terrain_feature it = relief->terrain->features[feature];
    uint32_t seed = tine_terrain_seed(relief->terrain, TINE_SEED_FEATURE, feature);
    for (int32_t i = 0; i < it.point_count; i++)
        it.points[i].y += it.relative ? height_near(relief, it.points[i]) : 0;
    float reach = it.kind == TINE_FEATURE_ISLAND ? INFINITY : it.radius + it.edge + it.ragged;
    for (int32_t z = 0; z < relief->side; z++) {
        for (int32_t x = 0; x < relief->side; x++) {
            tine_vec2 at = tine_relief_place(relief, x, z);
            if (!is_within(&it, at, reach))
                continue;
            nearest near = nearest_on(it.points, it.point_count, at);
            if (near.distance > reach)
                continue;
            // The middle keeps its place, so that a summit stays a point and a canyon stays open.
            if (it.ragged > 0)
                near.distance += tine_min(it.ragged, near.distance * 0.6f) * raggedness(&it, seed, at);
            int32_t sample = z * relief->side + x;
            relief->heights[sample] = shaped(&it, relief->heights[sample], near);
            if (it.material_index >= 0 && near.distance <= it.radius)
                relief->paint[sample] = (uint8_t)(it.material_index + 1);
        }
    }
}
