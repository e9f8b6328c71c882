// Landing a hover craft, stepping out of it, and boarding it again.
//
// List TINE_VEHICLE_TYPES in the rules, and run tine_run_vehicles after tine_step_physics. A rider is any entity with a
// mover. Aboard, it has no mover and no body, and its transform goes with the vehicle; all else stays, such as what it
// carries. With a rider, the craft keeps off ground where it may not land. Without one, it sets itself down.
#ifndef TINE_VEHICLE_H
#define TINE_VEHICLE_H

#include "tine/hover.h"
#include "tine/mover.h"

typedef enum tine_landing {
    TINE_LANDING_CLEAR,
    TINE_LANDING_TOO_HIGH,
    TINE_LANDING_TOO_FAST,
    TINE_LANDING_WATER,
    TINE_LANDING_STEEP,
    TINE_LANDING_OBSTRUCTED, // something is under the hull, or there is nowhere to step out
    TINE_LANDING_FORBIDDEN,  // by the game
} tine_landing;

// The component "vehicle". Its entity has a hover.
typedef struct tine_vehicle {
    float max_height, max_speed, max_slope, max_bump;
    float reach;
    char forbidden[48]; // the game's own cause against landing here, such as "Vegetation"; empty for none

    tine_entity rider;
    tine_landing landing; // as of the last tick
    bool leaving;         // it is setting down, for the rider to step out
} tine_vehicle;

// The component "rider", while aboard.
typedef struct tine_rider {
    tine_entity vehicle;
    tine_mover mover;
    tine_body body;
} tine_rider;

typedef enum tine_vehicle_deed { TINE_VEHICLE_BOARDED, TINE_VEHICLE_LEFT, TINE_VEHICLE_REFUSED } tine_vehicle_deed;

typedef struct tine_vehicle_event {
    tine_entity vehicle, rider;
    tine_vehicle_deed deed;
    tine_landing cause; // of a refusal
} tine_vehicle_event;

extern const tine_type tine_vehicle_type, tine_rider_type, tine_vehicle_event_type;
#define TINE_VEHICLE_TYPES                                                                                             \
    TINE_HOVER_TYPES, TINE_MOVER_TYPES, &tine_vehicle_type, &tine_rider_type, &tine_vehicle_event_type

// Whether the ground below a point would do: clear, too high, water, steep or obstructed. For choosing a site.
tine_landing tine_landing_site(const tine_world *world, tine_entity craft, tine_vec3 above);
const char *tine_landing_text(const tine_vehicle *vehicle, tine_landing landing); // for the player

tine_entity tine_vehicle_of(const tine_world *world, tine_entity rider);   // that it is aboard, or null
tine_entity tine_vehicle_near(const tine_world *world, tine_entity rider); // the nearest free one in reach, or null
// From any distance. False if the vehicle is null, dead or taken, or the rider has no mover.
bool tine_board(tine_world *world, tine_entity rider, tine_entity craft);
// Unless it is refused, the craft sets down and the rider then steps out. Raising the collective calls that off.
tine_landing tine_leave(tine_world *world, tine_entity craft);
// Puts a rider back in the world at once, as after a wreck. False if it is not aboard.
bool tine_eject(tine_world *world, tine_entity rider, tine_vec3 feet);

void tine_run_vehicles(tine_world *world);

#endif
