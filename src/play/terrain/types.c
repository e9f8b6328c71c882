// Terrain as data: its tables, its checks, and the places of its names.
#include <strings.h>

#include "play/terrain/making.h"

#define METRES .min = -1e4, .max = 1e4, .unit = "m"
#define LENGTH .max = 1e4, .unit = "m"
#define WIDTH .min = 0.5, .max = 1e5, .unit = "m"
#define SLOPES .initial = "0 90", .max = 90, .unit = TINE_DEGREES
#define HEIGHTS .initial = "-10000 10000", METRES

// So that a view or a query never has more cells to look through than it can afford.
static const float most_plants_in_sight = 100000;

static bool is_ordered(tine_vec2 range, const char *field, tine_complaint *complaint) {
    return range.x <= range.y || tine_complain(complaint, field, -1, "'%s' is a range: write the least first", field);
}

static bool check_layer(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_terrain_layer *layer = value;
    return layer->kind != TINE_NOISE_TERRACES || layer->height >= 0.1f ||
           tine_complain(complaint, "height", -1, "the 'height' of a terrace is at least 0.1 m");
}

static const tine_field layer_fields[] = {
    TINE_FIELD(tine_terrain_layer, kind, .choices = TINE_CHOICES("hills", "ridges", "terraces"),
               .help = "Hills and ridges add to the ground so far; terraces cut it into steps."),
    TINE_FIELD(tine_terrain_layer, size, .initial = "300", WIDTH, .help = "Across its largest shapes."),
    TINE_FIELD(tine_terrain_layer, height, .initial = "20", METRES, .help = "Its greatest rise, or that of a step."),
    TINE_FIELD(tine_terrain_layer, octaves, .initial = "4", .min = 1, .max = 8, .help = "Sizes, each half the last."),
    TINE_FIELD(tine_terrain_layer, roughness, .initial = "0.45", .max = 1,
               .help = "Each octave's height, as a share of the last; of terraces, the share that is slope."),
    TINE_FIELD(tine_terrain_layer, warp, LENGTH, .help = "How far its shapes are bent aside."),
    TINE_FIELD(tine_terrain_layer, cover, .initial = "1", .max = 1, .help = "The share of the ground that it acts on."),
    TINE_FIELD(tine_terrain_layer, patch, .initial = "600", WIDTH, .help = "Across the patches of that cover."),
};
static const tine_type layer_type =
    TINE_TYPE(tine_terrain_layer, TINE_PLAIN, "layer", layer_fields, .check = check_layer);

static bool check_feature(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_terrain_feature *feature = value;
    if (feature->relative && feature->kind <= TINE_FEATURE_CRATER)
        return tine_complain(complaint, "relative", -1, "a hill, peak or crater is always 'relative'; leave it out");
    if (feature->kind == TINE_FEATURE_PAINT && !feature->material[0])
        return tine_complain(complaint, "material", -1, "paint needs a 'material'");
    return feature->kind != TINE_FEATURE_ROAD || feature->point_count >= 2 ||
           tine_complain(complaint, "points", -1, "a road needs two 'points' at least");
}

static const tine_field feature_fields[] = {
    TINE_FIELD(tine_terrain_feature, kind,
               .choices = TINE_CHOICES("hill", "peak", "crater", "mesa", "canyon", "pad", "road", "island", "paint"),
               .help = "What it does to the ground so far."),
    TINE_FIELD(tine_terrain_feature, name, .help = "For a game to find it by."),
    TINE_LIST(tine_terrain_feature, points, point_count, METRES, .required = true,
              .help = "Its middle or its course. The y is a rise, a crater's depth, or a level."),
    TINE_FIELD(tine_terrain_feature, relative, .help = "Whether a level counts from the ground at its point."),
    TINE_FIELD(tine_terrain_feature, radius, .initial = "30", WIDTH, .help = "Of its foot, rim, top or floor."),
    TINE_FIELD(tine_terrain_feature, edge, .initial = "20", WIDTH, .help = "Of the slope outside the radius."),
    TINE_FIELD(tine_terrain_feature, rim, METRES, .help = "The rise of a crater's rim."),
    TINE_FIELD(tine_terrain_feature, ledges, .max = 16, .help = "Shelves in the edge."),
    TINE_FIELD(tine_terrain_feature, ragged, LENGTH, .help = "How far its outline wanders."),
    TINE_FIELD(tine_terrain_feature, material, .help = "Painted within the radius, on the slopes that it allows."),
    TINE_FIELD(tine_terrain_feature, clearing, LENGTH, .help = "No plant stands this near its points."),
    TINE_FIELD(tine_terrain_feature, material_index, .runtime = true, .help = "The place of the material."),
    TINE_FIELD(tine_terrain_feature, low, .runtime = true, .help = "A corner of the points' box."),
    TINE_FIELD(tine_terrain_feature, high, .runtime = true, .help = "The opposite corner."),
};
static const tine_type feature_type =
    TINE_TYPE(tine_terrain_feature, TINE_PLAIN, "feature", feature_fields, .check = check_feature);

