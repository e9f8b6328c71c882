// The browser build has no headset: none ever opens.
#include "platform/headset.h"

tine_headset *tine_headset_open(tine_window *window, tine_error *error) {
    (void)window;
    tine_fail(error, "This build cannot use a headset.");
    return NULL;
}

void tine_headset_close(tine_headset *headset) {
    (void)headset;
}

bool tine_headset_begin(tine_headset *headset, tine_headset_frame *frame, tine_error *error) {
    (void)headset, (void)frame, (void)error;
    return false;
}

void tine_headset_end(tine_headset *headset, bool drawn) {
    (void)headset, (void)drawn;
}

void tine_headset_buzz(tine_headset *headset, tine_hand hand, float strength, float seconds) {
    (void)headset, (void)hand, (void)strength, (void)seconds;
}
