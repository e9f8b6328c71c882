#include "support/garden.h"

static const tine_field bug_fields[] = {
    TINE_FIELD(bug, name, .initial = "bug"),     TINE_FIELD(bug, age, .unit = "ticks"),
    TINE_FIELD(bug, parent, .runtime = true),    TINE_FIELD(bug, random, .runtime = true),
    TINE_LIST(bug, meals, meal_count, .max = 1),
};
const tine_type bug_type = TINE_TYPE(bug, TINE_COMPONENT, "bug", bug_fields);

static const tine_field garden_fields[] = {TINE_FIELD(garden, size, .initial = "20", .min = 1, .max = 1e6)};
const tine_type garden_type = TINE_TYPE(garden, TINE_PLAIN, "garden", garden_fields);
const tine_type birth_type = TINE_EVENT_TYPE(birth);

static void hatch(tine_world *world, tine_entity parent) {
    tine_entity child = tine_spawn(world);
    bug *it = TINE_ADD(world, child, bug);
    it->parent = parent;
    it->random = tine_random_stream(tine_random_bits(tine_world_random(world)), 0);
    TINE_ADD(world, child, tine_transform);
    TINE_EMIT(world, birth, child);
}

static void start(tine_world *world) {
    for (int32_t i = 0; i < TINE_SETUP(world, garden)->size; i++)
        hatch(world, (tine_entity){0});
}

static void live(tine_world *world) {
    TINE_EACH (world, bug, it, entity) {
        it->age++;
        it->meal_count = it->age % 4;
        for (int32_t i = 0; i < it->meal_count; i++)
            it->meals[i] = tine_random_between(&it->random, 0, 1);
        TINE_GET(world, entity, tine_transform)->position.x += tine_sin(tine_random_between(&it->random, -3, 3));
        if (tine_random_below(&it->random, 50) == 0) {
            hatch(world, entity);
            tine_destroy(world, entity);
        }
    }
}

static void obey(tine_world *world) {
    const tine_input *input = tine_world_input(world, 0);
    TINE_STATE_OF(world, tine_standing)->score += input->command.value;
    if (tine_pressed(input, 3)) {
        hatch(world, (tine_entity){0});
        TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
    }
}

const tine_rules garden_rules = {.name = "garden",
                                 .setup = &garden_type,
                                 .types = TINE_TYPES(&bug_type, &birth_type),
                                 .start = start,
                                 .systems = TINE_SYSTEMS(obey, live)};

static void think(const tine_world *world, int32_t player, tine_input *input) {
    tine_random random = tine_bot_random(world);
    input->pressed = tine_random_below(&random, 40) == player ? 1u << 3 : 0;
    input->command.value = tine_random_below(&random, 3) / 2;
}

const tine_bot garden_bot = {"keeper", think};

tine_world *garden_create(uint64_t seed) {
    return tine_world_create(&(tine_world_def){.rules = &garden_rules, .seed = seed});
}

void run_ticks(tine_world *world, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        tine_world_tick(world, NULL);
}
