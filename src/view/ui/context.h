// The inside of a tine_ui.
#ifndef TINE_VIEW_UI_CONTEXT_H
#define TINE_VIEW_UI_CONTEXT_H

#include "tine/ui.h"
#include "view/render/sheet.h"
#include "view/ui/canvas.h"

enum { TINE_UI_MAX_TEXT = 256, TINE_UI_MAX_TOASTS = 3 };
typedef enum tine_ui_key {
    TINE_UI_UP,
    TINE_UI_DOWN,
    TINE_UI_LEFT,
    TINE_UI_RIGHT,
    TINE_UI_ACCEPT,
    TINE_UI_BACK,
    TINE_UI_KEY_COUNT
} tine_ui_key;

enum {
    TINE_UI_SIDEWAYS = 1 << TINE_UI_LEFT | 1 << TINE_UI_RIGHT,
    TINE_UI_UPRIGHT = 1 << TINE_UI_UP | 1 << TINE_UI_DOWN,
};

#define TINE_UI_RING_ROOM 8.0f

// Where a widget or panel was. Input is resolved against the last frame's, since this frame's are not all known yet.
typedef struct tine_ui_spot {
    uint64_t id, layer, list;
    tine_rect rect, clip;
    uint32_t keeps; // a bit for each direction key that it uses itself
    bool focusable, preferred, types;
} tine_ui_spot;

// What lasts from frame to frame for one id, for as long as every frame asks for it.
typedef struct tine_ui_motion {
    uint64_t id;
    bool seen, has_value;
    float age, glow, ring, press, shake, dwell;
    float value, goal;
    int32_t number;
} tine_ui_motion;

typedef struct tine_ui_visit {
    uint64_t layer, focus;
} tine_ui_visit;

typedef struct tine_ui_notice {
    char text[TINE_UI_MAX_TEXT];
    float age, row;
} tine_ui_notice;

typedef struct tine_ui_keyboard {
    uint64_t field; // the text field that it is open for, or 0
    char text[TINE_UI_MAX_TEXT];
    size_t size;
    const char *label; // NULL until that field has shown in this frame
    bool small_letters, typed_on, done;
} tine_ui_keyboard;

struct tine_ui {
    tine_ui_frame frame;
    const tine_theme *theme;
    const tine_font *heading_font, *body_font;
    float scale;
    bool in_frame;
    tine_ref cue;

    tine_canvas canvas;
    struct tine_ui_graphics *graphics;
    tine_sheet sheet;    // if it shows as a panel
    tine_rect clips[16]; // the first is the screen
    int32_t clip_depth;
    float stacked[TINE_BOTTOM_RIGHT + 1]; // the height that is taken at each anchor
    float opacity, drop;                  // of the layer, while it appears

    tine_arena texts;
    tine_buffer elements, spots, last_spots, motions;

    uint64_t layer;
    tine_ui_mode mode, top_mode;
    tine_ui_visit visits[16]; // the layers that led to the one on top, which is the last
    int32_t top;

    tine_vec2 pointer, drag_start;
    tine_ui_ray aim; // of the mouse, or of what stands in for it
    uint64_t hovered, dragged;
    bool steered;                  // keys moved the focus more recently than the pointer did
    bool fired[TINE_UI_KEY_COUNT]; // pressed or repeated, and not yet used
    bool pad, pointing;            // what the player is using
    uint64_t wanted_focus;

    struct {
        uint64_t id;
        tine_rect rect, content;
        bool has_widgets;
    } list;

    const char *tooltip;
    tine_rect tooltip_for;
    float tooltip_opacity;
    tine_ui_notice toasts[TINE_UI_MAX_TOASTS];
    int32_t toast_count;
    float fade;
    tine_ui_keyboard keyboard;

    tine_rect footer; // of the open dialog
    uint64_t veils;   // how many this frame has, which is also the id of the last
    struct {
        tine_ref action; // that waits for a control
        tine_device device;
    } rebinding;
};

// ui.c
uint64_t tine_ui_id(const tine_ui *ui, const char *name);
tine_ui_motion *tine_ui_motion_of(tine_ui *ui, uint64_t id); // valid until the next call
float tine_ui_ease_id(tine_ui *ui, uint64_t id, float goal, float rate);
void tine_ui_add_element(tine_ui *ui, tine_ui_element element);
const char *tine_ui_keep_text(tine_ui *ui, const char *text);

// focus.c
void tine_ui_resolve_input(tine_ui *ui);
void tine_ui_settle_focus(tine_ui *ui);
bool tine_ui_layer_is_live(const tine_ui *ui);
uint64_t tine_ui_focus(const tine_ui *ui); // 0 unless a menu is on top
bool tine_ui_take_key(tine_ui *ui, tine_ui_key key);

// area.c
typedef struct tine_ui_contact {
    tine_touch touch;
    uint64_t id;
    bool clicked, dragged;
    int32_t step; // -1 or 1 for a direction key that it keeps
} tine_ui_contact;

// `spot` gives the rectangle, `keeps` and `types`. It leaves the sound of a use to the caller.
tine_ui_contact tine_ui_widget(tine_ui *ui, tine_ui_spot spot, const tine_area *area);
void tine_ui_add_spot(tine_ui *ui, tine_ui_spot spot);

// paint.c
tine_color tine_ui_ink(const tine_ui *ui, tine_color color);
tine_rect tine_ui_to_pixels(const tine_ui *ui, tine_rect rect);
tine_rect tine_ui_clip_pixels(const tine_ui *ui);

// widgets.c
float tine_ui_key_cap_width(const tine_ui *ui, const char *action, float height);
tine_rect tine_ui_named_cap(tine_ui *ui, tine_rect rect, const char *name, tine_device device, tine_anchor anchor);

void tine_ui_list_reveal(tine_ui *ui, tine_rect rect);
void tine_ui_show_keyboard(tine_ui *ui);
void tine_ui_show_overlays(tine_ui *ui);
void tine_ui_graphics_destroy(struct tine_ui_graphics *graphics);

#endif
