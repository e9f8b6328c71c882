// The count of all that has been done, which conditions are held against.
#include "play/story/progress.h"

#include "play/added.h"
#include "tine/recipe.h"

static int32_t index_of(const tine_chronicle *chronicle, tine_ref subject) {
    int32_t index = 0;
    while (index < chronicle->tally_count && chronicle->tallies[index].subject.id != subject.id)
        index++;
    return index;
}

static tine_tally tally_of(const tine_world *world, tine_ref subject) {
    const tine_chronicle *chronicle = TINE_STATE_OF(world, tine_chronicle);
    int32_t index = index_of(chronicle, subject);
    return index < chronicle->tally_count ? chronicle->tallies[index] : (tine_tally){0};
}

static tine_tally *keep_tally(tine_world *world, tine_ref subject) {
    tine_chronicle *chronicle = TINE_STATE_OF(world, tine_chronicle);
    int32_t index = index_of(chronicle, subject);
    if (index < chronicle->tally_count)
        return &chronicle->tallies[index];
    tine_tally *added = &TINE_ADDED(chronicle->tallies, chronicle->tally_count);
    *added = (tine_tally){.subject = subject};
    return added;
}

static void set_tally(tine_world *world, tine_ref subject, int32_t count) {
    tine_tally *tally = keep_tally(world, subject);
    tally->count = count;
    tally->most = count > tally->most ? count : tally->most;
}

int32_t tine_flag(const tine_world *world, tine_ref flag) {
    return tally_of(world, flag).count;
}

void tine_set_flag(tine_world *world, tine_ref flag, int32_t value) {
    TINE_ASSERT(tine_data_is(tine_world_data(world), &tine_story_flag_type, flag), "tine_set_flag: that is no flag");
    set_tally(world, flag, value);
}

static void count_held(tine_world *world, tine_entity hero, tine_ref item) {
    if (item.id)
        set_tally(world, item, tine_owned_count(world, hero, item));
}

void tine_count_deeds(tine_world *world) {
    TINE_EACH_EVENT (world, tine_interact_event, event) {
        tine_thing *thing = TINE_GET(world, event->thing, tine_thing);
        if (thing && !thing->used && (event->deed == TINE_INTERACT_USED || event->deed == TINE_INTERACT_SWITCHED)) {
            thing->used = true;
            keep_tally(world, thing->is)->used++;
        }
    }
    TINE_EACH (world, tine_thing, thing, entity)
        if (!thing->destroyed && tine_is_dead(world, entity)) {
            thing->destroyed = true;
            tine_tally *tally = keep_tally(world, thing->is);
            tally->most++;
            tally->used += !thing->used; // it never can be now
            thing->used = true;
        }
    tine_entity hero = TINE_STATE_OF(world, tine_atlas)->hero;
    const tine_inventory *inventory = TINE_GET(world, hero, tine_inventory);
    for (int32_t i = 0; inventory && i < inventory->stack_count; i++)
        count_held(world, hero, inventory->stacks[i].item);
    const tine_equipment *equipment = TINE_GET(world, hero, tine_equipment);
    for (int32_t i = 0; equipment && i < equipment->worn_count; i++)
        count_held(world, hero, equipment->worn[i]);
}

int32_t tine_condition_progress(const tine_world *world, const tine_story_condition *condition) {
    if (condition->reach.id)
        return tine_knowledge_of(world, condition->reach) == TINE_PLACE_REACHED;
    if (condition->told.id)
        return tine_story_is_told(world, condition->told);
    if (condition->use.id)
        return tally_of(world, condition->use).used;
    return tally_of(world, condition->hold.id   ? condition->hold
                           : condition->flag.id ? condition->flag
                                                : condition->destroy)
        .most;
}

const tine_story_condition *tine_first_unmet(const tine_world *world, const tine_story_condition *conditions,
                                             int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (tine_condition_progress(world, &conditions[i]) < conditions[i].count)
            return &conditions[i];
    return NULL;
}
