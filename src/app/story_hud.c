#include "tine/game_kit.h"

static bool asks_for(const tine_frame *frame, const char *action) {
    return action && frame->in_control && !tine_ui_has_keys(frame->ui) &&
           tine_action_pressed(frame->controls, TINE_ANY_PLAYER, action);
}

static tine_choice show(tine_frame *frame, tine_story_menu open, const tine_story_menus *menus, tine_command *command) {
    const tine_world *world = frame->world;
    switch (open) {
    case TINE_STORY_MENU_JOURNAL: return tine_screen_journal(frame->ui, world, menus->journal_action, command);
    case TINE_STORY_MENU_MAP: return tine_screen_map(frame->ui, world, &menus->map, menus->map_action);
    case TINE_STORY_MENU_WORKBENCH:
        return tine_screen_workbench(frame->ui, world, TINE_STATE_OF(world, tine_atlas)->hero, menus->workbench_action,
                                     command);
    default: return TINE_CHOSE_NOTHING;
    }
}

void tine_frame_story_menus(tine_frame *frame, tine_story_menu *open, const tine_story_menus *menus) {
    if (!*open)
        *open = asks_for(frame, menus->journal_action)     ? TINE_STORY_MENU_JOURNAL
                : asks_for(frame, menus->map_action)       ? TINE_STORY_MENU_MAP
                : asks_for(frame, menus->workbench_action) ? TINE_STORY_MENU_WORKBENCH
                                                           : TINE_STORY_MENU_NONE;
    if (!*open)
        return;
    bool running = TINE_STATE_OF(frame->world, tine_standing)->outcome == TINE_RUNNING;
    tine_command command = {0};
    tine_choice choice = running ? show(frame, *open, menus, &command) : TINE_CHOSE_BACK;
    if (choice == TINE_CHOSE_ACCEPT)
        tine_frame_command(frame, command);
    if (choice == TINE_CHOSE_BACK) {
        *open = TINE_STORY_MENU_NONE;
        frame->back_taken = true;
    }
    frame->speed = *open ? 0 : 1;
}
