// What telling stories and asking about them share.
#ifndef TINE_PLAY_STORY_PROGRESS_H
#define TINE_PLAY_STORY_PROGRESS_H

#include "tine/story.h"

// tallies.c
void tine_count_deeds(tine_world *world);
int32_t tine_condition_progress(const tine_world *world, const tine_story_condition *condition);
const tine_story_condition *tine_first_unmet(const tine_world *world, const tine_story_condition *conditions,
                                             int32_t count);

// objective.c
const tine_step *tine_current_step(const tine_world *world, const tine_thread *thread); // NULL when none is left

#endif
