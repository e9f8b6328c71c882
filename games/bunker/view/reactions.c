// What each event of a tick sets off.
#include "view.h"

static void announce(view *it, tine_image_ref icon, tine_color color, tine_words title, tine_words detail) {
    it->show.banner = (banner){icon, color, title, detail, 1};
}

static void follow_the_origin(view *it) {
    TINE_EACH_EVENT (it->frame->world, tine_shift_event, shift) {
        tine_popups_shift(&it->show.popups, shift->offset);
        for (scrap *piece = it->show.scraps; piece < it->show.scraps + MAX_SCRAPS; piece++)
            piece->position = tine_vec3_add(piece->position, shift->offset);
    }
    if (TINE_COUNT(it->frame->world, tine_room_event) > 0)
        forget_rooms(it);
}

static const look *boss_of_wave(const view *it) {
    wave coming = wave_at(it->frame->world, hero_cell(it->frame->world));
    for (int32_t i = 0; i < coming.group_count; i++) {
        const look *style = look_of_prefab(it->frame->data, coming.groups[i].foe);
        if (style && style->boss)
            return style;
    }
    return NULL;
}

static void show_wave(view *it, int32_t size) {
    const tine_world *world = it->frame->world;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    const char *title = layout_at(world, hero_cell(world))->title;
    const look *boss = boss_of_wave(it);
    const sign *told = sign_at(it, hero_cell(world));
    bool horde = size >= it->style.horde_size;
    flourish_at(it, horde || boss ? it->style.horde : it->style.wave, hero_position(world));
    if (boss)
        announce(it, boss->icon, theme->bad, tine_say("%s", boss->title), tine_say("is waking in the %s", title));
    else if (horde)
        announce(it, it->style.icons.warning, theme->bad, tine_say("HORDE!"),
                 tine_say("%d are coming into the %s", size, title));
    else if (told)
        announce(it, told->icon, it->style.caution, tine_say("%s", told->title), tine_say("%s", told->blurb));
    else
        announce(it, it->style.icons.door, theme->accent, tine_say("%s", title),
                 tine_say("Room %d", TINE_STATE_OF(world, run)->rooms_entered));
    if (!is_blacked_out(it, hero_cell(world)))
        flourish_at(it, it->style.lamps, hero_position(world));
    it->show.darkness = 1;
}

static void show_clearing(view *it, int32_t points) {
    const tine_world *world = it->frame->world;
    const sign *told = sign_at(it, hero_cell(world));
    flourish_at(it, it->style.cleared, hero_position(world));
    announce(it, it->style.icons.done, tine_ui_theme(it->frame->ui)->good, tine_say("Room cleared"),
             tine_say("+%d points", points));
    it->show.slowness = 1;
    if (told && told->darkness.id) {
        flourish_at(it, it->style.lamps, hero_position(world));
        it->show.darkness = 1;
    }
}

static void show_find(view *it, const look *found) {
    if (found)
        announce(it, found->icon.id ? found->icon : it->style.icons.score, found->color, tine_say("%s", found->title),
                 tine_say("%s", found->blurb));
}

static void show_fall(view *it, const happening *event, const look *fallen) {
    flourish_at(it, fallen->goes, event->position);
    throw_scraps(it, event->position, fallen->scraps);
    if (!fallen->swarms)
        tine_popups_add(&it->show.popups, tine_raised(event->position, 1.2f), tine_ui_theme(it->frame->ui)->accent,
                        "+%d", event->amount)
            ->size = fallen->health_bar || fallen->boss ? 1.6f : 1;
    if (fallen->boss)
        it->show.slowness = 2;
}

static void show_happening(view *it, const happening *event) {
    const look *subject = look_of(it->frame->world, event->entity);
    switch (event->what) {
    case WAVE_BEGAN: show_wave(it, event->amount); break;
    case FOE_ROSE:
        if (subject)
            flourish_at(it, subject->appears, event->position);
        break;
    case FOE_FELL:
        if (subject)
            show_fall(it, event, subject);
        break;
    case CRATE_BROKE:
        tine_popups_add(&it->show.popups, tine_raised(event->position, 0.5f), tine_ui_theme(it->frame->ui)->accent,
                        "+%d", event->amount);
        break;
    case ROOM_CLEARED: show_clearing(it, event->amount); break;
    case ARM_CHANGED:
        flourish_at(it, it->style.hero.switched, event->position);
        it->show.hero.swap = 1;
        it->show.feats[CHANGED_ARM] |= it->show.feats[FOUND_ARM];
        break;
    case ARM_FOUND: show_find(it, look_of_arm(it, event->amount)); break;
    case UPGRADED:
        show_find(it,
                  look_named_after(it->frame->data, TINE_SETUP(it->frame->world, setup)->upgrades[event->amount].item));
        break;
    case CHAIN_GREW:
        flourish_at(it, it->style.chained, event->position);
        it->show.chain_jolt = 1;
        break;
    }
}

