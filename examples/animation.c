// The rules drive an animation graph: a parameter blends from standing to sprinting, a state is asked for by name, and
// the footsteps come back as events. The graph is in common/templates/animations.yaml.
#include <string.h>

#include <tine/scene.h>

static void perform(tine_world *world) {
    float seconds = (float)tine_now(world) * tine_tick_seconds(world);
    TINE_EACH (world, tine_animator, animator, entity) {
        tine_set_parameter(world, entity, "speed", 3.75f * (1 - tine_cos(seconds * 0.6f)));
        if (tine_now(world) % tine_ticks(world, 8) == tine_ticks(world, 7))
            tine_animate(world, entity, "double_jump");
    }
    TINE_EACH_EVENT (world, tine_animation_end, end)
        tine_animate(world, end->entity, "move");
    TINE_EACH_EVENT (world, tine_animation_event, event)
        TINE_STATE_OF(world, tine_standing)->score += strcmp(event->name, "step") == 0;
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "animation",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(tine_run_animators, perform),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"Animation", .folder = TINE_GAME_FOLDER, .rules = &rules, .view = tine_scene_view(NULL)};
    return tine_main(&game, argc, argv);
}
