// A world's life: making, ticking, forking.
#include "world/storage.h"

#include <string.h>

static const tine_field origin_fields[] = {
    TINE_FIELD(tine_origin, seed, .help = "What the world was made from."),
    TINE_FIELD(tine_origin, now, .unit = "ticks", .help = "Ticks that are complete."),
    TINE_FIELD(tine_origin, random, .help = "The world's own stream."),
};
static const tine_type origin_type = TINE_TYPE(tine_origin, TINE_STATE, "world", origin_fields);

static const tine_field standing_fields[] = {
    TINE_FIELD(tine_standing, outcome, .choices = TINE_CHOICES("running", "won", "lost"), .help = "How it ended."),
    TINE_FIELD(tine_standing, score, .help = "Points so far."),
    TINE_FIELD(tine_standing, progress_tick, .help = "When the player last got further."),
};
const tine_type tine_standing_type = TINE_TYPE(tine_standing, TINE_STATE, "standing", standing_fields);

static void add_store(tine_world *world, const tine_type *type) {
    if (tine_world_store(world, type))
        return;
    TINE_ASSERT(world->store_count < TINE_MAX_TYPES, "the world has more than %d types", TINE_MAX_TYPES);
    uint32_t at = tine_store_hash(type);
    while (world->store_table[at % sizeof world->store_table])
        at++;
    world->stores[world->store_count++].type = type;
    world->store_table[at % sizeof world->store_table] = (uint8_t)world->store_count;
}

static int32_t add_stores(tine_world *world, tine_role role) {
    for (const tine_type *const *type = world->rules->types; type && *type; type++)
        if ((*type)->role == role)
            add_store(world, *type);
    return world->store_count;
}

tine_world *tine_world_allocate(const tine_world_def *def) {
    enum { BUILT_IN_TYPES = 4 };
    size_t most = BUILT_IN_TYPES;
    for (const tine_type *const *type = def->rules->types; type && *type; type++)
        most += most < TINE_MAX_TYPES; // a list may be longer, since those of the kit's parts overlap
    tine_world *world = tine_alloc(sizeof *world + most * sizeof(tine_store));
    world->rules = def->rules;
    world->data = def->data;
    world->jobs = def->jobs;

    add_store(world, &tine_transform_type);
    world->component_end = add_stores(world, TINE_COMPONENT);
    add_store(world, &origin_type);
    add_store(world, &tine_standing_type);
    if (def->rules->setup)
        add_store(world, def->rules->setup);
    world->state_end = add_stores(world, TINE_STATE);
    add_stores(world, TINE_EVENT);

    for (tine_store *state = world->stores + world->component_end; state < world->stores + world->state_end; state++) {
        state->items = tine_alloc(state->type->size);
        state->count = state->capacity = 1;
    }
    world->origin = tine_store_item(&world->stores[world->component_end], 0);
    return world;
}

void tine_world_set_defaults(tine_world *world, const void *setup) {
    const tine_rules *rules = world->rules;
    TINE_ASSERT(rules->name && rules->name[0], "tine_rules.name is empty");
    TINE_ASSERT(rules->tick_rate >= 0, "tine_rules.tick_rate is %d", rules->tick_rate);
    TINE_ASSERT(rules->players >= 0 && rules->players <= TINE_MAX_PLAYERS, "tine_rules.players is %d", rules->players);
    for (int32_t i = 0; i < world->state_end; i++) {
        const tine_type *type = world->stores[i].type;
        tine_type_assert_complete(type);
        for (int32_t earlier = 0; earlier < i; earlier++)
            TINE_ASSERT(strcmp(world->stores[earlier].type->name, type->name) != 0, "two types are named '%s'",
                        type->name);
        if (i >= world->component_end)
            tine_value_init(type, world->stores[i].items);
    }
    if (!setup && world->data)
        setup = tine_data_setup(world->data);
    if (rules->setup && setup)
        memcpy(tine_rows_of(world, rules->setup).items, setup, rules->setup->size);
}

static void run_system(tine_world *world, tine_system *system) {
    world->in_system = true;
    if (world->watch)
        world->watch->run(world->watch, world, system);
    else
        system(world);
    world->in_system = false;
    if (world->changes.size > 0)
        tine_world_apply_changes(world);
}

void tine_stages_run(tine_world *world, tine_system *const *stages) {
    bool in_system = world->in_system;
    for (; *stages; stages++)
        run_system(world, *stages);
    world->in_system = in_system;
}

tine_world *tine_world_create(const tine_world_def *def) {
    TINE_ASSERT(def->rules, "tine_world_def.rules is NULL");
    tine_world *world = tine_world_allocate(def);
    tine_world_set_defaults(world, def->setup);
    *world->origin = (tine_origin){.seed = def->seed, .random = tine_random_stream(def->seed, 0)};
    if (def->rules->start)
        run_system(world, def->rules->start);
    return world;
}

int32_t tine_extension_count(const tine_rules *rules) {
    int32_t count = 0;
    while (count < TINE_MAX_EXTENSIONS && rules->extensions[count].type)
        count++;
    return count;
}

void **tine_extension_state(const tine_world *world, const tine_extension_type *type) {
    int32_t i = 0;
    while (i < TINE_MAX_EXTENSIONS && world->rules->extensions[i].type != type)
        i++;
    TINE_ASSERT(i < TINE_MAX_EXTENSIONS, "'%s' is not among the extensions of the rules of %s", type->name,
                world->rules->name);
    return (void **)&world->extension_states[i];
}

static void copy_extension(const tine_extension_type *type, void **to, void *from) {
    if (*to && from && type->copy) {
        type->copy(*to, from);
        return;
    }
    if (*to)
        type->release(*to);
    *to = from ? type->fork(from) : NULL;
}

