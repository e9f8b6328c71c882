// Curves: a value over time, or over anything else, through keys, with named events on the way.
//
// A definition holds one in place (`.type = &tine_curve_type` on a tine_curve) or names one of the section "curves"
// (the same on a tine_ref). Between keys it is smooth and never overshoots. Beyond them it holds its end values, or
// loops.
#ifndef TINE_CURVE_H
#define TINE_CURVE_H

#include "tine/fields.h"

enum { TINE_MAX_CURVE_KEYS = 32, TINE_MAX_CURVE_EVENTS = 8 };

typedef struct tine_curve_event {
    float at;
    char name[32];
} tine_curve_event;

typedef struct tine_curve {
    tine_vec2 keys[TINE_MAX_CURVE_KEYS]; // time and value, in order of time
    int32_t key_count;
    bool loops, linear;
    tine_curve_event events[TINE_MAX_CURVE_EVENTS];
    int32_t event_count;
} tine_curve;

extern const tine_type tine_curve_type;

float tine_curve_at(const tine_curve *curve, float time);   // 0 with no keys
float tine_curve_length(const tine_curve *curve);           // from its first key to its last
float tine_curve_wrap(const tine_curve *curve, float time); // the same place, between those
// How often the event with that index comes after `from`, up to and with `to`.
int32_t tine_curve_passes(const tine_curve *curve, int32_t event, float from, float to);

#endif
