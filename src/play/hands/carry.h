// How a held thing is moved. Each takes a thing that the holder's hands have.
#ifndef TINE_PLAY_HANDS_CARRY_H
#define TINE_PLAY_HANDS_CARRY_H

#include "play/hands/reach.h"

// Undoes tine_turn_between.
static inline tine_quat tine_quat_from_turn(tine_vec3 turn) {
    float angle = tine_vec3_length(turn);
    return angle > 0 ? tine_quat_about(tine_vec3_scale(turn, 1 / angle), angle) : TINE_NO_ROTATION;
}

tine_pose tine_goal_of(const tine_world *world, tine_entity holder, tine_entity thing); // for its centre of mass
void tine_put_thing(tine_world *world, tine_entity thing, tine_pose center);
// Where it gets to on the way from the holder's body to a point.
tine_vec3 tine_seat_for(const tine_world *world, tine_entity holder, tine_entity thing, tine_vec3 goal);

void tine_carry(tine_world *world, tine_entity holder, tine_entity thing);
// One tick of the pull after a goal that has moved from `last`.
void tine_track_hand(tine_world *world, tine_entity holder, tine_entity thing, tine_pose last, tine_pose goal);
void tine_fly_to_hand(tine_world *world, tine_entity holder, tine_entity thing, bool *arrived);
void tine_note_swing(tine_world *world, tine_entity holder, tine_entity thing);
// Its recent motion, as it is at this moment of a swing about a hand at `pivot`.
tine_swing tine_throw_of(const tine_world *world, tine_entity holder, tine_entity thing, tine_vec3 pivot);

// Moves whatever it holds, if it has hands, from one play space to the same place in another.
void tine_bring_held_things(tine_world *world, tine_entity holder, tine_play_space from, tine_play_space to);

#endif
