// A pilot for hover craft: the stick that flies one to a point, or lands it there. For bots, and for drones.
//
// It keeps no memory, and flies straight: it climbs at what blocks it, and finds no way round. To react late it needs
// the past, which only the world can keep: give the craft a "flight_log", list TINE_PILOT_TYPES, and run
// tine_run_flight_logs after tine_step_physics.
#ifndef TINE_PILOT_H
#define TINE_PILOT_H

#include "tine/hover.h"

enum { TINE_FLIGHT_LOG_TICKS = 32 };

typedef struct tine_course {
    tine_vec3 to;    // its height does not count
    float clearance; // on the way; 12 m if zero
    float speed;     // the most; cruising speed if zero
    float stand_off; // it keeps this far from `to`, and faces it
    bool land;
    float reaction; // seconds by which it sees the craft late, as far back as the log goes
    float noise;    // the most that each control strays, anew four times a second
} tine_course;

typedef struct tine_sighting {
    tine_vec3 position, velocity;
    float yaw, lever;
    bool blocked;
} tine_sighting;

// The component "flight_log".
typedef struct tine_flight_log {
    tine_sighting sightings[TINE_FLIGHT_LOG_TICKS]; // the latest first
    int32_t count;
} tine_flight_log;

extern const tine_type tine_flight_log_type;
#define TINE_PILOT_TYPES TINE_HOVER_TYPES, &tine_flight_log_type

tine_stick tine_pilot(const tine_world *world, tine_entity craft, const tine_course *course); // zero without a hover
void tine_run_flight_logs(tine_world *world);

#endif
