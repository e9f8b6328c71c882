#include "tine/combat_view.h"

#include "tine/flat.h"
#include "tine/query.h"
#include "tine/weapon.h"

#define ROW(...) TINE_FIELD(tine_weapon_look, __VA_ARGS__)

static const tine_field weapon_look_fields[] = {
    ROW(firing, .type = &tine_flourish_type, .help = "At the muzzle, along the shot."),
    ROW(ejecting, .type = &tine_flourish_type, .help = "From where the rules fire, up and to the right: a casing."),
    ROW(impact, .type = &tine_flourish_type, .help = "Where a shot meets something that it does not hurt."),
    ROW(bounce, .type = &tine_flourish_type, .help = "Where a shot bounces."),
    ROW(muzzle, .unit = "m", .help = "Of the model, from where the rules fire: left, up and ahead."),
    ROW(shot, .help = "A model for its projectiles, facing +Z."),
    ROW(shot_size, .initial = "1", .min = 0.01, .max = 100, .help = "Scales that model."),
    ROW(tumble, .max = 3600, .unit = "deg/s", .help = "How fast it turns end over end, until it bounces."),
    ROW(core, .initial = "#ffffff", .help = "The middle of a projectile's streak, or of a tracer."),
    ROW(halo, .initial = "#ffc060", .help = "Around that."),
    ROW(width, .max = 10, .unit = "m", .help = "Of the streak or tracer; 0 for none."),
    ROW(length, .max = 100, .unit = "m", .help = "Of the streak; 0 for a ball."),
    ROW(tracer_time, .initial = "0.2", .min = 0.01, .max = 10, .unit = "s", .help = "Over which a tracer fades."),
    ROW(trail, .type = &tine_effect_type, .help = "Follows a projectile, or lies along a tracer at its rate a metre."),
    ROW(loop, .type = &tine_cue_type, .help = "Sounds while a projectile lasts."),
    ROW(light, .type = &tine_shine_type, .help = "What a projectile casts."),
    ROW(warning, .initial = "#00000000", .help = "Of a ring where a thrown projectile's blast will be."),
};
const tine_type tine_weapon_look_type =
    TINE_TYPE(tine_weapon_look, TINE_DEFINITION, "weapon_looks", weapon_look_fields);

static const tine_field blast_look_fields[] = {
    TINE_FIELD(tine_blast_look, flourish, .type = &tine_flourish_type, .help = "Scaled by the blast's radius."),
    TINE_FIELD(tine_blast_look, decal, .type = &tine_decal_kind_type, .help = "Left on the ground, scaled likewise."),
};
const tine_type tine_blast_look_type = TINE_TYPE(tine_blast_look, TINE_DEFINITION, "blast_looks", blast_look_fields);

static const float deepest_ground = 8, trail_step = 0.25f;

static tine_ref namesake(const tine_data *data, const tine_type *look, tine_ref subject) {
    return tine_data_find(data, look, tine_data_name(data, subject.id));
}

static const tine_weapon_look *look_of(const tine_frame *frame, tine_ref weapon) {
    return TINE_DEF(frame->data, tine_weapon_look, namesake(frame->data, &tine_weapon_look_type, weapon));
}

static bool find_ground(const tine_world *world, tine_vec3 above, tine_vec3 *ground) {
    tine_contact hit = {0};
    tine_filter scenery = {.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)};
    bool found = tine_cast_ray(world, tine_raised(above, 0.1f), tine_raised(above, -deepest_ground), scenery, &hit);
    *ground = hit.point;
    return found;
}

static tine_effect_place along(tine_vec3 position, tine_vec3 direction) {
    return (tine_effect_place){position, direction, 1, TINE_WHITE};
}

static tine_vec3 drawn_muzzle(const tine_weapon_look *look, tine_vec3 muzzle, tine_vec3 direction) {
    return tine_vec3_add(muzzle, tine_quat_rotate(tine_quat_facing(direction), look->muzzle));
}

void tine_gunfire_clear(tine_gunfire *gunfire) {
    *gunfire = (tine_gunfire){.loop = gunfire->loop};
}

static void shift(tine_gunfire *it, tine_vec3 offset) {
    for (struct tine_tracer *tracer = it->tracers; tracer < it->tracers + TINE_MAX_TRACERS; tracer++) {
        tracer->from = tine_vec3_add(tracer->from, offset);
        tracer->to = tine_vec3_add(tracer->to, offset);
    }
}

