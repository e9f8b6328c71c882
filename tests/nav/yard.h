// A world with navigation alone, and levels made of boxes.
#ifndef TESTS_NAV_YARD_H
#define TESTS_NAV_YARD_H

#include "support/test.h"
#include "tine/bake.h"
#include "tine/model.h"
#include "tine/navigation.h"

static const tine_rules yard_rules = {.name = "yard",
                                      .types = TINE_TYPES(TINE_NAV_TYPES),
                                      .systems = TINE_SYSTEMS(tine_run_navigation),
                                      .extensions = {TINE_NAV_EXTENSION}};

static inline void box(tine_mesh_builder *level, float x0, float y0, float z0, float x1, float y1, float z1) {
    tine_mesh_box(level, (tine_bounds){{x0, y0, z0}, {x1, y1, z1}}, TINE_WHITE);
}

static inline void floor_at(tine_mesh_builder *level, float x0, float z0, float x1, float z1) {
    box(level, x0, -0.5f, z0, x1, 0, z1);
}

static inline void wall(tine_mesh_builder *level, float x0, float z0, float x1, float z1) {
    box(level, x0, 0, z0, x1, 1.5f, z1);
}

static inline tine_navmesh *baked_with(tine_mesh_builder *level, tine_bake_settings settings) {
    tine_model *model = tine_mesh_finish(level);
    tine_error error = {0};
    tine_navmesh *navmesh = tine_bake_navmesh(model, &settings, &error);
    assert_string_equal(error.message, "");
    tine_free(model);
    return navmesh;
}

static inline tine_navmesh *baked(tine_mesh_builder *level) {
    return baked_with(level, tine_bake_settings_default());
}

// Level rectangles as x0, z0, x1, z1, walkable up to their edges.
static inline tine_navmesh *rectangles(int32_t count, const float (*sides)[4]) {
    tine_navmesh_builder builder = {0};
    for (const float(*it)[4] = sides; it < sides + count; it++) {
        float x0 = (*it)[0], z0 = (*it)[1], x1 = (*it)[2], z1 = (*it)[3];
        tine_navmesh_add(&builder, (tine_vec3[]){{x0, 0, z0}, {x0, 0, z1}, {x1, 0, z1}, {x1, 0, z0}}, 4);
    }
    tine_bake_settings settings = tine_bake_settings_default();
    return tine_navmesh_finish(&builder, &settings);
}

static inline tine_entity thing_at(tine_world *world, tine_vec3 position) {
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, tine_transform)->position = position;
    return entity;
}

static inline tine_entity tile_at(tine_world *world, tine_vec3 position) {
    tine_entity entity = thing_at(world, position);
    TINE_ADD(world, entity, tine_nav_tile)->navmesh = tine_data_at(tine_world_data(world), &tine_nav_level_type, 0);
    return entity;
}

// The navmesh is placed at the origin.
static inline tine_world *yard_with(const tine_rules *rules, tine_navmesh *navmesh, tine_jobs *jobs) {
    tine_data *data = tine_data_create(NULL);
    tine_data_add_navmesh(data, "yard", navmesh);
    tine_world *world = tine_world_create(&(tine_world_def){rules, data, .seed = 1, .jobs = jobs});
    tile_at(world, (tine_vec3){0, 0, 0});
    tine_nav_refresh(world);
    return world;
}

static inline tine_world *yard_of(tine_navmesh *navmesh) {
    return yard_with(&yard_rules, navmesh, NULL);
}

static inline void yard_free(tine_world *world) {
    tine_data *data = (tine_data *)tine_world_data(world);
    tine_world_destroy(world);
    tine_data_destroy(data);
}

static inline tine_entity agent_at(tine_world *world, tine_vec3 position) {
    tine_entity entity = thing_at(world, position);
    TINE_ADD(world, entity, tine_nav_agent);
    return entity;
}

static inline tine_nav_agent *agent_of(tine_world *world, tine_entity entity) {
    tine_nav_agent *agent = TINE_GET(world, entity, tine_nav_agent);
    require(agent);
    return agent;
}

static inline tine_entity walker(tine_world *world, tine_vec3 from, tine_vec3 to) {
    tine_entity entity = agent_at(world, from);
    tine_nav_go_to(agent_of(world, entity), to);
    return entity;
}

static inline tine_vec3 position_of(const tine_world *world, tine_entity entity) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    require(place);
    return place->position;
}

static inline int32_t events_of(const tine_world *world, tine_nav_status status) {
    int32_t count = 0;
    TINE_EACH_EVENT (world, tine_nav_event, event)
        count += event->status == status;
    return count;
}

// Returns how many times an agent came to that status.
static inline int32_t run_counting(tine_world *world, int32_t ticks, tine_nav_status status) {
    int32_t count = 0;
    for (int32_t i = 0; i < ticks; i++) {
        tine_world_tick(world, NULL);
        count += events_of(world, status);
    }
    return count;
}

// A floor of 24 m by 24 m, strewn with walls, and a ramp up to a deck over one corner.
static inline tine_navmesh *random_level(uint64_t seed) {
    tine_random random = tine_random_stream(seed, 0);
    tine_mesh_builder level = {0};
    floor_at(&level, 0, 0, 24, 24);
    for (int32_t i = 0; i < 40; i++) {
        float x = tine_random_between(&random, 0, 22), z = tine_random_between(&random, 4, 22);
        float length = tine_random_between(&random, 0.5f, 5);
        wall(&level, x, z, x + (i % 2 ? length : 0.4f), z + (i % 2 ? 0.4f : length));
    }
    box(&level, 0, 3.8f, 0, 10, 4, 10);
    tine_mesh_quad(&level, (tine_vec3){10, 4, 0}, (tine_vec3){10, 4, 2}, (tine_vec3){20, 0, 2}, (tine_vec3){20, 0, 0},
                   TINE_WHITE);
    return baked(&level);
}

#endif
