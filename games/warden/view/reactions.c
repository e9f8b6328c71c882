// What each event of a tick sets off, but for blows.
#include "view.h"

#include <string.h>

static const float spring_reach = 2.6f; // within which a trap springs at the hero

static void announce(view *it, tine_words title, tine_words detail) {
    it->show.banner = (banner){title, detail, 1};
}

void announce_area(view *it, int32_t lives_back) {
    const char *detail = TINE_STATE_OF(it->frame->world, quest)->area == 0 ? "Where every warden begins"
                         : lives_back > 0 ? "The shrine heals you, and gives back a life"
                                          : "The shrine is lit, and your wounds are healed";
    announce(it, tine_say("%s", area_now(it->frame->world)->title), tine_say("%s", detail));
}

static void announce_boss(view *it) {
    tine_entity boss = the_boss(it->frame->world);
    const look *style = look_of(it->frame->world, boss);
    int32_t phase = boss_phase(it);
    if (!style || !is_alert(it, boss) || phase < it->show.boss_phases || phase >= style->cry_count)
        return;
    it->show.boss_phases = phase + 1;
    tine_words name = tine_say("%s", TINE_GET(it->frame->world, boss, foe)->title),
               cry = tine_say("%s", style->cries[phase]);
    announce(it, phase == 0 ? name : cry, phase == 0 ? cry : tine_say("He calls for help"));
}

static void show_figure_change(view *it, const happening *event) {
    const look *subject = look_of(it->frame->world, event->entity);
    if (subject)
        tine_frame_flourish(it->frame, event->what == FOE_ROSE ? it->style.moments.rose : subject->goes,
                            (tine_effect_place){event->position, {0, 1, 0}, subject->height / 2, subject->color});
}

static void show_happening(view *it, const happening *event) {
    const moments *cues = &it->style.moments;
    switch (event->what) {
    case LESSON_LEARNT:
        flourish_at(it, cues->learnt, event->position);
        it->show.learnt = 1;
        break;
    case AREA_ENTERED: announce_area(it, event->amount); break;
    case WAVE_CAME:
        if (it->show.banner.life <= 0)
            tine_ui_toast(it->frame->ui, "More are coming!");
        break;
    case FOE_ROSE:
    case FOE_FELL: show_figure_change(it, event); break;
    case AREA_CLEARED:
        flourish_at(it, cues->cleared, event->position);
        announce(it,
                 keep_is_won(it->frame->world) ? tine_say("Dawn breaks")
                                               : tine_say("%s is won", area_now(it->frame->world)->title),
                 tine_say("+%d points", event->amount));
        break;
    case KNOCKED_OUT: flourish_at(it, cues->knocked_out, event->position); break;
    case HERO_RETURNED:
        flourish_at(it, cues->returned, event->position);
        it->show.cutting = true;
        it->show.darkness = 1;
        it->show.boss_phases = 0;
        break;
    default: break;
    }
}

static void list_find(view *it, tine_ref item, int32_t count) {
    toast *toasts = it->show.toasts;
    if (toasts[0].life > 0 && toasts[0].item.id == item.id)
        count += toasts[0].count;
    else
        memmove(toasts + 1, toasts, (MAX_TOASTS - 1) * sizeof *toasts);
    toasts[0] = (toast){item, count, 1};
}

static void show_items(view *it, tine_vec3 here) {
    const tine_world *world = it->frame->world;
    const moments *cues = &it->style.moments;
    TINE_EACH_EVENT (world, tine_pickup_event, taken) {
        flourish_at(it, cues->found, taken->position);
        list_find(it, taken->item, taken->count);
    }
    TINE_EACH_EVENT (world, tine_interact_event, used) {
        if (used->deed == TINE_INTERACT_GAVE) {
            const tine_item *item = TINE_LOOK_UP(world, tine_item, used->item);
            list_find(it, used->item, used->count);
            it->show.new_gear |=
                item->kind == TINE_ITEM_EQUIPMENT && tine_worn_in(world, hero_of(it), item->slot).id != used->item.id;
        }
        if (used->deed == TINE_INTERACT_NO_ROOM)
            tine_ui_toast(it->frame->ui,
                          tine_say("No room for: %s", TINE_LOOK_UP(world, tine_item, used->item)->title).text);
        if (used->deed == TINE_INTERACT_LOCKED)
            flourish_at(it, cues->refused, here);
    }
    TINE_EACH_EVENT (world, tine_item_event, used) {
        bool refused = used->deed == TINE_ITEM_REFUSED;
        flourish_at(it, refused ? cues->refused : used->deed == TINE_ITEM_USED ? cues->drank : cues->equipped, here);
        if (refused)
            tine_ui_toast(it->frame->ui, used->item.id ? tine_refusal_text(used->refusal) : "No potions left");
        if (used->healed > 0)
            say_over(it, used->entity, it->style.colors.healing, tine_say("+%.0f", (double)used->healed).text);
    }
}

