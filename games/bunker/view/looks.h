// How Bunker looks and sounds. The rules name a thing's look and never read it.
#ifndef BUNKER_LOOKS_H
#define BUNKER_LOOKS_H

#include <tine/action_view.h>
#include <tine/combat_view.h>
#include <tine/follow_camera.h>
#include <tine/hud.h>

#include "../rules/rules.h"

enum { MAX_FIXTURE_KINDS = 6 };

// The section "looks". A weapon or an item has the look of its name.
typedef struct look {
    char title[32], blurb[120], tip[72];
    tine_model_ref model, damaged[TINE_MAX_BREAK_STAGES];
    int32_t damaged_count;
    float size;
    tine_color color, tint;
    tine_image_ref icon;
    bool swarms, health_bar, boss, beacon;
    tine_ref dust;                                          // an effect
    tine_ref struck, knocked, appears, winds_up, goes, use; // flourishes
    int32_t scraps;
    float kick;
} look;

// The section "signs": how a kind of room is announced.
typedef struct sign {
    char title[32], blurb[120];
    tine_image_ref icon;
    tine_ref darkness; // an environment
} sign;

// Spans are in those of the camera.
typedef struct framing {
    float calm, boss, ending;
    float centring, calm_centring, toward_boss, rate;
    float slow_speed, slow_time;
} framing;

// What happens at a room's markers of one kind.
typedef struct fixture_look {
    char marker[16];
    tine_ref flourish;
    float rate;
} fixture_look;

typedef struct hero_look {
    float walk_speed, steps, blend_rate, turn_rate, most_twist, recoil_time, weapon_size;
    tine_shine lamp, dark_lamp, glow;
    float lamp_angle;
    tine_color ring, hurt, hidden, beam;
    tine_ref trail;
    tine_ref step, dashed, dash_ready, wounded, dry, switched; // flourishes
} hero_look;

typedef struct aiming {
    float nearest, farthest, hold;
    float assist, assist_angle, assist_range;
    float line;
    tine_color color;
} aiming;

typedef struct icons {
    tine_image_ref health, dash, foe, door, score, warning, done, endless;
} icons;

// The section "stagings", of which `default` is used.
typedef struct staging {
    tine_top_down camera, title_camera;
    framing framing;
    float title_offset, listener_height;
    tine_ref environment, portrait_light, motes;
    float foe_glow, light_rate, low_shadow_distance;
    hero_look hero;
    aiming aim;
    icons icons;
    tine_ref mascots[DIFFICULTY_COUNT];
    int32_t mascot_count;

    tine_ref title_music, calm_music, fight_music, ambience, heartbeat, swarm;        // cues
    tine_ref wave, horde, cleared, lamps, won, lost, lament, cracked, broke, chained; // flourishes
    fixture_look fixtures[MAX_FIXTURE_KINDS];
    int32_t fixture_count;
    tine_model_ref scrap;

    float calm_time, lamp_time, flash_time, flash, reduced_flash, scrap_time, knock_speed;
    float text_size, text_time, banner_time, spin_rate, hover, low_health;
    int32_t horde_size, most_arrows, lesson_rooms, least_chain;
    tine_color danger, caution, invitation, blot, hidden_foe, unknown_room;
    tine_shine door_light;
} staging;

typedef enum feat {
    WALKED,
    BROKE_CRATE,
    DASHED,
    ENTERED,
    CLEARED,
    FOUND_ARM,
    CHANGED_ARM,
    SAW_MAP,
    UPGRADE_TAKEN,
    FEAT_COUNT
} feat;

// The section "lessons". The first that is due and not done shows.
typedef struct lesson {
    char text[120], stick_text[120];
    tine_ref actions[TINE_MAX_KEYS];
    int32_t action_count;
    feat after[TINE_MAX_KEYS], until[TINE_MAX_KEYS];
    int32_t after_count, until_count;
} lesson;

extern const tine_type staging_type, lesson_type;

const look *look_named_after(const tine_data *data, tine_ref subject); // or NULL
const look *look_of(const tine_world *world, tine_entity entity);      // or NULL
const look *look_of_prefab(const tine_data *data, tine_ref prefab);    // or NULL

#endif
