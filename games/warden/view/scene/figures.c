// The hero and the enemies, with all that tells what they are about to do.
#include "../view.h"

#include <tine/draw_figure.h>

static const float fading_time = 0.7f, beam_width = 0.2f, too_near = 1.1f;

bool is_open_to_attack(const view *it, tine_entity entity) {
    const tine_world *world = it->frame->world;
    return tine_state_playing(world, entity, "stunned") || tine_state_playing(world, entity, "jam");
}

static void draw_watch(const view *it, tine_entity entity) {
    const tine_senses *senses = TINE_GET(it->frame->world, entity, tine_senses);
    if (!senses || senses->share_radius <= 0 || !senses->sees)
        return;
    tine_vec3 eye = tine_frame_socket(it->frame, entity, "head"), hero = tine_frame_position(it->frame, hero_of(it));
    tine_draw_line(it->frame->list, eye, tine_raised(hero, 0.05f), 0.025f,
                   tine_color_fade(it->style.colors.watch, 0.7f));
    tine_draw_ring(it->frame->list, tine_raised(hero, 0.05f), 0.6f, 0.035f, it->style.colors.watch);
}

static bool draw_healing(const view *it, tine_entity entity) {
    const tine_frame *frame = it->frame;
    const tine_mind *mind = TINE_GET(frame->world, entity, tine_mind);
    if (!mind || !mind->healing || !TINE_GET(frame->world, mind->patient, tine_transform))
        return false;
    tine_vec3 chest = tine_frame_socket(frame, mind->patient, "chest");
    tine_draw_beam(frame->list, tine_frame_socket(frame, entity, "muzzle"), chest, beam_width, it->style.colors.healing,
                   it->clock);
    tine_frame_emit(frame, it->style.healing, tine_effect_at(chest), frame->world_seconds);
    return true;
}

static void draw_figure(view *it, tine_entity entity, const look *style) {
    const tine_frame *frame = it->frame;
    const tine_world *world = frame->world;
    bool is_hero = tine_same(entity, hero_of(it));
    tine_instance body = tine_instance_of(NULL, tine_frame_transform(frame, entity));
    tine_vec3 feet = body.transform.position;
    float flash = tine_flash_of(&it->show.flashes, entity), presence = tine_frame_presence(frame, entity, fading_time);
    bool fills_the_picture = is_hero ? it->show.camera.inside_hero
                                     : tine_vec3_distance(tine_raised(feet, style->height * 0.7f),
                                                          frame->camera.position) < too_near * style->height / 2;
    tine_threat threat =
        TINE_GET(world, entity, foe) ? tine_any_threat_of(world, entity, it->style.tell_time) : (tine_threat){0};
    tine_frame_threat(frame, entity, &threat, it->style.colors.danger);
    if (flash > 0)
        body.flash = tine_color_fade(is_hero ? it->style.colors.danger : TINE_WHITE,
                                     flash_strength(it) * flash * flash * style->flash);
    else
        body.flash =
            tine_color_fade(it->style.colors.danger, 0.2f * style->flash * flash_strength(it) * threat.progress);
    if (presence < 1)
        body.flash = tine_color_fade(style->color, 1 - presence);
    body.transform.scale = tine_vec3_scale(body.transform.scale, style->size);
    body.transform.scale.y *= presence;
    body.tint = style->tint;
    body.glow = it->show.sky.hour.glow;
    if (TINE_GET(world, entity, foe))
        tine_frame_emit(frame, style->aura, tine_effect_at(tine_raised(feet, style->height)), frame->world_seconds);
    if (is_hero) // leaves and awnings do not stop the camera
        body.silhouette = it->style.colors.hidden;
    if (!fills_the_picture && presence > 0)
        tine_draw_figure(frame->list, world, entity, frame->blend, &body);
    if (is_open_to_attack(it, entity))
        tine_frame_emit(frame, it->style.dizziness, tine_effect_at(tine_raised(feet, style->height * 0.9f)),
                        frame->world_seconds);
}

static void raise_dust(const view *it) {
    const tine_world *world = it->frame->world;
    const tine_mover *mover = TINE_GET(world, hero_of(it), tine_mover);
    if (mover->grounded && (mover->sprint || TINE_GET(world, hero_of(it), tine_dash)->dashing))
        tine_frame_emit(it->frame, it->style.dust, tine_effect_at(tine_frame_position(it->frame, hero_of(it))),
                        tine_vec3_length(mover->velocity) * it->frame->world_seconds);
}

void draw_figures(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, tine_animator, animator, entity) {
        const fixture *standing = TINE_GET(world, entity, fixture);
        if (look_of(world, entity) && (!standing || standing->area == it->show.area))
            draw_figure(it, entity, look_of(world, entity));
    }
    tine_ref hum = {0};
    tine_vec3 medic = {0};
    TINE_EACH (world, foe, enemy, entity) {
        draw_watch(it, entity);
        if (draw_healing(it, entity) && it->frame->world_seconds > 0) {
            hum = it->style.beam;
            medic = tine_frame_position(it->frame, entity);
        }
    }
    tine_frame_loop(it->frame, &it->beam, hum, &medic);
    raise_dust(it);
}
