// Flies from corner to corner of the example's terrain, made N metres square and without its features, so that every
// size has the same kind of ground. Ticks are the samples; frames are drawn at even steps along the way.
#include <tine/ground.h>
#include <tine/import.h>
#include <tine/landscape.h>
#include <tine/window.h>

#include "bench.h"

#define EXAMPLE TINE_PEERS_FOLDER "/../../examples/flyover"

enum { WIDTH = 960, HEIGHT = 540, FRAMES = 200 };
static const float speed = 45, clearance = 40, feeler = 90;

static void fly(tine_world *world) {
    tine_land land = tine_land_of(world);
    TINE_EACH (world, tine_explorer, explorer, craft) {
        tine_vec3 at = TINE_GET(world, craft, tine_transform)->position,
                  way = tine_vec3_normalize((tine_vec3){1, 0, 1});
        float ground = tine_max(tine_land_height(&land, at), land.terrain->water.level);
        for (int32_t i = 1; i <= 4; i++)
            ground = tine_max(ground,
                              tine_land_height(&land, tine_vec3_add(at, tine_vec3_scale(way, feeler * (float)i / 4))));
        TINE_GET(world, craft, tine_body)->velocity =
            (tine_vec3){way.x * speed, 2 * (ground + clearance - at.y), way.z * speed};
    }
}

static const tine_rules rules = {.name = "flyover",
                                 .types = TINE_TYPES(TINE_GROUND_TYPES, &tine_environment_type),
                                 .systems = TINE_SYSTEMS(fly, tine_run_ground, tine_step_physics),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};

static tine_ref add_plain_terrain(tine_data *data, const bench_run *run) {
    tine_terrain *plain = tine_alloc(sizeof *plain);
    *plain = *TINE_DEF(data, tine_terrain, tine_data_at(data, &tine_terrain_type, 0));
    plain->size = (float)run->n;
    plain->spacing = tine_max(plain->spacing, plain->size / (TINE_MAX_TERRAIN_SAMPLES - 1));
    plain->seed = (uint32_t)run->seed;
    plain->feature_count = 0;
    tine_ref terrain = tine_data_add(data, &tine_terrain_type, "plain", plain);
    tine_free(plain);
    tine_bake_terrain(data, terrain);
    return terrain;
}

static tine_entity add_craft(tine_world *world, float size) {
    tine_land land = tine_land_of(world);
    tine_vec3 start = {-size / 2, 0, -size / 2};
    start.y = tine_land_height(&land, start) + clearance;
    tine_entity craft = tine_spawn(world);
    TINE_ADD(world, craft, tine_transform)->position = start;
    TINE_ADD(world, craft, tine_explorer);
    TINE_ADD(world, craft, tine_body)->motion = TINE_DYNAMIC;
    return craft;
}

typedef struct viewer {
    tine_renderer *renderer;
    tine_landscape *landscape;
    tine_draw_list *list;
    const tine_environment *look;
} viewer;

static void draw_frame(const viewer *it, tine_vec3 at) {
    tine_camera camera = {at, tine_quat_from_angles(0.2f, TINE_PI / 4, 0), 55 * TINE_DEGREE, 0.2f, 3000};
    tine_draw_list_clear(it->list);
    tine_draw_landscape(it->list, it->landscape, (tine_vec3){0}, &camera, (float)WIDTH / HEIGHT);
    tine_render(it->renderer, it->list, &(tine_render_view){camera, it->look, .width = WIDTH, .height = HEIGHT});
    tine_free(tine_read_window(1, 1)); // waits for the picture
}

static void cross(bench_run *run, tine_world *world, const viewer *view) {
    tine_entity craft = add_craft(world, (float)run->n);
    int32_t ticks = tine_ticks(world, (float)run->n * sqrtf(2) / speed) + 1, bodies = 0;
    bench_run frames = {0};
    bench_time_ticks(run, world, 1, 0);
    for (int32_t tick = 0; tick < ticks; tick++) {
        bench_time_ticks(run, world, 0, 1);
        bodies = tine_clamp_int(TINE_COUNT(world, tine_body), bodies, INT32_MAX);
        if (tick % (ticks / FRAMES + 1) != 0)
            continue;
        // The first frame compiles shaders.
        if (tick > 0)
            bench_begin_sample(&frames);
        draw_frame(view, TINE_GET(world, craft, tine_transform)->position);
        if (tick > 0)
            bench_end_sample(&frames);
    }
    bench_report_cpu(run, "tick", run);
    bench_report_cpu(run, "frame", &frames);
    bench_report(run, "most_bodies", bodies);
    bench_report(run, "end_x", TINE_GET(world, craft, tine_transform)->position.x);
    tine_buffer_free(&frames.wall_ms);
    tine_buffer_free(&frames.cpu_ms);
}

void bench_flyover(bench_run *run) {
    TINE_ASSERT(run->n >= 100, "flyover needs a size of 100 m at least");
    tine_error error = {0};
    tine_data *data = tine_import_data(&(tine_data_source){.types = rules.types,
                                                           .folders = (const char *[]){EXAMPLE "/data", NULL},
                                                           .asset_folders = (const char *[]){EXAMPLE "/assets", NULL},
                                                           .importer = &(tine_importer){0}},
                                       &error);
    tine_window *window =
        tine_window_open(&(tine_window_options){.width = WIDTH, .height = HEIGHT, .hidden = true}, &error);
    TINE_ASSERT(data && window, "%s", error.message);
    tine_ref terrain = add_plain_terrain(data, run);
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    tine_spawn_ground(world, terrain);
    viewer view = {tine_renderer_create(TINE_QUALITY_LOW), tine_landscape_create(data, terrain, TINE_QUALITY_LOW),
                   tine_draw_list_create(),
                   TINE_DEF(data, tine_environment, tine_data_at(data, &tine_environment_type, 0))};
    cross(run, world, &view);
    tine_draw_list_destroy(view.list);
    tine_landscape_destroy(view.landscape);
    tine_renderer_destroy(view.renderer);
    tine_window_close(window);
    tine_world_destroy(world);
    tine_data_destroy(data);
}
