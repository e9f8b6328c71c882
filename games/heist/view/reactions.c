// The answer to what happened in a tick.
#include "view.h"

static void play(const view *it, tine_ref cue) {
    tine_audio_play(it->frame->audio, cue);
}

static void announce(view *it, const char *text) {
    it->show.caption = tine_say("%s", text);
    it->show.caption_life = 1;
}

static void buzz_both(const view *it, float strength, float seconds) {
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++)
        tine_frame_buzz(it->frame, hand, strength, seconds);
}

// The origin may have shifted since the event, in the same tick.
static tine_vec3 shifted(const view *it, tine_vec3 position) {
    TINE_EACH_EVENT (it->frame->world, tine_shift_event, shift)
        position = tine_vec3_add(position, shift->offset);
    return position;
}

static void answer_hand(view *it, const tine_hand_event *event) {
    const reactions *to = &it->style.reactions;
    tine_vec3 at = shifted(it, event->point);
    bool *learned = it->show.learned;
    bool thrown = event->speed > it->style.notices.throw_speed +
                                     tine_vec3_length(TINE_GET(it->frame->world, event->holder, tine_mover)->velocity);
    switch (event->deed) {
    case TINE_HAND_GRABBED:
        flourish_at(it, to->grabbed, at);
        learned[TO_WALK] = learned[TO_TAKE] = true;
        learned[TO_PLUNDER] |= TINE_GET(it->frame->world, event->thing, artefact) != NULL;
        break;
    case TINE_HAND_PULLED: flourish_at(it, to->pulled, at); break;
    case TINE_HAND_RELEASED:
        flourish_at(it, thrown ? to->thrown : to->set_down, at);
        learned[thrown ? TO_THROW : TO_SET_DOWN] = true;
        break;
    case TINE_HAND_BUMPED:
    case TINE_HAND_STRUCK:
        if (event->speed > it->style.notices.knock_speed)
            flourish_at(it, to->knocked, at);
        break;
    }
}

static void name_chamber(view *it, tine_vec3 position) {
    const tine_world *world = it->frame->world;
    const chamber *here = chamber_at(world, tine_cell_at(world, position));
    if (here && here->landmark.id)
        announce(it, tine_say("%s%s", TINE_LOOK_UP(world, furnishing, here->landmark)->label,
                              here->treasury ? ": a treasury!" : "")
                         .text);
}

static void answer(view *it, const happening *event) {
    tine_frame *frame = it->frame;
    const reactions *to = &it->style.reactions;
    show *now = &it->show;
    tine_vec3 at = shifted(it, event->position);
    switch (event->what) {
    case TRAVELLED:
        now->whiteout = frame->in_control || frame->showing == TINE_SHOWING_REPLAY ? 1 : 0; // or screenshots are blank
        now->gate_charge = 0;
        flourish_at(it, to->arrived, at);
        if (raid_of(it)->phase == ON_PORCH)
            announce(it, expedition_of(setup_of(it))->title);
        break;
    case CAVED_IN:
        tine_frame_flourish(frame, to->caved_in, (tine_effect_place){at, {0, 0, 1}, 1, TINE_WHITE});
        drop_rocks(it, it->style.collapse.first_rocks);
        announce(it, "The way in has fallen!");
        buzz_both(it, 0.8f, 0.9f);
        break;
    case BANKED:
        flourish_at(it, to->banked, at);
        tine_popups_add(&now->popups, at, tine_ui_theme(frame->ui)->accent, "+%d", event->amount)->lift = 0.1f;
        now->haul_pulse = 1;
        now->learned[TO_BANK] = now->learned[TO_RETURN] = true;
        break;
    case QUOTA_MET:
        flourish_at(it, to->opened, tine_raised(at, 1));
        play(it, it->style.sounds.quota_met);
        announce(it, "The gate is open");
        break;
    case CHAMBER_FOUND: name_chamber(it, at); break;
    case SCANNED:
        if (TINE_GET(frame->world, event->entity, tine_transform))
            flourish_at(it, to->scanned, tine_body_center(frame->world, event->entity));
        break;
    case STARTLED:
        flourish_at(it, to->startled, tine_raised(at, 1.5f));
        now->fright = 1;
        buzz_both(it, 1, 0.4f);
        break;
    }
}

static void answer_moods(view *it) {
    const tine_world *world = it->frame->world;
    int32_t number = 0;
    TINE_EACH (world, guardian, one, entity) {
        if (number == MAX_GUARDIANS)
            break;
        mood *was = &it->show.guardians[number++].heard;
        tine_vec3 head = tine_raised(tine_position_of(world, entity), 1.9f);
        if (one->mood == CHASING && *was != CHASING) {
            flourish_at(it, it->style.reactions.noticed, head);
            it->show.caption_life = tine_min(it->show.caption_life, 0.1f); // it would cover the sign over its head
        }
        if (one->mood == ROAMING && (*was == CHASING || *was == LISTENING))
            flourish_at(it, it->style.reactions.gave_up, head);
        *was = one->mood;
    }
}

static void answer_clock(view *it) {
    const tine_world *world = it->frame->world;
    const sounds *cues = &it->style.sounds;
    int32_t rate = tine_tick_rate(world), ticks = raid_of(it)->ticks_left, seconds = ticks / rate;
    if (raid_of(it)->phase == OVER && !it->show.ended) {
        it->show.ended = true;
        bool won = tine_outcome_of(world) == TINE_WON;
        play(it, won ? cues->victory : cues->defeat);
        if (!won) {
            flourish_at(it, it->style.reactions.caved_in, hero_position(world));
            drop_rocks(it, MAX_ROCKS / 2);
        }
    }
    if (raid_of(it)->phase != RAIDING || ticks % rate != 0 || peril(it) <= 0)
        return;
    if ((float)seconds <= it->style.notices.countdown_seconds) {
        play(it, cues->tick);
        buzz_both(it, 0.3f, 0.04f);
    } else if (seconds % 60 == 0) {
        play(it, cues->gong);
        announce(it, tine_say("%d minute%s left", seconds / 60, seconds == 60 ? "" : "s").text);
    }
}

void view_react(void *state, tine_frame *frame) {
    view *it = state;
    const tine_world *world = frame->world;
    if (on_title(it))
        return;
    tine_hands_react(&it->show.player, frame, raid_of(it)->hero);
    tine_fragiles_react(&it->show.fragiles, frame);
    TINE_EACH_EVENT (world, tine_shift_event, shift)
        tine_popups_shift(&it->show.popups, shift->offset);
    TINE_EACH_EVENT (world, tine_hand_event, event)
        answer_hand(it, event);
    TINE_EACH_EVENT (world, happening, event)
        answer(it, event);
    TINE_EACH_EVENT (world, tine_footstep_event, step)
        tine_audio_play_at(frame->audio, look_of_place(it, it->place)->step, shifted(it, step->position));
    TINE_EACH_EVENT (world, tine_teleport_event, jump) {
        flourish_at(it, it->style.reactions.teleported, shifted(it, jump->to));
        it->show.learned[TO_WALK] = true;
    }
    TINE_EACH (world, gate, ring, entity)
        if (ring->charge_ticks == 1 && !it->show.ended)
            play(it, it->style.sounds.time_travel);
    answer_moods(it);
    answer_clock(it);
    shake_the_pyramid(it);
    choose_lesson(it);
}
