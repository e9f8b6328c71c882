#include "mute_driver.h"

#include <epoxy/gl.h>

static void ignore(void) {
}

// Each is a pointer of Epoxy's. A call's arguments are the caller's to clean up, so one function stands in for all.
#define MUTE(function) (function) = (__typeof__(function))ignore

void mute_driver(void) {
    MUTE(glDrawArrays);
    MUTE(glDrawElementsInstanced);
    MUTE(glClear);
    MUTE(glBlitFramebuffer);
    MUTE(glGenerateMipmap);
    MUTE(glBufferData);
    MUTE(glTexSubImage2D);
    MUTE(glFlush);
}
