// Controls that stand in front of others, as a tool's do in front of a game's.
#ifndef TINE_VIEW_CONTROLS_RELAY_H
#define TINE_VIEW_CONTROLS_RELAY_H

#include "tine/controls.h"

// From now on each update of `controls` is also one of `to`, but without the mouse, and without the keys unless
// `with_keys`. Releases always get through, so that nothing stays held.
void tine_controls_relay(tine_controls *controls, tine_controls *to, bool with_keys);

#endif
