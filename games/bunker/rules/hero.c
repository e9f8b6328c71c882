// The hero: walking, aiming and the belt.
#include "systems.h"

static const float nearest_aim = 1.5f, farthest_aim = 40; // nearer would be behind the muzzle

tine_cell hero_cell(const tine_world *world) {
    return TINE_STATE_OF(world, tine_rooms)->middle;
}

tine_vec3 hero_position(const tine_world *world) {
    return tine_position_of(world, TINE_STATE_OF(world, run)->hero);
}

bool has_arm(const tine_world *world, int32_t place) {
    const setup *rules = TINE_SETUP(world, setup);
    if (place < 0 || place >= rules->arm_count)
        return false;
    tine_ref item = rules->arms[place].item;
    return !item.id || tine_inventory_count(world, TINE_STATE_OF(world, run)->hero, item) > 0;
}

int32_t shots_left(const tine_world *world, int32_t place) {
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, TINE_SETUP(world, setup)->arms[place].weapon);
    if (!weapon || !weapon->ammo.id)
        return -1;
    return tine_inventory_count(world, TINE_STATE_OF(world, run)->hero, weapon->ammo) / weapon->ammo_per_shot;
}

static bool is_loaded(const tine_world *world, int32_t place) {
    return has_arm(world, place) && shots_left(world, place) != 0;
}

static void take_in_hand(tine_world *world, int32_t place) {
    run *it = TINE_STATE_OF(world, run);
    if (place != it->arm)
        TINE_EMIT(world, happening, ARM_CHANGED, it->hero, hero_position(world), place);
    it->arm = place;
    TINE_GET(world, it->hero, tine_gun)->weapon = TINE_SETUP(world, setup)->arms[place].weapon;
}

static void take_next_loaded(tine_world *world, int32_t step) {
    int32_t count = TINE_SETUP(world, setup)->arm_count, place = TINE_STATE_OF(world, run)->arm;
    for (int32_t tried = 0; tried < count; tried++) {
        place = (place + step + count) % count;
        if (is_loaded(world, place)) {
            take_in_hand(world, place);
            return;
        }
    }
}

void spawn_hero(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_entity hero = TINE_STATE_OF(world, run)->hero = tine_spawn_prefab(world, rules->hero);
    TINE_GET(world, hero, tine_health)->max *= rules->handicaps[rules->difficulty].health;
    take_in_hand(world, 0);
}

static void change_arm(tine_world *world, const tine_input *input) {
    for (int32_t place = 0; place < MAX_ARMS; place++)
        if (tine_pressed(input, FIRST_ARM + place) && has_arm(world, place))
            take_in_hand(world, place);
    if (tine_pressed(input, NEXT_ARM) != tine_pressed(input, PREVIOUS_ARM))
        take_next_loaded(world, tine_pressed(input, NEXT_ARM) ? 1 : -1);
}

static tine_vec3 on_the_floor(tine_vec2 right_and_north, float longest) {
    tine_vec3 way = {right_and_north.x, 0, -right_and_north.y};
    float length = tine_vec3_length(way);
    return length <= longest ? way : isfinite(length) ? tine_vec3_scale(way, longest / length) : (tine_vec3){0};
}

static void aim(tine_world *world, tine_entity hero, tine_vec3 offset, tine_vec3 walk) {
    tine_transform *place = TINE_GET(world, hero, tine_transform);
    float distance = tine_vec3_length(offset);
    tine_vec3 way = distance > 0 ? offset : walk;
    if (way.x != 0 || way.z != 0)
        place->rotation = tine_quat_from_yaw(tine_atan2(way.x, way.z));
    distance = distance > 0 ? tine_max(distance, nearest_aim) : ROOM_DEPTH / 2.0f;
    tine_vec3 ahead = tine_vec3_add(place->position, tine_quat_rotate(place->rotation, (tine_vec3){0, 0, distance}));
    TINE_GET(world, hero, tine_gun)->aim = (tine_vec3){ahead.x, TINE_SETUP(world, setup)->shot_height, ahead.z};
}

void steer_hero(tine_world *world) {
    static const tine_input untouched;
    tine_entity hero = TINE_STATE_OF(world, run)->hero;
    bool playing = tine_outcome_of(world) == TINE_RUNNING;
    const tine_input *input = playing ? tine_world_input(world, 0) : &untouched;
    tine_mover *mover = TINE_GET(world, hero, tine_mover);
    mover->wish = on_the_floor(input->move, 1);
    aim(world, hero, on_the_floor(input->look, farthest_aim), mover->wish);
    change_arm(world, input);
    TINE_GET(world, hero, tine_gun)->trigger = tine_held(input, FIRE) || tine_pressed(input, FIRE);
    TINE_GET(world, hero, tine_dash)->start = tine_pressed(input, DASH);
}

// A new gun goes into the hand, but nothing that explodes does so unasked.
static bool is_safe_to_surprise(const tine_world *world, int32_t place) {
    return !TINE_LOOK_UP(world, tine_weapon, TINE_SETUP(world, setup)->arms[place].weapon)->blast.id;
}

static void note_find(tine_world *world, const tine_pickup_event *found) {
    const setup *rules = TINE_SETUP(world, setup);
    for (int32_t place = 0; place < rules->arm_count; place++) {
        if (rules->arms[place].item.id != found->item.id ||
            tine_inventory_count(world, found->collector, found->item) != found->count)
            continue;
        TINE_EMIT(world, happening, ARM_FOUND, found->collector, found->position, place);
        if (is_safe_to_surprise(world, place))
            take_in_hand(world, place);
    }
}

static void put_away_empty_arm(tine_world *world) {
    int32_t place = TINE_SETUP(world, setup)->arm_count - 1;
    while (place > 0 && !(is_loaded(world, place) && is_safe_to_surprise(world, place)))
        place--;
    take_in_hand(world, place);
}

static const char *hero_animation(const tine_world *world, tine_entity hero) {
    tine_outcome outcome = tine_outcome_of(world);
    if (outcome != TINE_RUNNING)
        return outcome == TINE_WON ? "cheer" : "fall";
    if (TINE_GET(world, hero, tine_dash)->dashing)
        return "dash";
    return tine_vec3_length(TINE_GET(world, hero, tine_mover)->wish) > 0 ? "walk" : "idle";
}

void tend_hero(tine_world *world) {
    run *it = TINE_STATE_OF(world, run);
    TINE_EACH_EVENT (world, tine_hurt_event, hurt)
        if (tine_same(hurt->target, it->hero))
            tine_protect(world, it->hero, tine_ticks(world, TINE_SETUP(world, setup)->mercy));
    TINE_EACH_EVENT (world, tine_pickup_event, found)
        if (tine_same(found->collector, it->hero))
            note_find(world, found);
    TINE_EACH_EVENT (world, tine_dry_fire_event, click)
        if (tine_same(click->shooter, it->hero))
            put_away_empty_arm(world);
    if (!has_arm(world, it->arm))
        put_away_empty_arm(world);
    tine_animate(world, it->hero, hero_animation(world, it->hero));
}