static void show_firing(tine_frame *frame, const tine_fire_event *fired) {
    const tine_weapon_look *look = look_of(frame, fired->weapon);
    if (!look)
        return;
    tine_vec3 aside = tine_vec3_normalize((tine_vec3){-fired->direction.z, 0.9f, fired->direction.x});
    tine_frame_flourish(frame, look->firing,
                        along(drawn_muzzle(look, fired->muzzle, fired->direction), fired->direction));
    tine_frame_flourish(frame, look->ejecting, along(fired->muzzle, aside));
}

static void add_tracer(tine_gunfire *it, const tine_frame *frame, const tine_tracer_event *traced) {
    tine_ref name = namesake(frame->data, &tine_weapon_look_type, traced->weapon);
    const tine_weapon_look *look = TINE_DEF(frame->data, tine_weapon_look, name);
    if (!look)
        return;
    tine_vec3 direction = tine_vec3_normalize(tine_vec3_sub(traced->to, traced->from));
    tine_vec3 from = drawn_muzzle(look, traced->from, direction);
    it->tracers[it->next_tracer] = (struct tine_tracer){name, from, traced->to, 1};
    it->next_tracer = (it->next_tracer + 1) % TINE_MAX_TRACERS;
    int32_t steps = look->trail.id ? (int32_t)(tine_vec3_distance(from, traced->to) / trail_step) : 0;
    for (int32_t i = 0; i < steps; i++)
        tine_frame_emit(frame, look->trail, along(tine_vec3_lerp(from, traced->to, (float)i / (float)steps), direction),
                        trail_step);
}

static void show_blast(tine_frame *frame, const tine_blast_event *blast) {
    tine_ref name = namesake(frame->data, &tine_blast_look_type, blast->blast);
    const tine_blast_look *look = TINE_DEF(frame->data, tine_blast_look, name);
    if (!look)
        return;
    tine_effect_place place = tine_effect_at(blast->center);
    place.scale = TINE_DEF(frame->data, tine_blast, blast->blast)->radius;
    tine_frame_flourish(frame, look->flourish, place);
    tine_vec3 ground;
    if (look->decal.id && find_ground(frame->world, blast->center, &ground))
        tine_decals_add(frame->decals, TINE_DEF(frame->data, tine_decal_kind, look->decal), ground,
                        (tine_vec3){0, 1, 0}, place.scale);
}

void tine_gunfire_react(tine_gunfire *gunfire, tine_frame *frame) {
    TINE_EACH_EVENT (frame->world, tine_shift_event, moved)
        shift(gunfire, moved->offset);
    TINE_EACH_EVENT (frame->world, tine_fire_event, fired)
        show_firing(frame, fired);
    TINE_EACH_EVENT (frame->world, tine_tracer_event, traced)
        add_tracer(gunfire, frame, traced);
    TINE_EACH_EVENT (frame->world, tine_shot_event, shot) {
        const tine_weapon_look *look = look_of(frame, shot->weapon);
        if (look && shot->result == TINE_BLOW_HARMLESS)
            tine_frame_flourish(frame, shot->bounced ? look->bounce : look->impact, along(shot->point, shot->normal));
    }
    TINE_EACH_EVENT (frame->world, tine_blast_event, blast)
        show_blast(frame, blast);
}

static void draw_tracer(const tine_frame *frame, struct tine_tracer *tracer) {
    const tine_weapon_look *look = TINE_DEF(frame->data, tine_weapon_look, tracer->look);
    float width = look->width * tracer->life;
    tine_draw_line(frame->list, tracer->from, tracer->to, width, tine_color_fade(look->halo, tracer->life));
    tine_draw_line(frame->list, tracer->from, tracer->to, width * 0.4f, look->core);
    tine_count_down(&tracer->life, look->tracer_time, frame->world_seconds);
}

