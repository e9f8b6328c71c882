// A bot's way to a place.
#include "tine/player.h"

#include "tine/flat.h"
#include "tine/navigation.h"
#include "tine/query.h"

static const float corner_reach = 0.3f; // a corner this near counts as passed
static const float jump_reach = 1, longest_way = 1e9f;

typedef struct way {
    tine_vec3 corner; // the next
    float length;
} way;

static float level_distance(tine_vec3 a, tine_vec3 b) {
    return tine_vec3_distance(tine_flat(a), tine_flat(b));
}

static way way_to(const tine_world *world, tine_vec3 from, tine_vec3 goal) {
    way found = {goal, tine_vec3_distance(from, goal)};
    tine_nav_path path;
    if (!tine_world_lists(world, &tine_nav_tile_type) ||
        tine_nav_find_path(world, from, goal, &path) == TINE_NAV_OFF_MESH)
        return found;
    found.length = path.status == TINE_NAV_ARRIVED ? path.length : longest_way;
    for (int32_t i = path.point_count - 1; i > 0; i--)
        if (level_distance(from, path.points[i]) > corner_reach)
            found.corner = path.points[i];
    return found;
}

void tine_walk_to(const tine_world *world, tine_vec3 goal, tine_input *input) {
    const tine_mover *mover = TINE_GET(world, tine_the_player(world), tine_mover);
    if (!mover)
        return;
    tine_vec3 feet = tine_position_of(world, tine_the_player(world));
    input->aim_direction = tine_flat_way(feet, way_to(world, feet, goal).corner);
    input->move = (tine_vec2){0, 1};
    if (mover->grounded && level_distance(feet, goal) < jump_reach && goal.y > feet.y + mover->height)
        input->pressed |= 1u << TINE_HERO_JUMP;
}

tine_entity tine_walk_to_nearest(const tine_world *world, const tine_type *component, tine_input *input) {
    const tine_transform *player = TINE_GET(world, tine_the_player(world), tine_transform);
    tine_rows rows = tine_rows_of(world, component);
    tine_entity nearest = {0};
    float shortest = INFINITY;
    for (int32_t i = 0; player && i < rows.count; i++) {
        tine_vec3 goal = tine_position_of(world, rows.entities[i]);
        float length =
            level_distance(player->position, goal) < shortest ? way_to(world, player->position, goal).length : INFINITY;
        if (length < shortest) {
            shortest = length;
            nearest = rows.entities[i];
        }
    }
    if (nearest.generation)
        tine_walk_to(world, tine_position_of(world, nearest), input);
    return nearest;
}

void tine_jump_gaps(const tine_world *world, tine_input *input) {
    const float look_ahead_seconds = 0.08f, deepest_drop = 1.5f;
    tine_entity player = tine_the_player(world);
    const tine_mover *mover = TINE_GET(world, player, tine_mover);
    if (!mover || (!mover->grounded && (mover->velocity.y >= 0 || mover->air_jumps_made >= mover->air_jumps)))
        return;
    tine_vec3 feet = tine_position_of(world, player);
    tine_vec3 ahead = tine_along(feet, mover->velocity, look_ahead_seconds);
    if (!tine_cast_ray(world, (tine_vec3){ahead.x, feet.y + mover->height / 2, ahead.z},
                       (tine_vec3){ahead.x, feet.y - deepest_drop, ahead.z}, (tine_filter){.skip = {player}}, NULL))
        input->pressed |= 1u << TINE_HERO_JUMP;
}
