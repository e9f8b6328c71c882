#include "tine/environment.h"

static const tine_field planet_fields[] = {
    TINE_FIELD(tine_planet, azimuth, .min = -360, .max = 360, .unit = TINE_DEGREES, .help = "As of the sun."),
    TINE_FIELD(tine_planet, elevation, .initial = "25", .min = -20, .max = 85, .unit = TINE_DEGREES,
               .help = "Its angle above the horizon."),
    TINE_FIELD(tine_planet, size, .initial = "5", .min = 0.1, .max = 60, .unit = TINE_DEGREES, .help = "Across it."),
    TINE_FIELD(tine_planet, color, .initial = "#f4ecdc", .help = "In sunlight; its alpha fades it into the sky."),
    TINE_FIELD(tine_planet, second_color, .initial = "#c8c0c8", .help = "Of its bands or blotches."),
    TINE_FIELD(tine_planet, bands, .max = 40, .help = "From its equator to a pole; 0 for blotches."),
    TINE_FIELD(tine_planet, rings, .max = 4, .help = "How many radii they reach. They begin at 1.3."),
    TINE_FIELD(tine_planet, tilt, .min = -180, .max = 180, .unit = TINE_DEGREES, .help = "Of its rings and bands."),
};
static const tine_type planet_type = TINE_TYPE(tine_planet, TINE_PLAIN, "planet", planet_fields);

#define ROW(...) TINE_FIELD(tine_environment, __VA_ARGS__)

static const tine_field environment_fields[] = {
    ROW(sun_color, .initial = "#ffefd2", .help = "Colour of the sun or moon."),
    ROW(sun_intensity, .initial = "1.15", .max = 100, .help = "1 lights a white surface that faces it to white."),
    ROW(sun_azimuth, .initial = "-60", .min = -360, .max = 360, .unit = TINE_DEGREES,
        .help = "Where the sun stands: 0 is toward +Z, 90 toward +X."),
    ROW(sun_elevation, .initial = "45", .max = 90, .unit = TINE_DEGREES, .help = "Its angle above the horizon."),
    ROW(shadow_distance, .initial = "60", .max = 2000, .unit = "m",
        .help = "How far from the camera shadows reach. Less is sharper; 0 turns them off."),
    ROW(lamp_facet, .initial = "1.6", .max = 1000, .unit = "m",
        .help = "At low quality, lamps light triangles up to this wide at their corners. More is faster, and coarser."),
    ROW(ambient_above, .initial = "#b4ccff", .help = "Light on what faces up; the colour of shadows."),
    ROW(ambient_below, .initial = "#a8917c", .help = "Light on what faces down."),
    ROW(ambient_intensity, .initial = "0.5", .max = 100, .help = "Multiplies both."),
    ROW(sky_zenith, .initial = "#4a8fe0", .help = "The sky overhead."),
    ROW(sky_horizon, .initial = "#c6e2f5", .help = "The sky at the horizon."),
    ROW(sky_nadir, .initial = "#7fa8cc", .help = "The sky straight down."),
    ROW(clouds, .initial = "0.35", .max = 1, .help = "Share of the sky under cloud."),
    TINE_LIST(tine_environment, planets, planet_count, .type = &planet_type, .help = "In the sky, the farthest first."),
    ROW(fog_color, .initial = "#c6e2f5", .help = "Colour of fog and mist; best that of the horizon."),
    ROW(fog_start, .initial = "20", .max = 100000, .unit = "m", .help = "Distance at which fog begins."),
    ROW(fog_density, .initial = "0.004", .max = 10, .unit = "1/m", .help = "Fog hides 63% over 1 / density metres."),
    ROW(mist_level, .min = -100000, .max = 100000, .unit = "m", .help = "Height at which mist has its density."),
    ROW(mist_falloff, .initial = "1", .min = 0.01, .max = 10000, .unit = "m",
        .help = "Rise over which mist thins by 63%."),
    ROW(mist_density, .max = 10, .unit = "1/m", .help = "Density of mist at its level."),
    ROW(wind, .initial = "1", .max = 10, .help = "Multiplies the sway of models and the drift of clouds."),
    ROW(exposure, .initial = "1", .max = 100, .help = "Multiplies all light."),
    ROW(saturation, .initial = "1.05", .max = 2, .help = "0 is grey; 1 leaves colours as they are."),
    ROW(bloom, .initial = "1", .max = 4, .help = "Strength of the halo around what emits light."),
    ROW(vignette, .initial = "0.25", .max = 1, .help = "Darkening of the corners."),
    ROW(occlusion, .initial = "0.7", .max = 1, .help = "Darkening of creases and contacts, on high quality."),
};

const tine_type tine_environment_type = TINE_TYPE(tine_environment, TINE_DEFINITION, "environments", environment_fields,
                                                  .help = "The light, sky, fog and finish of a picture.");

tine_environment tine_environment_mix(const tine_environment *from, const tine_environment *to, float share) {
    tine_environment mixed = *from;
    for (const tine_field *field = environment_fields; field < environment_fields + TINE_LENGTH(environment_fields);
         field++) {
        void *value = tine_field_item(field, &mixed, 0);
        const void *goal = tine_field_item(field, to, 0);
        if (field->storage == TINE_KIND_FLOAT)
            *(float *)value = tine_lerp(*(float *)value, *(const float *)goal, share);
        else if (field->storage == TINE_KIND_COLOR)
            *(tine_color *)value = tine_color_mix(*(tine_color *)value, *(const tine_color *)goal, share);
    }
    for (int32_t i = 0; i < from->planet_count; i++)
        mixed.planets[i].color.a =
            tine_lerp(from->planets[i].color.a, i < to->planet_count ? to->planets[i].color.a : 0, share);
    return mixed;
}

tine_vec3 tine_sky_direction(float azimuth, float elevation) {
    return (tine_vec3){cosf(elevation) * sinf(azimuth), sinf(elevation), cosf(elevation) * cosf(azimuth)};
}

tine_vec3 tine_environment_toward_sun(const tine_environment *environment) {
    return tine_sky_direction(environment->sun_azimuth, environment->sun_elevation);
}

tine_daylight tine_environment_daylight(const tine_environment *environment) {
    return (tine_daylight){tine_environment_toward_sun(environment),
                           tine_brightness(environment->sun_color) * environment->sun_intensity,
                           tine_brightness(environment->ambient_above) * environment->ambient_intensity};
}