static void show_pickups(view *it) {
    int32_t line = 0;
    TINE_EACH_EVENT (it->frame->world, tine_pickup_event, taken) {
        const tine_item *item = TINE_DEF(it->frame->data, tine_item, taken->item);
        const look *subject = look_named_after(it->frame->data, taken->item);
        if (subject && line == 0)
            flourish_at(it, subject->use, taken->position);
        tine_words text = item->healing > 0             ? tine_say("+%g health", (double)item->healing)
                          : item->kind == TINE_ITEM_KEY ? tine_say("%s", item->title)
                                                        : tine_say("+%d %s", taken->count, item->title);
        tine_popups_add(&it->show.popups, tine_raised(taken->position, 2 + (float)line++),
                        subject ? subject->color : TINE_WHITE, "%s", text.text);
    }
}

static void show_blows(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH_EVENT (world, tine_shot_event, shot) {
        const look *target = look_of(world, shot->target);
        if (target && !shot->bounced)
            tine_frame_flourish(it->frame, target->struck,
                                (tine_effect_place){shot->point, shot->normal, 1, TINE_WHITE});
    }
    TINE_EACH_EVENT (world, tine_hurt_event, hurt) {
        tine_flashes_hit(&it->show.flashes, hurt->target);
        if (tine_same(hurt->target, hero_of(it))) {
            flourish_at(it, it->style.hero.wounded, hero_position(world));
            it->show.wound = 1;
        } else if (tine_same(hurt->damage.source, hero_of(it))) {
            it->show.hit = 1;
        }
    }
    TINE_EACH_EVENT (world, tine_mind_event, thought) {
        const look *thinker = look_of(world, thought->entity);
        if (thinker && is_windup(thought->state))
            flourish_at(it, thinker->winds_up, tine_position_of(world, thought->entity));
    }
}

static void show_props(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH_EVENT (world, tine_break_stage_event, stage)
        if (TINE_GET(world, stage->entity, tine_transform))
            flourish_at(it, it->style.cracked, tine_position_of(world, stage->entity));
    TINE_EACH_EVENT (world, tine_break_event, broken)
        flourish_at(it, it->style.broke, broken->position);
    TINE_EACH_EVENT (world, tine_collision_event, bump) {
        const look *a = look_of(world, bump->a), *b = look_of(world, bump->b);
        const look *loud = a && a->knocked.id ? a : b;
        if (loud && bump->closing_speed >= it->style.knock_speed)
            flourish_at(it, loud->knocked, bump->point);
    }
}

static void show_hero(view *it) {
    const tine_world *world = it->frame->world;
    const hero_look *style = &it->style.hero;
    hero_motion *motion = &it->show.hero;
    tine_vec3 here = hero_position(world);
    TINE_EACH_EVENT (world, tine_fire_event, fired)
        if (tine_same(fired->shooter, hero_of(it)))
            motion->recoil = 1;
    TINE_EACH_EVENT (world, tine_dry_fire_event, click)
        if (tine_same(click->shooter, hero_of(it))) {
            flourish_at(it, style->dry, here);
            tine_popups_add(&it->show.popups, tine_raised(here, 2), tine_ui_theme(it->frame->ui)->bad, "Empty");
        }
    TINE_EACH_EVENT (world, tine_dash_event, dash)
        if (dash->began) {
            tine_frame_flourish(it->frame, style->dashed,
                                (tine_effect_place){here, tine_vec3_scale(dash->direction, -1), 1, TINE_WHITE});
            it->show.feats[DASHED] = true;
        }
    bool spent = tine_dash_readiness(world, TINE_GET(world, hero_of(it), tine_dash)) < 1;
    if (motion->dash_spent && !spent)
        flourish_at(it, style->dash_ready, here);
    motion->dash_spent = spent;
}

void show_outcome(view *it) {
    const tine_world *world = it->frame->world;
    tine_vec3 here = hero_position(world);
    tine_outcome outcome = tine_outcome_of(world);
    if (outcome != it->show.outcome && outcome != TINE_RUNNING)
        flourish_at(it, outcome == TINE_WON ? it->style.won : it->style.lost, here);
    if (outcome != it->show.outcome && outcome == TINE_LOST)
        flourish_at(it, it->style.lament, here);
    it->show.outcome = outcome;
}

void view_react(void *state, tine_frame *frame) {
    view *it = state;
    follow_the_origin(it);
    tine_gunfire_react(&it->gunfire, frame);
    TINE_EACH_EVENT (frame->world, happening, event)
        show_happening(it, event);
    show_pickups(it);
    show_blows(it);
    show_props(it);
    show_hero(it);
    recall_feats(it);
}