static void release_extensions(tine_world *world) {
    for (int32_t i = 0; i < TINE_MAX_EXTENSIONS; i++)
        if (world->extension_states[i])
            world->rules->extensions[i].type->release(world->extension_states[i]);
}

void tine_world_destroy(tine_world *world) {
    if (!world)
        return;
    release_extensions(world);
    for (tine_store *store = world->stores; store < world->stores + world->state_end; store++) {
        tine_free(store->items);
        tine_free(store->entities);
        tine_free(store->row_of);
        tine_free(store->defaults);
    }
    tine_free(world->generations);
    tine_free(world->free_slots);
    tine_free(world->moulds);
    tine_buffer_free(&world->changes);
    tine_arena_free(&world->scratch);
    tine_free(world);
}

static void clear_events(tine_world *world) {
    for (tine_store *events = world->stores + world->state_end; events < world->stores + world->store_count; events++)
        events->count = events->capacity = 0;
    tine_arena_reset(&world->scratch);
}

void tine_world_tick(tine_world *world, const tine_input *inputs) {
    TINE_ASSERT(!world->in_system, "tine_world_tick: a system may not tick its own world");
    const tine_rules *rules = world->rules;
    clear_events(world);
    for (int32_t i = 0, count = tine_extension_count(rules); i < count; i++)
        if (rules->extensions[i].type->before_tick)
            rules->extensions[i].type->before_tick(world, rules->extensions[i].config, &world->extension_states[i]);
    world->inputs = inputs;
    for (tine_system *const *system = rules->systems; system && *system; system++)
        run_system(world, *system);
    world->inputs = NULL;
    world->origin->now++;
}

bool tine_world_prepare(tine_world *world, double seconds) {
    bool ready = true;
    for (int32_t i = 0; i < TINE_MAX_EXTENSIONS; i++)
        if (world->extension_states[i] && world->rules->extensions[i].type->prepare)
            ready &= world->rules->extensions[i].type->prepare(world, world->extension_states[i], seconds);
    return ready;
}

// memcpy may not be given NULL, which empty arrays are.
static void copy_array(void *to, const void *from, size_t count, size_t item_size) {
    if (count > 0)
        memcpy(to, from, count * item_size);
}

void tine_world_copy(tine_world *to, const tine_world *from) {
    TINE_ASSERT(to != from && to->rules == from->rules, "tine_world_copy needs two worlds of the same rules");
    TINE_ASSERT(!from->in_system && !to->in_system, "a world is forked between ticks, not from inside a system");
    clear_events(to);
    to->data = from->data;
    to->jobs = from->jobs;
    tine_world_reserve_slots(to, from->slot_count);
    to->slot_count = from->slot_count;
    to->free_count = from->free_count;
    copy_array(to->generations, from->generations, from->slot_count, sizeof(uint32_t));
    copy_array(to->moulds, from->moulds, from->slot_count, sizeof *from->moulds);
    copy_array(to->free_slots, from->free_slots, from->free_count, sizeof(uint32_t));
    for (int32_t i = 0; i < from->state_end; i++) {
        const tine_store *source = &from->stores[i];
        tine_store *copy = &to->stores[i];
        if (i < from->component_end) {
            tine_store_reserve(copy, source->count);
            copy->count = source->count;
            copy_array(copy->entities, source->entities, (size_t)source->count, sizeof(tine_entity));
            copy_array(copy->row_of, source->row_of, from->slot_count, sizeof(uint32_t));
        }
        copy_array(copy->items, source->items, (size_t)source->count, source->type->size);
    }
    for (int32_t i = 0; i < TINE_MAX_EXTENSIONS; i++)
        copy_extension(from->rules->extensions[i].type, &to->extension_states[i], from->extension_states[i]);
}

tine_world *tine_world_fork(const tine_world *world) {
    tine_world *fork = tine_world_allocate(&(tine_world_def){.rules = world->rules});
    tine_world_copy(fork, world);
    return fork;
}

const tine_rules *tine_world_rules(const tine_world *world) {
    return world->rules;
}

bool tine_world_lists(const tine_world *world, const tine_type *type) {
    return tine_world_store(world, type) != NULL;
}

const tine_data *tine_world_data(const tine_world *world) {
    return world->data;
}

tine_jobs *tine_world_jobs(const tine_world *world) {
    return world->jobs;
}

uint64_t tine_world_seed(const tine_world *world) {
    return world->origin->seed;
}

int32_t tine_world_players(const tine_world *world) {
    return world->rules->players ? world->rules->players : 1;
}

const tine_input *tine_world_input(const tine_world *world, int32_t player) {
    static const tine_input untouched;
    TINE_ASSERT(player >= 0 && player < tine_world_players(world), "there is no player %d", player);
    return world->inputs ? &world->inputs[player] : &untouched;
}

tine_random *tine_world_random(tine_world *world) {
    return &world->origin->random;
}

void *tine_scratch(tine_world *world, size_t size) {
    return tine_arena_push(&world->scratch, NULL, size);
}

tine_outcome tine_outcome_of(const tine_world *world) {
    return TINE_STATE_OF(world, tine_standing)->outcome;
}

int64_t tine_now(const tine_world *world) {
    return world->origin->now;
}

int32_t tine_tick_rate(const tine_world *world) {
    return world->rules->tick_rate ? world->rules->tick_rate : TINE_DEFAULT_TICK_RATE;
}

float tine_tick_seconds(const tine_world *world) {
    return 1 / (float)tine_tick_rate(world);
}

int32_t tine_ticks(const tine_world *world, float seconds) {
    return (int32_t)tine_clamp(seconds * (float)tine_tick_rate(world) + 0.5f, 0, 1e9f);
}
