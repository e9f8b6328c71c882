// Fixtures, and what lies about to be picked up.
#include "../view.h"

#include <stdlib.h>

static const float pickup_size = 1.7f, pickup_height = 0.45f;

// From 0, off, to 1, on.
static float openness(const view *it, tine_entity entity, const look *style) {
    const tine_world *world = it->frame->world;
    const tine_interactable *state = TINE_GET(world, entity, tine_interactable);
    if (!state)
        return tine_smoothstep(0, 0.7f, tine_flash_of(&it->show.springs, entity));
    float since = ((float)(tine_now(world) - state->changed_tick) + it->frame->blend) * tine_tick_seconds(world);
    float done = state->changed_tick ? tine_smoothstep(0, style->motion.seconds, since) : 1;
    return state->on ? done : 1 - done;
}

static tine_transform moved_by(const motion *way, float share) {
    tine_vec3 turn = tine_vec3_scale(way->turn, share * TINE_DEGREE);
    float size = way->appears ? share : 1;
    return (tine_transform){
        tine_vec3_scale(way->shift, share), tine_quat_from_angles(turn.x, turn.y, turn.z), {size, size, size}};
}

static void draw_aura(const view *it, const look *style, tine_vec3 position) {
    position = tine_raised(position, style->height);
    if (tine_vec3_distance(position, it->frame->camera.position) > it->style.flame_range)
        return;
    tine_frame_emit(it->frame, style->aura, tine_effect_at(position), it->frame->world_seconds);
    tine_frame_shine(it->frame, &style->light, tine_raised(position, 0.6f), it->clock);
}

static void draw_fixture(view *it, tine_entity entity, fixture_kind kind, const look *style) {
    const tine_frame *frame = it->frame;
    tine_instance thing =
        tine_instance_of(tine_data_model(frame->data, style->model), tine_frame_transform(frame, entity));
    // A chest beckons until it is opened.
    if (!TINE_GET(frame->world, entity, tine_interactable) || is_on(frame->world, entity) != (kind == CHEST))
        draw_aura(it, style, thing.transform.position);
    if (!thing.model)
        return;
    tine_node_pose pose = {style->motion.node[0] ? tine_model_find_node(thing.model, style->motion.node) : 0,
                           moved_by(&style->motion, openness(it, entity, style))};
    thing.poses = &pose;
    thing.pose_count = 1;
    thing.flash = tine_color_fade(TINE_WHITE, flash_strength(it) * tine_flash_of(&it->show.flashes, entity));
    tine_draw_instance(frame->list, &thing);
}

static void draw_pickup(const view *it, tine_entity entity, const look *style) {
    tine_vec3 at = tine_frame_position(it->frame, entity);
    float bob = 0.07f * sinf(tine_turned_by(it->clock, 3) + (float)entity.index);
    tine_transform place = {tine_raised(at, pickup_height + bob),
                            tine_quat_from_yaw(tine_turned_by(it->clock, 2)),
                            {pickup_size, pickup_size, pickup_size}};
    tine_instance thing = tine_instance_of(tine_data_model(it->frame->data, style->model), place);
    thing.glow = 0.35f;
    tine_draw_instance(it->frame->list, &thing);
    tine_draw_band(it->frame->list, tine_raised(at, 0.04f), 0.15f, 0.4f, tine_color_fade(style->color, 0),
                   tine_color_fade(style->color, 0.7f));
    draw_aura(it, style, at);
}

void draw_things(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, fixture, thing, entity)
        if (abs(thing->area - it->show.area) <= (thing->kind == URN ? 0 : 1) && look_of(world, entity))
            draw_fixture(it, entity, thing->kind, look_of(world, entity));
    TINE_EACH (world, tine_pickup, pickup, entity)
        if (look_of(world, entity))
            draw_pickup(it, entity, look_of(world, entity));
    tine_flashes_fade(&it->show.springs, 0.9f, it->frame->world_seconds);
}
