// What answers each event of a tick.
#include "view.h"

static const float hard_crash = 8, soft_fall = 4, hoop_lead = 0.4f;

static void react_to_flight(view *it) {
    const tine_world *world = it->frame->world;
    const reactions *with = &it->style.reactions;
    const sounds *cues = &it->style.sounds;
    tine_entity craft = expedition_of(it)->craft;
    TINE_EACH_EVENT (world, tine_hover_event, event) {
        if (!tine_same(event->entity, craft) || !is_aboard(world))
            continue;
        if (event->deed == TINE_HOVER_LANDED)
            flourish_at(it, with->touch_down,
                        tine_raised(tine_position_of(world, craft), -TINE_GET(world, craft, tine_hover)->belly / 2));
        else if (event->deed == TINE_HOVER_CRASHED)
            flourish_at(it, event->damage > hard_crash ? with->crash : with->scrape, event->point);
    }
    TINE_EACH_EVENT (world, tine_vehicle_event, event) {
        if (event->deed == TINE_VEHICLE_REFUSED) {
            play(it, cues->refuse);
            it->show.refusal = 1;
            continue;
        }
        bool boarded = event->deed == TINE_VEHICLE_BOARDED;
        play(it, boarded ? cues->board : cues->step_out);
        play(it, boarded ? cues->engine_start : cues->engine_stop);
    }
    if (expedition_of(it)->locked.generation && !tine_same(expedition_of(it)->locked, it->show.locked))
        play(it, cues->lock);
    it->show.locked = expedition_of(it)->locked;
    TINE_EACH_EVENT (world, tine_fire_event, fired)
        if (tine_same(fired->shooter, craft)) {
            it->show.recoil = 1;
            it->show.fired_at = it->clock;
        }
}

static void show_splashes(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, tine_projectile, shot, entity) {
        tine_vec3 at = tine_position_of(world, entity);
        float depth = it->land.terrain->water.level - at.y;
        if (depth > 0 && depth <= -shot->velocity.y * tine_tick_seconds(world))
            flourish_at(it, it->style.reactions.splash, tine_along(at, shot->velocity, depth / shot->velocity.y));
    }
}

static void react_to_blows(view *it) {
    const tine_world *world = it->frame->world;
    const reactions *with = &it->style.reactions;
    TINE_EACH_EVENT (world, tine_hurt_event, hurt) {
        tine_flashes_hit(&it->show.flashes, hurt->target);
        if (tine_same(hurt->target, hero_or_craft(world))) {
            it->show.wound = 1;
            if (!is_aboard(world) || hurt->damage.source.generation)
                flourish_at(it, is_aboard(world) ? with->hull_hit : with->hurt, hero_position(world));
        } else if (TINE_GET(world, hurt->target, foe)) {
            flourish_at(it, with->foe_hit, tine_middle_of(world, hurt->target));
        }
    }
    TINE_EACH_EVENT (world, tine_alert_event, event)
        if (event->alert && TINE_GET(world, event->entity, foe))
            tine_audio_play_at(it->frame->audio, it->style.sounds.drone_alert, tine_position_of(world, event->entity));
}

static void react_to_steps(const view *it) {
    const tine_world *world = it->frame->world;
    const sounds *cues = &it->style.sounds;
    TINE_EACH_EVENT (world, tine_footstep_event, step) {
        tine_entity pad = nearest_pad(world, step->position);
        if (is_in_station(it) ||
            tine_flat_distance(step->position, tine_position_of(world, pad)) < TINE_GET(world, pad, prop)->pad_radius)
            play(it, step->left ? cues->step_metal_left : cues->step_metal_right);
        else
            play(it, step->left ? cues->step_left : cues->step_right);
    }
    TINE_EACH_EVENT (world, tine_mover_event, move)
        if (move->deed == TINE_MOVER_JUMPED)
            play(it, cues->jump);
        else if (move->deed == TINE_MOVER_LANDED && move->speed > soft_fall)
            play(it, cues->land);
}

