// What the artefacts are worth, where they lie, and which of them the museum keeps.
#include <tine/flat.h>
#include <tine/query.h>

#include "systems.h"

int32_t worth_of(const tine_world *world, tine_entity thing) {
    const tine_fragile *fragile = TINE_GET(world, thing, tine_fragile);
    return fragile ? (int32_t)(fragile->value + 0.5f) : 0;
}

static void hear_crashes(tine_world *world, raid *it) {
    const setup *rules = TINE_SETUP(world, setup);
    TINE_EACH_EVENT (world, tine_fragile_event, crash) {
        it->value_lost += (int32_t)(crash->lost + 0.5f);
        it->shattered += crash->shattered;
        tine_make_noise(world, it->hero, tine_flat(crash->point),
                        crash->shattered ? rules->shatter_noise : rules->crash_noise);
    }
}

tine_vec3 zone_behind(const raid *it) {
    return tine_vec3_lerp(it->zone, it->gate, 2);
}

static bool is_in_zone(const raid *it, const gate *ring, tine_vec3 position) {
    return tine_flat_distance(position, it->zone) < ring->zone_radius ||
           tine_flat_distance(position, zone_behind(it)) < ring->zone_radius;
}

// What the traveller carries into the zone counts, however long the arm.
static void count_haul(tine_world *world, raid *it, const gate *ring) {
    int32_t before = it->haul, quota = quota_of(TINE_SETUP(world, setup));
    it->haul = it->haul_count = 0;
    TINE_EACH (world, artefact, piece, entity) {
        tine_vec3 position = tine_position_of(world, entity);
        bool held = TINE_GET(world, entity, tine_grabbable)->holder.generation;
        bool inside = is_in_zone(it, ring, position) || (held && is_in_zone(it, ring, hero_position(world)));
        if (inside && !piece->banked)
            TINE_EMIT(world, happening, BANKED, entity, position, worth_of(world, entity));
        piece->banked = inside;
        it->haul += inside ? worth_of(world, entity) : 0;
        it->haul_count += inside;
    }
    if (before < quota && it->haul >= quota)
        TINE_EMIT(world, happening, QUOTA_MET, .entity = it->hero, it->gate);
}

static void note_prizes(tine_world *world) {
    int32_t best[MAX_CHAMBERS][2] = {0};
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    TINE_EACH (world, artefact, piece, entity) {
        tine_cell cell = tine_cell_at(world, tine_position_of(world, entity));
        if (piece->banked || TINE_GET(world, entity, tine_grabbable)->holder.generation || !chamber_at(world, cell))
            continue;
        int32_t *two = best[tine_maze_index(maze, cell)], *lesser = &two[two[1] < two[0]];
        *lesser = tine_clamp_int(worth_of(world, entity), *lesser, INT32_MAX);
    }
    TINE_EACH (world, tine_room, room, entity)
        if (chamber_at(world, room->cell))
            chamber_to_change(world, room->cell)->prize =
                best[tine_maze_index(maze, room->cell)][0] + best[tine_maze_index(maze, room->cell)][1];
}

void count_treasure(tine_world *world) {
    raid *it = TINE_STATE_OF(world, raid);
    if (it->phase != RAIDING)
        return;
    hear_crashes(world, it);
    TINE_EACH (world, gate, ring, entity)
        count_haul(world, it, ring);
    note_prizes(world);
}

static tine_entity read_by(const tine_world *world, const gear *scanner, const tine_transform *place,
                           tine_entity self) {
    tine_vec3 ahead = tine_quat_rotate(place->rotation, (tine_vec3){0, 0, 1});
    tine_entity best = {0};
    float narrowest = tine_cos(scanner->cone);
    TINE_EACH (world, tine_fragile, fragile, entity) {
        tine_vec3 center = tine_body_center(world, entity), gap = tine_vec3_sub(center, place->position);
        float aim = tine_vec3_dot(tine_vec3_normalize(gap), ahead);
        tine_filter walls = {~TINE_LAYER_BIT(TINE_LAYER_SCENERY), .skip = {self, entity}};
        if (aim > narrowest && tine_vec3_length(gap) < scanner->range &&
            !tine_cast_ray(world, place->position, center, walls, NULL)) {
            narrowest = aim;
            best = entity;
        }
    }
    return best;
}

void run_scanners(tine_world *world) {
    TINE_EACH (world, gear, tool, entity) {
        if (tool->kind != SCANNER)
            continue;
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        bool held = TINE_GET(world, entity, tine_grabbable)->holder.generation;
        tine_entity reading = held ? read_by(world, tool, place, entity) : (tine_entity){0};
        if (reading.generation && !tine_same(reading, tool->reading))
            TINE_EMIT(world, happening, SCANNED, .entity = reading, place->position);
        tool->reading = reading;
    }
}

// A better one of a kind takes its place. In a full museum, a new kind takes that of the least valuable.
static void put_on_show(career *so_far, exhibit rescued) {
    int32_t place = 0, least = 0;
    for (; place < so_far->exhibit_count && so_far->exhibits[place].artefact.id != rescued.artefact.id; place++)
        least = so_far->exhibits[place].value < so_far->exhibits[least].value ? place : least;
    if (place == MAX_EXHIBITS)
        place = least;
    if (place == so_far->exhibit_count)
        so_far->exhibits[so_far->exhibit_count++] = rescued;
    else if (rescued.value > so_far->exhibits[place].value)
        so_far->exhibits[place] = rescued;
}

void advance_career(const tine_world *ended, void *career_so_far) {
    career *so_far = career_so_far;
    if (tine_outcome_of(ended) != TINE_WON)
        return;
    so_far->raids_won++;
    TINE_EACH (ended, artefact, piece, entity)
        if (piece->banked)
            put_on_show(so_far, (exhibit){TINE_GET(ended, entity, tine_resident)->prefab, worth_of(ended, entity)});
}
