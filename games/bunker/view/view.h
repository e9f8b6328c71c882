// What the view remembers between frames, and what its files ask of each other.
#ifndef BUNKER_VIEW_H
#define BUNKER_VIEW_H

#include "looks.h"

enum { MAX_SCRAPS = 40 };

static const float sinking_time = 0.35f; // of the fallen and of debris, as their lifetime ends

typedef enum hero_clip { IDLING, WALKING, DASHING, FALLING, CHEERING, HERO_CLIP_COUNT } hero_clip;

// The view plays the hero's clips itself: the walk follows the ground covered, forward or back.
typedef struct hero_motion {
    hero_clip clip;
    float weights[HERO_CLIP_COUNT], times[HERO_CLIP_COUNT];
    float legs, chest; // yaws
    bool backward, dash_spent;
    float recoil, swap; // each runs down from 1 to 0
} hero_motion;

typedef struct scrap {
    tine_vec3 position, velocity;
    float angle, life;
} scrap;

typedef struct aim_state {
    bool by_stick;
    tine_vec2 pointer, stick;
    float hold;
} aim_state;

typedef struct banner {
    tine_image_ref icon;
    tine_color color;
    tine_words title, detail;
    float life;
} banner;

// All that belongs to one world.
typedef struct show {
    tine_top_down_camera camera;
    float zoom; // 0 until the first frame
    tine_vec3 drift;
    float slowness; // runs down from 1
    tine_environment light;
    bool lit;
    float gloom; // 1 in a blackout
    tine_entity boss;
    hero_motion hero;
    tine_flashes flashes;
    tine_popups popups;
    scrap scraps[MAX_SCRAPS];
    int32_t next_scrap;
    banner banner;
    tine_outcome outcome;
    float darkness; // of the hero's room, running down from 1 as its lamps come on
    float tension, wound, hit, chain_jolt;
    float walked;
    bool feats[FEAT_COUNT];
    tine_entity pointed_out; // by a lesson
} show;

typedef struct portrait {
    const look *subject;
    tine_target *target;
    int32_t pixels;
} portrait;

typedef struct view {
    tine_frame *frame;
    staging style;
    show show;
    aim_state aim;
    tine_gunfire gunfire;
    tine_loop ambience, heartbeat, swarm;
    tine_random random;
    double clock; // runs with the world

    tine_scenery *rooms; // NULL when they must be gathered again
    tine_draw_list *spare_list;
    tine_posture posture;
    tine_buffer nodes, portraits;
    tine_target *turntable;
    int32_t turntable_pixels, help_page;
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
tine_vec3 drawn_hero(const view *it);
float health_share(const view *it);
bool is_low_on_health(const view *it);
const look *look_of_arm(const view *it, int32_t place);          // or NULL
bool is_in_sight(const view *it, tine_vec3 point, float margin); // in heights of the picture
bool may_be_hidden(const view *it, tine_vec3 feet);              // by a wall or furniture

float flash_strength(const view *it);
void flourish_at(view *it, tine_ref flourish, tine_vec3 position);
void draw_blot(const view *it, tine_vec3 position, float radius); // where there are no shadows

void place_camera(view *it);
void pace_play(view *it);

const sign *sign_at(const view *it, tine_cell cell); // or NULL
bool is_blacked_out(const view *it, tine_cell cell);
bool is_low_quality(const view *it);
void light_the_room(view *it);
tine_color shade_of(const view *it, tine_cell cell); // of what stands there
void draw_beam(const view *it, tine_vec3 from, float yaw, float half_angle, float length, tine_color color);

void forget_rooms(view *it);
void draw_rooms(view *it);
bool door_invites(const tine_world *world, side way); // of the hero's room
tine_vec3 doorway_of(side way);

void draw_hero(view *it);
bool is_windup(const tine_brain_state *state); // which may be NULL
void draw_foes(view *it);
void throw_scraps(view *it, tine_vec3 from, int32_t count);
void draw_scraps(view *it);
void draw_things(view *it);
void draw_aim(const view *it);
void play_backdrop(view *it);
void show_outcome(view *it); // in `draw`, since playing on after a win brings no event
void free_portraits(view *it);
void recall_feats(view *it);

#endif
