// Light as a rule: lamps, the circuits that switch them, interiors that keep daylight out, and how much light reaches
// a point. docs/light.md has the model.
//
// List TINE_LIGHT_TYPES in the rules; there is no system to run. Lamps and interiors need a transform. The renderer
// uses the same sums (draw.h), so what the rules measure is what the player sees. A light of 1 shows a matte surface
// that faces it in its own colour.
#ifndef TINE_LIGHT_H
#define TINE_LIGHT_H

#include "tine/world.h"

enum { TINE_MAX_CIRCUITS = 32 };

// An upright box, turned about Y.
typedef struct tine_light_box {
    tine_vec3 center, size;
    float yaw;
} tine_light_box;

bool tine_light_box_holds(const tine_light_box *box, tine_vec3 point);

// At a distance d it gives color * intensity / (1 + d * d), faded to nothing at `range`.
typedef struct tine_light {
    tine_vec3 position;
    tine_color color;
    float intensity, range;
    tine_vec3 direction;            // of a spot light
    float inner_angle, outer_angle; // from that axis to full light and to none; 0 and 0 for a point light
    // Those that matter most get a shadow. One that gets none keeps to its room, or with no room fades out.
    bool casts_shadow;
    tine_light_box room; // without a shadow it lights nothing outside this; a size of zero is no room
    float bounce;        // the share that fills its room, whatever its cone and whichever way a surface faces
} tine_light;

// The section "circuits".
typedef struct tine_circuit {
    bool live; // at the start
} tine_circuit;

typedef struct tine_circuits {
    tine_ref switched[TINE_MAX_CIRCUITS]; // those that are not as they started
    int32_t switched_count;
} tine_circuits;

// The component "lamp".
typedef struct tine_lamp {
    tine_color color;
    float intensity, range;
    tine_vec3 offset, direction; // along the entity's own axes
    float inner_angle, outer_angle;
    bool casts_shadow;
    bool confined; // its room is the interior that it is in
    float bounce;
    bool off;
    tine_ref circuit;            // if not null, it shines only while that is live
    bool standby;                // or only while that is dead
    float flicker, flicker_rate; // for the picture alone
} tine_lamp;

// The component "interior": a box that sky, sun and fog do not enter, but near its opening.
typedef struct tine_interior {
    tine_vec3 size, offset; // all points and sizes are along the entity's own axes, and follow its scale
    float daylight;         // the share of the sky's light that is left everywhere in it
    tine_vec3 opening;      // the middle of a door or window
    float reach;            // how far daylight comes in from there, in metres; 0 for no opening
    int32_t room;           // boxes with the same number, other than 0, are one room to lamps
} tine_interior;

// For a game to keep in its own data. tine_environment_daylight gives that of a picture.
typedef struct tine_daylight {
    tine_vec3 toward_sun;
    float sun, sky;
} tine_daylight;

extern const tine_type tine_circuit_type, tine_circuits_type, tine_lamp_type, tine_interior_type, tine_daylight_type;
#define TINE_LIGHT_TYPES &tine_circuit_type, &tine_circuits_type, &tine_lamp_type, &tine_interior_type

bool tine_circuit_is_live(const tine_world *world, tine_ref circuit);
void tine_switch_circuit(tine_world *world, tine_ref circuit, bool live);
bool tine_lamp_shines(const tine_world *world, const tine_lamp *lamp);
// The light of a lamp at that place, whether or not it shines.
tine_light tine_lamp_light(const tine_world *world, const tine_lamp *lamp, tine_transform place);

// Spawns a lamp for each point and spot light of a level (level.h). Colour, strength and shape are the level's, and
// the rest is from `like`, which may be NULL for the defaults.
void tine_spawn_level_lamps(tine_world *world, tine_ref level, tine_transform place, const tine_lamp *like);
// The next light of a level after `after`, or -1. Start from -1.
int32_t tine_level_light(const tine_data *data, tine_ref level, tine_transform place, int32_t after, tine_light *light);

// An interior as it stands in the world.
typedef struct tine_shelter {
    tine_light_box box;
    tine_vec3 opening;
    float reach, daylight;
} tine_shelter;

tine_shelter tine_shelter_of(const tine_interior *interior, tine_transform place);
float tine_sky_share(const tine_world *world, tine_vec3 point); // 1 in the open

// White is 1.
static inline float tine_brightness(tine_color color) {
    return 0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b;
}

// The brightness of the light that reaches a surface at `point` which faces along the unit `normal`; a zero normal
// faces every light. `daylight` may be NULL for night. With physics, bodies block the sun and lamps, except for those
// on the layers player, enemy, debris, hand and barrier. It costs a ray for the sun and for each lamp in range.
float tine_light_at(const tine_world *world, tine_vec3 point, tine_vec3 normal, const tine_daylight *daylight);

#endif
