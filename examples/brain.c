// An enemy that roams, gives chase when it sees the player, and searches when it loses sight. Its state machine is in
// brain/data/brain.yaml, and the picture shows what it thinks. The score counts its catches.
#include <string.h>

#include <tine/action_view.h>
#include <tine/brain.h>
#include <tine/scene.h>

static void start(tine_world *world) {
    tine_start_scene(world);
    TINE_ADD(world, tine_the_player(world), tine_noticeable);
    TINE_ADD(world, tine_the_player(world), tine_health);
}

static void count_catches(tine_world *world) {
    TINE_EACH_EVENT (world, tine_mind_event, event)
        TINE_STATE_OF(world, tine_standing)->score += strcmp(event->state->name, "gloat") == 0;
}

static void draw(void *state, tine_frame *frame) {
    tine_scene_draw(state, frame);
    tine_frame_brains(frame, 50);
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "brain",
        .types = TINE_TYPES(TINE_SCENE_TYPES, TINE_BRAIN_TYPES),
        .start = start,
        .systems = TINE_SYSTEMS(tine_run_brains, TINE_SCENE_SYSTEMS, tine_run_senses, count_catches),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"Brain", .folder = TINE_GAME_FOLDER, .rules = &rules,
                            .view = tine_scene_view(&(tine_view){.draw = draw})};
    return tine_main(&game, argc, argv);
}
