// What the view remembers between frames, and what its files ask of each other.
#ifndef OUTPOST_VIEW_H
#define OUTPOST_VIEW_H

#include <tine/action_view.h>
#include <tine/landscape.h>

#include "looks.h"

enum { MAX_BUILDINGS = 8, MAX_HUMS = 6, WAKE_POINTS = 14 };

// What is glimpsed lies in line with an outer door. The depths are seen only from inside.
typedef enum building_part { SHELL, GLIMPSED, DEPTHS, BUILDING_PARTS } building_part;

typedef struct building {
    tine_ref site;
    tine_vec3 middle;
    float radius;
    tine_site plan;
    tine_scenery *parts[BUILDING_PARTS];
} building;

// A craft as it is drawn: the player's, or the one behind the title.
typedef struct flight {
    tine_transform place;
    tine_vec3 velocity;
    float power, push; // of the fans and of the exhaust, 0 to 1
    float yaw, pitch;  // of the turret
    float flash;
} flight;

// Words of a story, at the foot of the picture.
typedef struct news {
    tine_ref story; // null for none
    int32_t step;   // whose entry in the journal it is; -1 for the story's summary
    bool told;
    float age;
} news;

// All that belongs to one world. Timers run down from 1 to 0.
typedef struct show {
    tine_chase_camera camera;
    tine_story_menu menu;
    tine_flashes flashes;
    flight craft;
    bool approaching;
    tine_entity locked;
    float fans, recoil, wound, tension, refusal, arrival;
    tine_quat hand;
    float reach; // of the tool, toward what is used

    struct wake_point {
        tine_vec3 left, right;
        float strength;
    } wake[WAKE_POINTS]; // the newest first
    float wake_age;
    float hour;               // follows the count of stories told
    float flocks[MAX_FLOCKS]; // how far each has come down
    int32_t fireworks;

    float shelter;     // how far under a roof the camera is, 0 to 1
    float since_power; // seconds
    int32_t relays_closed;
    tine_vec3 breaker;
    bool fanfare_due;            // for a story that was told during the relighting
    double scanned_at, fired_at; // by the clock
    float scan, scan_range, scan_front;
    tine_vec3 scan_origin;
    float strike;
    tine_vec3 strike_at;

    tine_entity reading;
    tine_ref gained;
    int32_t gain;
    float gain_life;
    news news;
    tine_ref introduced; // the last story whose summary was shown
    float hunted, hoop;
    int32_t hoop_points;
} show;

typedef struct view {
    tine_frame *frame;
    staging style;
    show show;
    double clock; // runs with the world
    tine_environment environment;
    tine_gunfire gunfire;
    tine_vec2 sight, pointer, stick; // pixels, pixels, and -1 to 1
    bool by_stick, followed, sees_outside;
    tine_loop engine, rush, spray, alarm, bed, surf, storm, hums[MAX_HUMS];

    tine_land land;
    tine_landscape *landscape;
    tine_quality quality; // that the landscape was made for
    tine_target *chart;
    tine_model *puff;
    building buildings[MAX_BUILDINGS];
    int32_t building_count, help_page;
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

const expedition *expedition_of(const view *it);
bool on_title(const view *it);
float finale_seconds(const view *it); // since its picture began; 0 or less before that
bool is_staged(const view *it);       // the title or the finale has the camera
bool on_foot(const view *it);         // and seen through the hero's eyes
float health_share(const view *it, tine_entity entity);
float distance_to(const view *it, tine_vec3 point); // from the camera
void play(const view *it, tine_ref cue);
void flourish_at(view *it, tine_ref flourish, tine_vec3 position);
tine_node_pose turned_node(const tine_model *model, const char *name, tine_vec3 axis, float angle);

void open_buildings(view *it);
void close_buildings(view *it);
const building *building_near(const view *it, float margin); // the camera; or NULL
bool is_in_station(const view *it);
bool sees_outside(const view *it);
void draw_buildings(view *it);

bool is_relighting(const view *it);
float mains_level(const view *it);
float lamp_level(const view *it, tine_entity entity);
void draw_lamps(view *it);

tine_model *make_puff(void);
void choose_environment(view *it);
void draw_weather(view *it);
void draw_motes(const view *it, tine_vec3 drift, tine_vec3 streak, int32_t count, tine_color color);

float state_of(const view *it, tine_entity entity, condition when); // 0 to 1
void draw_things(view *it);
void stage_camera(view *it, tine_vec3 eye, tine_vec3 target, float field_of_view);
void fly_behind_title(view *it);
void follow_craft(view *it); // once a frame, from `hud` or else from `draw`
void draw_craft(view *it);
void draw_tool(view *it);
void draw_scan(view *it);
void play_backdrop(view *it);
void move_sight(view *it);
void stage_finale(view *it);
void draw_finale(view *it);
void gather_flocks(view *it, float seconds);
void draw_flocks(const view *it);
void draw_night(const view *it);
void draw_wake(view *it);

#endif
