#include "tine/story.h"

#include <string.h>

static const tine_field flag_fields[] = {TINE_FIELD(tine_story_flag, note, .help = "What it stands for.")};
const tine_type tine_story_flag_type = TINE_TYPE(tine_story_flag, TINE_DEFINITION, "flags", flag_fields);

static const tine_field kind_fields[] = {TINE_FIELD(tine_thing_kind, note, .help = "What it stands for.")};
const tine_type tine_thing_kind_type = TINE_TYPE(tine_thing_kind, TINE_DEFINITION, "things", kind_fields);

static const tine_field thing_fields[] = {
    TINE_FIELD(tine_thing, is, .type = &tine_thing_kind_type, .required = true, .help = "What stories call it."),
    TINE_FIELD(tine_thing, used, .runtime = true, .help = "Whether its use has been counted."),
    TINE_FIELD(tine_thing, destroyed, .runtime = true, .help = "Whether its death has."),
};
const tine_type tine_thing_type = TINE_TYPE(tine_thing, TINE_COMPONENT, "thing", thing_fields);

static bool check_condition(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_story_condition *it = value;
    if (!!it->reach.id + !!it->hold.id + !!it->use.id + !!it->destroy.id + !!it->flag.id + !!it->told.id != 1)
        return tine_complain(complaint, NULL, -1,
                             "a condition has just one of reach, hold, use, destroy, flag and told");
    return it->count == 1 || !(it->reach.id || it->told.id) ||
           tine_complain(complaint, "count", -1, "a place is reached, and a story told, only once");
}

static const tine_field condition_fields[] = {
    TINE_FIELD(tine_story_condition, reach, .type = &tine_place_type, .help = "The hero has been there."),
    TINE_FIELD(tine_story_condition, hold, .type = &tine_item_type, .help = "The hero has had that many at one time."),
    TINE_FIELD(tine_story_condition, use, .type = &tine_thing_kind_type, .help = "That many have been used."),
    TINE_FIELD(tine_story_condition, destroy, .type = &tine_thing_kind_type, .help = "That many have died."),
    TINE_FIELD(tine_story_condition, flag, .type = &tine_story_flag_type, .help = "It has been that high."),
    TINE_FIELD(tine_story_condition, told, .type = &tine_story_type, .help = "That story is over."),
    TINE_FIELD(tine_story_condition, count, .initial = "1", .min = 1, .max = 1e6, .help = "How many."),
};
static const tine_type condition_type =
    TINE_TYPE(tine_story_condition, TINE_PLAIN, "condition", condition_fields, .check = check_condition);

static const tine_field hint_fields[] = {
    TINE_FIELD(tine_hint, text, .required = true, .help = "As the player reads it."),
    TINE_FIELD(tine_hint, after, .initial = "45", .max = 1e5, .unit = "s",
               .help = "Of being tracked, since the hint before or the start of the step."),
    TINE_FIELD(tine_hint, solves, .help = "The objective's place is hidden until this hint."),
};
static const tine_type hint_type = TINE_TYPE(tine_hint, TINE_PLAIN, "hint", hint_fields);

static const tine_field step_fields[] = {
    TINE_FIELD(tine_step, name, .required = true, .help = "By which saves know it."),
    TINE_FIELD(tine_step, objective, .required = true, .help = "What the player is asked to do."),
    TINE_FIELD(tine_step, journal, .help = "Written down once it is done."),
    TINE_FIELD(tine_step, place, .type = &tine_place_type, .help = "Where to look, if its conditions do not say."),
    TINE_LIST(tine_step, when, when_count, .type = &condition_type, .required = true, .help = "All of these end it."),
    TINE_LIST(tine_step, hints, hint_count, .type = &hint_type, .help = "From the vaguest to the solution."),
    TINE_LIST(tine_step, gives, give_count, .type = &tine_stack_type, .help = "What does not fit waits for room."),
    TINE_LIST(tine_step, takes, take_count, .type = &tine_stack_type, .help = "As many as the hero still has."),
    TINE_LIST(tine_step, sets, set_count, .type = &tine_story_flag_type, .help = "Flags that it raises by one."),
    TINE_LIST(tine_step, reveals, reveal_count, .type = &tine_place_type, .help = "Places that it puts on the map."),
};
static const tine_type step_type = TINE_TYPE(tine_step, TINE_PLAIN, "step", step_fields);

typedef struct search {
    const tine_story *sought, *seen[TINE_MAX_STORIES];
    int32_t seen_count;
} search;

