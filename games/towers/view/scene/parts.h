// What the scene remembers between frames, and what its files ask of each other.
#ifndef TOWERS_SCENE_PARTS_H
#define TOWERS_SCENE_PARTS_H

#include "island.h"
#include "scene.h"

enum { MAX_POSES = 10 };
enum { COIN_POPUP = 1 }; // a popup's tag

// Each of `bounce`, `recoil` and `flash` runs down from 1 to 0.
typedef struct tower_motion {
    float yaw, spin, orbit, bounce, recoil, droop;
    tine_vec3 to_muzzle; // from where the rules fire; it outlasts the tower, as its shots may
} tower_motion;

// All that belongs to one world.
typedef struct show {
    tower_motion towers[MAX_ROWS][MAX_COLUMNS];
    tine_flashes flashes;
    tine_popups popups;
    float keep_bounce, gate_bounce, remark_wait, firework_wait;
    tine_outcome outcome;
    float since_outcome;
    float omen[STRETCHES], omen_shown, omen_danger; // the share of the coming wave that gets to each stretch, eased
    tine_environment sky;
    float day; // in waves, at which that light stands
} show;

struct scene {
    tine_buffer islands, portraits;
    tine_draw_list *portrait_list;
    tine_random random;
    tine_loop ambience;
    double clock, real_clock; // the first runs with the effects, the second whatever the game's speed
    show show;
};

// One call's view of the scene.
typedef struct take {
    scene *scene;
    show *show;
    tine_frame *frame;
    const tine_data *data;
    const tine_world *world;
    tine_draw_list *list;
    const map_look *look;
    const land *land;
    const staging *style;
    island island;
    float seconds; // that effects move on by
    int32_t lights_left;
    float darkness;
} take;

take take_of(scene *it, tine_frame *frame, tine_ref chart);

// A model with some of its nodes moved, by name.
typedef struct puppet {
    tine_instance instance;
    tine_node_pose poses[MAX_POSES];
} puppet;

puppet puppet_of(const take *now, tine_model_ref model, tine_transform place);
void puppet_move(puppet *it, const char *node, tine_vec3 shift, tine_quat turn);
void puppet_resize_last(puppet *it, float size);            // the node that was last moved, if any
tine_vec3 puppet_point(const puppet *it, const char *node); // its origin, for a node that it lacks
float puppet_height(const puppet *it);
void puppet_draw(const take *now, const puppet *it);

tine_transform standing_at(tine_vec3 position, float yaw, float size);
tine_vec3 wobbled(tine_vec3 scale, float bounce, float strength);

void cast_light(take *now, const tine_shine *light, tine_vec3 position);
float flash_strength(const take *now);
void draw_blot(const take *now, tine_vec3 position, float width);
// Draws the statuses of an entity around its puppet, and tints that.
void dress_in_statuses(take *now, tine_entity entity, puppet *bearer);

void draw_island(take *now, bool as_played); // or else with the keep unharmed
void draw_weather(const take *now);
void follow_the_day(take *now); // sets the frame's light, and `darkness`
void draw_glow(const take *now, tine_vec3 position, float width, tine_color color); // on the ground, after dark
void draw_omen(const take *now, const prophecy *foreseen);

tower_motion *motion_at(const take *now, tine_vec3 position); // that of the nearest cell
puppet tower_puppet(const take *now, tine_ref kind, int32_t level, tine_vec3 position);
void draw_towers(take *now);

const tower_look *look_of_shot(const take *now, const tine_homing_shot *shot); // NULL if no tower fires its kind
void draw_shots(take *now);

puppet enemy_puppet(const take *now, const enemy_look *look, tine_vec3 position, float yaw);
puppet rank_puppet(const take *now, const enemy_look *look, const puppet *bearer); // with no model for the lowest
void draw_enemies(take *now);

void draw_words(const take *now, const char *text, tine_vec3 position, float size, tine_color color);
void draw_popups(const take *now);

void react_to_events(const take *now);
void launch_fireworks(const take *now);
void draw_marks(const take *now, const marks *marked);
void free_portraits(scene *it);

#endif
