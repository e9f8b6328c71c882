// A world of any rules, whose data is the text that a test gives it. arena.h has the macros that go with it.
#ifndef TESTS_SUPPORT_STAGE_SET_H
#define TESTS_SUPPORT_STAGE_SET_H

#include "support/arena.h"

tine_data *set_load(const tine_rules *rules, const char *yaml, tine_error *error);
tine_world *set_create(const tine_rules *rules, const char *yaml); // free it with arena_destroy
void assert_set_refuses(const tine_rules *rules, const char *yaml, const char *part_of_message);

#endif
