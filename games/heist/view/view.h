// What the view remembers between frames, and what its files ask of each other.
#ifndef HEIST_VIEW_H
#define HEIST_VIEW_H

#include <tine/action_view.h>
#include <tine/hands_view.h>

#include "looks.h"

enum { MAX_CRACKLES = 3, MAX_ROCKS = 24, WAY_COUNT = TINE_NO_WAY };

typedef enum place { MUSEUM, PORCH, TOMB } place;

typedef struct mood_blend { // a guardian's clips, which fade into each other
    float weights[MOOD_COUNT], times[MOOD_COUNT];
    mood shown, heard;
} mood_blend;

typedef struct rock { // that has come from a ceiling. It has no body
    tine_cell cell;
    tine_vec3 from_middle; // where it starts
    double since;
    int32_t seed; // 0 for none
    bool landed;
} rock;

// All that belongs to one world. Timers run down from 1 to 0.
typedef struct show {
    tine_hands_view player;
    tine_fragile_view fragiles;
    mood_blend guardians[MAX_GUARDIANS];
    float gate_turn, gate_open, gate_charge, whiteout, fright;
    float until_debris, haul_pulse;
    bool ended, leading_home, wrist_chart;
    rock rocks[MAX_ROCKS];
    int32_t next_rock;

    tine_popups popups;

    tine_words caption;
    float caption_life, sign_yaw;
    float studied[NEED_COUNT], walked; // seconds that each lesson has been shown, and metres
    bool learned[NEED_COUNT];
    const lesson *lesson;

    tine_buffer pieces[MAX_CHAMBERS]; // of each chamber, round its own middle
    tine_scenery *scenery;            // of the place or the chamber that the head is in
    tine_cell scenery_cell, scenery_middle;
} show;

typedef struct view {
    tine_frame *frame;
    staging style;
    show show;
    double clock; // runs with the world
    tine_environment environment;
    tine_draw_list *staging_list; // that scenery is made from
    tine_loop bed, rumble, hum, crackles[MAX_CRACKLES], drifts[MAX_GUARDIANS];

    // Of this frame.

    place place;
    tine_cell cell;
    int32_t chambers_seen[WAY_COUNT]; // through the doors of that cell
} view;

void view_open(void *state, tine_frame *frame);
void view_close(void *state, tine_frame *frame);
void view_begin(void *state, tine_frame *frame);
void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input);
void view_react(void *state, tine_frame *frame);
void view_draw(void *state, tine_frame *frame);
void view_hud(void *state, tine_frame *frame);
void view_help(void *state, tine_frame *frame, tine_rect body);
void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen);

const raid *raid_of(const view *it);
const setup *setup_of(const view *it);
const tine_model *model_of(const view *it, tine_model_ref model);
bool on_title(const view *it);
bool in_headset(const view *it);
bool is_in_hall(const view *it);
float seconds_left(const view *it);
float peril(const view *it);                        // from 0 before the cave-in to 1 as time runs out
float seconds_home(const view *it);                 // at a cautious pace
float distance_to(const view *it, tine_vec3 point); // from the eye
float wave(const view *it, float rate, float phase);
void flourish_at(view *it, tine_ref flourish, tine_vec3 position);
const tine_hand_state *hand_of(const view *it, tine_hand hand);
bool is_held(const view *it, tine_entity thing);

bool shows_tableau(const view *it); // in place of the world: behind the title, and once the raid is won
void stage_tableau(view *it);
void draw_tableau(view *it);

void find_place(view *it);
tine_vec3 ahead_of_way(tine_way way);
const place_look *look_of_place(const view *it, place where);
bool is_in_sight(const view *it, tine_vec3 center, float radius);
float daylight_at(const view *it, tine_vec3 point); // 1 on the porch, and 0 in the pyramid
bool is_in_passage(const view *it, tine_vec3 point);
int32_t shadows_allowed(const view *it);
void draw_confined(const view *it, tine_light light); // to its chamber
void choose_environment(view *it);

// The next marker of that kind after `node`, which starts as -1 and ends so.
bool next_in_museum(const view *it, const char *marker, int32_t *node, tine_transform *place);
void lay_out_chambers(view *it);
void clear_scenery(view *it);
void draw_places(view *it);
void draw_fittings(view *it);
void draw_contact_shadows(const view *it);
void draw_floor_shadows(const view *it, const tine_light *light);
void draw_things(view *it);
void draw_exhibit(const view *it, tine_ref kind, tine_transform place);
void draw_fires(view *it);
void draw_flame(const view *it, tine_vec3 at, float size, float level);
void draw_gate(view *it);
void draw_rings(const view *it, tine_transform place);
void draw_guardians(view *it);
void draw_guardian(view *it, int32_t number, tine_transform at, mood now);
void shake_the_pyramid(view *it); // in each tick
void drop_rocks(view *it, int32_t count);
void draw_collapse(view *it);
void draw_signs(view *it);

void play_backdrop(view *it);

void recall_lessons(view *it, bool again); // `again`: straight after a raid
void choose_lesson(view *it);              // in each tick

#endif
