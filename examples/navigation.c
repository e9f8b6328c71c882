// A crowd finds its way round the level to the player, wherever that goes. The score is how many have arrived.
#include <tine/scene.h>

static void gather_crowd(tine_world *world) {
    tine_start_scene(world);
    for (int32_t i = 0; i < 12; i++) {
        tine_entity ghost = tine_spawn_at(world, "ghost", (tine_vec3){(float)i - 5.5f, 0, -17});
        tine_nav_chase(TINE_GET(world, ghost, tine_nav_agent), tine_the_player(world));
    }
}

static void count_arrivals(tine_world *world) {
    TINE_EACH_EVENT (world, tine_nav_event, event) {
        if (event->status != TINE_NAV_ARRIVED)
            continue;
        TINE_STATE_OF(world, tine_standing)->score++;
        tine_flourish_at(world, "sparkle", tine_position_of(world, event->agent));
        tine_destroy(world, event->agent);
    }
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "navigation",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = gather_crowd,
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS, count_arrivals),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"Navigation", .folder = TINE_GAME_FOLDER, .rules = &rules, .view = tine_scene_view(NULL)};
    return tine_main(&game, argc, argv);
}
