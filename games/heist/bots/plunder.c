// What a bot does while the clock runs: which chamber to rob, and when to go home.
#include "thief.h"

enum { SPOTS_A_TABLE = 4 };

static const float detours = 1.2f; // round landmarks
static const float handling = 4;   // seconds to take things in a chamber
static const float taking_reach = 2.6f, near_zone = 0.35f, spot_gap = 0.36f, toss_speed = 1.5f;

static const int32_t hoped_for = 100;

static float seconds_for(const thief *it, float metres) {
    return metres * detours / (TINE_GET(it->world, it->raid->hero, tine_mover)->speed * it->habits->pace);
}

static float seconds_to_spend(const thief *it) {
    return (float)it->raid->ticks_left * tine_tick_seconds(it->world) - it->habits->spare_seconds;
}

static int32_t count_carried(const thief *it) {
    return (tine_held_by(it->world, it->raid->hero, TINE_LEFT_HAND).generation != 0) +
           (tine_held_by(it->world, it->raid->hero, TINE_RIGHT_HAND).generation != 0);
}

// One that is not informed hopes for a little behind each door that it has seen.
static int32_t prize_in(const thief *it, int32_t index) {
    const tine_maze *maze = TINE_STATE_OF(it->world, tine_maze);
    tine_cell cell = tine_maze_cell(maze, index);
    if (it->habits->informed || chamber_at(it->world, cell)->visited)
        return chamber_at(it->world, cell)->prize;
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        const chamber *next = chamber_at(it->world, tine_cell_toward(cell, way));
        if (next && next->visited && tine_maze_has_door(maze, cell, way))
            return hoped_for;
    }
    return 0;
}

// The chamber that pays best for the way there and home, or -1 if going home at once is better. What has rolled out of
// the zone is left.
static int32_t choose_chamber(const thief *it) {
    const tine_maze *maze = TINE_STATE_OF(it->world, tine_maze);
    const tomb *all = TINE_STATE_OF(it->world, tomb);
    tine_cell cell = tine_cell_at(it->world, it->position);
    int32_t doors[TINE_MAX_CHAMBERS], best = -1, carried = count_carried(it);
    if (tine_maze_depths(maze, cell, doors) < 0 || carried == it->habits->hands)
        return -1;
    float door_seconds = seconds_for(it, CHAMBER_SIZE), door_cost = door_seconds * it->habits->coins_a_second;
    // With a hand still empty, one that is not informed tries a door more.
    int32_t bearable = chamber_at(it->world, cell)->depth + (it->habits->informed ? 0 : 3);
    float most = carried ? -door_cost * (float)bearable : -INFINITY;
    for (int32_t i = 0; i < all->count; i++) {
        float trip = (float)(doors[i] + all->chambers[i].depth);
        float gain = (float)(prize_in(it, i) * (it->habits->hands - carried)) / 2 - trip * door_cost;
        float slack = doors[i] == 0 ? 0 : handling; // so that it does not turn back on arriving
        if (all->chambers[i].depth > 0 && prize_in(it, i) > 0 && gain > most &&
            trip * door_seconds + handling + slack < seconds_to_spend(it)) {
            most = gain;
            best = i;
        }
    }
    return best;
}

static void rob(thief *it, tine_cell cell) {
    tine_entity best = {0};
    TINE_EACH (it->world, artefact, piece, entity)
        if (!piece->banked && !TINE_GET(it->world, entity, tine_grabbable)->holder.generation &&
            worth_of(it->world, entity) > worth_of(it->world, best) &&
            tine_same_cell(tine_cell_at(it->world, tine_position_of(it->world, entity)), cell))
            best = entity;
    tine_vec3 goal = best.generation ? tine_body_center(it->world, best) : tine_cell_center(it->world, cell);
    walk_to(it, goal);
    if (!best.generation || tine_vec3_distance(tine_flat(goal), it->position) > taking_reach)
        return;
    bool right_is_full = tine_held_by(it->world, it->raid->hero, TINE_RIGHT_HAND).generation;
    it->intent.hands[right_is_full ? TINE_LEFT_HAND : TINE_RIGHT_HAND] =
        (tine_hand_order){TINE_ORDER_TAKE, .thing = best};
    look_toward(it, goal);
}

static tine_vec3 free_spot(const thief *it, tine_hand hand) {
    int32_t filled = (it->raid->haul_count - count_carried(it)) / 2 % SPOTS_A_TABLE;
    tine_vec3 inward = tine_flat_way(it->raid->zone, it->raid->gate), spot = it->raid->zone;
    TINE_EACH (it->world, gate, ring, entity)
        spot = tine_along(spot, (tine_vec3){inward.z, 0, -inward.x},
                          hand == TINE_LEFT_HAND ? ring->table_aside : -ring->table_aside);
    spot = tine_along(spot, inward, ((float)filled - (SPOTS_A_TABLE - 1) / 2.0f) * spot_gap);
    return (tine_vec3){spot.x, 1, spot.z};
}

static void unload(thief *it) {
    if (tine_vec3_distance(it->position, it->raid->zone) > near_zone) {
        walk_to(it, it->raid->zone);
        return;
    }
    tine_hand hand =
        tine_held_by(it->world, it->raid->hero, TINE_LEFT_HAND).generation ? TINE_LEFT_HAND : TINE_RIGHT_HAND;
    look_toward(it, it->habits->gentle ? free_spot(it, hand) : it->raid->zone);
    it->intent.hands[hand] = (tine_hand_order){it->habits->gentle ? TINE_ORDER_SET_DOWN : TINE_ORDER_THROW,
                                               .point = free_spot(it, hand), .speed = toss_speed};
}

// The tables stand in the way of all but the approach through the zone.
static void leave(thief *it) {
    tine_vec3 inward = tine_flat_way(it->raid->zone, it->raid->gate), gap = tine_vec3_sub(it->position, it->raid->zone);
    bool in_aisle = fabsf(gap.x * inward.z - gap.z * inward.x) < 0.5f && tine_vec3_dot(gap, inward) > -1 &&
                    tine_vec3_length(gap) < 2;
    if (!in_aisle) {
        walk_to(it, it->raid->zone);
        return;
    }
    look_toward(it, tine_vec3_add(it->position, (tine_vec3){inward.x * 4, 1.6f, inward.z * 4}));
    tine_vec3 own = tine_quat_rotate(tine_quat_from_yaw(-it->intent.yaw), tine_vec3_sub(it->raid->gate, it->position));
    it->intent.move = (tine_vec2){tine_clamp(-own.x, -0.7f, 0.7f), tine_clamp(own.z, -0.7f, 0.7f)};
}

void plunder(thief *it) {
    bool in_hall = tine_same_cell(tine_cell_at(it->world, it->position), hall_cell(it->world));
    bool late = seconds_for(it, way_length(it->world, it->position, it->raid->gate)) > seconds_to_spend(it);
    int32_t chosen = late || (in_hall && count_carried(it) > 0) ? -1 : choose_chamber(it);
    if (chosen >= 0)
        rob(it, tine_maze_cell(TINE_STATE_OF(it->world, tine_maze), chosen));
    else if (count_carried(it) > 0 && !late)
        unload(it);
    else
        leave(it);
}