static void draw_streak(const tine_frame *frame, const tine_weapon_look *look, tine_vec3 head, tine_vec3 tail) {
    tine_sprite streak = {.shape = look->length > 0 ? TINE_SPRITE_SPARK : TINE_SPRITE_BALL,
                          .position = tine_vec3_lerp(head, tail, 0.5f),
                          .size = look->width,
                          .stretch = tine_vec3_sub(head, tail),
                          .color = look->halo,
                          .glow = frame->settings->reduce_flashing ? 0.3f : 1};
    tine_draw_sprite(frame->list, &streak);
    streak.position = tine_along(streak.position, tine_camera_forward(&frame->camera), -0.05f);
    streak.size *= 0.55f;
    streak.color = look->core;
    tine_draw_sprite(frame->list, &streak);
}

static void warn_of_landing(const tine_frame *frame, const tine_projectile *shot, tine_vec3 position,
                            tine_color color) {
    const tine_weapon *weapon = TINE_DEF(frame->data, tine_weapon, shot->weapon);
    float gravity = weapon->projectile.gravity, rise = shot->velocity.y;
    tine_vec3 ground;
    if (color.a <= 0 || !weapon->blast.id || gravity <= 0 || !find_ground(frame->world, position, &ground))
        return;
    float fuse = (float)shot->ticks_left * tine_tick_seconds(frame->world);
    float fall = (rise + sqrtf(rise * rise + 2 * gravity * tine_max(position.y - ground.y, 0))) / gravity;
    tine_vec3 drift = tine_vec3_scale(tine_flat(shot->velocity), tine_min(fall, fuse));
    tine_draw_warning(frame->list, tine_vec3_add(ground, drift),
                      TINE_DEF(frame->data, tine_blast, weapon->blast)->radius, 1 - fuse / weapon->projectile.lifetime,
                      color);
}

static void draw_projectile(const tine_gunfire *it, const tine_frame *frame, const tine_projectile *shot,
                            const tine_weapon_look *look, tine_transform place) {
    tine_vec3 back = tine_quat_rotate(place.rotation, (tine_vec3){0, 0, -1});
    float flown = TINE_DEF(frame->data, tine_weapon, shot->weapon)->range - shot->range_left;
    if (look->width > 0)
        draw_streak(frame, look, place.position,
                    tine_along(place.position, back, tine_clamp(flown - 0.5f, 0, look->length)));
    tine_frame_emit(frame, look->trail, along(place.position, back), frame->world_seconds);
    tine_frame_shine(frame, &look->light, tine_raised(place.position, 0.3f), it->clock);
    warn_of_landing(frame, shot, place.position, look->warning);

    const tine_model *model = tine_data_model(frame->data, look->shot);
    if (!model)
        return;
    if (look->tumble > 0) {
        float pitch = shot->spent ? 0 : tine_turned_by(it->clock, look->tumble);
        place.rotation = tine_quat_from_angles(pitch, tine_yaw_of(place.rotation), 0);
        place.position.y -= model->bounds.low.y * look->shot_size; // it is a point, so it would lie half buried
    }
    place.scale = tine_vec3_scale(place.scale, look->shot_size);
    tine_draw_model(frame->list, model, place);
}

void tine_gunfire_draw(tine_gunfire *gunfire, tine_frame *frame) {
    gunfire->clock += frame->world_seconds;
    for (int32_t i = 0; i < TINE_MAX_TRACERS; i++)
        if (gunfire->tracers[i].life > 0)
            draw_tracer(frame, &gunfire->tracers[i]);

    tine_ref loop = {0};
    tine_vec3 source = {0}, eye = frame->camera.position;
    TINE_EACH (frame->world, tine_projectile, shot, entity) {
        const tine_weapon_look *look = look_of(frame, shot->weapon);
        if (!look)
            continue;
        tine_transform place =
            tine_projectile_place(shot, TINE_GET(frame->world, entity, tine_transform), frame->blend);
        if (TINE_GET(frame->world, shot->host, tine_transform)) {
            tine_transform host = tine_frame_transform(frame, shot->host);
            tine_projectile_in_figure(frame->world, shot, &host, frame->blend, &place);
        }
        draw_projectile(gunfire, frame, shot, look, place);
        if (look->loop.id && (!loop.id || tine_vec3_distance(place.position, eye) < tine_vec3_distance(source, eye))) {
            loop = look->loop;
            source = place.position;
        }
    }
    bool heard = frame->in_control || (frame->showing == TINE_SHOWING_REPLAY && frame->world_seconds > 0);
    tine_frame_loop(frame, &gunfire->loop, heard ? loop : (tine_ref){0}, &source);
}
