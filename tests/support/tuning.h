// Writing back, as a property of a game's real files.
#ifndef TESTS_SUPPORT_TUNING_H
#define TESTS_SUPPORT_TUNING_H

#include "support/test.h"
#include "tine/game.h"

// Changes values at random in a copy of its data. No write may take a comment or a line away, and the files must then
// load as the changed data. TINE_TEST_WRITES sets how many.
void assert_tuning_is_kept(const tine_game *game);

#endif
