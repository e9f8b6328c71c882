// The expert rates a defence by how much it would take off one enemy of each element walking the whole road.
#include "../rules/rules.h"
#include "bots.h"

enum { TICKS_WHILE_BUILDING = 20, TICKS_WHILE_FIGHTING = 180, ROAD_SAMPLES = 48, MAX_ELEMENTS = 16 };

typedef struct survey {
    const tine_world *world;
    tine_vec3 road[ROAD_SAMPLES];
    int32_t element_count;
    tine_ref elements[MAX_ELEMENTS];
    float threat[MAX_ELEMENTS], defence[MAX_ELEMENTS];
    int32_t helpers[2]; // towers that slow, and that expose
} survey;

typedef struct plan {
    tine_command command;
    int32_t price;
    float worth; // danger removed for each piece of gold
} plan;

static float road_in_range(const survey *field, const tower *it) {
    int32_t samples = 0;
    for (int32_t i = 0; i < ROAD_SAMPLES; i++) {
        float dx = field->road[i].x - (float)it->x, dz = field->road[i].z - (float)it->y;
        samples += dx * dx + dz * dz <= it->range * it->range;
    }
    return (float)samples;
}

static const tine_homing_shot_kind *shot_of(const survey *field, const tower *it) {
    return TINE_LOOK_UP(field->world, tine_homing_shot_kind, TINE_LOOK_UP(field->world, tower_kind, it->kind)->shot);
}

static float firepower(const survey *field, const tower *it) {
    const tower_kind *kind = TINE_LOOK_UP(field->world, tower_kind, it->kind);
    const tine_homing_shot_kind *shot = shot_of(field, it);
    const tine_status *status = TINE_LOOK_UP(field->world, tine_status, shot->status);
    float each_shot = 1 + (kind->critical_every ? (kind->critical_factor - 1) / (float)kind->critical_every : 0);
    each_shot += status ? status->damage_per_second * status->duration * 0.6f : 0;
    float struck = 1 + 0.85f * (float)(kind->targets - 1) + 1.3f * shot->splash_radius * shot->splash_radius;
    // A column takes time to pass even a short stretch of road, hence the constant.
    float covered = road_in_range(field, it);
    return it->damage * kind->rate * each_shot * struck * (covered + tine_min(covered, 8));
}

// Which of `helpers` the tower is, or -1.
static int32_t help_given(const survey *field, const tower *it) {
    const tine_status *status = TINE_LOOK_UP(field->world, tine_status, shot_of(field, it)->status);
    return !status ? -1 : status->speed < 1 ? 0 : status->exposure > 1 ? 1 : -1;
}

static float factor_against(const survey *field, const tower *it, int32_t element) {
    return tine_element_factor(tine_world_data(field->world), shot_of(field, it)->element, field->elements[element]);
}

static void take_survey(survey *field, const tine_world *world) {
    const tine_data *data = tine_world_data(world);
    const match *state = TINE_STATE_OF(world, match);
    *field =
        (survey){world, .element_count = tine_clamp_int(tine_data_count(data, &tine_element_type), 0, MAX_ELEMENTS)};
    float length = tine_path_length(road_of(world));
    for (int32_t i = 0; i < ROAD_SAMPLES; i++)
        field->road[i] = tine_path_point(road_of(world), length * ((float)i + 0.5f) / ROAD_SAMPLES);
    for (int32_t e = 0; e < field->element_count; e++) {
        field->elements[e] = tine_data_at(data, &tine_element_type, e);
        field->defence[e] = 100;
        field->threat[e] = 0.1f; // any element may come next
        for (int32_t i = 0; i < state->wave.count; i++) {
            const enemy_kind *kind = TINE_DEF(data, enemy_kind, state->wave.enemies[i]);
            field->threat[e] +=
                kind->element.id == field->elements[e].id ? (float)kind->lives / (float)state->wave.count : 0;
        }
    }
    TINE_EACH (world, tower, it, entity) {
        float power = firepower(field, it);
        for (int32_t e = 0; e < field->element_count; e++)
            field->defence[e] += power * factor_against(field, it, e);
        if (help_given(field, it) >= 0)
            field->helpers[help_given(field, it)]++;
    }
}

// `boost` is the share by which the purchase makes all other towers better.
static void consider(const survey *field, plan *best, plan option, const tower *it, float added_power, float boost) {
    for (int32_t e = 0; e < field->element_count; e++) {
        float after = field->defence[e] * (1 + boost) + added_power * factor_against(field, it, e);
        option.worth += field->threat[e] * (1 / field->defence[e] - 1 / after) / (float)option.price;
    }
    if (option.worth > best->worth)
        *best = option;
}

static void consider_building(const survey *field, tine_ref kind, plan *best) {
    const tine_world *world = field->world;
    const tower_kind *stats = TINE_LOOK_UP(world, tower_kind, kind);
    tower fresh = {.kind = kind, .damage = stats->damage, .range = stats->range}, placed = fresh;
    float most_road = 0;
    for (fresh.y = 0; fresh.y < map_of(world)->row_count; fresh.y++) {
        for (fresh.x = 0; fresh.x < map_width(map_of(world)); fresh.x++) {
            float road = map_cell(map_of(world), fresh.x, fresh.y) == OPEN_GROUND ? road_in_range(field, &fresh) : 0;
            if (road > most_road && !tine_alive(world, tower_at(world, fresh.x, fresh.y))) {
                most_road = road;
                placed = fresh;
            }
        }
    }
    int32_t help = help_given(field, &placed);
    float boost = help < 0 ? 0 : 0.12f / (float)((1 + field->helpers[help]) * (1 + field->helpers[help]));
    plan option = {{ORDER_BUILD, placed.x, placed.y, .subject = kind}, .price = build_price(world, kind)};
    if (most_road > 0)
        consider(field, best, option, &placed, firepower(field, &placed), boost);
}

void expert_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    const match *state = TINE_STATE_OF(world, match);
    if (state->phase > FIGHTING ||
        tine_now(world) % (state->phase == BUILDING ? TICKS_WHILE_BUILDING : TICKS_WHILE_FIGHTING) != 0)
        return;
    survey field;
    take_survey(&field, world);
    plan best = {0};
    const tine_data *data = tine_world_data(world);
    for (int32_t i = 0; i < tine_data_count(data, &tower_kind_type); i++)
        consider_building(&field, tine_data_at(data, &tower_kind_type, i), &best);
    TINE_EACH (world, tower, it, entity) {
        tower better = upgraded(world, *it);
        plan option = {{.kind = ORDER_UPGRADE, it->x, it->y}, .price = upgrade_price(world, it)};
        if (it->level < MAX_LEVEL)
            consider(&field, &best, option, it, firepower(&field, &better) - firepower(&field, it), 0);
    }
    if (best.command.kind && best.price <= state->money)
        input->command = best.command;
    else if (state->phase == BUILDING)
        input->command.kind = ORDER_CALL_WAVE;
}
