#include "tine/combat_view.h"

#include "play/brain/thinker.h"
#include "tine/flat.h"
#include "tine/navigation.h"
#include "tine/query.h"

enum { LONGEST_CHAIN = 4 }; // states from a wind-up to its blow

static const float mark_lift = 0.05f, dash_length = 0.45f, outline_width = 0.04f;
static const float fan_step = 6 * TINE_DEGREE, whole_turn = 359 * TINE_DEGREE;

static tine_color edge_color(tine_color color, float progress) {
    return tine_color_mix(color, TINE_WHITE, 0.1f + 0.6f * progress * progress);
}

static float share_done(const tine_mind *mind) {
    return mind->duration > 0 ? tine_min((float)mind->ticks / (float)mind->duration, 1) : 1;
}

void tine_draw_warning(tine_draw_list *list, tine_vec3 center, float radius, float progress, tine_color color) {
    center = tine_raised(center, mark_lift);
    tine_draw_band(list, center, 0, radius * progress, tine_color_fade(color, 0.12f), tine_color_fade(color, 0.5f));
    tine_draw_ring(list, center, radius, 0.09f, edge_color(color, progress));
}

static const tine_brain_state *state_after(const tine_brain *brain, const tine_brain_state *state) {
    int32_t index = tine_brain_find_state(brain, state->then);
    return index < 0 ? NULL : &brain->states[index];
}

// How far a charge from a standstill has gone, at that share of its time.
static float charged(const tine_nav_agent *agent, const tine_brain *brain, const tine_brain_state *state, float share) {
    if (!agent)
        return 0;
    float speed = brain->speed * state->pace, seconds = state->seconds * share;
    float speeding_up = tine_min(speed / agent->acceleration, seconds);
    return tine_min(agent->acceleration * speeding_up * speeding_up / 2 + speed * (seconds - speeding_up),
                    state->distance);
}

tine_threat tine_threat_of(const tine_world *world, tine_entity entity, const char *windup) {
    const tine_brain_state *state = tine_brain_state_of(world, entity);
    bool winding = state && tine_brain_in(world, entity, windup);
    if (!winding && !(state && state->move == TINE_MOVE_CHARGE))
        return (tine_threat){0};
    const tine_mind *mind = TINE_GET(world, entity, tine_mind);
    const tine_brain *brain = TINE_LOOK_UP(world, tine_brain, mind->brain);
    const tine_nav_agent *agent = TINE_GET(world, entity, tine_nav_agent);
    float done = share_done(mind), reach = 0;
    for (int32_t step = 0; step < LONGEST_CHAIN; step++) {
        if (state->move == TINE_MOVE_CHARGE)
            reach += charged(agent, brain, state, 1) - charged(agent, brain, state, step ? 0 : done);
        state = state_after(brain, state);
        if (!state)
            break;
        if (state->blast.id || state->weapon.id)
            return (tine_threat){state->blast, state->weapon, reach + state->reach, .progress = winding ? done : 1};
    }
    return (tine_threat){0};
}

tine_threat tine_any_threat_of(const tine_world *world, tine_entity entity, float lead) {
    float wait = tine_seconds_to_hit(world, entity);
    if (wait < lead)
        return (tine_threat){.progress = 1 - wait / lead, .attack = TINE_GET(world, entity, tine_melee)->attack};
    const tine_brain_state *state = tine_brain_state_of(world, entity);
    if (!state || !state->attacking || state->weapon.id || state->attack.id || state->chain.id)
        return (tine_threat){0};
    const tine_mind *mind = TINE_GET(world, entity, tine_mind);
    const tine_brain_state *next = state_after(TINE_LOOK_UP(world, tine_brain, mind->brain), state);
    if (next && next->attack.id)
        return (tine_threat){.progress = share_done(mind), .attack = next->attack};
    return tine_threat_of(world, entity, state->name);
}

static tine_vec3 bearing(tine_vec3 center, float yaw, float distance) {
    return (tine_vec3){center.x + sinf(yaw) * distance, center.y, center.z + cosf(yaw) * distance};
}

// Pale on dark, so that it shows on any floor.
static void draw_outline(tine_draw_list *list, tine_vec3 from, tine_vec3 to, float progress, tine_color color) {
    tine_draw_line(list, from, to, 2 * outline_width, tine_color_mix(color, (tine_color){0, 0, 0, 0.7f}, 0.7f));
    tine_draw_line(list, from, to, outline_width, edge_color(color, 0.5f + progress / 2));
}

