#include "nav.h"

#include <tine/bake.h>

enum { TRIES_FOR_A_PAIR = 1000, TRACKS_DRAWN = 40, TICKS_IN_A_STROKE = 6 };

static const float off_mesh_distance = 0.01f;

static const tine_rules rules = {.name = "nav",
                                 .types = TINE_TYPES(TINE_NAV_TYPES),
                                 .systems = TINE_SYSTEMS(tine_run_navigation),
                                 .extensions = {TINE_NAV_EXTENSION}};

typedef struct tally {
    int32_t pairs, arrived, off_mesh;
    tine_buffer tracks;
} tally;

static bool pick_pair(tine_world *world, tine_vec3 *start, tine_vec3 *goal, tine_nav_path *path) {
    for (int32_t tries = 0; tries < TRIES_FOR_A_PAIR; tries++)
        if (tine_nav_random_point(world, tine_world_random(world), start) &&
            tine_nav_random_point(world, tine_world_random(world), goal) &&
            tine_nav_find_path(world, *start, *goal, path) == TINE_NAV_ARRIVED)
            return true;
    return false;
}

static void walk_pair(tine_world *world, tine_vec3 start, tine_vec3 goal, float length, tally *out) {
    tine_entity entity = tine_spawn(world);
    tine_transform *place = TINE_ADD(world, entity, tine_transform);
    tine_nav_agent *agent = TINE_ADD(world, entity, tine_nav_agent);
    place->position = start;
    tine_nav_go_to(agent, goal);
    bool strayed = false;
    int32_t limit = tine_ticks(world, 1.5f * length / agent->speed + 2);
    for (int32_t tick = 1; tick <= limit && agent->status != TINE_NAV_ARRIVED; tick++) {
        tine_world_tick(world, NULL);
        tine_vec3 nearest;
        strayed |= !tine_nav_nearest(world, place->position, off_mesh_distance, &nearest);
        if (out->pairs < TRACKS_DRAWN && tick % TICKS_IN_A_STROKE == 0) {
            *TINE_PUSH(&out->tracks, tine_vec3) = start;
            *TINE_PUSH(&out->tracks, tine_vec3) = start = place->position;
        }
    }
    out->pairs++;
    out->arrived += agent->status == TINE_NAV_ARRIVED;
    out->off_mesh += strayed;
    tine_destroy(world, entity);
}

static bool try_navmesh(const tool_call *call, const tine_model *level, tine_navmesh *navmesh, tine_error *error) {
    tine_data *data = tine_data_create(NULL);
    tine_ref ref = tine_data_add_navmesh(data, "level", navmesh);
    tine_world *world =
        tine_world_create(&(tine_world_def){&rules, data, .seed = (uint64_t)tool_number(call, "--seed")});
    TINE_ADD(world, tine_spawn(world), tine_nav_tile)->navmesh = ref;
    tine_nav_refresh(world);
    tally result = {0};
    tine_vec3 start, goal;
    tine_nav_path path;
    while (result.pairs < tool_number(call, "--pairs") && pick_pair(world, &start, &goal, &path))
        walk_pair(world, start, goal, path.length, &result);
    printf("{\"polygons\": %d, \"pairs\": %d, \"arrived\": %d, \"off_mesh\": %d}\n", tine_nav_polygon_count(world),
           result.pairs, result.arrived, result.off_mesh);
    const char *shot = tool_text(call, "--shot");
    bool ok = !shot || nav_write_picture(level, navmesh, &result.tracks, shot, error);
    if (result.arrived < result.pairs || result.off_mesh > 0)
        ok = tine_fail(error, "%s: %d walks did not arrive, and %d left the mesh", call->operand,
                       result.pairs - result.arrived, result.off_mesh);
    tine_buffer_free(&result.tracks);
    tine_world_destroy(world);
    tine_data_destroy(data);
    return ok;
}

static bool run(const tool_call *call, tine_error *error) {
    tine_model *level = tine_import_model(&(tine_importer){0}, call->operand, error);
    if (!level)
        return false;
    tine_bake_settings settings = tine_bake_settings_default();
    settings.scale = (float)tool_number(call, "--scale");
    settings.radius = (float)tool_number(call, "--radius");
    settings.step = (float)tool_number(call, "--step");
    settings.cell = (float)tool_number(call, "--cell");
    tine_error cause = {0};
    tine_navmesh *navmesh = tine_bake_navmesh(level, &settings, &cause);
    bool ok =
        navmesh ? try_navmesh(call, level, navmesh, error) : tine_fail(error, "%s: %s", call->operand, cause.message);
    tine_free(level);
    return ok;
}

const tool_command nav_command = {
    .name = "nav",
    .operand = "FILE",
    .summary = "Bakes a level's navmesh, and walks an agent between points that it joins.\n"
               "Prints one line of JSON, and fails if a walk does not arrive or leaves the mesh.",
    .example = "tine nav keep.glb --pairs 200 --shot keep.png",
    .options = {{"--scale", "S", "metres in a unit of the file", TOOL_NUMBER, 0.001, 1000, "1"},
                {"--pairs", "N", "how many walks", TOOL_WHOLE_NUMBER, 0, 1e6, "20"},
                {"--seed", "N", "which points", TOOL_WHOLE_NUMBER, 0, 1e15, "1"},
                {"--radius", "M", "how far the mesh keeps from walls", TOOL_NUMBER, 0, 100, "0.35"},
                {"--step", "M", "the highest step", TOOL_NUMBER, 0, 100, "0.3"},
                {"--cell", "M", "how finely it is baked", TOOL_NUMBER, 0.02, 10, "0.125"},
                {"--shot", "PNG", .help = "a picture of the mesh and the first walks"}},
    .run = run,
};
