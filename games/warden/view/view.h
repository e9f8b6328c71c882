// What the view remembers between frames, and what its files ask of each other.
#ifndef WARDEN_VIEW_H
#define WARDEN_VIEW_H

#include "looks.h"

enum { MAX_TOASTS = 5, MAX_FLAMES = 96, MAX_ZONES = 96 };

typedef struct banner {
    tine_words title, detail;
    float life;
} banner;

typedef struct toast {
    tine_ref item;
    int32_t count;
    float life;
} toast;

typedef struct sky {
    hour hour;
    tine_environment light, before;
    float change;
} sky;

// All that belongs to one world. Timers run down from 1.
typedef struct show {
    tine_rig_camera camera;
    bool cutting;        // it is to start afresh, behind the hero
    bool camera_placed;  // in this frame
    int32_t boss_phases; // that have been announced
    int32_t area;        // whose scenery shows
    tine_flashes flashes, alerts, springs;
    tine_popups popups;
    tine_trails trails;
    sky sky;
    banner banner;
    toast toasts[MAX_TOASTS]; // the newest first
    tine_nav_path way;
    int64_t way_tick; // when it is to be found again
    tine_outcome outcome;
    bool bag_open, new_gear, aiming;
    float taking_aim, tension, wound, hit, recoil, lock_slack, learnt, darkness;
} show;

typedef struct zone {
    tine_rect floor; // x by z
    int32_t area;
    bool lawn;
} zone;

typedef struct view {
    tine_frame *frame;
    staging style;
    show show;
    tine_gunfire gunfire;
    tine_loop ambience, fire, beam;
    double clock;    // runs with the world
    bool explaining; // the brains
    int32_t help_page;

    tine_scenery *sceneries[MAX_AREAS];
    zone zones[MAX_ZONES];
    tine_vec3 flames[MAX_FLAMES];
    int32_t zone_count, flame_count;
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

tine_entity hero_of(const view *it);
float health_share(const view *it, tine_entity entity);
bool is_alert(const view *it, tine_entity entity);
float flash_strength(const view *it);
void flourish_at(view *it, tine_ref flourish, tine_vec3 position);
void place_camera(view *it); // once a frame, however often it is asked

void play_backdrop(view *it);
void set_sky(view *it);
void draw_air(const view *it);
void open_keep(view *it);
void close_keep(view *it);
const zone *zone_at(const view *it, tine_vec3 point); // or NULL
void draw_keep(view *it);
bool find_goal(const view *it, tine_vec3 *goal); // a waypoint or the nearest enemy; none in a fight
void draw_way(view *it);
void draw_things(view *it);
void draw_figures(view *it);
bool is_open_to_attack(const view *it, tine_entity entity);
void draw_tableau(view *it);
int32_t boss_phase(const view *it); // from 0
void announce_area(view *it, int32_t lives_back);
tine_popup *say_over(view *it, tine_entity entity, tine_color color, const char *text);
void react_to_blows(view *it);

#endif
