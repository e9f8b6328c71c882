// The screens that every game shares. Call one each frame that it shows, between tine_ui_begin and tine_ui_end, and it
// returns what the player chose in that frame. The caller owns the flow between screens, and the files.
//
// Each is a menu layer of its own, so it may be shown over a HUD or another screen. Any text may be NULL. Their own
// words are in English.
#ifndef TINE_SCREENS_H
#define TINE_SCREENS_H

#include "tine/scores.h"
#include "tine/settings.h"
#include "tine/ui.h"

typedef enum tine_choice {
    TINE_CHOSE_NOTHING,
    TINE_CHOSE_BACK,
    TINE_CHOSE_ACCEPT,
    TINE_CHOSE_CHANGE,
    TINE_CHOSE_CONTINUE,
    TINE_CHOSE_NEW_GAME,
    TINE_CHOSE_RESTART,
    TINE_CHOSE_HELP,
    TINE_CHOSE_SCORES,
    TINE_CHOSE_SETTINGS,
    TINE_CHOSE_TITLE,
    TINE_CHOSE_QUIT,
    TINE_CHOSE_CALIBRATE,
    TINE_CHOSE_RECENTER,
} tine_choice;

typedef struct tine_title {
    const char *name, *tagline;
    const char *notice; // a warning, such as that the save was damaged
    bool can_continue;
    bool cannot_quit; // as in a browser
} tine_title;

// Takes the left 480 units, and leaves the rest to the scene. CONTINUE, NEW_GAME, HELP, SCORES, SETTINGS or QUIT.
tine_choice tine_screen_title(tine_ui *ui, const tine_title *title);

typedef struct tine_dialog {
    const char *title;
    float width, height; // wanted for the body; 1160 by 490 always fit, or by 446 on a phone
    const char *primary; // the label of a second button, which starts with the focus
    const char *back;    // "Back" if NULL
} tine_dialog;

// Returns the body, for the caller to fill before the end. BACK or ACCEPT.
tine_rect tine_dialog_begin(tine_ui *ui, const tine_dialog *dialog);
tine_choice tine_dialog_end(tine_ui *ui, const tine_dialog *dialog);

typedef struct tine_pick {
    const char *title; // also its id
    const char *blurb;
    tine_rect room; // set by tine_ui_picks: what is left above the title, for a picture or a figure
} tine_pick;

// A row of cards of which one is chosen, such as the difficulties of a new game. Returns whether that changed.
bool tine_ui_picks(tine_ui *ui, tine_rect rect, tine_pick *picks, int32_t count, int32_t *chosen);

// The focus starts on Cancel. ACCEPT or BACK.
tine_choice tine_screen_confirm(tine_ui *ui, const char *title, const char *question, const char *verb);

// CONTINUE (also by back and by the action `pause`), HELP, SETTINGS, RESTART or TITLE.
tine_choice tine_screen_pause(tine_ui *ui);

// Edits the settings, and on its last tab the bindings of the frame's controls. CHANGE or BACK.
// Look speed and inversion are offered only if those controls have look actions.
tine_choice tine_screen_settings(tine_ui *ui, tine_settings *settings);
// The same for a game that can be played in a headset, with a tab for that and its controllers among the bindings.
// While the menus are in one, also CALIBRATE or RECENTRE.
tine_choice tine_screen_headset_settings(tine_ui *ui, tine_settings *settings);

enum { TINE_MAX_FIGURES = 6 };

typedef struct tine_results {
    bool won;
    const char *headline; // "Victory!" or "Defeat" if NULL
    const char *message;
    int64_t score;
    struct tine_figure {
        const char *label, *value;
    } figures[TINE_MAX_FIGURES]; // up to the first without a label
    char *name;        // TINE_MAX_SCORE_NAME bytes for the player to edit, if the score makes the table; or NULL
    int32_t place;     // in that table, from 0
    const char *extra; // the label of one more button, such as "Keep going"
} tine_results;

// RESTART, CONTINUE (the extra button) or TITLE. Insert the score when it returns one of them.
tine_choice tine_screen_results(tine_ui *ui, const tine_results *results);

// `newest` is the place to mark, or -1. BACK.
tine_choice tine_screen_scores(tine_ui *ui, const tine_scores *scores, int32_t newest);

#endif