static bool check_material(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_terrain_material *material = value;
    if (material->cracks > 0 && (material->bands > 0 || material->cracks < 0.1f))
        return tine_complain(complaint, "cracks", -1, "'cracks' are at least 0.1 m apart, and do not go with 'bands'");
    return is_ordered(material->slope, "slope", complaint) && is_ordered(material->height, "height", complaint);
}

static const tine_field material_fields[] = {
    TINE_FIELD(tine_terrain_material, name, .required = true, .help = "For features, scatters and the game."),
    TINE_FIELD(tine_terrain_material, color, .initial = "#8cbf5a", .help = "Its colour."),
    TINE_FIELD(tine_terrain_material, second_color, .help = "One that it drifts to from place to place, if any."),
    TINE_FIELD(tine_terrain_material, bands, LENGTH, .help = "If not 0, the colours lie in strata about this thick."),
    TINE_FIELD(tine_terrain_material, cracks, .max = 100, .unit = "m",
               .help = "If not 0, the first colour and the glow lie in cracks round plates this wide, of the second."),
    TINE_FIELD(tine_terrain_material, glow, .max = 1, .help = "The share of its colour that it emits."),
    TINE_FIELD(tine_terrain_material, slope, SLOPES, .help = "The slopes that it lies on."),
    TINE_FIELD(tine_terrain_material, height, HEIGHTS, .help = "The heights that it lies at."),
    TINE_FIELD(tine_terrain_material, ragged, LENGTH, .help = "How far those heights wander."),
    TINE_FIELD(tine_terrain_material, cover, .initial = "1", .max = 1,
               .help = "The share of such ground that it takes; 0 for one that is only painted."),
    TINE_FIELD(tine_terrain_material, patch, .initial = "120", WIDTH, .help = "Across the patches of that cover."),
};
static const tine_type material_type =
    TINE_TYPE(tine_terrain_material, TINE_PLAIN, "material", material_fields, .check = check_material);

static const tine_field water_fields[] = {
    TINE_FIELD(tine_terrain_water, level, .initial = "-10000", METRES, .help = "The height of its surface."),
    TINE_FIELD(tine_terrain_water, shallow, .initial = "#5fd8c8", .help = "Its colour at the shore."),
    TINE_FIELD(tine_terrain_water, deep, .initial = "#1f6f9e", .help = "Its colour far down."),
    TINE_FIELD(tine_terrain_water, foam, .initial = "#ffffff", .help = "The colour of the surf."),
    TINE_FIELD(tine_terrain_water, clarity, .initial = "5", WIDTH, .help = "The depth that is half way to `deep`."),
};
static const tine_type water_type = TINE_TYPE(tine_terrain_water, TINE_PLAIN, "water", water_fields);

static bool check_scatter(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_scatter *scatter = value;
    float in_sight = TINE_PI * scatter->sight * scatter->sight * scatter->density / 10000;
    if (in_sight > most_plants_in_sight)
        return tine_complain(complaint, "sight", -1, "this 'density' and 'sight' put %.0f in sight; the limit is %.0f",
                             (double)in_sight, (double)most_plants_in_sight);
    return is_ordered(scatter->slope, "slope", complaint) && is_ordered(scatter->height, "height", complaint) &&
           is_ordered(scatter->depth, "depth", complaint) && is_ordered(scatter->scale, "scale", complaint);
}

