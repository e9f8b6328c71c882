// The progress bar of the long commands.
#include <stdio.h>
#include <unistd.h>

#include "app/commands.h"

enum { BAR_WIDTH = 30 };

void tine_show_progress(double done, double total) {
    int filled = (int)(done / total * BAR_WIDTH);
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r[%.*s%*s] %.0f of %.0f", filled, "##############################", BAR_WIDTH - filled, "",
                done, total);
}

void tine_clear_progress(void) {
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
