// Three stories, with their places, things and recipes, for the tests of the rules and of the screens.
#ifndef TESTS_SUPPORT_SAGA_H
#define TESTS_SUPPORT_SAGA_H

#include "support/stage_set.h"

#include "tine/recipe.h"
#include "tine/story.h"

extern const char saga_yaml[];

tine_entity saga_populate(tine_world *world); // the hero, whom it returns, a breaker and two drones

#endif
