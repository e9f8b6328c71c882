// A ready-made player, in the third person or the first, and the legs of a bot that plays it.
//
// List TINE_PLAYER_TYPES and the physics extension in the rules, and run TINE_PLAYER_SYSTEMS. A player's entity has a
// transform, a mover, and either a steering (steering.h) or a first_person (first_person.h). It walks relative to the
// record's `aim_direction`. An animator with the states move, jump, fall and land is played for it. There is one
// player. Metres.
#ifndef TINE_PLAYER_H
#define TINE_PLAYER_H

#include "tine/first_person.h"
#include "tine/locomotion.h"
#include "tine/steering.h"

// The first bits of the input record; in the first person "walk" crouches. A game's own follow, from
// TINE_PLAYER_ACTION_COUNT, unless its hero rolls or fights by steering.h: then they follow TINE_HERO_ACTIONS.
#define TINE_PLAYER_ACTIONS "jump", "sprint", "walk"
enum { TINE_PLAYER_ACTION_COUNT = TINE_HERO_WALK + 1 };

// The component "player".
typedef struct tine_player {
    float deepest_fall; // below `home`, where it is put back
    float short_jump;   // the share of the mover's jump_speed to which letting go of jump slows a rise
    tine_vec3 home;     // where it began; set it for a checkpoint
    bool has_home;
    int32_t falls;
} tine_player;

extern const tine_type tine_player_type;
#define TINE_PLAYER_TYPES TINE_STEERING_TYPES, TINE_FIRST_PERSON_TYPES, TINE_FIGURE_TYPES, &tine_player_type

void tine_steer_player(tine_world *world); // a system: in the first person, as tine_steer_heroes does in the third
void tine_tend_player(tine_world *world);  // a system: cuts jumps short, ends falls, and counts moving as progress

// All that moves and animates characters and bodies, in order. The game's own systems go before or after.
#define TINE_PLAYER_SYSTEMS                                                                                            \
    tine_steer_player, tine_steer_heroes, tine_run_animators, tine_run_stamina, tine_apply_root_motion,                \
        tine_step_physics, tine_run_movers, tine_run_first_persons, tine_tend_player, tine_animate_heroes,             \
        tine_report_motion, tine_place_feet

tine_entity tine_the_player(const tine_world *world); // null if there is none
void tine_send_player_home(tine_world *world);

// From an entity's position to the upright line through the player, feet to head. Infinite if either is gone.
float tine_distance_to_player(const tine_world *world, tine_entity entity);

// For bots. These fill in the record's `move` and `aim_direction`, to walk by the navmesh where the rules have one
// (navigation.h), and else straight. They jump when they stand under the goal.
void tine_walk_to(const tine_world *world, tine_vec3 goal, tine_input *input);
// To the entity with that component that the shortest walk leads to, which it returns; null if there is none.
tine_entity tine_walk_to_nearest(const tine_world *world, const tine_type *component, tine_input *input);
// Presses jump at an edge with no ground 1.5 m below it, and again on falling over none, while air jumps are left.
void tine_jump_gaps(const tine_world *world, tine_input *input);

#endif
