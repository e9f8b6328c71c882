// Torches and braziers: flame, light, shadow and crackle.
#include "../view.h"

enum { MAX_FIRES = 32, FLOOR_SHADOWERS = 2 };

static const float flame_radius = 0.5f, torch_on_floor = 1, over_flame = 0.15f;

typedef struct fire {
    tine_entity entity;
    float distance; // 0 for one in a hand
} fire;

void draw_flame(const view *it, tine_vec3 at, float size, float level) {
    tine_frame *frame = it->frame;
    tine_effect_place place = tine_effect_at(at);
    place.scale = size;
    if (distance_to(it, at) < it->style.fire.flame_sight)
        tine_frame_emit(frame, it->style.fire.flame, place, frame->world_seconds);
    // Particles stay behind a torch that is carried, so its heart is drawn in place.
    static const struct {
        float rise, width, length;
        tine_color color;
    } tongues[] = {{0.085f, 0.13f, 0.13f, {1, 0.2f, 0.02f, 0.85f}},
                   {0.06f, 0.095f, 0.08f, {1, 0.55f, 0.08f, 0.95f}},
                   {0.035f, 0.06f, 0.035f, {1, 0.92f, 0.55f, 1}}};
    tine_vec3 toward_eye = tine_vec3_normalize(tine_vec3_sub(frame->camera.position, at));
    for (int32_t i = 0; i < TINE_LENGTH(tongues); i++) {
        tine_vec3 lean = {0.16f * wave(it, 9, (float)i), level + 0.14f * wave(it, 17, (float)i),
                          0.16f * wave(it, 7, 2)};
        tine_vec3 center = tine_along(tine_along(at, lean, tongues[i].rise * size), toward_eye, 0.01f * (float)i);
        tine_draw_sprite(frame->list, &(tine_sprite){TINE_SPRITE_DOT, center, tongues[i].width * size,
                                                     .stretch = tine_vec3_scale(lean, tongues[i].length * size),
                                                     .color = tongues[i].color, .glow = 0.35f});
    }
    float halo = size * tine_min(0.22f * distance_to(it, at), 0.8f);
    tine_draw_sprite(frame->list,
                     &(tine_sprite){TINE_SPRITE_DOT, tine_raised(at, 0.08f * size), halo,
                                    .color = tine_color_fade(it->style.fire.halo, level), .additive = true});
}

// The nearest first.
static int32_t gather_fires(const view *it, fire *fires) {
    const tine_world *world = it->frame->world;
    int32_t count = 0;
    TINE_EACH (world, tine_lamp, lamp, entity) {
        tine_vec3 at = tine_position_of(world, entity);
        if (count == MAX_FIRES || TINE_GET(world, entity, gate) || !is_in_sight(it, at, lamp->range))
            continue;
        fire found = {entity, is_held(it, entity) ? 0 : distance_to(it, at)};
        int32_t slot = count++;
        for (; slot > 0 && fires[slot - 1].distance > found.distance; slot--)
            fires[slot] = fires[slot - 1];
        fires[slot] = found;
    }
    return count;
}

void draw_fires(view *it) {
    tine_frame *frame = it->frame;
    const fire_look *look = &it->style.fire;
    int32_t shadows = shadows_allowed(it);
    fire fires[MAX_FIRES];
    int32_t count = gather_fires(it, fires);
    for (int32_t i = 0; i < count; i++) {
        tine_entity entity = fires[i].entity;
        tine_transform place = tine_hands_instance(&it->show.player, frame, entity, NULL).transform;
        bool torch = TINE_GET(frame->world, entity, gear);
        tine_vec3 at = tine_transform_point(&place, (tine_vec3){0, torch ? look->torch_height : 0, 0});
        float level = tine_lamp_level(frame->world, entity, frame->settings->reduce_flashing ? 0 : (float)it->clock);
        tine_light light = tine_lamp_light(frame->world, TINE_GET(frame->world, entity, tine_lamp), place);
        light.intensity *= level * tine_lerp(1, look->daylight_share, daylight_at(it, at));
        // A lamp's offset stands it off the wall of its sconce. In a hand or on the floor, that could put it in a wall.
        if (torch && (is_held(it, entity) || at.y < torch_on_floor))
            light.position = tine_raised(at, over_flame);
        light.casts_shadow &=
            i < shadows && it->place == TOMB && tine_same_cell(tine_cell_at(frame->world, at), it->cell);
        if (shadows == 0 && i < FLOOR_SHADOWERS)
            draw_floor_shadows(it, &light);
        // What a carried light reaches through a wall, the eye beside it cannot see.
        if (is_held(it, entity))
            tine_draw_light(frame->list, &light);
        else
            draw_confined(it, light);
        if (is_in_sight(it, at, flame_radius))
            draw_flame(it, at, torch ? 1 : look->brazier_size, level);
        if (i < MAX_CRACKLES)
            tine_frame_loop(frame, &it->crackles[i],
                            fires[i].distance < look->crackle_reach ? look->crackle : (tine_ref){0}, &at);
    }
    for (int32_t i = count; i < MAX_CRACKLES; i++)
        tine_frame_loop(frame, &it->crackles[i], (tine_ref){0}, NULL);
}
