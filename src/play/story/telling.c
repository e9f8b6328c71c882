// Moves the stories on: beginnings, steps, rewards, hints and ends.
#include "play/story/progress.h"

#include "play/added.h"

#include <string.h>

static void owe(tine_chronicle *chronicle, tine_stack reward) {
    int32_t index = 0;
    while (index < chronicle->owed_count && chronicle->owed[index].item.id != reward.item.id)
        index++;
    if (index == chronicle->owed_count)
        TINE_ADDED(chronicle->owed, chronicle->owed_count) = reward;
    else
        chronicle->owed[index].count =
            tine_clamp_int(chronicle->owed[index].count + reward.count, 0, TINE_MAX_IN_STACK);
}

static void pay(tine_world *world, tine_chronicle *chronicle, tine_entity hero) {
    int32_t kept = 0;
    for (int32_t i = 0; i < chronicle->owed_count; i++) {
        tine_stack debt = chronicle->owed[i];
        debt.count -= tine_inventory_give(world, hero, debt.item, debt.count);
        if (debt.count > 0)
            chronicle->owed[kept++] = debt;
    }
    chronicle->owed_count = kept;
}

// Written afresh from the story, so that the names of steps that have gone take up no room.
static void mark_done(tine_thread *thread, const tine_story *story, const tine_step *finished) {
    tine_thread before = *thread;
    thread->done_count = 0;
    for (const tine_step *step = story->steps; step < story->steps + story->step_count; step++)
        if (step == finished || tine_step_is_done(&before, step))
            memcpy(thread->done[thread->done_count++], step->name, sizeof step->name);
}

static void finish(tine_world *world, tine_thread *thread, const tine_step *step) {
    const tine_story *story = TINE_LOOK_UP(world, tine_story, thread->story);
    tine_entity hero = TINE_STATE_OF(world, tine_atlas)->hero;
    mark_done(thread, story, step);
    TINE_EMIT(world, tine_story_event, thread->story, TINE_STORY_STEP_DONE, .step = (int32_t)(step - story->steps));
    for (const tine_stack *cost = step->takes; cost < step->takes + step->take_count; cost++)
        tine_inventory_take(world, hero, cost->item,
                            tine_clamp_int(tine_inventory_count(world, hero, cost->item), 0, cost->count));
    for (int32_t i = 0; i < step->give_count; i++)
        owe(TINE_STATE_OF(world, tine_chronicle), step->gives[i]);
    for (int32_t i = 0; i < step->set_count; i++)
        if (step->sets[i].id)
            tine_set_flag(world, step->sets[i], tine_flag(world, step->sets[i]) + 1);
    for (int32_t i = 0; i < step->reveal_count; i++)
        tine_reveal_place(world, step->reveals[i]);
    TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
}

static void give_hint(tine_world *world, tine_thread *thread, const tine_step *step) {
    if (!step || thread->hints >= step->hint_count)
        return;
    int32_t index = (int32_t)(step - TINE_LOOK_UP(world, tine_story, thread->story)->steps);
    TINE_EMIT(world, tine_story_event, thread->story, TINE_STORY_HINT, index, thread->hints);
    thread->hints++;
    thread->waited_ticks = 0;
}

static void advance(tine_world *world, tine_thread *thread, bool tracked) {
    const tine_step *step;
    while ((step = tine_current_step(world, thread)) && !tine_first_unmet(world, step->when, step->when_count))
        finish(world, thread, step);
    if (!step) {
        thread->told = true;
        TINE_EMIT(world, tine_story_event, thread->story, .deed = TINE_STORY_TOLD);
        return;
    }
    if (strcmp(thread->step, step->name) != 0) {
        memcpy(thread->step, step->name, sizeof step->name);
        thread->hints = thread->waited_ticks = 0;
    }
    if (tracked && thread->hints < step->hint_count &&
        ++thread->waited_ticks >= tine_ticks(world, step->hints[thread->hints].after))
        give_hint(world, thread, step);
}

static void begin_stories(tine_world *world, tine_chronicle *chronicle) {
    const tine_data *data = tine_world_data(world);
    for (int32_t i = 0; i < tine_data_count(data, &tine_story_type) && chronicle->thread_count < TINE_MAX_STORIES;
         i++) {
        tine_ref ref = tine_data_at(data, &tine_story_type, i);
        const tine_story *story = TINE_DEF(data, tine_story, ref);
        if (tine_thread_of(world, ref) || tine_first_unmet(world, story->begins, story->begin_count))
            continue;
        chronicle->threads[chronicle->thread_count++] = (tine_thread){.story = ref};
        TINE_EMIT(world, tine_story_event, ref, .deed = TINE_STORY_BEGUN);
    }
}

static void track_one(const tine_world *world, tine_chronicle *chronicle) {
    if (chronicle->tracked.id && !tine_story_is_told(world, chronicle->tracked))
        return;
    chronicle->tracked = (tine_ref){0};
    for (int32_t i = 0; i < chronicle->thread_count && !chronicle->tracked.id; i++)
        if (!chronicle->threads[i].told)
            chronicle->tracked = chronicle->threads[i].story;
}

void tine_run_stories(tine_world *world) {
    tine_chronicle *chronicle = TINE_STATE_OF(world, tine_chronicle);
    tine_count_deeds(world);
    begin_stories(world, chronicle);
    for (tine_thread *thread = chronicle->threads; thread < chronicle->threads + chronicle->thread_count; thread++)
        if (!thread->told)
            advance(world, thread, thread->story.id == chronicle->tracked.id);
    track_one(world, chronicle);
    pay(world, chronicle, TINE_STATE_OF(world, tine_atlas)->hero);
}

bool tine_obey_story_command(tine_world *world, const tine_command *command) {
    if (command->kind != TINE_COMMAND_TRACK_STORY && command->kind != TINE_COMMAND_ASK_HINT)
        return false;
    tine_thread *thread = (tine_thread *)tine_thread_of(world, command->subject);
    if (!thread || thread->told)
        return true;
    if (command->kind == TINE_COMMAND_TRACK_STORY)
        TINE_STATE_OF(world, tine_chronicle)->tracked = thread->story;
    else
        give_hint(world, thread, tine_current_step(world, thread));
    return true;
}
