// Rigid bodies: a pyramid of crates, a boulder thrown at it, and the events of their collisions.
#include <tine/scene.h>

static void stack_crates(tine_world *world) {
    tine_start_scene(world);
    for (int32_t row = 0; row < 5; row++)
        for (int32_t i = 0; i < 5 - row; i++)
            tine_spawn_at(world, "crate", (tine_vec3){1.05f * ((float)i + (float)row / 2 - 2), 0.5f + (float)row, 1});
}

static void throw_boulder(tine_world *world) {
    if (tine_now(world) != tine_ticks(world, 2))
        return;
    tine_entity boulder = tine_spawn_at(world, "boulder", (tine_vec3){0, 3, 10});
    TINE_GET(world, boulder, tine_body)->velocity = (tine_vec3){0, 1, -18};
}

static void count_crashes(tine_world *world) {
    TINE_EACH_EVENT (world, tine_collision_event, crash) {
        if (crash->closing_speed < 3)
            continue;
        tine_flourish_at(world, "land", crash->point);
        TINE_STATE_OF(world, tine_standing)->score++;
    }
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "physics",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = stack_crates,
        .systems = TINE_SYSTEMS(throw_boulder, TINE_SCENE_SYSTEMS, count_crashes),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"Physics", .folder = TINE_GAME_FOLDER, .rules = &rules, .view = tine_scene_view(NULL)};
    return tine_main(&game, argc, argv);
}
