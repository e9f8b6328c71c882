// The pyramid giving way: the cave-in, dust and debris, and the trail that leads home in time.
#include <tine/query.h>

#include "../view.h"

enum { BOULDERS = 16, MOTES = 70, TRAIL_TICKS = 18, TRAIL_STEPS = 12 };

static const float gravity = 9.8f, heap_seconds = 0.9f, rock_stagger = 0.16f;
static const float mote_cube = CHAMBER_SIZE / 2.0f; // so that a shift of the origin moves no mote

// Each falls from the lintel, bounces once and rolls to rest by the heap.
static void draw_boulder(const view *it, tine_vec3 doorway, int32_t number, float since) {
    const collapse_look *look = &it->style.collapse;
    float age = since - 0.9f * tine_quirk(number, 1),
          size = 0.5f + 1.1f * tine_quirk(number, 2) * tine_quirk(number, 3);
    if (age < 0 || look->boulder_count == 0)
        return;
    float drop = 3.2f, fall = sqrtf(2 * drop / gravity), hop = age - fall, rolled = 1 - tine_exp(-1.6f * age);
    float height = hop < 0 ? drop - gravity * age * age / 2 : tine_max(hop * (2 - gravity * hop / 2), 0);
    tine_vec3 at = {(tine_quirk(number, 4) - 0.5f) * (1.6f + 1.8f * rolled), height + 0.13f * size,
                    1.1f + 1.2f * tine_quirk(number, 5) * rolled};
    tine_quat turn = tine_quat_from_angles(5 * rolled + (float)number, 7 * tine_quirk(number, 6), 0);
    tine_instance instance = tine_instance_of(model_of(it, look->boulders[number % look->boulder_count]),
                                              (tine_transform){tine_vec3_add(doorway, at), turn, {size, size, size}});
    instance.no_shadow = true;
    tine_draw_instance(it->frame->list, &instance);
}

static void draw_cave_in(const view *it) {
    const tine_world *world = it->frame->world;
    float since = raid_of(it)->phase == RAIDING ? setup_of(it)->raid_seconds - seconds_left(it) : 100;
    TINE_EACH (world, placed, thing, entity) {
        tine_transform place = *TINE_GET(world, entity, tine_transform);
        if (thing->furnishing.id != setup_of(it)->masonry.rubble.id || !is_in_sight(it, place.position, 3))
            continue;
        for (int32_t i = 0; i < BOULDERS; i++)
            draw_boulder(it, place.position, i, since);
        const furnishing *rubble = TINE_LOOK_UP(world, furnishing, thing->furnishing);
        place.position.y -= rubble->shape.size.y * (1 - tine_smoothstep(0, heap_seconds, since));
        tine_instance heap = tine_instance_of(model_of(it, rubble->model), place);
        heap.no_shadow = true;
        tine_draw_instance(it->frame->list, &heap);
    }
}

static float wrapped_near(float value, float middle) {
    return value - mote_cube * roundf((value - middle) / mote_cube);
}

static void draw_motes(const view *it) {
    tine_vec3 eye = it->frame->camera.position;
    for (int32_t i = 0; i < MOTES; i++) {
        float sunk = (float)fmod(it->clock * (0.02 + 0.05 * (double)tine_quirk(i, 4)), mote_cube / 2);
        tine_vec3 at = {wrapped_near(mote_cube * tine_quirk(i, 1) + 0.3f * wave(it, 0.3f, (float)i), eye.x),
                        fmodf(mote_cube * (1 + tine_quirk(i, 2)) - sunk, mote_cube / 2),
                        wrapped_near(mote_cube * tine_quirk(i, 3) + 0.3f * wave(it, 0.23f, (float)(2 * i)), eye.z)};
        float distance = distance_to(it, at);
        float fade = tine_smoothstep(0.4f, 0.9f, distance) * (1 - tine_smoothstep(2, mote_cube / 2, distance));
        if (fade > 0)
            tine_draw_sprite(it->frame->list, &(tine_sprite){TINE_SPRITE_DOT, at, 0.012f + 0.012f * tine_quirk(i, 5),
                                                             .color = tine_color_fade(it->style.collapse.motes, fade),
                                                             .additive = true});
    }
}

static void draw_rock(view *it, rock *one) {
    const collapse_look *look = &it->style.collapse;
    tine_vec3 at = tine_vec3_add(tine_cell_center(it->frame->world, one->cell), one->from_middle);
    float age = (float)(it->clock - one->since), size = look->rock_size * (0.5f + tine_quirk(one->seed, 1));
    if (one->seed == 0 || age < 0 || look->boulder_count == 0 || !is_in_sight(it, at, 1))
        return;
    float hop = age - sqrtf(2 * at.y / gravity);
    at.y = 0.1f * size + (hop < 0 ? at.y - gravity * age * age / 2 : tine_max(hop * (1.6f - gravity * hop / 2), 0));
    if (hop >= 0 && hop < 1 && !one->landed)
        flourish_at(it, it->style.reactions.landed, tine_flat(at));
    one->landed = hop >= 0;
    tine_quat turn = tine_quat_from_angles(4 * tine_min(hop, 0.3f), 7 * tine_quirk(one->seed, 2), 0);
    tine_instance instance = tine_instance_of(model_of(it, look->boulders[one->seed % look->boulder_count]),
                                              (tine_transform){at, turn, {size, size, size}});
    instance.no_shadow = true;
    tine_draw_instance(it->frame->list, &instance);
}

