// Materials: the seed says where they lie, the light there says what they are, and the scanner finds them.
#include "systems.h"

enum { TRIES = 40 };

static const float lift = 0.4f, elbow_room = 0.35f, steepest = 30 * TINE_DEGREE;

tine_ref grade_item(const tine_data *data, int32_t rank) {
    const setup *rules = tine_data_setup(data);
    const tine_pickup *pickup =
        tine_prefab_part(TINE_DEF(data, tine_prefab, rules->grades[rank].prefab), &tine_pickup_type);
    return pickup->items[0].item;
}

static bool has_room(const tine_world *world, tine_vec3 spot) {
    tine_shape ball = tine_sphere_shape(elbow_room);
    tine_contact touched;
    return tine_overlap(world, &ball, (tine_pose){spot, TINE_NO_ROTATION}, (tine_filter){0}, &touched, 1) == 0;
}

static bool find_spot_outside(const tine_world *world, const site *it, tine_random *random, tine_vec3 *spot) {
    tine_land land = tine_land_of(world);
    const tine_terrain_feature *feature = &land.terrain->features[tine_terrain_find_feature(land.terrain, it->feature)];
    int32_t from = tine_random_below(random, feature->point_count), to = from > 0 ? from - 1 : 0;
    tine_vec3 along = tine_vec3_lerp(feature->points[from], feature->points[to], tine_random_between(random, 0, 1));
    tine_vec3 aside = tine_ahead_of(tine_random_between(random, -TINE_PI, TINE_PI));
    float distance = it->spread * sqrtf(tine_random_between(random, 0, 1));
    tine_land_spot ground = tine_land_under(&land, tine_along(along, aside, distance));
    *spot = tine_raised(ground.point, lift);
    return ground.water_depth == 0 && ground.slope < steepest && !structure_at(tine_world_data(world), *spot).structure;
}

static bool find_spot_inside(const tine_world *world, const site *it, tine_random *random, tine_vec3 *spot) {
    tine_site building = site_structure(tine_world_data(world), it);
    tine_vec3 corner = building.place.position, middle = site_position(building.data, it);
    spot->x = tine_lerp(corner.x, middle.x, tine_random_between(random, 0, 2));
    spot->y = corner.y + lift;
    spot->z = tine_lerp(corner.z, middle.z, tine_random_between(random, 0, 2));
    char key = tine_structure_key_at(&building, *spot);
    return key != ' ' && key != '#';
}

static void lay(tine_world *world, tine_vec3 spot, float yaw) {
    const setup *rules = TINE_SETUP(world, setup);
    deposit laid = {.light = tine_light_at(world, spot, (tine_vec3){0, 1, 0}, &rules->daylight)};
    while (laid.grade + 1 < rules->grade_count && laid.light < rules->grades[laid.grade + 1].below)
        laid.grade++;
    tine_add(world, spawn_at(world, rules->grades[laid.grade].prefab, spot, yaw), &deposit_type, &laid);
    TINE_STATE_OF(world, expedition)->materials_placed++;
    TINE_STATE_OF(world, expedition)->lying_worth += rules->grades[laid.grade].points;
}

static void place_one(tine_world *world, const site *it, bool inside, tine_random *random) {
    for (int32_t tried = 0; tried < TRIES; tried++) {
        tine_vec3 spot;
        if ((inside ? find_spot_inside : find_spot_outside)(world, it, random, &spot) && has_room(world, spot)) {
            lay(world, spot, tine_random_between(random, -TINE_PI, TINE_PI));
            return;
        }
    }
}

void place_deposits(tine_world *world) {
    const tine_data *data = tine_world_data(world);
    tine_random random = tine_random_stream(tine_world_seed(world), DEPOSIT_STREAM);
    TINE_EACH_DEF (data, site, it, name) {
        for (int32_t placed = 0; placed < it->deposits + it->deposits_inside; placed++)
            place_one(world, it, placed >= it->deposits, &random);
    }
}

float scan_range(const tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    return tine_stat_apply(tine_named_stat_of(world, TINE_STATE_OF(world, expedition)->hero, rules->scanner_stat),
                           rules->scan_range);
}

static void pulse(tine_world *world) {
    tine_vec3 from = hero_position(world);
    float range = scan_range(world);
    TINE_EMIT(world, happening, SCANNED, hero_or_craft(world), from, (int32_t)range);
    tine_set_flag(world, TINE_SETUP(world, setup)->scanned_flag, 1);
    TINE_EACH (world, deposit, it, entity) {
        tine_vec3 at = tine_position_of(world, entity);
        if (tine_vec3_distance(at, from) <= range &&
            tine_record_find(world, grade_item(tine_world_data(world), it->grade), at))
            TINE_EMIT(world, happening, FOUND, entity, at, it->grade);
    }
}

// A material is drawn in before it is taken, so the event does not say which find it was.
static void forget_taken_finds(tine_world *world) {
    const tine_atlas *atlas = TINE_STATE_OF(world, tine_atlas);
    for (int32_t i = atlas->find_count - 1; i >= 0; i--) {
        tine_find find = atlas->finds[i];
        bool lies_there = false;
        TINE_EACH (world, tine_pickup, pickup, entity)
            lies_there |= tine_vec3_distance_squared(tine_position_of(world, entity), find.position) < 1;
        if (!lies_there)
            tine_forget_find(world, find.item, find.position);
    }
}

void run_scanner(tine_world *world) {
    expedition *it = TINE_STATE_OF(world, expedition);
    it->scan_ticks -= it->scan_ticks > 0;
    if (tine_pressed(tine_world_input(world, 0), SCAN) && it->scan_ticks == 0 && it->rescue_ticks == 0) {
        it->scan_ticks = tine_ticks(world, TINE_SETUP(world, setup)->scan_seconds);
        pulse(world);
    }
    if (TINE_COUNT(world, tine_pickup_event) > 0)
        forget_taken_finds(world);
}
