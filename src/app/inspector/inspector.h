// The inside of the inspector (docs/inspector.md). All of its frame happens between the view's `draw` and the picture.
#ifndef TINE_APP_INSPECTOR_H
#define TINE_APP_INSPECTOR_H

#include "app/inspector/profiler.h"
#include "app/inspector/toolkit.h"
#include "app/live/attendant.h"

enum { TINE_MAX_KEY = 384, TINE_MAX_TUNES = 64 };

typedef enum tine_tab { TINE_TAB_WORLD, TINE_TAB_DATA, TINE_TAB_PROFILE, TINE_TABS } tine_tab;

// A component, a state, a definition, a part of a prefab, or the setup.
typedef struct tine_subject {
    const tine_type *type;
    const void *value;
    bool is_data;
    tine_entity entity; // of a component
} tine_subject;

// One item of a subject that is no struct. It holds for one frame.
typedef struct tine_row {
    tine_subject subject;
    const tine_field *field;
    const void *item;
    char key[TINE_MAX_KEY]; // of data, as for tine_data_set
} tine_row;

// A value of the data that is in use and not yet in its file.
typedef struct tine_tune {
    char assignment[TINE_MAX_KEY + TINE_TOOL_MAX_TYPED];
    char was[TINE_TOOL_MAX_TYPED];
} tine_tune;

typedef struct tine_tuner {
    tine_tune tunes[TINE_MAX_TUNES], wanted;
    const char *assignments[TINE_MAX_TUNES + 1];
    int32_t count;
    bool has_wanted, save_asked, revert_asked;
    double rested_at; // by the clock: a drag swaps no sooner
} tine_tuner;

typedef struct tine_menu_of_values {
    tine_row row;
    tine_rect under;
    bool is_open, row_seen;
    char filter[TINE_TOOL_MAX_TYPED];
    tine_tool_list list;
} tine_menu_of_values;

typedef struct tine_free_camera {
    bool is_free;
    tine_vec3 position, origin;
    float yaw, pitch;
    tine_camera games; // put back after the picture
} tine_free_camera;

typedef struct tine_inspector {
    tine_live *live;
    tine_frame *frame;
    tine_guest guest;
    tine_toolkit kit;
    tine_camera camera; // of this picture
    tine_buffer spelling;

    tine_tab tab;
    char filters[TINE_TABS][TINE_TOOL_MAX_TYPED], field_filter[TINE_TOOL_MAX_TYPED];
    tine_tool_list lists[TINE_TABS], form;
    tine_buffer folds; // uint64_t: hashes of what is not folded as it was at first
    tine_entity entity;
    bool shows_states;
    tine_ref definition; // null for the setup
    bool shows_definition, reveals;
    uint32_t overlays; // a bit for each
    int32_t lines_left;

    tine_row hovered; // its `field` is NULL if there is none
    const char *hint;
    bool owes_heading; // under a filter a subject has one only if a field of it shows
    tine_menu_of_values menu;
    double drag_from, drag_value;
    bool drags, drag_has_edited;
    char news[512];
    uint32_t news_ink;
    float news_left; // seconds

    tine_tuner tuner;
    tine_free_camera flight;
    tine_profiler profiler;
} tine_inspector;

// inspector.c
void tine_inspector_say(tine_inspector *it, uint32_t ink, const char *text);
void tine_inspect_entity(tine_inspector *it, tine_entity entity);
void tine_inspect_definition(tine_inspector *it, tine_ref definition);
// Lasts until the next call.
const char *tine_inspector_spell(tine_inspector *it, const tine_field *field, const void *item);

// entities.c and definitions.c: the list on the left, and the form on the right.
typedef struct tine_entity_name {
    const char *name, *kind;
} tine_entity_name;

tine_entity_name tine_name_entity(const tine_world *world, tine_entity entity);
void tine_list_entities(tine_inspector *it, tine_rect room);
void tine_show_entity(tine_inspector *it, tine_rect room);
void tine_list_definitions(tine_inspector *it, tine_rect room);
void tine_show_definition(tine_inspector *it, tine_rect room);
void tine_show_profile(tine_inspector *it, tine_rect left, tine_rect right); // profile_view.c

// form.c
bool tine_is_unfolded(const tine_inspector *it, const char *id, bool at_first);
void tine_fold_over(tine_inspector *it, const char *id);
bool tine_list_entry(tine_inspector *it, tine_rect row, const char *id, const char *name, const char *note,
                     bool chosen);
void tine_form_title(tine_inspector *it, tine_rect rect, const char *name, const char *note);
void tine_form_begin(tine_inspector *it, tine_rect room);
void tine_form_subject(tine_inspector *it, tine_subject subject, const char *key, bool titled);
void tine_form_end(tine_inspector *it, tine_rect room);

// editors.c and value_menu.c
void tine_show_editor(tine_inspector *it, tine_rect rect, const tine_row *row);
void tine_propose(tine_inspector *it, const tine_row *row, const char *text);
void tine_open_value_menu(tine_inspector *it, tine_rect under, const tine_row *row);
void tine_show_value_menu(tine_inspector *it, tine_rect screen);

bool tine_edit_world(tine_inspector *it, const tine_row *row, const char *text, tine_error *error); // world_edits.c

// tuner.c. What is asked for in a frame is done before the next.
bool tine_tuner_ask(tine_inspector *it, const tine_row *row, const char *text, tine_error *error);
const tine_tune *tine_tuner_find(const tine_tuner *tuner, const char *key); // that value, or the first within it
void tine_tuner_work(tine_inspector *it);

// picking.c
bool tine_entity_place(const tine_frame *frame, tine_entity entity, tine_transform *place);
tine_bounds tine_entity_bounds(const tine_frame *frame, tine_entity entity); // of what is drawn for it; it has a place
void tine_pick_and_mark(tine_inspector *it, bool may_pick);

// wires.c, colliders.c and overlays.c. Lines are as wide at any distance, and those `in_front` show through things.
typedef struct tine_wire {
    uint32_t ink;
    bool in_front;
} tine_wire;

bool tine_is_near(const tine_inspector *it, tine_vec3 point, float size);
void tine_wire_line(tine_inspector *it, tine_wire wire, tine_vec3 from, tine_vec3 to);
// From `a` toward `b`, both from the centre and at a right angle.
void tine_wire_arc(tine_inspector *it, tine_wire wire, tine_vec3 center, tine_vec3 a, tine_vec3 b, float sweep);
bool tine_to_canvas(const tine_inspector *it, tine_vec3 point, tine_vec2 *place);
void tine_tag(tine_inspector *it, tine_vec2 foot, const char *text, uint32_t ink);
void tine_draw_colliders(tine_inspector *it);
void tine_draw_triggers(tine_inspector *it);
void tine_draw_overlays(tine_inspector *it);
void tine_show_switches(tine_inspector *it, tine_rect room);

// flight.c
void tine_fly(tine_inspector *it, bool has_pointer);
void tine_fly_to(tine_inspector *it, tine_entity entity);
void tine_set_flying(tine_inspector *it, bool is_free);

#endif