static const tine_field scatter_fields[] = {
    TINE_FIELD(tine_scatter, name, .help = "For whoever reads the file."),
    TINE_FIELD(tine_scatter, model, .help = "What is drawn, with its foot at the origin."),
    TINE_FIELD(tine_scatter, density, .initial = "20", .min = 0.001, .max = 1e5, .unit = "/ha",
               .help = "How many stand on 100 m by 100 m where all else allows."),
    TINE_FIELD(tine_scatter, slope, .initial = "0 30", .max = 90, .unit = TINE_DEGREES, .help = "The slopes for it."),
    TINE_FIELD(tine_scatter, height, HEIGHTS, .help = "The heights for it."),
    TINE_FIELD(tine_scatter, depth, LENGTH, .help = "The depths of water for it; dry land is 0."),
    TINE_LIST(tine_scatter, materials, material_count, .help = "The materials for it; none for any."),
    TINE_FIELD(tine_scatter, cover, .initial = "1", .max = 1, .help = "The share of the ground that its clumps take."),
    TINE_FIELD(tine_scatter, patch, .initial = "120", WIDTH, .help = "Across a clump."),
    TINE_FIELD(tine_scatter, scale, .initial = "0.8 1.2", .min = 0.01, .max = 100, .help = "The range of its sizes."),
    TINE_FIELD(tine_scatter, tint, .initial = "#ffffff", .help = "One end of the range of its tints."),
    TINE_FIELD(tine_scatter, second_tint, .initial = "#ffffff", .help = "The other end."),
    TINE_FIELD(tine_scatter, lean, .max = 1, .help = "0 stands upright, and 1 square to the ground."),
    TINE_FIELD(tine_scatter, sink, .initial = "0.1", METRES, .help = "How deep its foot is, at a scale of 1."),
    TINE_FIELD(tine_scatter, sway, .max = 1, .help = "How far wind bends it, in metres a metre."),
    TINE_FIELD(tine_scatter, glow, .max = 16, .help = "How many times over it emits its colours."),
    TINE_FIELD(tine_scatter, sight, .initial = "300", WIDTH,
               .help = "The farthest that any is drawn, at high quality."),
    TINE_FIELD(tine_scatter, shadow, .initial = "true", .help = "Whether it casts one."),
    TINE_FIELD(tine_scatter, radius, .initial = "1", .max = 100, .unit = "m",
               .help = "The room that it takes, at a scale of 1; 0 for one that queries pass over."),
    TINE_FIELD(tine_scatter, solid, .help = "Whether it has a body."),
    TINE_FIELD(tine_scatter, shape, .type = &tine_shape_type, .help = "Of that body, at a scale of 1."),
    TINE_FIELD(tine_scatter, material_bits, .runtime = true, .help = "The places of the materials."),
};
static const tine_type scatter_type =
    TINE_TYPE(tine_scatter, TINE_PLAIN, "scatter", scatter_fields, .check = check_scatter);

static int32_t find_name(const char *first, size_t stride, int32_t count, const char *name) {
    for (int32_t i = 0; name[0] && i < count; i++)
        if (strcasecmp(first + (size_t)i * stride, name) == 0)
            return i;
    return -1;
}

int32_t tine_terrain_find_feature(const tine_terrain *terrain, const char *name) {
    return find_name(terrain->features[0].name, sizeof terrain->features[0], terrain->feature_count, name);
}

int32_t tine_terrain_find_material(const tine_terrain *terrain, const char *name) {
    return find_name(terrain->materials[0].name, sizeof terrain->materials[0], terrain->material_count, name);
}

static bool check_terrain(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_terrain *terrain = value;
    const tine_image *baked = terrain->baked.id ? tine_data_image(data, terrain->baked) : NULL; // may be a pack's
    if (baked && (baked->width != baked->height || baked->width < 2 || baked->width > TINE_MAX_TERRAIN_SAMPLES))
        return tine_complain(complaint, NULL, -1, "its baked image is %d by %d", baked->width, baked->height);
    int32_t side = tine_terrain_side(terrain);
    if (side < 2 || side > TINE_MAX_TERRAIN_SAMPLES)
        return tine_complain(complaint, "size", -1, "this 'size' and 'spacing' make %d samples a side; it has 2 to %d",
                             side, TINE_MAX_TERRAIN_SAMPLES);
    for (int32_t i = 0; i < terrain->material_count; i++)
        if (tine_terrain_find_material(terrain, terrain->materials[i].name) != i)
            return tine_complain(complaint, "materials", i, "two materials are named '%s'", terrain->materials[i].name);
    return terrain->highest - terrain->lowest >= 0.01f ||
           tine_complain(complaint, "highest", -1, "'highest' has to be above 'lowest'");
}

