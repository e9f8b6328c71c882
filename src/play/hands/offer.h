// What an empty hand meets.
#ifndef TINE_PLAY_HANDS_OFFER_H
#define TINE_PLAY_HANDS_OFFER_H

#include "play/hands/reach.h"

tine_entity tine_touched_by(const tine_world *world, tine_entity holder, tine_vec3 hand); // that it could take, or null
void tine_strike_with(tine_world *world, tine_entity holder, tine_hand hand);

#endif
