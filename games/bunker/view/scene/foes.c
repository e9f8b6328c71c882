// Enemies, on their feet and off them, and the scrap that they leave.
#include "../view.h"

#include <string.h>

static const float scrap_gravity = 22, scrap_rest = 0.06f;

bool is_windup(const tine_brain_state *state) {
    return state && strncmp(state->name, "windup", strlen("windup")) == 0;
}

static tine_threat threat_of(const tine_world *world, tine_entity entity) {
    const tine_brain_state *state = tine_brain_state_of(world, entity);
    return tine_threat_of(world, entity, is_windup(state) ? state->name : "windup");
}

static void draw_foe(view *it, tine_entity entity, const tine_animator *animator, const look *style,
                     tine_transform place) {
    const tine_frame *frame = it->frame;
    const tine_model *model =
        tine_data_model(frame->data, TINE_DEF(frame->data, tine_animation, animator->animation)->model);
    const tine_lifetime *corpse = TINE_GET(frame->world, entity, tine_lifetime);
    float presence = tine_frame_presence(it->frame, entity, sinking_time),
          flash = tine_flash_of(&it->show.flashes, entity);
    if (presence <= 0)
        return;
    tine_animator_posture(frame->data, animator, frame->blend, &it->posture);
    place.scale = tine_vec3_scale(place.scale, style->size * presence * (1 + (style->boss ? 0.02f : 0.1f) * flash));
    tine_instance body = tine_instance_of(model, place);
    body.posture = &it->posture;

    // One with a health bar is struck so often that a full flash would hide it.
    body.flash = tine_color_fade(TINE_WHITE, flash_strength(it) * flash * flash *
                                                 (style->boss         ? 0.03f
                                                  : style->health_bar ? 0.15f
                                                                      : 1));
    body.tint = corpse ? (tine_color){0.4f, 0.4f, 0.45f, 1} : style->tint;
    body.glow = corpse ? 0 : it->style.foe_glow * (1 + 3 * it->show.gloom);
    tine_threat threat = corpse ? (tine_threat){0} : threat_of(frame->world, entity);
    if (threat.progress > 0 && flash == 0)
        body.flash = tine_color_fade(it->style.danger, (style->boss ? 0.04f : 0.2f) * threat.progress);
    if (!corpse && may_be_hidden(it, place.position))
        body.silhouette = it->style.hidden_foe;
    tine_draw_instance(frame->list, &body);
    if (corpse)
        return;

    float height = model->bounds.high.y * style->size;
    if (!style->swarms)
        draw_blot(it, place.position, 1.1f * model->bounds.high.x * style->size);
    tine_frame_threat(frame, entity, &threat, it->style.danger);
    if (threat.progress > 0 && !style->swarms)
        tine_frame_label(frame, "!", tine_raised(place.position, height + 0.9f), 0.6f + 0.5f * threat.progress,
                         tine_color_mix(it->style.danger, TINE_WHITE, 0.6f));
    const tine_nav_agent *agent = TINE_GET(frame->world, entity, tine_nav_agent);
    if (agent)
        tine_frame_emit(frame, style->dust, tine_effect_at(place.position),
                        tine_vec3_length(agent->velocity) * frame->world_seconds);
    const tine_health *health = TINE_GET(frame->world, entity, tine_health);
    if (style->health_bar && health && frame->showing != TINE_SHOWING_TITLE)
        tine_draw_bar(frame->list, tine_raised(place.position, height + 0.4f), (tine_vec2){1.7f, 0.17f},
                      tine_health_share(health), it->style.danger);
}

void draw_foes(view *it) {
    const tine_world *world = it->frame->world;
    it->show.boss = (tine_entity){0};
    TINE_EACH (world, tine_animator, animator, entity) {
        const look *style = look_of(world, entity);
        if (!style || tine_same(entity, hero_of(it)))
            continue;
        if (style->boss && TINE_GET(world, entity, foe))
            it->show.boss = entity;
        tine_transform place = tine_frame_transform(it->frame, entity);
        if (is_in_sight(it, place.position, style->swarms ? 0.05f : 0.5f)) // a gunner's line may reach in
            draw_foe(it, entity, animator, style, place);
    }
}

void throw_scraps(view *it, tine_vec3 from, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        float angle = tine_random_between(&it->random, 0, 2 * TINE_PI), speed = tine_random_between(&it->random, 1, 3);
        it->show.scraps[it->show.next_scrap] =
            (scrap){tine_raised(from, 0.5f), {sinf(angle) * speed, 8 - speed, cosf(angle) * speed}, angle, 1};
        it->show.next_scrap = (it->show.next_scrap + 1) % MAX_SCRAPS;
    }
}

void draw_scraps(view *it) {
    float seconds = it->frame->world_seconds;
    for (scrap *piece = it->show.scraps; piece < it->show.scraps + MAX_SCRAPS; piece++) {
        if (piece->life <= 0)
            continue;
        tine_count_down(&piece->life, it->style.scrap_time, seconds);
        piece->velocity.y -= scrap_gravity * seconds;
        piece->position = tine_along(piece->position, piece->velocity, seconds);
        if (piece->position.y < scrap_rest) {
            piece->position.y = scrap_rest;
            piece->velocity = (tine_vec3){piece->velocity.x / 2, piece->velocity.y * -0.35f, piece->velocity.z / 2};
        }
        float size = 1.3f * tine_smoothstep(0, 0.15f, piece->life);
        tine_quat tumble = tine_quat_from_angles(5 * (piece->position.y - scrap_rest), piece->angle, 0);
        tine_instance cog = tine_instance_of(tine_data_model(it->frame->data, it->style.scrap),
                                             (tine_transform){piece->position, tumble, {size, size, size}});
        cog.no_shadow = true;
        tine_draw_instance(it->frame->list, &cog);
    }
}
