// The guardians: they drift from chamber to chamber, come to see about a crash, and startle whom they catch. The hall
// is the one place that they never enter.
#include <tine/flat.h>

#include "systems.h"

static const float arrival = 1.2f;   // metres
static const float berth = 1.1f;     // that a sulking guardian gives the traveller
static const float landmark_gap = 2; // from a chamber's middle to where a guardian stops in it

static tine_vec3 stop_in(const tine_world *world, tine_cell cell, tine_cell came_from) {
    tine_vec3 middle = tine_cell_center(world, cell);
    tine_vec3 onward = tine_flat_way(tine_cell_center(world, came_from), middle);
    return tine_along(middle, tine_same_cell(cell, came_from) ? (tine_vec3){1, 0, 0} : onward, landmark_gap);
}

// Each starts in the deepest of its own share of the chambers.
void wake_guardians(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const tomb *all = TINE_STATE_OF(world, tomb);
    int32_t count = expedition_of(rules)->guardians;
    for (int32_t i = 0; i < count; i++) {
        int32_t deepest = -1;
        for (int32_t index = i; index < all->count; index += count)
            if (all->chambers[index].depth > (deepest < 0 ? 1 : all->chambers[deepest].depth))
                deepest = index;
        if (deepest < 0)
            continue;
        tine_cell cell = tine_maze_cell(TINE_STATE_OF(world, tine_maze), deepest);
        guardian *it = TINE_GET(
            world, tine_spawn_placed(world, rules->guardian, tine_transform_at(stop_in(world, cell, cell))), guardian);
        it->bound_for = it->came_from = cell;
    }
}

// It turns back only where there is no other way.
static void choose_next_chamber(tine_world *world, guardian *it, tine_cell here) {
    tine_cell choices[TINE_NO_WAY], back = here;
    int32_t count = 0;
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        tine_cell next = tine_cell_toward(here, way);
        if (!tine_maze_has_door(TINE_STATE_OF(world, tine_maze), here, way) || tine_same_cell(next, hall_cell(world)))
            continue;
        if (tine_same_cell(next, it->came_from))
            back = next;
        else
            choices[count++] = next;
    }
    it->bound_for = count ? choices[tine_random_below(tine_world_random(world), count)] : back;
    it->came_from = here;
}

// Returns false once it is there, or can come no nearer.
static bool drift(tine_world *world, guardian *it, tine_transform *place, tine_vec3 goal, float pace) {
    const setup *rules = TINE_SETUP(world, setup);
    float seconds = tine_tick_seconds(world);
    tine_vec3 way = tine_flat_way(place->position, waypoint(world, place->position, goal));
    tine_vec3 next =
        tine_along(place->position, way, pace * rules->handicaps[rules->difficulty].guardian_pace * seconds);
    if (tine_vec3_distance(place->position, goal) < arrival ||
        tine_same_cell(tine_cell_at(world, next), hall_cell(world)))
        return false;
    float yaw = tine_turn_toward(tine_yaw_of(place->rotation), tine_atan2(way.x, way.z), it->turn_rate * seconds);
    *place = (tine_transform){next, tine_quat_from_yaw(yaw), place->scale};
    return true;
}

static void startle(tine_world *world, guardian *it, tine_entity entity) {
    raid *run = TINE_STATE_OF(world, raid);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    int32_t dropped = 0;
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++) {
        dropped += tine_held_by(world, run->hero, hand).generation != 0;
        tine_hand_drop(world, run->hero, hand);
    }
    place->rotation = tine_quat_facing(tine_flat_way(place->position, hero_position(world)));
    run->startles++;
    it->mood = STARTLING;
    it->ticks = tine_ticks(world, it->startle_seconds);
    TINE_EMIT(world, happening, STARTLED, entity, place->position, dropped);
    // The others leave the traveller be too, or one fright would follow another.
    TINE_EACH (world, guardian, other, other_entity) {
        if (other->mood != STARTLING) {
            other->mood = SULKING;
            other->ticks = tine_ticks(world, other->sulk_seconds);
        }
    }
}

static void take_mood(tine_world *world, guardian *it, tine_senses *senses) {
    it->ticks -= it->ticks > 0;
    if (it->mood == STARTLING && it->ticks == 0) {
        it->mood = SULKING;
        it->ticks = tine_ticks(world, it->sulk_seconds);
    }
    if (it->mood >= STARTLING && it->ticks > 0) {
        senses->lead_ticks = 0;
        return;
    }
    bool sheltered = tine_same_cell(tine_cell_at(world, hero_position(world)), hall_cell(world));
    it->mood = tine_is_alert(senses) && !sheltered ? CHASING : senses->lead_ticks > 0 ? LISTENING : ROAMING;
}

// Having no body, it would pass through a traveller who is in its way. So it looks for another.
static void roam(tine_world *world, guardian *it, tine_transform *place) {
    tine_cell here = tine_cell_at(world, place->position);
    tine_vec3 from = place->position, hero = hero_position(world);
    it->moving = drift(world, it, place, stop_in(world, it->bound_for, it->came_from), it->pace);
    if (it->mood == SULKING &&
        tine_flat_distance(place->position, hero) < tine_min(tine_flat_distance(from, hero), berth)) {
        place->position = from;
        it->moving = false;
    }
    if (!it->moving)
        choose_next_chamber(world, it, here);
}

// Where the lead ends, it looks round for a while.
static void follow_lead(tine_world *world, guardian *it, tine_senses *senses, tine_transform *place) {
    tine_vec3 goal = tine_flat(senses->last_known);
    float chase_pace = carries(world, TORCH) ? it->dazzled_pace : it->chase_pace;
    it->moving = drift(world, it, place, goal, it->mood == CHASING ? chase_pace : (it->pace + it->chase_pace) / 2);
    it->bound_for = it->came_from = tine_cell_at(world, place->position);
    if (it->moving || it->mood == CHASING)
        return;
    senses->lead_ticks = tine_clamp_int(senses->lead_ticks, 0, tine_ticks(world, it->search_seconds));
    place->rotation =
        tine_quat_from_yaw(tine_yaw_of(place->rotation) + 2 * TINE_PI * tine_tick_seconds(world) / it->search_seconds);
}

void run_guardians(tine_world *world) {
    TINE_EACH (world, guardian, it, entity) {
        tine_senses *senses = TINE_GET(world, entity, tine_senses);
        tine_transform *place = TINE_GET(world, entity, tine_transform);
        take_mood(world, it, senses);
        it->moving = false;
        if (it->mood == CHASING && TINE_STATE_OF(world, raid)->phase == RAIDING &&
            tine_vec3_distance(place->position, hero_position(world)) < it->reach)
            startle(world, it, entity);
        else if (it->mood == CHASING || it->mood == LISTENING)
            follow_lead(world, it, senses, place);
        else if (it->mood != STARTLING)
            roam(world, it, place);
    }
}
