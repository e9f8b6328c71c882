#include "support/arena.h"

#include "tine/brain.h"
#include "tine/breakable.h"
#include "tine/dash.h"
#include "tine/guard.h"
#include "tine/hazard.h"
#include "tine/import.h"
#include "tine/item.h"
#include "tine/lock_on.h"
#include "tine/melee.h"
#include "tine/navigation.h"
#include "tine/outfit.h"
#include "tine/save.h"
#include "tine/steering.h"
#include "tine/weapon.h"

typedef struct due_shift {
    int32_t x, z;
} due_shift;

static const tine_field due_shift_fields[] = {
    TINE_FIELD(due_shift, x, .help = "Where the origin goes."),
    TINE_FIELD(due_shift, z, .help = "Where the origin goes."),
};
static const tine_type due_shift_type = TINE_TYPE(due_shift, TINE_STATE, "due_shift", due_shift_fields);

static void shift_if_due(tine_world *world) {
    due_shift *due = TINE_STATE_OF(world, due_shift);
    if (due->x || due->z)
        tine_shift_origin(world, due->x, 0, due->z);
    *due = (due_shift){0};
}

static const tine_rules rules = {
    "arena",
    .types = TINE_TYPES(TINE_WEAPON_TYPES, TINE_BREAKABLE_TYPES, TINE_DASH_TYPES, TINE_ITEM_TYPES, TINE_NAV_TYPES,
                        TINE_GUARD_TYPES, TINE_HAZARD_TYPES, TINE_MELEE_TYPES, TINE_LOCK_ON_TYPES, TINE_ANIMATOR_TYPES,
                        TINE_BRAIN_TYPES, TINE_STEERING_TYPES, TINE_OUTFIT_TYPES, &due_shift_type),
    .systems = TINE_SYSTEMS(
        shift_if_due, tine_steer_heroes, tine_run_statuses, tine_run_animators, tine_run_brains, tine_run_poise,
        tine_run_guards, tine_run_melee, tine_run_dashes, tine_run_stamina, tine_run_knock_backs, tine_run_navigation,
        tine_step_physics, tine_run_movers, tine_run_guns, tine_run_projectiles, tine_run_hazards, tine_run_explosives,
        tine_run_breakables, tine_run_lock_ons, tine_run_senses, tine_run_outfits, tine_animate_heroes),
    .extensions = {TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION}};

static tine_data *load(const char *yaml, tine_error *error) {
    test_write("data/cast.yaml",
               "prefabs:\n"
               "  hero: {transform: {}, health: {team: 1}, statuses: {}, mover: {}, body: {motion: kinematic, layer: "
               "player}}\n"
               "  dummy:\n"
               "    transform: {}\n"
               "    health: {team: 2}\n"
               "    statuses: {}\n"
               "    body: {motion: kinematic, layer: enemy,\n"
               "           shape: {kind: capsule, radius: 0.35, height: 1.8, offset: [0, 0.9, 0]}}\n");
    test_write("data/test.yaml", yaml);
    const char *const folders[] = {test_path("data"), NULL};
    return tine_import_data(
        &(tine_data_source){.types = rules.types, .folders = folders, .asset_folders = TINE_CHOICES(test_path("."))},
        error);
}

tine_world *arena_create(const char *yaml) {
    tine_error error = {0};
    tine_data *data = load(yaml, &error);
    if (!data)
        fail_msg("%s", error.message);
    tine_world *world = yard_create(&rules, data);
    yard_block(world, V(-100, -1, -100), V(100, 0, 100));
    return world;
}

void arena_destroy(tine_world *world) {
    tine_data *data = (tine_data *)tine_world_data(world);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

void assert_arena_refuses(const char *yaml, const char *part_of_message) {
    tine_error error = {0};
    assert_null(load(yaml, &error));
    assert_contains(error.message, "test.yaml");
    assert_contains(error.message, part_of_message);
}

tine_entity arena_spawn(tine_world *world, const char *prefab, tine_vec3 position) {
    tine_entity entity = tine_spawn_prefab(world, NAMED(world, tine_prefab, prefab));
    place_of(world, entity)->position = position;
    return entity;
}

void arena_shift(tine_world *world, int32_t x, int32_t z) {
    *TINE_STATE_OF(world, due_shift) = (due_shift){x, z};
}

float lost_by(tine_world *world, tine_entity entity) {
    return PART(world, entity, tine_health)->lost;
}

tine_vec3 position_of(tine_world *world, tine_entity entity) {
    return place_of(world, entity)->position;
}

void assert_copies_keep_step(tine_world *world, int32_t ticks) {
    require(tine_save_write(world, test_path("arena.save"), NULL));
    tine_world *copies[] = {tine_world_fork(world),
                            tine_save_read(&(tine_world_def){tine_world_rules(world), .data = tine_world_data(world)},
                                           test_path("arena.save"), NULL)};
    require(copies[1]);
    while (ticks-- > 0) {
        yard_run(world, 1);
        for (int32_t i = 0; i < TINE_LENGTH(copies); i++) {
            yard_run(copies[i], 1);
            assert_int_equal(tine_world_hash(copies[i]), tine_world_hash(world));
        }
    }
    for (int32_t i = 0; i < TINE_LENGTH(copies); i++)
        tine_world_destroy(copies[i]);
}

void *arena_part(tine_world *world, tine_entity entity, const tine_type *type) {
    void *part = tine_get(world, entity, type);
    require(part);
    return part;
}

const void *arena_first_event(const tine_world *world, const tine_type *type) {
    tine_rows rows = tine_rows_of(world, type);
    require(rows.count > 0);
    return rows.items;
}

int32_t arena_run_counting(tine_world *world, int32_t ticks, const tine_type *event) {
    int32_t count = 0;
    while (ticks-- > 0) {
        yard_run(world, 1);
        count += tine_rows_of(world, event).count;
    }
    return count;
}
