// How the stories stand, for views and bots.
#include "play/story/progress.h"

#include <string.h>

const tine_thread *tine_thread_of(const tine_world *world, tine_ref story) {
    const tine_chronicle *chronicle = TINE_STATE_OF(world, tine_chronicle);
    for (int32_t i = 0; i < chronicle->thread_count; i++)
        if (chronicle->threads[i].story.id == story.id)
            return &chronicle->threads[i];
    return NULL;
}

bool tine_step_is_done(const tine_thread *thread, const tine_step *step) {
    for (int32_t i = 0; thread && i < thread->done_count; i++)
        if (strcmp(thread->done[i], step->name) == 0)
            return true;
    return false;
}

bool tine_story_is_told(const tine_world *world, tine_ref story) {
    const tine_thread *thread = tine_thread_of(world, story);
    return thread && thread->told;
}

bool tine_all_stories_told(const tine_world *world) {
    const tine_data *data = tine_world_data(world);
    for (int32_t i = 0; i < tine_data_count(data, &tine_story_type); i++)
        if (!tine_story_is_told(world, tine_data_at(data, &tine_story_type, i)))
            return false;
    return true;
}

const tine_step *tine_current_step(const tine_world *world, const tine_thread *thread) {
    const tine_story *story = TINE_LOOK_UP(world, tine_story, thread->story);
    for (int32_t i = 0; i < story->step_count && !thread->told; i++)
        if (!tine_step_is_done(thread, &story->steps[i]))
            return &story->steps[i];
    return NULL;
}

static void find_thing(const tine_world *world, tine_objective *objective) {
    const tine_story_condition *condition = objective->condition;
    const tine_transform *hero = TINE_GET(world, TINE_STATE_OF(world, tine_atlas)->hero, tine_transform);
    float least = INFINITY;
    TINE_EACH (world, tine_thing, thing, entity) {
        const tine_transform *at = TINE_GET(world, entity, tine_transform);
        bool wanted = (thing->is.id == condition->use.id && !thing->used) ||
                      (thing->is.id == condition->destroy.id && !thing->destroyed);
        float distance = at && hero ? tine_vec3_distance(at->position, hero->position) : 0;
        if (!at || !wanted || distance >= least)
            continue;
        least = distance;
        objective->thing = entity;
        objective->position = at->position;
        objective->has_position = true;
    }
}

static void locate(const tine_world *world, tine_objective *objective) {
    tine_ref place = objective->step ? objective->step->place : (tine_ref){0};
    if (objective->condition) {
        find_thing(world, objective);
        place = objective->condition->reach.id ? objective->condition->reach : place;
    }
    if (!objective->has_position && place.id) {
        objective->position = tine_place_position(world, place);
        objective->has_position = true;
    }
    objective->shown = objective->has_position && objective->step;
    for (int32_t i = objective->hints; objective->step && i < objective->step->hint_count; i++)
        objective->shown &= !objective->step->hints[i].solves;
}

tine_objective tine_objective_of(const tine_world *world, tine_ref ref) {
    ref = ref.id ? ref : TINE_STATE_OF(world, tine_chronicle)->tracked;
    const tine_story *story = TINE_LOOK_UP(world, tine_story, ref);
    const tine_thread *thread = tine_thread_of(world, ref);
    const tine_step *step = thread ? tine_current_step(world, thread) : NULL;
    if (!story || (thread && !step))
        return (tine_objective){0};
    tine_objective objective = {ref, step,
                                .condition = step ? tine_first_unmet(world, step->when, step->when_count)
                                                  : tine_first_unmet(world, story->begins, story->begin_count)};
    if (step && strcmp(thread->step, step->name) == 0)
        objective.hints = tine_clamp_int(thread->hints, 0, step->hint_count);
    if (objective.condition) {
        objective.have = tine_condition_progress(world, objective.condition);
        objective.need = objective.condition->count;
    }
    locate(world, &objective);
    return objective;
}
