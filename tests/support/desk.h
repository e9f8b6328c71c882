// A player's desk for tests of the interface: the engine's theme and actions, a keyboard, a mouse and a pad, and frames
// that need no graphics context.
#ifndef TESTS_SUPPORT_DESK_H
#define TESTS_SUPPORT_DESK_H

#include "tine/screens.h"

typedef struct desk {
    tine_data *data;
    tine_controls *controls;
    tine_ui *ui;
    int32_t width, height;
    float finger_size;
    tine_settings settings;
    tine_choice (*show)(struct desk *desk); // states the frame's contents
    void *subject;                          // for `show`
    tine_choice choice;                     // the last that was not "nothing"
    char name[TINE_MAX_SCORE_NAME];         // as typed on the results screen
    const char *cue;                        // the name of the last one played
} desk;

// Shows `show` at 1280 by 720, until it has appeared.
desk *desk_open(tine_choice (*show)(desk *desk), void *subject);
// Loads the data again, with `yaml`. `types` has those of themes and actions too.
void desk_reload(desk *desk, const tine_type *const *types, const char *yaml);
void desk_close(desk *desk);

void desk_frame(desk *desk, const tine_device_event *event); // a sixtieth of a second; `event` may be NULL
void desk_wait(desk *desk, float seconds);
void desk_hold(desk *desk, tine_control control, bool down);
void desk_tap(desk *desk, tine_control control);
void desk_type(desk *desk, const char *text);
void desk_point(desk *desk, tine_vec2 units);
void desk_click(desk *desk, const char *id);

// The last widget with that id, and the last text with those words. NULL if there is none.
const tine_ui_element *find_element(const tine_ui *ui, const char *text, bool is_text);
const tine_ui_element *desk_widget(const desk *desk, const char *id);
const tine_ui_element *desk_text(const desk *desk, const char *text);
tine_rect desk_rect(const desk *desk, const char *id);
const char *desk_focus(const desk *desk); // the focused widget's id, or ""

bool is_within(tine_rect inner, tine_rect outer);
void assert_all_fits(const desk *desk); // on the screen, and each label in its widget

// Every ready-made screen, filled as far as it goes, with the taps of a pad that bring up the rest of it.
typedef struct desk_scene {
    const char *name;
    tine_choice (*show)(desk *desk);
    tine_control taps[4];
} desk_scene;

extern const desk_scene desk_scenes[]; // ends with a NULL name
desk *desk_open_scene(const char *name);

#endif