static void show_fixtures(view *it, tine_vec3 hero) {
    const tine_world *world = it->frame->world;
    TINE_EACH_EVENT (world, tine_break_event, broke)
        flourish_at(it, it->style.moments.smashed, broke->position);
    TINE_EACH (world, fixture, thing, entity) {
        const tine_interactable *state = TINE_GET(world, entity, tine_interactable);
        const look *style = look_of(world, entity);
        tine_vec3 at = tine_position_of(world, entity);
        bool springs = thing->kind == TRAP && tine_vec3_distance(at, hero) < spring_reach &&
                       tine_flash_of(&it->show.springs, entity) < 0.3f;
        if (springs)
            tine_flashes_hit(&it->show.springs, entity);
        if (style && (springs || (state && state->changed_tick == tine_now(world))))
            flourish_at(it, style->switched, at);
    }
}

static void show_beat(view *it, const tine_animation_event *event) {
    const look *style = look_of(it->frame->world, event->entity);
    if (!style)
        return;
    const tine_transform *place = TINE_GET(it->frame->world, event->entity, tine_transform);
    for (const beat *each = style->beats; each < style->beats + style->beat_count; each++) {
        if (strcmp(each->event, event->name) == 0 && (!each->state[0] || strcmp(each->state, event->state) == 0)) {
            flourish_at(it, each->flourish, tine_transform_point(place, each->offset));
            return;
        }
    }
    const zone *floor = zone_at(it, place->position);
    if (strcmp(event->name, "step") == 0)
        flourish_at(it, floor && floor->lawn ? it->style.moments.grass_step : it->style.moments.step, place->position);
}

static void show_minds(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH_EVENT (world, tine_alert_event, change)
        if (change->alert && TINE_GET(world, change->entity, foe)) {
            tine_flashes_hit(&it->show.alerts, change->entity);
            flourish_at(it, it->style.moments.alerted, tine_position_of(world, change->entity));
        }
    TINE_EACH_EVENT (world, tine_mind_event, thought)
        if (thought->state->cue[0] && TINE_GET(world, thought->entity, foe))
            flourish_at(it, tine_data_find(it->frame->data, &tine_flourish_type, thought->state->cue),
                        tine_middle_of(world, thought->entity));
}

static void show_moves(view *it, tine_vec3 here) {
    const tine_world *world = it->frame->world;
    const moments *cues = &it->style.moments;
    TINE_EACH_EVENT (world, tine_mover_event, move) {
        if (move->deed == TINE_MOVER_JUMPED)
            flourish_at(it,
                        TINE_GET(world, move->entity, tine_mover)->air_jumps_made ? cues->jumped_again : cues->jumped,
                        here);
        if (move->deed == TINE_MOVER_LANDED && move->speed >= it->style.hard_landing)
            flourish_at(it, cues->landed, here);
    }
    TINE_EACH_EVENT (world, tine_dash_event, roll)
        if (roll->began)
            flourish_at(it, cues->rolled, here);
    TINE_EACH_EVENT (world, tine_melee_event, blade)
        if (blade->deed == TINE_MELEE_DREW || blade->deed == TINE_MELEE_PUT_AWAY)
            flourish_at(it, blade->deed == TINE_MELEE_DREW ? cues->drew : cues->holstered, here);
    TINE_EACH_EVENT (world, tine_stamina_event, breath)
        if (breath->exhausted && tine_same(breath->entity, hero_of(it)))
            flourish_at(it, cues->winded, here);
    TINE_EACH_EVENT (world, tine_lock_event, lock) {
        flourish_at(it, lock->target.generation ? cues->locked : cues->unlocked, here);
        it->show.lock_slack = 1;
    }
    bool aiming = TINE_GET(world, hero_of(it), tine_steering)->aiming;
    if (aiming && !it->show.aiming) {
        flourish_at(it, cues->aimed, here);
        it->show.taking_aim = 1;
    }
    it->show.aiming = aiming;
}

void view_react(void *state, tine_frame *frame) {
    view *it = state;
    if (frame->showing == TINE_SHOWING_TITLE)
        return;
    tine_vec3 here = tine_position_of(frame->world, hero_of(it));
    react_to_blows(it);
    TINE_EACH_EVENT (frame->world, happening, event)
        show_happening(it, event);
    TINE_EACH_EVENT (frame->world, tine_animation_event, event)
        show_beat(it, event);
    show_items(it, here);
    show_fixtures(it, here);
    show_minds(it);
    announce_boss(it);
    show_moves(it, here);
    tine_outcome outcome = tine_outcome_of(frame->world);
    if (outcome != it->show.outcome)
        flourish_at(it, outcome == TINE_WON ? it->style.moments.won : it->style.moments.lost, here);
    it->show.outcome = outcome;
}