static void note_gain(view *it, tine_ref item, int32_t count) {
    bool more = it->show.gained.id == item.id && it->show.gain_life > 0;
    it->show.gain = count + (more ? it->show.gain : 0);
    it->show.gained = item;
    it->show.gain_life = 1;
}

static void react_to_use(view *it, const tine_interact_event *use) {
    const tine_world *world = it->frame->world;
    if (use->deed == TINE_INTERACT_GAVE) {
        play(it, it->style.sounds.key_item);
        note_gain(it, use->item, use->count);
        return;
    }
    if (use->deed != TINE_INTERACT_USED && use->deed != TINE_INTERACT_SWITCHED) {
        play(it, it->style.sounds.refuse);
        return;
    }
    const look *its = look_of(world, use->thing);
    if (its) {
        tine_transform place = *TINE_GET(world, use->thing, tine_transform);
        flourish_at(it, its->used, tine_transform_point(&place, its->light_at));
    }
    if (use->deed == TINE_INTERACT_USED)
        it->show.reach = 1;
    const prop *thing = TINE_GET(world, use->thing, prop);
    if (thing && thing->bench && it->frame->in_control)
        it->show.menu = TINE_STORY_MENU_WORKBENCH;
    if (thing && thing->text[0])
        it->show.reading = use->thing;
}

static void react_to_things(view *it) {
    const tine_world *world = it->frame->world;
    const tine_data *data = it->frame->data;
    TINE_EACH_EVENT (world, tine_interact_event, use)
        react_to_use(it, use);
    TINE_EACH_EVENT (world, tine_pickup_event, taken) {
        const look *its = TINE_DEF_NAMED(data, look, tine_data_name(data, taken->item.id));
        if (its)
            flourish_at(it, its->taken, taken->position);
        note_gain(it, taken->item, taken->count);
    }
    TINE_EACH_EVENT (world, tine_recipe_event, made)
        play(it, made->shortfall == TINE_RECIPE_READY ? it->style.sounds.upgrade : it->style.sounds.refuse);
}

static void note_news(view *it, const tine_story_event *event) {
    news *now = &it->show.news;
    now->told |= event->deed == TINE_STORY_TOLD && event->story.id == now->story.id;
    if (event->deed == TINE_STORY_STEP_DONE &&
        TINE_LOOK_UP(it->frame->world, tine_story, event->story)->steps[event->step].journal[0])
        *now = (news){event->story, event->step, .told = false};
}

// The tracker shows hints, and the journal's words show what was done, so only the rest needs a toast. The fanfare
// waits while the lights come on, so that it does not drown them.
static void react_to_stories(view *it) {
    const tine_world *world = it->frame->world;
    const sounds *cues = &it->style.sounds;
    if (tine_now(world) <= 1)
        return; // every story begins there
    if (TINE_COUNT(world, tine_story_event) == 0)
        tine_ui_story_toasts(it->frame->ui, world);
    TINE_EACH_EVENT (world, tine_discovery_event, found)
        if (found->reached)
            play(it, cues->discovery);
    TINE_EACH_EVENT (world, tine_story_event, event) {
        const tine_ref by_deed[] = {cues->journal, cues->objective, cues->hint, {0}};
        note_news(it, event);
        it->show.fanfare_due |= event->deed == TINE_STORY_TOLD;
        play(it, by_deed[event->deed]);
    }
    if (it->show.fanfare_due && !is_relighting(it)) {
        play(it, tine_all_stories_told(world) ? cues->victory : cues->story_told);
        it->show.fanfare_due = false;
    }
}

static void answer_mishap(view *it, const happening *event) {
    flourish_at(it, it->style.reactions.knocked_out, event->position);
    if (is_aboard(it->frame->world) && event->amount != RECALLED)
        flourish_at(it, it->style.reactions.wrecked, event->position);
}