// The whole faintly, and strongly as far as the wind-up has come.
static void fill_between(tine_draw_list *list, const tine_vec3 *roots, const tine_vec3 *tips, float progress,
                         tine_color color) {
    tine_color faint = tine_color_fade(color, 0.16f);
    tine_rib whole[2], filled[2];
    for (int32_t i = 0; i < 2; i++) {
        whole[i] = (tine_rib){roots[i], tips[i], faint, faint};
        filled[i] =
            (tine_rib){roots[i], tine_vec3_lerp(roots[i], tips[i], progress), faint, tine_color_fade(color, 0.6f)};
    }
    tine_draw_ribbon(list, &whole[0], &whole[1]);
    tine_draw_ribbon(list, &filled[0], &filled[1]);
    tine_draw_line(list, filled[0].tip, filled[1].tip, outline_width / 2, edge_color(color, 1));
}

static void draw_fan(tine_draw_list *list, tine_vec3 center, float yaw, const tine_attack *attack, float progress,
                     tine_color color) {
    int32_t steps = (int32_t)ceilf(attack->arc / fan_step);
    for (int32_t i = 0; i < steps; i++) {
        tine_vec3 tips[2];
        for (int32_t j = 0; j < 2; j++)
            tips[j] = bearing(center, yaw + attack->arc * ((float)(i + j) / (float)steps - 0.5f), attack->reach);
        fill_between(list, (tine_vec3[]){center, center}, tips, progress, color);
        draw_outline(list, tips[0], tips[1], progress, color);
    }
    for (int32_t side = -1; side <= 1 && attack->arc < whole_turn; side += 2)
        draw_outline(list, center, bearing(center, yaw + (float)side * attack->arc / 2, attack->reach), progress,
                     color);
}

static void draw_lane(tine_draw_list *list, tine_vec3 start, float yaw, const tine_attack *attack, float progress,
                      tine_color color) {
    tine_vec3 roots[2], tips[2];
    for (int32_t i = 0; i < 2; i++) {
        roots[i] = bearing(start, yaw + TINE_PI / 2, i ? attack->reach : -attack->reach);
        tips[i] = bearing(roots[i], yaw, attack->lunge + attack->reach);
    }
    fill_between(list, roots, tips, progress, color);
    for (int32_t i = 0; i < 2; i++)
        draw_outline(list, roots[i], tips[i], progress, color);
}

static void draw_sight_line(const tine_frame *frame, tine_entity entity, tine_vec3 ahead, float range, float progress,
                            tine_color color) {
    tine_vec3 from = tine_muzzle_of(frame->world, entity), to = tine_along(from, ahead, range);
    uint32_t cover = TINE_LAYER_BIT(TINE_LAYER_SCENERY) | TINE_LAYER_BIT(TINE_LAYER_PROP);
    tine_contact hit;
    float length =
        tine_cast_ray(frame->world, from, to, (tine_filter){.skip_layers = ~cover}, &hit) ? hit.distance : range;
    // Its dashes grow until they join, as the shot comes.
    for (int32_t i = 0; (float)i * dash_length < length; i++) {
        float start = (float)i * dash_length,
              end = tine_min(start + dash_length * tine_lerp(0.35f, 1, progress), length);
        tine_draw_line(frame->list, tine_along(from, ahead, start), tine_along(from, ahead, end),
                       0.04f + 0.04f * progress,
                       tine_color_fade(tine_color_mix(color, TINE_WHITE, 0.3f * progress), 1 - start / range));
    }
}

void tine_frame_threat(const tine_frame *frame, tine_entity entity, const tine_threat *threat, tine_color color) {
    const tine_blast *blast = TINE_DEF(frame->data, tine_blast, threat->blast);
    const tine_weapon *weapon = TINE_DEF(frame->data, tine_weapon, threat->weapon);
    tine_transform place = tine_frame_transform(frame, entity);
    tine_vec3 ahead = tine_forward_of(place.rotation);
    if (blast)
        tine_draw_warning(frame->list, tine_along(place.position, ahead, threat->reach), blast->radius,
                          threat->progress, color);
    const tine_attack *attack = TINE_DEF(frame->data, tine_attack, threat->attack);
    if (attack && attack->arc > 0)
        (attack->lunge > attack->reach ? draw_lane : draw_fan)(frame->list, tine_raised(place.position, mark_lift),
                                                               tine_yaw_of(place.rotation), attack, threat->progress,
                                                               color);
    if (!weapon || weapon->projectile.lobbed)
        return;
    const tine_brain_state *state = tine_brain_state_of(frame->world, entity);
    const tine_senses *senses = TINE_GET(frame->world, entity, tine_senses);
    float range = weapon->range;
    if (state && state->aims && senses && TINE_GET(frame->world, senses->target, tine_transform)) {
        tine_vec3 gap =
            tine_vec3_sub(tine_noticed_point(frame->world, senses->target), tine_muzzle_of(frame->world, entity));
        ahead = tine_vec3_normalize(tine_raised(tine_vec3_scale(ahead, hypotf(gap.x, gap.z)), gap.y));
        range = tine_min(range, tine_vec3_length(gap));
        color = edge_color(color, threat->progress); // it crosses walls of every colour
    }
    draw_sight_line(frame, entity, ahead, range, threat->progress, color);
}
