// Each press of Space pops a gem. The camera and the level are in data/game.yaml.
#include <tine/scene.h>

static void pop_gems(tine_world *world) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    tine_rows gems = tine_rows_of(world, &tine_appearance_type);
    if (gems.count == 0) {
        standing->outcome = TINE_WON;
    } else if (tine_pressed(tine_world_input(world, 0), TINE_HERO_JUMP)) {
        standing->score++;
        tine_flourish_at(world, "sparkle", tine_position_of(world, gems.entities[0]));
        tine_destroy(world, gems.entities[0]);
    }
}

// A bot fills in the same record as the keys do. `make test` has it play.
static void expert(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    input->pressed = tine_now(world) % 90 == 89 ? 1u << TINE_HERO_JUMP : 0;
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "@NAME@",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS, pop_gems),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {
        .title = "@TITLE@",
        .folder = TINE_GAME_FOLDER,
        .rules = &rules,
        .bots = (const tine_bot[]){{"expert", expert}, {NULL, NULL}},
        .view = tine_scene_view(NULL),
    };
    return tine_main(&game, argc, argv);
}
