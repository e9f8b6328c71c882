// The pyramid's own lights: the moon on each landmark and a lamp in each passage. The lamp on the way home burns with
// the gate's light, over arrows on the floor.
#include "../view.h"

enum { ARROWS = 5 };

static const float half_chamber = CHAMBER_SIZE / 2.0f, first_arrow = 3.2f, arrow_gap = 0.95f, arrow_size = 0.36f;
static const float over_floor = 0.02f, moon_ahead = 0.8f, moon_drop = 0.3f, gold_drop = 1.6f, skylight_width = 0.9f,
                   lamp_halo = 0.7f;

static void hang(const view *it, tine_model_ref model, tine_vec3 at, tine_color tint) {
    tine_instance instance = tine_instance_of(model_of(it, model), tine_transform_at(at));
    instance.tint = tint;
    instance.no_shadow = true;
    tine_draw_instance(it->frame->list, &instance);
}

static tine_light light_of(const tine_shine *shine, tine_vec3 at) {
    return (tine_light){at, shine->color, shine->intensity, .range = shine->range};
}

static void draw_skylight(const view *it, tine_cell cell, tine_way home) {
    const tine_world *world = it->frame->world;
    const fitting_look *look = &it->style.fittings;
    if (home == TINE_NO_WAY)
        return;
    tine_vec3 middle = tine_cell_center(world, cell),
              opening = tine_along(middle, ahead_of_way(home), look->skylight_ahead);
    opening.y = TINE_LOOK_UP(world, tine_structure_style, chamber_at(world, cell)->style)->height;
    hang(it, look->skylight, opening, TINE_WHITE);
    bool treasury = chamber_at(world, cell)->treasury;
    tine_light light =
        light_of(treasury ? &look->goldlight : &look->moonlight,
                 tine_raised(tine_along(opening, ahead_of_way(home), moon_ahead), treasury ? -gold_drop : -moon_drop));
    light.direction = tine_vec3_normalize(tine_vec3_sub(tine_raised(middle, 1), light.position));
    light.outer_angle = treasury ? 0 : look->moon_cone;
    light.inner_angle = light.outer_angle / 2;
    draw_confined(it, light);
    float shown = tine_smoothstep(1, 3.5f, tine_flat_distance(opening, it->frame->camera.position));
    tine_frame_shaft(it->frame, opening, middle, (tine_vec2){skylight_width, look->shaft_width},
                     tine_color_fade(treasury ? look->gold_shaft : look->shaft, shown));
}

static void draw_arrows(const view *it, tine_vec3 middle, tine_vec3 ahead) {
    tine_vec3 right = tine_right_of(ahead);
    for (int32_t i = 0; i < ARROWS; i++) {
        tine_vec3 tip = tine_raised(tine_along(middle, ahead, first_arrow + (float)i * arrow_gap), over_floor);
        float pulse = it->frame->settings->reduce_flashing ? 0 : wave(it, 4, -1.1f * (float)i);
        tine_color color = tine_color_fade(it->style.fittings.arrows, 0.7f + 0.25f * pulse);
        tine_rib point = {tip, tine_along(tip, ahead, -0.6f * arrow_size), color, color};
        for (int32_t side = -1; side <= 1; side += 2) {
            tine_vec3 barb = tine_along(tine_vec3_scale(right, (float)side * arrow_size), ahead, -arrow_size);
            tine_draw_ribbon(
                it->frame->list, &point,
                &(tine_rib){tine_vec3_add(point.root, barb), tine_vec3_add(point.tip, barb), color, color});
        }
    }
}

static void draw_lamp(const view *it, tine_cell cell, tine_way way, bool homeward) {
    const fitting_look *look = &it->style.fittings;
    const tine_shine *shine = homeward ? &look->homelight : &look->lamplight;
    tine_vec3 middle = tine_cell_center(it->frame->world, cell);
    tine_vec3 at = tine_raised(tine_along(middle, ahead_of_way(way), half_chamber), look->lamp_height);
    if (homeward)
        draw_arrows(it, middle, ahead_of_way(way));
    if (!is_in_sight(it, at, 1))
        return;
    hang(it, look->lamp, at, shine->color);
    tine_light light = light_of(shine, tine_raised(at, -0.3f));
    tine_draw_light(it->frame->list, &light);
    tine_draw_sprite(it->frame->list, &(tine_sprite){TINE_SPRITE_DOT, at, lamp_halo,
                                                     .color = tine_color_fade(shine->color, 0.35f), .additive = true});
}

void draw_fittings(view *it) {
    const tine_world *world = it->frame->world;
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    if (it->place != TOMB)
        return;
    int32_t depths[TINE_MAX_CHAMBERS];
    tine_maze_depths(maze, hall_cell(world), depths);
    draw_skylight(it, it->cell, tine_maze_way_back(maze, depths, it->cell));
    for (tine_way way = 0; way < TINE_NO_WAY; way++) {
        tine_cell cell = it->cell;
        for (int32_t i = 0; i < it->chambers_seen[way]; i++) {
            draw_lamp(it, cell, way, tine_maze_way_back(maze, depths, cell) == way);
            cell = tine_cell_toward(cell, way);
            if (i == 0)
                draw_skylight(it, cell, tine_maze_way_back(maze, depths, cell));
        }
    }
}
