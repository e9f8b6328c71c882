// The stage's side of a headset: play space and the controls (wearer.c), and the menus' panel (wearer_menu.c).
#ifndef TINE_APP_WEARER_H
#define TINE_APP_WEARER_H

#include "platform/headset.h"
#include "tine/game.h"

enum { TINE_MENU_WIDTH = 1600, TINE_MENU_HEIGHT = 900 }; // pixels

typedef struct tine_wearer_menu {
    tine_pose pose;   // in play space
    bool placed;      // since it last opened
    bool was_menu;    // and not only a toast
    tine_ui_ray ray;  // of the leading hand
    bool aims;        // that hand is tracked
    tine_vec3 target; // where its ray ends, in play space
} tine_wearer_menu;

// Start it zeroed, which is a player at a flat screen.
typedef struct tine_wearer {
    tine_headset *headset;
    tine_error trouble; // why there is no headset, until the player has been told
    tine_headset_frame now;
    bool attentive; // the headset is on, tracked and focused

    bool centred, was_seated;
    tine_pose origin;          // of play space, in the headset's space, before any lift
    float eye_height;          // above the real floor, when last tracked
    float lift, seated_lift;   // metres
    tine_pose eyes[TINE_EYES]; // in the head's space

    tine_tracking earlier; // in the frame before

    struct tine_buzz {
        float strength, seconds;
    } buzzes[TINE_HANDS];
    tine_wearer_menu menu;
    tine_draw_list *overlay;
} tine_wearer;

void tine_wearer_connect(tine_wearer *wearer, tine_window *window); // or has trouble
void tine_wearer_disconnect(tine_wearer *wearer);

// Waits for the headset's next frame, and sets the frame's tracking.
void tine_wearer_begin(tine_wearer *wearer, tine_frame *frame);
void tine_wearer_move_controls(tine_wearer *wearer, tine_frame *frame); // after the window's poll
// The poses at that share of the way from the last frame to this. Ticks and frames keep different time, and a tick that
// took the newest pose would see a steady hand move in jerks.
void tine_wearer_fill_input(const tine_wearer *wearer, const tine_tracking *tracking, float share, tine_input *input);
void tine_wearer_buzz(tine_wearer *wearer, tine_hand hand, float strength, float seconds);
void tine_wearer_recenter(tine_wearer *wearer);
void tine_wearer_calibrate(tine_wearer *wearer, tine_settings *settings);
// Draws both eyes from the frame's camera. `seconds` is the renderer's clock.
void tine_wearer_paint(tine_wearer *wearer, tine_frame *frame, float seconds);
void tine_wearer_end(tine_wearer *wearer, bool drawn);

// Aims the leading hand's ray at the panel, before the interface begins its frame.
void tine_wearer_aim(tine_wearer *wearer, const tine_frame *frame);
// After the interface's frame, which is `answered` if it has a sound to play.
void tine_wearer_follow_menu(tine_wearer *wearer, const tine_frame *frame, bool answered);
void tine_wearer_draw_menu(tine_wearer *wearer, const tine_frame *frame);

#endif
