#ifndef TESTS_SUPPORT_STEPPED_MUTE_DRIVER_H
#define TESTS_SUPPORT_STEPPED_MUTE_DRIVER_H

// From here on OpenGL neither draws, clears, copies nor uploads. It still makes objects and takes changes of state.
void mute_driver(void);

#endif
