// From the museum to the porch, in under the cave-in, and home through the gate or not at all.
#include "systems.h"

tine_vec3 hero_position(const tine_world *world) {
    return tine_position_of(world, TINE_STATE_OF(world, raid)->hero);
}

bool carries(const tine_world *world, gear_kind kind) {
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++) {
        const gear *tool = TINE_GET(world, tine_held_by(world, TINE_STATE_OF(world, raid)->hero, hand), gear);
        if (tool && tool->kind == kind)
            return true;
    }
    return false;
}

int32_t quota_of(const setup *chosen) {
    return (int32_t)((float)expedition_of(chosen)->quota * chosen->handicaps[chosen->difficulty].quota + 0.5f);
}

void begin_in_museum(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    raid *it = TINE_STATE_OF(world, raid);
    plan_tomb(world);
    tine_rooms *rooms = TINE_STATE_OF(world, tine_rooms);
    *rooms = (tine_rooms){CHAMBER_SIZE, CHAMBER_SIZE, .reach = 2, .middle = museum_cell(world)};
    rooms->focus = it->hero = tine_spawn_placed(world, rules->hero, start_of(world, rules->museum, rooms->middle));
    it->ticks_left = tine_ticks(world, rules->raid_seconds);
    tine_run_rooms(world);
}

static void travel_to_porch(tine_world *world, raid *it) {
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++) // the museum's copies stay in the museum
        if (TINE_GET(world, tine_held_by(world, it->hero, hand), tine_fragile))
            tine_destroy(world, tine_held_by(world, it->hero, hand));
    tine_transform start = start_of(world, TINE_SETUP(world, setup)->porch, porch_cell(world));
    tine_vr_relocate(world, it->hero, start.position, tine_yaw_of(start.rotation));
    it->phase = ON_PORCH;
    TINE_EMIT(world, happening, TRAVELLED, .entity = it->hero, start.position);
}

static void end_raid(tine_world *world, raid *it, tine_outcome outcome) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    it->phase = OVER;
    standing->outcome = outcome;
    standing->score = outcome == TINE_WON ? it->haul : 0;
    TINE_GET(world, it->hero, tine_vr_rig)->rooted = true;
}

// At a walk, one is through it before it has charged.
static bool has_entered(const gate *ring, const tine_transform *place, tine_vec3 feet) {
    tine_vec3 seen = tine_quat_rotate(tine_quat_inverse(place->rotation), tine_vec3_sub(feet, place->position));
    return tine_vec3_length(seen) < (seen.z > 0 ? ring->radius : tine_max(ring->radius, ring->behind));
}

void run_gates(tine_world *world) {
    raid *it = TINE_STATE_OF(world, raid);
    TINE_EACH (world, gate, ring, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (it->phase != IN_MUSEUM) {
            it->gate = place->position;
            it->zone = tine_transform_point(place, (tine_vec3){0, 0, ring->zone_ahead});
        }
        if (it->phase == OVER)
            continue;
        ring->open = it->phase == IN_MUSEUM || it->haul >= quota_of(TINE_SETUP(world, setup));
        bool inside = has_entered(ring, place, hero_position(world));
        ring->charge_ticks = ring->open && inside ? ring->charge_ticks + 1 : 0;
        // One who stands in the open gate as the clock runs out is no longer inside.
        if (ring->charge_ticks == 0 || (ring->charge_ticks < tine_ticks(world, ring->seconds) && it->ticks_left > 1))
            continue;
        if (it->phase == IN_MUSEUM) {
            travel_to_porch(world, it);
        } else {
            end_raid(world, it, TINE_WON);
            TINE_EMIT(world, happening, TRAVELLED, .entity = it->hero, place->position);
        }
    }
}

static void cave_in(tine_world *world, raid *it, tine_vec3 threshold) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_vec3 doorway = {threshold.x, 0,
                         threshold.z + TINE_LOOK_UP(world, furnishing, rules->masonry.rubble)->shape.size.z / 2};
    it->phase = RAIDING;
    wake_guardians(world);
    TINE_EMIT(world, happening, CAVED_IN,
              .entity = spawn_furnishing(world, rules->masonry.rubble, tine_transform_at(doorway)), doorway);
}

void run_clock(tine_world *world) {
    raid *it = TINE_STATE_OF(world, raid);
    tine_vec3 position = hero_position(world);
    tine_vec3 threshold =
        tine_vec3_add(tine_cell_center(world, hall_cell(world)), (tine_vec3){0, 0, -CHAMBER_SIZE / 2.0f});
    if (it->phase == RAIDING && --it->ticks_left == 0)
        end_raid(world, it, TINE_LOST);
    if (it->phase == ON_PORCH && position.z > threshold.z + TINE_SETUP(world, setup)->cave_in_depth)
        cave_in(world, it, threshold);

    chamber *here = chamber_to_change(world, tine_cell_at(world, position));
    if (here && !here->visited) {
        here->visited = true;
        TINE_EMIT(world, happening, CHAMBER_FOUND, .entity = it->hero, position);
    }
    if (tine_vec3_length(TINE_GET(world, it->hero, tine_mover)->velocity) > 0.5f ||
        TINE_COUNT(world, tine_teleport_event) > 0)
        TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
}
