// The hero: walking, using things, boarding, and gear.
#include "systems.h"

static const float lamp_below_eye = 0.1f;

tine_vec3 hero_position(const tine_world *world) {
    return tine_position_of(world, TINE_STATE_OF(world, expedition)->hero);
}

bool is_aboard(const tine_world *world) {
    return tine_vehicle_of(world, TINE_STATE_OF(world, expedition)->hero).generation != 0;
}

tine_entity hero_or_craft(const tine_world *world) {
    const expedition *it = TINE_STATE_OF(world, expedition);
    return is_aboard(world) ? it->craft : it->hero;
}

bool is_at_bench(const tine_world *world) {
    TINE_EACH (world, prop, it, entity)
        if (it->bench && !is_aboard(world) &&
            tine_vec3_distance(tine_position_of(world, entity), hero_position(world)) <=
                TINE_SETUP(world, setup)->bench_range)
            return true;
    return false;
}

void spawn_hero(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    expedition *it = TINE_STATE_OF(world, expedition);
    tine_vec3 camp = site_position(tine_world_data(world), TINE_LOOK_UP(world, site, rules->first_site));
    tine_vec3 feet = on_the_ground(world, tine_vec3_add(camp, rules->hero_at));
    tine_vec3 facing = tine_flat_way(feet, tine_position_of(world, it->pad));
    it->hero = spawn_at(world, rules->hero, tine_raised(feet, rules->hero_at.y), tine_atan2(facing.x, facing.z));
    TINE_GET(world, it->hero, tine_first_person)->facing = facing;
    TINE_STATE_OF(world, tine_atlas)->hero = it->hero;
}

void obey_orders(tine_world *world) {
    const tine_command *order = &tine_world_input(world, 0)->command;
    tine_obey_story_command(world, order);
    if (order->kind && is_at_bench(world))
        tine_obey_recipe_command(world, TINE_STATE_OF(world, expedition)->hero, order);
}

static void use_or_board(tine_world *world, tine_entity hero) {
    tine_entity thing = tine_interaction_for(world, hero).thing;
    if (thing.generation)
        tine_interact(world, hero, thing);
    else if (tine_vehicle_near(world, hero).generation)
        board_craft(world);
}

static void steer_on_foot(tine_world *world, tine_entity hero, const tine_input *input) {
    tine_walk(world, hero,
              &(tine_stroll){input->move, input->aim_direction, tine_held(input, RUN), tine_held(input, CROUCH),
                             tine_pressed(input, JUMP)});
    if (tine_pressed(input, LAMP)) {
        tine_lamp *lamp = TINE_GET(world, hero, tine_lamp);
        lamp->off = !lamp->off;
        TINE_EMIT(world, happening, LAMP_SWITCHED, hero, hero_position(world), !lamp->off);
    }
    if (tine_pressed(input, USE))
        use_or_board(world, hero);
}

void steer_hero(tine_world *world) {
    static const tine_input untouched;
    const expedition *it = TINE_STATE_OF(world, expedition);
    bool playing = tine_outcome_of(world) == TINE_RUNNING && it->rescue_ticks == 0 && it->finale_ticks == 0;
    const tine_input *input = playing ? tine_world_input(world, 0) : &untouched;
    bool aboard = is_aboard(world);
    steer_craft(world, aboard ? input : &untouched);
    if (!aboard)
        steer_on_foot(world, it->hero, input);
}

static const void *as_built(const tine_world *world, tine_ref prefab, const tine_type *part) {
    return tine_prefab_part(TINE_LOOK_UP(world, tine_prefab, prefab), part);
}

static void fit_lamp(tine_world *world, tine_entity hero) {
    const setup *rules = TINE_SETUP(world, setup);
    const tine_lamp *first = as_built(world, rules->hero, &tine_lamp_type);
    const tine_first_person *person = TINE_GET(world, hero, tine_first_person);
    tine_lamp *lamp = TINE_GET(world, hero, tine_lamp);
    float power = tine_stat_apply(tine_named_stat_of(world, hero, rules->lamp_stat), 1);
    lamp->range = first->range * power;
    lamp->intensity = is_aboard(world) ? 0 : first->intensity * power * power;
    lamp->offset.y = person->eye_height - person->head.stoop - lamp_below_eye;
    lamp->direction = (tine_vec3){0, person->facing.y, tine_vec3_length(tine_flat(person->facing))};
}

void fit_gear(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const expedition *it = TINE_STATE_OF(world, expedition);
    fit_lamp(world, it->hero);
    const tine_health *hull = as_built(world, rules->craft, &tine_health_type);
    TINE_GET(world, it->craft, tine_health)->max =
        tine_stat_apply(tine_named_stat_of(world, it->hero, rules->hull_stat), hull->max);
    const tine_collector *hands = as_built(world, rules->hero, &tine_collector_type);
    TINE_GET(world, it->hero, tine_collector)->pull_radius = is_aboard(world) ? rules->scoop_range : hands->pull_radius;
}
