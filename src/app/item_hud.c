#include "tine/game_kit.h"

static const float prompt_rise = 0.7f; // metres above the handle

void tine_frame_inventory(tine_frame *frame, bool *open, tine_entity owner, const char *action) {
    bool was_open = *open;
    *open |= frame->in_control && !tine_ui_has_keys(frame->ui) &&
             tine_action_pressed(frame->controls, TINE_ANY_PLAYER, action);
    *open &= TINE_STATE_OF(frame->world, tine_standing)->outcome == TINE_RUNNING;
    tine_command command;
    tine_inventory_menu menu = {frame->world, owner, .action = action};
    tine_choice choice = *open ? tine_screen_inventory(frame->ui, &menu, &command) : TINE_CHOSE_NOTHING;
    if (choice == TINE_CHOSE_ACCEPT)
        tine_frame_command(frame, command);
    if (choice == TINE_CHOSE_BACK) {
        *open = false;
        frame->back_taken = true;
    }
    if (*open != was_open)
        frame->speed = *open ? 0 : 1;
}

void tine_frame_prompt(tine_frame *frame, tine_entity user, const char *action) {
    if (!frame->in_control || tine_ui_has_keys(frame->ui))
        return;
    tine_interaction offer = tine_interaction_for(frame->world, user);
    tine_camera camera = tine_frame_camera(frame);
    tine_vec2 pixel;
    if (!tine_camera_project(&camera, frame->viewport, tine_vec3_add(offer.handle, (tine_vec3){0, prompt_rise, 0}),
                             &pixel))
        pixel = (tine_vec2){frame->viewport.x / 2, frame->viewport.y * 0.7f};
    float scale = tine_ui_scale(frame->ui);
    tine_ui_interaction(frame->ui, &offer, action, (tine_vec2){pixel.x / scale, pixel.y / scale});
}
