// A window with a model in it. Which model is in window/data/window.yaml.
#include <tine/scene.h>

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "window",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"A Model", .folder = TINE_GAME_FOLDER, .rules = &rules, .view = tine_scene_view(NULL)};
    return tine_main(&game, argc, argv);
}