static bool waits_for(const tine_data *data, const tine_story *story, search *it) {
    for (int32_t i = 0; i < it->seen_count; i++)
        if (it->seen[i] == story)
            return story == it->sought;
    it->seen[it->seen_count++] = story;
    for (int32_t step = -1; step < story->step_count; step++) {
        const tine_story_condition *conditions = step < 0 ? story->begins : story->steps[step].when;
        for (int32_t i = 0; i < (step < 0 ? story->begin_count : story->steps[step].when_count); i++)
            if (conditions[i].told.id && waits_for(data, TINE_DEF(data, tine_story, conditions[i].told), it))
                return true;
    }
    return false;
}

static bool check_story(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_story *story = value;
    if (tine_data_count(data, &tine_story_type) > TINE_MAX_STORIES)
        return tine_complain(complaint, NULL, -1, "there are at most %d stories", TINE_MAX_STORIES);
    if (tine_data_count(data, &tine_story_flag_type) + tine_data_count(data, &tine_thing_kind_type) +
            tine_data_count(data, &tine_item_type) >
        TINE_MAX_TALLIES)
        return tine_complain(complaint, NULL, -1, "stories count at most %d flags, things and items", TINE_MAX_TALLIES);
    for (int32_t i = 0; i < story->step_count; i++)
        for (int32_t earlier = 0; earlier < i; earlier++)
            if (strcmp(story->steps[i].name, story->steps[earlier].name) == 0)
                return tine_complain(complaint, "steps", i, "two steps are named '%s'", story->steps[i].name);
    // The value may be a copy, as when it is changed for one run, so start from those that it names.
    for (int32_t i = 0; i < tine_data_count(data, &tine_story_type); i++) {
        tine_ref ref = tine_data_at(data, &tine_story_type, i);
        const tine_story *stored = TINE_DEF(data, tine_story, ref);
        if (strcmp(stored->title, story->title) == 0 && waits_for(data, stored, &(search){.sought = stored}))
            return tine_complain(complaint, NULL, -1, "'%s' waits for itself to be told", tine_data_name(data, ref.id));
    }
    return true;
}

static const tine_field story_fields[] = {
    TINE_FIELD(tine_story, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(tine_story, summary, .help = "Its first words in the journal."),
    TINE_LIST(tine_story, begins, begin_count, .type = &condition_type, .help = "With none, it begins at once."),
    TINE_LIST(tine_story, steps, step_count, .type = &step_type, .required = true, .help = "In order."),
};
const tine_type tine_story_type = TINE_TYPE(tine_story, TINE_DEFINITION, "stories", story_fields, .check = check_story);

static const tine_field thread_fields[] = {
    TINE_FIELD(tine_thread, story, .type = &tine_story_type, .required = true, .help = "Which."),
    TINE_LIST(tine_thread, done, done_count, .help = "The names of the steps that are."),
    TINE_FIELD(tine_thread, step, .help = "The name of the one that it is at."),
    TINE_FIELD(tine_thread, hints, .max = TINE_MAX_HINTS, .help = "Given for that."),
    TINE_FIELD(tine_thread, waited_ticks, .help = "For the next."),
    TINE_FIELD(tine_thread, told, .help = "Whether it is over."),
};
static const tine_type thread_type = TINE_TYPE(tine_thread, TINE_PLAIN, "thread", thread_fields);

static const tine_field tally_fields[] = {
    TINE_FIELD(tine_tally, subject, .help = "An item, a flag or a thing."),
    TINE_FIELD(tine_tally, count, .help = "Of a flag."),
    TINE_FIELD(tine_tally, most, .help = "That the flag has been, the hero has held, or have been destroyed."),
    TINE_FIELD(tine_tally, used, .help = "Of a thing."),
};
static const tine_type tally_type = TINE_TYPE(tine_tally, TINE_PLAIN, "tally", tally_fields);

static const tine_field chronicle_fields[] = {
    TINE_FIELD(tine_chronicle, tracked, .type = &tine_story_type, .help = "The story that the player follows."),
    TINE_LIST(tine_chronicle, threads, thread_count, .type = &thread_type, .help = "In the order that they began."),
    TINE_LIST(tine_chronicle, tallies, tally_count, .type = &tally_type, .help = "All that has been done."),
    TINE_LIST(tine_chronicle, owed, owed_count, .type = &tine_stack_type, .help = "Rewards that wait for room."),
};
const tine_type tine_chronicle_type = TINE_TYPE(tine_chronicle, TINE_STATE, "chronicle", chronicle_fields);

const tine_type tine_story_event_type = TINE_EVENT_TYPE(tine_story_event);
