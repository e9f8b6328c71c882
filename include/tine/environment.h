// The light, sky, fog and finish of a picture. The section "environments".
//
// Light is linear, and 1 is what makes a white matte surface that faces it white. tine_value_init gives a fair day.
#ifndef TINE_ENVIRONMENT_H
#define TINE_ENVIRONMENT_H

#include "tine/light.h"

enum { TINE_MAX_PLANETS = 4 };

// A planet or moon in the sky. The sun lights it, and clouds pass before it.
typedef struct tine_planet {
    float azimuth, elevation, size; // as of the sun, and the angle across it
    tine_color color, second_color; // the first's alpha fades it into the sky
    float bands;                    // 0 for blotches
    float rings, tilt;              // their reach in radii, 0 for none
} tine_planet;

typedef struct tine_environment {
    tine_color sun_color;
    float sun_intensity;
    float sun_azimuth, sun_elevation; // where it stands: a yaw from +Z toward +X, and its angle above the horizon
    float shadow_distance;            // from the camera; 0 for no shadows
    float lamp_facet;                 // at low quality, the widest triangles that lamps light at their corners

    tine_color ambient_above, ambient_below;
    float ambient_intensity;

    tine_color sky_zenith, sky_horizon, sky_nadir;
    float clouds;
    tine_planet planets[TINE_MAX_PLANETS];
    int32_t planet_count;

    tine_color fog_color;
    float fog_start, fog_density;
    float mist_level, mist_falloff, mist_density; // fog that thins with height

    float wind;
    float exposure, saturation, bloom, vignette, occlusion;
} tine_environment;

extern const tine_type tine_environment_type;

// For weather and the time of day. The planets are those of `from`, and fade unless `to` has as many.
tine_environment tine_environment_mix(const tine_environment *from, const tine_environment *to, float share);

tine_vec3 tine_sky_direction(float azimuth, float elevation);
tine_vec3 tine_environment_toward_sun(const tine_environment *environment);
tine_daylight tine_environment_daylight(const tine_environment *environment); // the sky is the light from above

#endif