static void answer_rescue(view *it, const happening *event) {
    play(it, it->style.sounds.respawn);
    it->show.camera = (tine_chase_camera){0};
    it->show.arrival = 1;
    if (event->amount > 0)
        tine_ui_toast(it->frame->ui, tine_say("You dropped %d ore. It is marked on the map.", event->amount).text);
}

static void react_to(view *it, const happening *event) {
    const reactions *with = &it->style.reactions;
    const sounds *cues = &it->style.sounds;
    tine_frame *frame = it->frame;
    switch (event->what) {
    case SCANNED:
        play(it, cues->scan);
        it->show.scan = it->show.reach = 1;
        it->show.scanned_at = it->clock;
        TINE_EACH (frame->world, companion, friend, entity)
            tine_audio_play_at(frame->audio, cues->companion, tine_position_of(frame->world, entity));
        it->show.scan_front = 0;
        it->show.scan_origin = event->position;
        it->show.scan_range = (float)event->amount;
        break;
    case FOUND: tine_audio_play_at(frame->audio, cues->scan_ping, event->position); break;
    case LAMP_SWITCHED: play(it, event->amount ? cues->lamp_on : cues->lamp_off); break;
    case FOE_FELL: flourish_at(it, with->foe_fell, event->position); break;
    case STONE_SANG:
        if (event->amount <= cues->note_count)
            tine_audio_play_at(frame->audio, cues->notes[event->amount - 1], event->position);
        flourish_at(it, with->stone_sang, event->position);
        break;
    case SONG_BROKEN:
        tine_audio_play_at(frame->audio, cues->stone_wrong, event->position);
        tine_ui_toast(frame->ui, "Out of turn. The stones fall silent.");
        break;
    case GEYSER_STIRRED:
    case GEYSER_ERUPTED:
        if (distance_to(it, event->position) < it->style.danger_range)
            flourish_at(it, event->what == GEYSER_STIRRED ? with->vent_stirs : with->vent_erupts, event->position);
        break;
    case LIGHTNING_GATHERED: break;
    case LIGHTNING_STRUCK:
        flourish_at(it, with->lightning, event->position);
        tine_decals_add(frame->decals, TINE_DEF(frame->data, tine_decal_kind, it->style.scorch), event->position,
                        (tine_vec3){0, 1, 0}, 6);
        it->show.strike = 1;
        it->show.strike_at = event->position;
        break;
    case POWER_RESTORED:
        flourish_at(it, with->power_on, tine_raised(event->position, 1.5f));
        it->show.since_power = 0;
        it->show.relays_closed = 0;
        it->show.breaker = event->position;
        break;
    case HOOP_FLOWN:
        flourish_at(it, with->hoop_flown, tine_along(event->position, it->show.craft.velocity, hoop_lead));
        it->show.hoop = 1;
        it->show.hoop_points = event->amount;
        break;
    case DOOR_OPENED: tine_audio_play_at(frame->audio, cues->door, event->position); break;
    case DOOR_REFUSED:
        play(it, cues->refuse);
        it->show.reading = event->entity;
        break;
    case HUNTERS_CAME:
        play(it, cues->drone_alert);
        it->show.hunted = 1;
        break;
    case PAD_CLAIMED: tine_ui_toast(frame->ui, "A rescue now brings you to this pad."); break;
    case MISHAP: answer_mishap(it, event); break;
    case RESCUED: answer_rescue(it, event); break;
    }
}

void view_react(void *state, tine_frame *frame) {
    view *it = state;
    if (on_title(it))
        return;
    tine_gunfire_react(&it->gunfire, frame);
    react_to_flight(it);
    react_to_blows(it);
    show_splashes(it);
    react_to_steps(it);
    react_to_things(it);
    TINE_EACH_EVENT (frame->world, happening, event)
        react_to(it, event);
    react_to_stories(it);
}
