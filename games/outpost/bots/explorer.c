// What to do next.
#include "explorer.h"

#include "bots.h"

static const float at_pad = 40, worth_a_step = 7;
static const float gathering_share = 0.75f, gathering_round = 16, dawdling_round = 5;

const skill novice_skill = {
    .reaction = 0.3f, .stick_noise = 0.3f, .aim_noise = 16 * TINE_DEGREE, .speed = 28, .dawdling = 0.3f};
const skill expert_skill = {.speed = 100, .dodges = true, .runs = true, .gathers = true};

static tine_entity next_stone(const tine_world *world) {
    TINE_EACH (world, prop, it, entity)
        if (it->note == TINE_STATE_OF(world, expedition)->song + 1)
            return entity;
    return (tine_entity){0};
}

static errand errand_to(const tine_world *world, tine_entity thing) {
    return (errand){tine_position_of(world, thing), thing, .on_foot = true};
}

static errand story_errand(const tine_world *world) {
    tine_objective goal = tine_objective_of(world, (tine_ref){0});
    if (!goal.condition || !goal.has_position)
        return (errand){hero_position(world), .on_foot = false};
    if (goal.condition->flag.id == TINE_SETUP(world, setup)->song_flag.id && next_stone(world).generation)
        return errand_to(world, next_stone(world));
    if (goal.condition->use.id)
        return (errand){goal.position, goal.thing, .on_foot = true};
    const tine_place *place = TINE_LOOK_UP(world, tine_place, goal.condition->reach);
    return (errand){goal.position, .on_foot = place && place->on_foot};
}

static bool is_parked_for(const tine_world *world, tine_vec3 point) {
    tine_vec3 craft = tine_position_of(world, TINE_STATE_OF(world, expedition)->craft);
    return tine_flat_distance(craft, tine_position_of(world, nearest_pad(world, point))) < at_pad;
}

static bool find_material(const tine_world *world, errand *task) {
    tine_vec3 hero = hero_position(world);
    tine_filter walls = {.skip = {TINE_STATE_OF(world, expedition)->hero}};
    float least = worth_a_step;
    TINE_EACH (world, deposit, it, entity) {
        tine_vec3 at = tine_position_of(world, entity);
        float distance = tine_vec3_distance(at, hero);
        if (distance < least && tine_sky_share(world, at) < 1 &&
            !tine_cast_ray(world, tine_raised(hero, 0.5f), at, walls, NULL)) {
            least = distance;
            *task = (errand){at, .on_foot = true, .in_sight = true};
        }
    }
    return least < worth_a_step;
}

static bool find_bench(const tine_world *world, errand *task, tine_input *input) {
    const tine_data *data = tine_world_data(world);
    tine_ref wanted = {0};
    for (int32_t i = tine_data_count(data, &tine_recipe_type) - 1; i >= 0; i--)
        if (tine_shortfall_for(world, TINE_STATE_OF(world, expedition)->hero,
                               tine_data_at(data, &tine_recipe_type, i)) == TINE_RECIPE_READY)
            wanted = tine_data_at(data, &tine_recipe_type, i);
    if (wanted.id && is_at_bench(world))
        input->command = (tine_command){TINE_COMMAND_MAKE, .subject = wanted};
    TINE_EACH (world, prop, it, entity)
        if (wanted.id && it->bench &&
            tine_flat_distance(tine_position_of(world, entity), hero_position(world)) < at_pad) {
            *task = (errand){tine_position_of(world, entity), .on_foot = true};
            return true;
        }
    return false;
}

// Whether now is in the first share of each round of so many seconds.
static bool is_within(const tine_world *world, float share, float round) {
    return tine_now(world) % tine_ticks(world, round) < tine_ticks(world, share * round);
}

static void explore(const tine_world *world, const skill *it, tine_input *input) {
    const expedition *state = TINE_STATE_OF(world, expedition);
    errand task = story_errand(world);
    if (state->scan_ticks == 0 && (it->gathers || !tine_flag(world, TINE_SETUP(world, setup)->scanned_flag)))
        input->pressed |= (uint32_t)(tine_now(world) % tine_ticks(world, 8) == tine_ticks(world, 1)) << SCAN;
    if (is_aboard(world)) {
        fly_errand(world, it, &task, input);
        return;
    }
    if (!task.on_foot || !is_parked_for(world, task.to))
        task = errand_to(world, state->craft);
    // With no memory, only the clock can make it give up on a material that it cannot get to.
    if (it->gathers && !(is_within(world, gathering_share, gathering_round) && find_material(world, &task)))
        find_bench(world, &task, input);
    if (!is_within(world, it->dawdling, dawdling_round))
        walk_errand(world, it, &task, input);
}

void novice_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    explore(world, &novice_skill, input);
}

void expert_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    explore(world, &expert_skill, input);
}
