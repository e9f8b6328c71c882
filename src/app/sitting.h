// A sitting at the window: its worlds (play.c, backdrop.c), files (keeping.c) and screens (menus.c).
#ifndef TINE_APP_SITTING_H
#define TINE_APP_SITTING_H

#include "app/profile.h"
#include "app/stage.h"

// What the picture shows, or is fading toward.
typedef enum tine_scene_kind {
    TINE_SCENE_TITLE,
    TINE_SCENE_NEW_GAME,
    TINE_SCENE_GAME,
    TINE_SCENE_EXIT
} tine_scene_kind;

typedef enum tine_menu {
    TINE_MENU_NONE,
    TINE_MENU_SETUP,
    TINE_MENU_REPLACE, // asks before a new game takes the place of the one under way
    TINE_MENU_HELP,
    TINE_MENU_SETTINGS,
    TINE_MENU_SCORES,
    TINE_MENU_SAVES,
    TINE_MENU_DISCARD, // asks before one of them goes
} tine_menu;

enum { TINE_LISTED_SAVES = 7 };

typedef struct tine_saved_game {
    int32_t slot;
    char label[128];
} tine_saved_game;

typedef struct tine_sitting {
    const tine_call *call;
    tine_stage *stage;
    tine_profile profile;
    tine_scores scores;
    void *setup;            // of the next new game
    tine_world *game;       // the player's, also while the title shows; NULL if there is none to continue
    tine_world *backdrop;   // a bot's, while the title shows
    tine_replay *recording; // of `game`, if asked for

    tine_scene_kind scene, next_scene;
    float fade;
    tine_menu menu;
    bool paused, settings_changed;
    bool held, step_wanted;          // a tool has stopped time, with no menu; and asks for one tick
    bool unveiled;                   // the pause menu stands aside until the window has the keyboard
    bool visible, full_screen;       // the window, in the last frame
    bool game_is_over;               // its score is in, and it goes at the next change of scene
    float since_outcome, since_save; // seconds
    float easing_in;                 // seconds until a continued game is at full speed
    int32_t newest_score;
    char name[TINE_MAX_SCORE_NAME];

    const tine_data *first_data; // as the program loaded it, before any live edit
    bool unsaved;                // the game could not be written
    tine_saved_game saves[TINE_LISTED_SAVES];
    int32_t save_count;
} tine_sitting;

// What a development program does around the frames of a sitting. Each gets `context`.
typedef struct tine_attendant {
    void *context;
    void (*open)(void *context, tine_sitting *sitting);
    void (*before_frame)(void *context); // it may replace the sitting's call and worlds
    void (*over_frame)(void *context);   // after the menus
    void (*close)(void *context);
    void (*before_tick)(void *context, const tine_input *inputs); // of the player's game
} tine_attendant;

static inline bool tine_is_running(const tine_world *world) {
    return TINE_STATE_OF(world, tine_standing)->outcome == TINE_RUNNING;
}

void tine_sitting_menus(tine_sitting *sitting);

bool tine_sitting_list_saves(tine_sitting *sitting); // false if there is no choice to make
tine_choice tine_sitting_show_saves(tine_sitting *sitting);
tine_choice tine_sitting_show_discard(tine_sitting *sitting);

bool tine_sitting_has_altered_data(const tine_sitting *sitting);            // by --set, --data, --pack or a live edit
void tine_sitting_read_career(tine_sitting *sitting);                       // into the next game's setup
bool tine_sitting_advance_career(tine_sitting *sitting, uint64_t identity); // false if it was not written

void tine_sitting_rewind_backdrop(tine_sitting *sitting);  // to a new world, which catches up over the next frames
void tine_sitting_restart_backdrop(tine_sitting *sitting); // the same at once, for when the picture is covered
void tine_sitting_run_backdrop(tine_sitting *sitting);

tine_world *tine_sitting_new_world(const tine_sitting *sitting, uint64_t seed);
void tine_sitting_replace_game(tine_sitting *sitting, tine_world *game);
void tine_sitting_play_on(tine_sitting *sitting, tine_command encore);

void tine_sitting_toast_unless(tine_sitting *sitting, bool ok); // shows the profile's notice
// All that leaving would lose. False if the game could not be saved.
bool tine_sitting_keep_everything(tine_sitting *sitting);
void tine_sitting_save_game(tine_sitting *sitting);
void tine_sitting_save_settings(tine_sitting *sitting);
void tine_sitting_enter_score(tine_sitting *sitting);
void tine_sitting_drop_game(tine_sitting *sitting); // and its save

#endif