void draw_collapse(view *it) {
    for (int32_t i = 0; i < MAX_ROCKS; i++)
        draw_rock(it, &it->show.rocks[i]);
    draw_cave_in(it);
    if (it->place != PORCH)
        draw_motes(it);
}

// On open floor that the player sees, and never so near as to seem a blow.
void drop_rocks(view *it, int32_t count) {
    const tine_world *world = it->frame->world;
    tine_pose head = tine_vr_head(world, raid_of(it)->hero);
    for (int32_t i = 0; i < count; i++) {
        int32_t seed = 1 + i + (int32_t)(tine_now(world) % 100000) * MAX_ROCKS;
        float aside = (i % 2 == seed / MAX_ROCKS % 2 ? 1.0f : -1.0f) * (0.15f + 0.45f * tine_quirk(seed, 3));
        tine_vec3 at = tine_along(tine_flat(head.position), tine_ahead_of(tine_yaw_of(head.rotation) + aside),
                                  4 + 3.5f * tine_quirk(seed, 4));
        tine_cell cell = tine_cell_at(world, at);
        if (!chamber_at(world, cell) || is_in_passage(it, at) || tine_flat_distance(at, raid_of(it)->zone) < 2.2f ||
            tine_cast_ray(world, head.position, tine_raised(at, 0.1f),
                          (tine_filter){.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)}, NULL))
            continue;
        at.y = TINE_LOOK_UP(world, tine_structure_style, chamber_at(world, cell)->style)->height;
        it->show.rocks[it->show.next_rock] = (rock){cell, tine_vec3_sub(at, tine_cell_center(world, cell)),
                                                    it->clock + (double)((float)i * rock_stagger), .seed = seed};
        it->show.next_rock = (it->show.next_rock + 1) % MAX_ROCKS;
    }
}

static void loosen_debris(view *it) {
    const tine_world *world = it->frame->world;
    const collapse_look *look = &it->style.collapse;
    const chamber *here = chamber_at(world, tine_cell_at(world, hero_position(world)));
    it->show.until_debris -= tine_tick_seconds(world);
    if (it->show.until_debris > 0 || !here)
        return;
    int32_t seed = raid_of(it)->ticks_left + (int32_t)tine_now(world) / 2;
    it->show.until_debris =
        tine_lerp(look->first_interval, look->last_interval, sqrtf(peril(it))) * (0.6f + 0.8f * tine_quirk(seed, 1));
    float yaw = tine_yaw_of(it->frame->camera.rotation) + 1.8f * (tine_quirk(seed, 2) - 0.5f);
    tine_vec3 at = tine_along(hero_position(world), tine_ahead_of(yaw), 2 + 3 * tine_quirk(seed, 3));
    at.y = TINE_LOOK_UP(world, tine_structure_style, here->style)->height - 0.1f;
    tine_particles_play(it->frame->particles, TINE_DEF(it->frame->data, tine_effect, look->trickle),
                        tine_effect_at(at));
    if (tine_quirk(seed, 4) < 0.25f + peril(it)) {
        flourish_at(it, it->style.reactions.debris, at);
        drop_rocks(it, raid_of(it)->phase == RAIDING);
    }
}

static void lay_trail(view *it) {
    const tine_world *world = it->frame->world;
    const collapse_look *look = &it->style.collapse;
    tine_vec3 at = hero_position(world), home = raid_of(it)->zone;
    it->show.leading_home |= seconds_left(it) < seconds_home(it) + look->trail_margin;
    tine_vec3 goal = at;
    for (int32_t step = 0; it->show.leading_home && step < TRAIL_STEPS && tine_flat_distance(at, home) > 2; step++) {
        if (tine_flat_distance(at, goal) < look->trail_step)
            goal = waypoint(world, at, home);
        tine_vec3 ahead = tine_flat_way(at, goal);
        at = tine_along(at, ahead, look->trail_step);
        tine_particles_play(it->frame->particles, TINE_DEF(it->frame->data, tine_effect, look->trail),
                            (tine_effect_place){tine_raised(at, look->trail_height), ahead, 1, TINE_WHITE});
    }
}

void shake_the_pyramid(view *it) {
    const tine_world *world = it->frame->world;
    if (raid_of(it)->phase == RAIDING || tine_outcome_of(world) == TINE_LOST)
        loosen_debris(it);
    if (raid_of(it)->phase == RAIDING && raid_of(it)->ticks_left % TRAIL_TICKS == 0)
        lay_trail(it);
}
