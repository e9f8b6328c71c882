// Sound belongs to the view: here each gem chimes in turn, from where it is. Walk among them with headphones on.
#include <tine/scene.h>

static void react(void *state, tine_frame *frame) {
    tine_scene_react(state, frame);
    int64_t beat = tine_ticks(frame->world, 0.5f), now = tine_now(frame->world);
    if (now % beat != 0 || frame->showing == TINE_SHOWING_TITLE)
        return;
    tine_rows gems = tine_rows_of(frame->world, &tine_appearance_type);
    tine_vec3 place = tine_position_of(frame->world, gems.entities[now / beat % gems.count]);
    tine_audio_play_at(frame->audio, tine_data_find(frame->data, &tine_cue_type, "bell"), place);
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "sound",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"Sound", .folder = TINE_GAME_FOLDER, .rules = &rules,
                            .view = tine_scene_view(&(tine_view){.react = react})};
    return tine_main(&game, argc, argv);
}