static bool refuse_material(const tine_terrain *terrain, const char *name, const char *field, int32_t item,
                            tine_complaint *complaint) {
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; i < terrain->material_count; i++)
        tine_nearest_offer(&nearest, terrain->materials[i].name);
    return tine_complain(complaint, field, item, "the terrain has no material '%s'%s", name, nearest.hint);
}

static void find_box(tine_terrain_feature *feature) {
    feature->low = feature->high = (tine_vec2){feature->points[0].x, feature->points[0].z};
    for (const tine_vec3 *point = feature->points; point < feature->points + feature->point_count; point++) {
        feature->low = (tine_vec2){tine_min(feature->low.x, point->x), tine_min(feature->low.y, point->z)};
        feature->high = (tine_vec2){tine_max(feature->high.x, point->x), tine_max(feature->high.y, point->z)};
    }
}

static bool link_terrain(void *value, const tine_data *data, tine_complaint *complaint) {
    tine_terrain *terrain = value;
    for (int32_t i = 0; i < terrain->feature_count; i++) {
        tine_terrain_feature *feature = &terrain->features[i];
        find_box(feature);
        feature->material_index = tine_terrain_find_material(terrain, feature->material);
        if (feature->material[0] && feature->material_index < 0)
            return refuse_material(terrain, feature->material, "features", i, complaint);
    }
    for (int32_t i = 0; i < terrain->scatter_count; i++) {
        tine_scatter *scatter = &terrain->scatters[i];
        scatter->material_bits = scatter->material_count > 0 ? 0 : UINT32_MAX;
        for (int32_t j = 0; j < scatter->material_count; j++) {
            int32_t material = tine_terrain_find_material(terrain, scatter->materials[j]);
            if (material < 0)
                return refuse_material(terrain, scatter->materials[j], "scatters", i, complaint);
            scatter->material_bits |= 1u << material;
        }
    }
    // One that is baked already has been changed by tine_data_set, whose data is not const. A copy is not yet in it.
    for (int32_t i = 0; terrain->baked.id && i < tine_data_count(data, &tine_terrain_type); i++)
        if (TINE_DEF(data, tine_terrain, tine_data_at(data, &tine_terrain_type, i)) == terrain)
            tine_bake_terrain((tine_data *)data, tine_data_at(data, &tine_terrain_type, i));
    return true;
}

static const tine_field terrain_fields[] = {
    TINE_FIELD(tine_terrain, seed, .initial = "1", .help = "Of all its noise."),
    TINE_FIELD(tine_terrain, size, .initial = "512", WIDTH, .help = "Along a side, rounded to whole cells."),
    TINE_FIELD(tine_terrain, spacing, .initial = "2", .min = 0.1, .max = 100, .unit = "m", .help = "Between samples."),
    TINE_FIELD(tine_terrain, lowest, .initial = "-64", METRES, .help = "The least height, and a height map's black."),
    TINE_FIELD(tine_terrain, highest, .initial = "448", METRES, .help = "The greatest, and a height map's white."),
    TINE_FIELD(tine_terrain, base, METRES, .help = "The height to start from, where there is no height map."),
    TINE_FIELD(tine_terrain, height_map, .for_rules = true, .help = "Stretched over it, the top row toward -Z."),
    TINE_LIST(tine_terrain, layers, layer_count, .type = &layer_type, .help = "Noise, applied in order."),
    TINE_LIST(tine_terrain, features, feature_count, .type = &feature_type, .help = "Applied in order, after that."),
    TINE_LIST(tine_terrain, materials, material_count, .type = &material_type, .required = true,
              .help = "The last that fits is taken, or else the first."),
    TINE_FIELD(tine_terrain, mottle, .initial = "0.08", .max = 1, .help = "How much near triangles differ in shade."),
    TINE_FIELD(tine_terrain, faceting, .initial = "0.5", .max = 1, .help = "How much far triangles show in sunlight."),
    TINE_FIELD(tine_terrain, water, .type = &water_type, .help = "Its sea and lakes."),
    TINE_LIST(tine_terrain, scatters, scatter_count, .type = &scatter_type, .help = "Its plants and rocks."),
    TINE_FIELD(tine_terrain, baked, .runtime = true, .required = true, .help = "Its heights and materials."),
};
const tine_type tine_terrain_type =
    TINE_TYPE(tine_terrain, TINE_DEFINITION, "terrains", terrain_fields, .check = check_terrain, .link = link_terrain);
