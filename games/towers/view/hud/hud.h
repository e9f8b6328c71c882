// The interface of a match, and the player's hand on the map.
#ifndef TOWERS_HUD_H
#define TOWERS_HUD_H

#include "../lens.h"
#include "../scene/scene.h"

enum {
    SPEED_STEPS = 4, // stopped, 1x, 2x and 4x
    TOWER_KEYS = 6,  // the actions tower_1 and so on
};

typedef struct hud_look {
    tine_image_ref heart, coin, flag, crown, star, eye, menu, speeds[SPEED_STEPS];
    int32_t speed_count;
    tine_image_ref upgrade, sell, target, damage, rate, range, weak, armoured, immune, cross;
} hud_look;

typedef struct lesson {
    int32_t wave;
    enum { UNTIL_WAVE, UNTIL_PICKING, UNTIL_BUILT, UNTIL_UPGRADED, UNTIL_SAFE } until;
    tine_ref action;
    char text[128];
} lesson;

extern const tine_type hud_look_type, lesson_type;

typedef struct hud {
    tine_frame *frame;
    scene *scene;
    const hud_look *icons;
    lens lens;
    tine_showing showing; // when it last began: the lens stays through a jump in time
    marks marks;
    outlook outlook;
    tine_entity was_selected; // before this frame, so that the press that selects a tower does not also change its aim
    bool steered;             // the cursor was last moved by keys or pad, not by the mouse
    float since_picked;       // seconds since the tower in hand was changed
    int32_t speed;            // 1 to 3; kept while time is stopped
    int32_t warned_of;        // the last wave whose outlook slowed the game down
    int32_t held_speed;       // to go back to when that wave starts; or 0
    bool stopped, forecast_open;
    char banner[48], banner_detail[160];
    float banner_age, hurt;
    bool was_doomed; // the outlook showed a leak in the last frame
    int32_t help_tab;
} hud;

void view_open(void *state, tine_frame *frame);
void view_close(void *state, tine_frame *frame);
void view_begin(void *state, tine_frame *frame);
void view_react(void *state, tine_frame *frame);
void view_draw(void *state, tine_frame *frame);
void view_hud(void *state, tine_frame *frame);
void view_help(void *state, tine_frame *frame, tine_rect body);
void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen);

#endif
