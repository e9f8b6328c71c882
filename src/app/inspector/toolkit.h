// What the inspector is made of: a canvas, controls and a typeface of its own, and small widgets for the mouse. Nothing
// here depends on the game's theme, its bindings or the player's text size. Lengths are in canvas units.
#ifndef TINE_APP_INSPECTOR_TOOLKIT_H
#define TINE_APP_INSPECTOR_TOOLKIT_H

#include "tine/flourish.h"
#include "tine/ui.h"

enum { TINE_TOOL_ROW = 21, TINE_TOOL_TEXT = 13, TINE_TOOL_MAX_TYPED = 256 };

// For tine_rgb.
enum {
    TINE_INK_PANEL = 0x16181d,
    TINE_INK_WELL = 0x0c0d11,
    TINE_INK_RAISED = 0x262a33,
    TINE_INK_LINE = 0x353a47,
    TINE_INK_TEXT = 0xe4e7ee,
    TINE_INK_DIM = 0x98a0b3,
    TINE_INK_ACCENT = 0x5cb8ff,
    TINE_INK_CHOSEN = 0x21496e,
    TINE_INK_AMBER = 0xffbe4d,
    TINE_INK_GOOD = 0x6fdc8c,
    TINE_INK_BAD = 0xff7b72,
    TINE_INK_VIOLET = 0xc79bff,
};

typedef struct tine_toolkit {
    tine_data *data;
    const tine_font *font;
    tine_ui *ui;
    tine_controls *controls; // the mouse comes here alone; keys go on to the game as well, unless they are kept
    bool keeps_keys;         // set it in each frame in which the game should get none

    uint64_t typing; // the id of the box that has the keys, or 0
    char typed[TINE_TOOL_MAX_TYPED];
    bool typed_is_chosen, typing_seen;
} tine_toolkit;

bool tine_toolkit_open(tine_toolkit *kit, tine_error *error);
void tine_toolkit_close(tine_toolkit *kit);
void tine_toolkit_take_over(tine_toolkit *kit, tine_controls *games); // each time that it comes back
void tine_toolkit_begin(tine_toolkit *kit, const tine_frame *frame);
void tine_toolkit_end(tine_toolkit *kit, tine_controls *games);
tine_vec2 tine_tool_pointer(const tine_toolkit *kit);

// One line, cut short with an ellipsis. Returns the part of `rect` that it takes.
tine_rect tine_tool_text(tine_toolkit *kit, tine_rect rect, const char *text, uint32_t ink, tine_anchor anchor);
float tine_tool_width(const tine_toolkit *kit, const char *text);
void tine_tool_paragraph(tine_toolkit *kit, tine_rect rect, const char *text, uint32_t ink);
void tine_tool_fill(tine_toolkit *kit, tine_rect rect, uint32_t ink, float opacity);
void tine_tool_arrow(tine_toolkit *kit, tine_rect rect, bool down, uint32_t ink);
tine_rect tine_tool_panel(tine_toolkit *kit, tine_rect rect); // keeps the pointer, and returns the room inside

typedef struct tine_tool_touch {
    bool hovered, pressed, dragged, clicked; // `dragged` from the press to the release, wherever the pointer goes
    bool moved;                              // since the press, by more than a tremble
    float travel;                            // to the right, since the press
} tine_tool_touch;

tine_tool_touch tine_tool_area(tine_toolkit *kit, tine_rect rect, const char *id);
bool tine_tool_button(tine_toolkit *kit, tine_rect rect, const char *label, bool lit);

// Typing goes into `typed`, in place of all of it at first. Enter or a click elsewhere ends it, and Escape drops it.
void tine_tool_start_typing(tine_toolkit *kit, const char *id, const char *text);
bool tine_tool_is_typing(const tine_toolkit *kit, const char *id);
bool tine_tool_typing_box(tine_toolkit *kit, tine_rect rect); // while that holds; true when it has been ended
// `text` has TINE_TOOL_MAX_TYPED bytes. Returns whether it changed.
bool tine_tool_filter(tine_toolkit *kit, tine_rect rect, const char *id, char *text);
bool tine_tool_matches(const char *filter, const char *text); // each word of it, in any letter case

// Rows that scroll. Start it zeroed.
typedef struct tine_tool_list {
    tine_rect window;
    float offset, height, grabbed_at;
} tine_tool_list;

void tine_tool_list_begin(tine_toolkit *kit, tine_tool_list *list, tine_rect window, const char *id);
bool tine_tool_list_row(tine_tool_list *list, float height, tine_rect *row); // false if it is out of sight
void tine_tool_list_reveal(tine_tool_list *list, tine_rect row);
void tine_tool_list_end(tine_toolkit *kit);

#endif
