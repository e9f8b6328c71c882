// The game that `tine-bench start` launches: the level in $TINE_BENCH_FOLDER, with nobody in it.
#include <stdlib.h>
#include <sys/resource.h>

#include <tine/game.h>
#include <tine/navigation.h>
#include <tine/query.h>

typedef struct probe {
    tine_ref level;
    tine_vec3 from, to;
} probe;

static const tine_field probe_fields[] = {
    TINE_FIELD(probe, level, .type = &tine_prefab_type, .required = true, .help = "Its body and its ground."),
    TINE_FIELD(probe, from, .unit = "m", .help = "Where the floor is looked for."),
    TINE_FIELD(probe, to, .unit = "m", .help = "Where a path from there should lead."),
};
static const tine_type probe_type = TINE_TYPE(probe, TINE_STATE, "probe", probe_fields);

static void start(tine_world *world) {
    tine_spawn_prefab(world, TINE_SETUP(world, probe)->level);
}

static void report(const tine_world *world, tine_report *out) {
    const probe *it = TINE_SETUP(world, probe);
    tine_vec3 up = {0, 1, 0};
    tine_nav_path path;
    bool floor = tine_cast_ray(world, tine_vec3_add(it->from, up), tine_vec3_sub(it->from, up), (tine_filter){0}, NULL);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    *out = (tine_report){
        .metrics = {{"peak_rss_kb", NULL, (double)usage.ru_maxrss},
                    {"floor_hit", NULL, floor},
                    {"path_found", NULL, tine_nav_find_path(world, it->from, it->to, &path) == TINE_NAV_ARRIVED}}};
}

static const tine_rules rules = {.name = "empty-level",
                                 .setup = &probe_type,
                                 .types = TINE_TYPES(TINE_PHYSICS_TYPES, TINE_NAV_TYPES),
                                 .start = start,
                                 .systems = TINE_SYSTEMS(tine_run_navigation, tine_step_physics),
                                 .extensions = {TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION}};

int main(int argc, char **argv) {
    tine_game game = {.title = "Empty level",
                      .folder = getenv("TINE_BENCH_FOLDER"),
                      .rules = &rules,
                      .report = report,
                      .bots = (const tine_bot[]){{"idle", NULL}, {NULL, NULL}}};
    return tine_main(&game, argc, argv);
}
