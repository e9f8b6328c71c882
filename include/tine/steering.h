// Steering a third-person hero: turns a player's input record into what its mover, dash, blade, guard, gun and lock are
// asked to do, decides which of them interrupts which, and plays the animator's states for them.
//
// List TINE_STEERING_TYPES in the rules. Run tine_steer_heroes first, and tine_animate_heroes once all has moved and
// struck. A hero needs a transform and a mover; it goes without the moves whose components it lacks. A roll is its
// dash, which the root motion of the state `roll` may drive. docs/steering.md has the rules. Metres, seconds, radians.
#ifndef TINE_STEERING_H
#define TINE_STEERING_H

#include "tine/dash.h"
#include "tine/guard.h"
#include "tine/interact.h"
#include "tine/lock_on.h"
#include "tine/melee.h"
#include "tine/weapon.h"

// The first bits of the input record. A game's own follow.
typedef enum tine_hero_action {
    TINE_HERO_JUMP,
    TINE_HERO_SPRINT,
    TINE_HERO_WALK,
    TINE_HERO_ROLL,
    TINE_HERO_ATTACK, // fires while it aims, and swings otherwise
    TINE_HERO_BLOCK,
    TINE_HERO_AIM,
    TINE_HERO_LOCK,
    TINE_HERO_INTERACT,
    TINE_HERO_ACTION_COUNT
} tine_hero_action;

// Their names, for tine_controls_options.
#define TINE_HERO_ACTIONS "jump", "sprint", "walk", "roll", "attack", "block", "aim", "lock", "interact"

// One of the mover's speeds. The stat `speed` changes it in place, and whatever else is put there is the new `bare`.
typedef struct tine_hastened {
    float bare, given;
} tine_hastened;

// The component "steering".
typedef struct tine_steering {
    int32_t player;
    float walk_pace, lock_pace, guard_pace, aim_pace; // shares of its mover's speed
    float turn_rate, attack_turn_rate;                // the second during a wind-up, and to aim
    float early_press_seconds;                        // a roll or an attack that must wait still counts this long
    float draw_range, draw_arc, draw_speed, draw_gap; // a wind-up is drawn to an enemy, up to that gap to its surface
    float flick_angle, flick_seconds, flick_rest;     // so much `look` in about so long moves the lock, then rests
    bool off;                                         // it takes no input, and its animator is the game's

    tine_vec3 view; // the record's last `aim_direction`, of length 1; for the camera of a bot or a replay
    tine_hastened run, sprint;
    bool aiming, strafing;
    int32_t roll_ticks, attack_ticks; // for which a press still counts
    float flick;
    int32_t flick_rest_ticks;
} tine_steering;

extern const tine_type tine_steering_type;
#define TINE_STEERING_TYPES                                                                                            \
    TINE_DASH_TYPES, TINE_GUARD_TYPES, TINE_MELEE_TYPES, TINE_WEAPON_TYPES, TINE_LOCK_ON_TYPES, TINE_INTERACT_TYPES,   \
        TINE_ANIMATOR_TYPES, &tine_steering_type

// For bots: the `move` that walks along a level direction of the world, under a view in that direction.
tine_vec2 tine_move_along(tine_vec3 view, tine_vec3 direction);

void tine_steer_heroes(tine_world *world);   // a system
void tine_animate_heroes(tine_world *world); // a system

#endif
