// Towers: aiming, recoil, and the marks of their levels.
#include "parts.h"

enum { GEMS_TO_A_GREAT_ONE = 4 };

static const float gem_orbit = 0.52f;
static const float watch_margin = 1; // metres beyond its range at which a tower starts to follow an enemy

tower_motion *motion_at(const take *now, tine_vec3 position) {
    return &now->show->towers[tine_clamp_int((int32_t)lroundf(position.z), 0, MAX_ROWS - 1)]
                             [tine_clamp_int((int32_t)lroundf(position.x), 0, MAX_COLUMNS - 1)];
}

puppet tower_puppet(const take *now, tine_ref kind, int32_t level, tine_vec3 position) {
    const tower_look *look = look_of_tower(now->data, kind);
    float beyond_tiers = tine_max((float)(level - TIERS), 0);
    puppet it = puppet_of(now, look->models[tine_clamp_int(level, 1, look->model_count) - 1],
                          standing_at(position, 0, now->style->tower_size));
    it.instance.transform.scale.y *= 1 + now->style->level_growth * beyond_tiers;
    it.instance.glow = now->style->level_glow * beyond_tiers;
    return it;
}

// Its last target while that is in range, or else the enemy that it is likely to fire at next.
static const tine_transform *watched_by(const take *now, const tower *it, tine_vec3 position) {
    const tine_transform *watched = TINE_GET(now->world, it->target, tine_transform);
    if (watched && tine_vec3_distance(watched->position, position) < it->range + 0.2f)
        return watched;
    watched = NULL;
    float nearest = it->range + watch_margin;
    TINE_EACH (now->world, enemy, foe, entity) {
        const tine_transform *place = TINE_GET(now->world, entity, tine_transform);
        float gap = tine_vec3_distance(place->position, position);
        if (gap < nearest) {
            nearest = gap;
            watched = place;
        }
    }
    return watched;
}

static void move_on(const take *now, tower_motion *motion, const tower *it, tine_vec3 position, bool stalled) {
    const tower_look *look = look_of_tower(now->data, it->kind);
    tine_count_down(&motion->bounce, now->style->bounce_time, now->frame->seconds);
    tine_count_down(&motion->recoil, now->style->recoil_time, now->seconds);
    motion->droop = tine_damp(motion->droop, stalled, now->style->turn_rate, now->seconds);
    if (stalled)
        return;
    motion->spin = tine_wrap_angle(motion->spin + look->spin_rate * (1 + 4 * motion->recoil) * now->seconds);
    motion->orbit = tine_wrap_angle(motion->orbit + look->orbit_rate * now->seconds);
    const tine_transform *watched = watched_by(now, it, position);
    float idle = 0.8f * sinf(tine_turned_by(now->scene->clock, 0.35f) + 2 * TINE_PI * speckle(0, it->x, it->y));
    float goal = watched ? atan2f(watched->position.x - position.x, watched->position.z - position.z) : idle;
    float rate = now->style->turn_rate * (watched ? 1 : 0.05f);
    motion->yaw = tine_wrap_angle(motion->yaw + tine_damp(0, tine_wrap_angle(goal - motion->yaw), rate, now->seconds));
}

static void draw_gem_ring(const take *now, tine_vec3 middle, int32_t count, float size, float rate, tine_color color) {
    for (int32_t i = 0; i < count; i++) {
        float angle = tine_turned_by(now->scene->clock, rate) + 2 * TINE_PI * (float)i / (float)count + middle.x;
        tine_vec3 at = tine_raised(tine_vec3_add(middle, ahead(angle, gem_orbit)), 0.03f * sinf(3 * angle));
        puppet gem = puppet_of(now, now->style->gem, standing_at(at, angle, size));
        gem.instance.transform.scale.y *= 1.3f;
        gem.instance.tint = color;
        gem.instance.glow = 0.35f;
        gem.instance.no_shadow = true;
        puppet_draw(now, &gem);
    }
}

// The levels above the models' own are a tally: a small gem for each, and a great one in place of every few.
static void draw_gems(const take *now, const tower *it, const puppet *body) {
    int32_t count = it->level - TIERS;
    if (count <= 0)
        return;
    tine_color accent = look_of_tower(now->data, it->kind)->accent;
    tine_vec3 foot = body->instance.transform.position;
    float height = puppet_height(body), rate = now->style->gem_rate;
    draw_gem_ring(now, tine_raised(foot, 0.35f * height), count % GEMS_TO_A_GREAT_ONE, 1.8f, rate, accent);
    draw_gem_ring(now, tine_raised(foot, 0.7f * height), count / GEMS_TO_A_GREAT_ONE, 2.7f, -rate, accent);
    tine_draw_band(now->list, tine_raised(foot, 0.012f), 0.4f, 0.58f + 0.008f * (float)count, accent,
                   tine_color_fade(accent, 0));
}

static bool faces_only_the_immune(const take *now, const tower *it, tine_vec3 position) {
    tine_ref element = element_of_tower(now->data, it->kind);
    bool any = false;
    TINE_EACH (now->world, enemy, foe, entity) {
        if (tine_vec3_distance(tine_position_of(now->world, entity), position) > it->range)
            continue;
        if (tine_element_factor(now->data, element, TINE_DEF(now->data, enemy_kind, foe->kind)->element) > 0)
            return false;
        any = true;
    }
    return any;
}

void draw_towers(take *now) {
    bool explained = false; // one tower speaks for all, or their words would pile up
    TINE_EACH (now->world, tower, it, entity) {
        const tower_look *look = look_of_tower(now->data, it->kind);
        tine_vec3 position = {(float)it->x, 0, (float)it->y};
        tower_motion *motion = motion_at(now, position);
        const tine_statuses *statuses = TINE_GET(now->world, entity, tine_statuses);
        bool stalled = statuses && statuses->stunned;

        move_on(now, motion, it, position, stalled);

        puppet body = tower_puppet(now, it->kind, it->level, position);
        float kick = motion->recoil * motion->recoil;
        tine_vec3 *scale = &body.instance.transform.scale;
        *scale = wobbled(wobbled(*scale, motion->bounce, 0.6f), motion->recoil, 0.06f);
        puppet_move(&body, "head", ahead(motion->yaw, -look->recoil * kick),
                    tine_quat_from_angles(0.6f * motion->droop - 1.5f * look->recoil * kick, motion->yaw, 0));
        puppet_move(&body, "spin", (tine_vec3){0}, tine_quat_from_angles(0, 0, motion->spin));
        puppet_move(&body, "orbit", (tine_vec3){0}, tine_quat_from_angles(0, motion->orbit, 0));
        tine_vec3 muzzle = puppet_point(&body, "muzzle");
        motion->to_muzzle =
            tine_vec3_sub(muzzle, tine_raised(position, TINE_DEF(now->data, tower_kind, it->kind)->muzzle_height));
        body.instance.glow += now->darkness * now->style->night_glow;
        if (now->darkness < 1)
            draw_blot(now, position, 1.7f);
        draw_glow(now, position, 2.8f, look->accent);
        dress_in_statuses(now, entity, &body);
        puppet_draw(now, &body);
        draw_gems(now, it, &body);
        if (!explained && !stalled && faces_only_the_immune(now, it, position)) {
            draw_words(now, now->style->useless_text, tine_raised(position, puppet_height(&body) + 0.3f), 0.9f,
                       now->style->remark);
            explained = true;
        }
        if (!stalled)
            tine_frame_emit(now->frame, look->idle, tine_effect_at(muzzle), now->seconds);
    }
}
