// A panel of widgets. The view never writes to the world: a button sends a command, which replays record.
#include <tine/scene.h>

enum { ADD_POINTS = 1 };

typedef struct panel {
    tine_scene_view_state scene;
    float amount;
} panel;

static void obey(tine_world *world) {
    const tine_command *command = &tine_world_input(world, 0)->command;
    if (command->kind == ADD_POINTS)
        TINE_STATE_OF(world, tine_standing)->score += command->value;
}

static void hud(void *state, tine_frame *frame) {
    panel *it = state;
    tine_scene_hud(state, frame);
    tine_rect screen = tine_rect_inset(tine_ui_screen(frame->ui), 24, 24);
    tine_rect body = tine_ui_panel(frame->ui, tine_rect_anchor(screen, TINE_TOP_LEFT, 460, 190));
    it->amount = tine_max(it->amount, 1);
    tine_ui_slider(frame->ui, tine_rect_cut_top(&body, 54), &(tine_slider){"Points", 1, 50, 1, ""}, &it->amount);
    if (tine_ui_button(frame->ui, tine_rect_cut_bottom(&body, 60), &(tine_button){"Add them", .primary = true}))
        tine_frame_command(frame, (tine_command){ADD_POINTS, .value = (int32_t)it->amount});
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "interface",
        .types = TINE_TYPES(TINE_SCENE_TYPES),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(obey, TINE_SCENE_SYSTEMS),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {"Interface", .folder = TINE_GAME_FOLDER, .rules = &rules,
                            .view = tine_scene_view(&(tine_view){.size = sizeof(panel), .hud = hud})};
    return tine_main(&game, argc, argv);
}
