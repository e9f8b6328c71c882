// What the scene does about the events of a tick.
#include "parts.h"

static const float important = 1.6f; // the size of words that must not be missed

static tine_effect_place sized(tine_vec3 position, float scale) {
    tine_effect_place place = tine_effect_at(position);
    place.scale = scale > 0 ? scale : 1;
    return place;
}

static tine_vec3 over_keep(const take *now) {
    puppet keep = puppet_of(now, now->style->keep.model, now->island.keep);
    return tine_raised(now->island.keep.position, 0.8f * puppet_height(&keep));
}

static void show_pay(const take *now, tine_vec3 position, int32_t gold, float size) {
    if (gold <= 0)
        return;
    tine_popup *words = tine_popups_add(&now->show->popups, position, now->style->gold, "+%d", gold);
    words->tag = COIN_POPUP;
    words->lift = 0.7f;
    words->size = size;
}

static void remark(const take *now, tine_vec3 position, const char *text) {
    if (now->show->remark_wait > 0)
        return;
    now->show->remark_wait = 1;
    tine_popups_add(&now->show->popups, tine_raised(position, -0.3f), now->style->remark, "%s", text)->size = 0.85f;
}

static void show_firing(const take *now, const happening *event) {
    tower_motion *motion = motion_at(now, event->position);

    motion->recoil = 1;
    tine_vec3 aim = tine_vec3_normalize(tine_raised(ahead(motion->yaw, 1), 0.4f));
    tine_frame_flourish(now->frame, look_of_tower(now->data, event->kind)->firing,
                        (tine_effect_place){tine_vec3_add(event->position, motion->to_muzzle), aim, 1, TINE_WHITE});
}

static void show_entry(const take *now, const happening *event) {
    if (tine_vec3_distance(event->position, road_of(now->world)->points[0]) > now->style->emerge_distance)
        return;
    bool boss = look_of_enemy(now->data, event->kind)->boss;
    now->show->gate_bounce = tine_max(now->show->gate_bounce, boss ? 1 : 0.45f);
    tine_frame_flourish(now->frame, boss ? now->style->boss_entered : now->style->entered,
                        tine_effect_at(event->position));
}

static void show_defeat(const take *now, const happening *event) {
    const enemy_look *look = look_of_enemy(now->data, event->kind);
    tine_vec3 middle = tine_raised(event->position, TINE_DEF(now->data, enemy_kind, event->kind)->height);
    tine_frame_flourish(now->frame, look->defeat,
                        sized(middle, enemy_puppet(now, look, middle, 0).instance.transform.scale.x));
    tine_frame_flourish(now->frame, now->style->paid, tine_effect_at(middle));
    show_pay(now, middle, event->amount, look->boss ? important : 1);
}

static void show_leak(const take *now, const happening *event) {
    now->show->keep_bounce = 1;
    tine_frame_flourish(now->frame, now->style->leaked, tine_effect_at(event->position));
    if (event->amount > 0)
        tine_popups_add(&now->show->popups, tine_raised(event->position, 0.6f), now->style->harm, "-%d", event->amount)
            ->size = important;
}

static void show_happening(const take *now, const happening *event) {
    const staging *style = now->style;
    tine_effect_place here = tine_effect_at(event->position), gate = tine_effect_at(road_of(now->world)->points[0]);
    switch (event->what) {
    case TOWER_BUILT:
    case TOWER_UPGRADED:
        motion_at(now, event->position)->bounce = event->what == TOWER_BUILT ? 1 : 0.85f;
        tine_frame_flourish(now->frame, event->what == TOWER_BUILT ? style->built : style->upgraded, here);
        break;
    case TOWER_SOLD:
        tine_frame_flourish(now->frame, style->sold, here);
        show_pay(now, tine_raised(event->position, 0.4f), event->amount, 1.25f);
        break;
    case TOWER_FIRED: show_firing(now, event); break;
    case ENEMY_ENTERED: show_entry(now, event); break;
    case ENEMY_DEFEATED: show_defeat(now, event); break;
    case ENEMY_LEAKED: show_leak(now, event); break;
    case ABILITY_USED: tine_frame_flourish(now->frame, event->kind, sized(event->position, event->radius)); break;
    case WAVE_CHOSEN: tine_frame_flourish(now->frame, style->wave_chosen, gate); break;
    case WAVE_STARTED:
        now->show->gate_bounce = 1;
        tine_frame_flourish(now->frame, style->wave_started, gate);
        break;
    case WAVE_CLEARED:
        if (tine_outcome_of(now->world) != TINE_WON)
            tine_frame_flourish(now->frame, style->wave_cleared, tine_effect_at(over_keep(now)));
        show_pay(now, tine_raised(tine_path_point(road_of(now->world), INFINITY), 0.3f), event->amount, important);
        break;
    }
}

static void show_impact(const take *now, const tine_impact_event *impact) {
    const tine_homing_shot *shot = &impact->shot;
    const tower_look *look = look_of_shot(now, shot);
    if (!look)
        return;
    float splash = TINE_DEF(now->data, tine_homing_shot_kind, shot->kind)->splash_radius;
    tine_frame_flourish(now->frame, look->impact, sized(impact->position, splash));
    const tower *source = TINE_GET(now->world, shot->source, tower);
    if (source && shot->damage > source->damage) {
        tine_frame_flourish(now->frame, now->style->critical, tine_effect_at(impact->position));
        remark(now, impact->position, now->style->critical_text);
    }
}

static void show_hurt(const take *now, const tine_hurt_event *hurt) {
    const tine_transform *place = TINE_GET(now->world, hurt->target, tine_transform);
    if (!place || hurt->damage.over_time)
        return;
    if (hurt->factor == 0)
        remark(now, place->position, now->style->immune_text);
    else
        tine_flashes_hit(&now->show->flashes, hurt->target);
}

void react_to_events(const take *now) {
    TINE_EACH_EVENT (now->world, happening, event)
        show_happening(now, event);
    TINE_EACH_EVENT (now->world, tine_hurt_event, hurt)
        show_hurt(now, hurt);
    TINE_EACH_EVENT (now->world, tine_impact_event, impact)
        show_impact(now, impact);
    tine_outcome outcome = tine_outcome_of(now->world);
    if (outcome != now->show->outcome && outcome != TINE_RUNNING)
        tine_frame_flourish(now->frame, outcome == TINE_WON ? now->style->won : now->style->lost,
                            tine_effect_at(over_keep(now)));
    now->show->outcome = outcome;
}

void launch_fireworks(const take *now) {
    if (now->show->outcome != TINE_WON)
        return;
    now->show->firework_wait -= now->seconds * now->style->firework_rate;
    if (now->show->firework_wait > 0)
        return;
    tine_random *random = &now->scene->random;
    now->show->firework_wait = tine_random_between(random, 0.5f, 1.5f);
    const map *cells = map_of(now->world);
    tine_effect_place place = tine_effect_at((tine_vec3){0});
    place.position.x = tine_random_between(random, 0, (float)map_width(cells));
    place.position.y = tine_random_between(random, 2.5f, 4);
    place.position.z = tine_random_between(random, 2, (float)cells->row_count);
    place.tint = now->style->firework_colors[tine_random_below(random, now->style->firework_color_count)];
    tine_frame_flourish(now->frame, now->style->firework, place);
}
