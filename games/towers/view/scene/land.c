#include "land.h"

static const tine_field scatter_fields[] = {
    TINE_LIST(scatter, models, model_count, .required = true, .help = "Each prop is one of these, at random."),
    TINE_FIELD(scatter, zone,
               .choices = TINE_CHOICES("cells", "corners", "verges", "beaches", "shallows", "sea", "islets"),
               .help = "Where they stand. The corners of cells and the verges of the road are clear of towers."),
    TINE_FIELD(scatter, letters,
               .help = "The map's letters that the zone 'cells' means. '*' is any that no rule names."),
    TINE_FIELD(scatter, density, .initial = "1", .max = 16, .help = "Tries for each cell."),
    TINE_FIELD(scatter, spread, .max = 0.5, .unit = "m", .help = "How far from the middle of a cell, in 'cells'."),
    TINE_FIELD(scatter, turn, .initial = "180", .max = 180, .unit = TINE_DEGREES, .help = "From +Z, either way."),
    TINE_FIELD(scatter, size, .initial = "[1, 1]", .min = 0.05, .max = 10, .help = "The least and the greatest scale."),
    TINE_FIELD(scatter, tint, .initial = "#ffffff", .help = "Multiplies their colours."),
    TINE_FIELD(scatter, sway, .max = 1, .help = "How far the wind bends them."),
    TINE_FIELD(scatter, glow, .max = 10, .help = "How much of their own colour they emit."),
    TINE_FIELD(scatter, shade, .max = 3, .unit = "m", .help = "The radius of darkened ground around each, at scale 1."),
    TINE_FIELD(scatter, outlet, .unit = "m", .help = "Where in the model its effect and its light come from."),
    TINE_FIELD(scatter, effect, .type = &tine_effect_type, .help = "Comes from each all the time."),
    TINE_FIELD(scatter, light, .type = &tine_shine_type, .help = "What each casts."),
};
static const tine_type scatter_type = TINE_TYPE(scatter, TINE_PLAIN, "scatter", scatter_fields);

static const tine_field weather_fields[] = {
    TINE_FIELD(weather, count, .max = 2000, .help = "Flakes in the air over the island."),
    TINE_FIELD(weather, shape, .choices = TINE_CHOICES("dot", "spark", "ring", "star", "smoke", "chip", "ball"),
               .help = "Of a flake."),
    TINE_FIELD(weather, color, .initial = "#ffffff", .help = "Of a flake."),
    TINE_FIELD(weather, size, .initial = "0.08", .max = 2, .unit = "m", .help = "Of the average flake."),
    TINE_FIELD(weather, glow, .max = 1, .help = "Bloom around them."),
    TINE_FIELD(weather, wander, .initial = "0.3", .max = 5, .unit = "m", .help = "How far they stray from a line."),
    TINE_FIELD(weather, velocity, .min = -50, .max = 50, .unit = "m/s", .help = "Their drift."),
};
static const tine_type weather_type = TINE_TYPE(weather, TINE_PLAIN, "weather", weather_fields);

static const tine_field land_fields[] = {
    TINE_FIELD(land, seed, .help = "Another number gives another coast, and other props."),
    TINE_FIELD(land, ground, .initial = "#7fb84a", .help = "Open ground."),
    TINE_FIELD(land, patches, .initial = "#a3c957", .help = "Broad patches in it."),
    TINE_FIELD(land, thicket, .initial = "#3f7d45", .help = "The ground around scenery."),
    TINE_FIELD(land, coast, .initial = "#00000000", .help = "Covers the ground near the cliff, by its alpha."),
    TINE_FIELD(land, rim, .initial = "#5f9a40", .help = "Where the ground hangs over the cliff."),
    TINE_FIELD(land, road, .initial = "#e8c98c", .help = "The middle of the road."),
    TINE_FIELD(land, road_edge, .initial = "#d0a56a", .help = "Its sides."),
    TINE_FIELD(land, bank, .initial = "#9a7648", .help = "The step up from it."),
    TINE_FIELD(land, stones, .initial = "#d8cdb8", .help = "Flagstones in it."),
    TINE_FIELD(land, cliff, .initial = "#b98a5e", .help = "The top of the cliff."),
    TINE_FIELD(land, cliff_foot, .initial = "#7d5f52", .help = "Its foot."),
    TINE_FIELD(land, beach, .initial = "#f0dca6", .help = "The low ground below it."),
    TINE_FIELD(land, grid, .initial = "#ffffff26", .help = "Marks the free cells while a tower is being placed."),
    TINE_LIST(land, specks, speck_count, .help = "Colours of daisies, cinders or the like, flat on the ground."),
    TINE_FIELD(land, chequer, .initial = "0.04", .max = 1, .help = "How much every other cell is lighter."),
    TINE_FIELD(land, facets, .initial = "0.025", .max = 1, .help = "How much the ground's triangles differ."),
    TINE_FIELD(land, stone_density, .initial = "2", .max = 20, .unit = "1/m", .help = "Flagstones along the road."),
    TINE_FIELD(land, speck_density, .initial = "0.35", .max = 4, .help = "Clumps of specks for each cell."),
    TINE_LIST(land, sea_colors, sea_color_count, .required = true, .help = "In bands, from the shore to the deep."),
    TINE_FIELD(land, sea_blend, .initial = "0.5", .max = 1, .help = "0 for flat bands, 1 for a smooth gradient."),
    TINE_FIELD(land, foam, .initial = "0.13", .max = 1, .unit = "m", .help = "Its width along the shore; 0 for none."),
    TINE_FIELD(land, sea_level, .initial = "-0.7", .min = -3, .max = -0.3, .unit = "m", .help = "The ground is at 0."),
    TINE_FIELD(land, sea_glow, .max = 10, .help = "How much of its own colour the sea emits, as lava does."),
    TINE_FIELD(land, shallows_width, .initial = "2", .min = 0.1, .max = 2.4, .unit = "m", .help = "From the shore."),
    TINE_FIELD(land, beach_width, .initial = "0.9", .max = 1.2, .unit = "m", .help = "At its widest."),
    TINE_FIELD(land, enemy_glow, .max = 1, .help = "Lifts enemies out of a dim picture."),
    TINE_FIELD(land, islets, .initial = "9", .max = 24, .help = "Around the island."),
    TINE_LIST(land, scatters, scatter_count, .type = &scatter_type, .help = "The rules that place props."),
    TINE_FIELD(land, weather, .type = &weather_type, .help = "What drifts through the air."),
};
const tine_type land_type = TINE_TYPE(land, TINE_DEFINITION, "lands", land_fields);
