#include "tine/particles.h"

#define ROW(...) TINE_FIELD(tine_emitter, __VA_ARGS__)

static const tine_field emitter_fields[] = {
    ROW(shape, .choices = TINE_CHOICES("dot", "spark", "ring", "star", "smoke", "chip", "ball"),
        .help = "What a particle looks like. A dot is soft, a ball has an edge."),
    ROW(burst, .max = 10000, .help = "Particles emitted at once."),
    ROW(rate, .max = 10000, .unit = "1/s", .help = "Particles emitted over time."),
    ROW(delay, .max = 60, .unit = "s", .help = "Wait before the burst and the rate begin."),
    ROW(duration, .initial = "1", .max = 600, .unit = "s", .help = "How long the rate lasts when played once."),
    ROW(life, .initial = "0.6", .min = 0.01, .max = 60, .unit = "s", .help = "How long a particle lasts."),
    ROW(speed, .initial = "1", .min = -1000, .max = 1000, .unit = "m/s", .help = "Speed at birth."),
    ROW(size, .initial = "0.2", .max = 1000, .unit = "m", .help = "Width at birth."),
    ROW(end_size, .initial = "0.2", .max = 1000, .unit = "m", .help = "Width at death; it changes fastest at first."),
    ROW(variety, .initial = "0.3", .max = 0.95, .help = "Share by which life, speed and size differ at random."),
    ROW(spread, .initial = "180", .max = 180, .unit = TINE_DEGREES,
        .help = "Widest angle from the effect's direction; 180 is every way."),
    ROW(radius, .max = 1000, .unit = "m", .help = "Radius of the ball, or level disc, that particles start in."),
    ROW(offset, .unit = "m", .help = "From the effect's position, along the world's axes."),
    ROW(gravity, .min = -1000, .max = 1000, .unit = "m/s2", .help = "Downward pull; below 0 particles rise."),
    ROW(drag, .max = 100, .unit = "1/s", .help = "Rate at which speed is lost."),
    ROW(spin, .max = 7200, .unit = "deg/s", .help = "Fastest turning, either way."),
    ROW(stretch, .max = 10, .unit = "s", .help = "Draws a particle out along this much of its travel."),
    ROW(color, .initial = "#ffffff", .help = "Colour at birth."),
    ROW(end_color, .initial = "#00000000", .help = "Colour at death. Left out, the colour does not change."),
    ROW(fade_in, .max = 1, .help = "Share of its life over which it appears."),
    ROW(fade_out, .initial = "0.5", .max = 1, .help = "Share of its life over which it vanishes."),
    ROW(glow, .max = 1, .help = "Bloom around the particles."),
    ROW(additive, .help = "Adds light instead of covering; over bright ground that washes its colour out."),
    ROW(level, .help = "Particles lie flat and fly out level, as a shock ring does."),
};

const tine_type tine_emitter_type = TINE_TYPE(tine_emitter, TINE_PLAIN, "emitter", emitter_fields);

static const tine_field effect_fields[] = {
    TINE_LIST(tine_effect, emitters, emitter_count, .type = &tine_emitter_type,
              .help = "Each makes one kind of particle."),
    TINE_FIELD(tine_effect, light_color, .initial = "#ffffff", .help = "Colour of its light."),
    TINE_FIELD(tine_effect, light_intensity, .max = 10000, .help = "Its light at the start; 0 for none."),
    TINE_FIELD(tine_effect, light_range, .initial = "3", .max = 1000, .unit = "m", .help = "Reach of its light."),
    TINE_FIELD(tine_effect, light_life, .initial = "0.3", .min = 0.01, .max = 60, .unit = "s",
               .help = "How long its light takes to fade."),
};

const tine_type tine_effect_type =
    TINE_TYPE(tine_effect, TINE_DEFINITION, "effects", effect_fields, .help = "Particles, and a fading light.");
