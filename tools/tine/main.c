#include <stdio.h>
#include <string.h>

#include "launcher.h"

static const char usage[] =
    "Usage: tine [--shots DIR]\n\n"
    "Opens the launcher. With no display, a bot plays each game and screenshots are written.\n\n"
    "  --shots DIR   where those screenshots go\n\n"
    "Example: tine --shots pictures\n";

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)) {
        fputs(usage, stdout);
        return 0;
    }
    const char *shots = argc == 3 && strcmp(argv[1], "--shots") == 0 ? argv[2] : NULL;
    if (argc > 1 && !shots) {
        fprintf(stderr, "tine: cannot make sense of '%s'\n\n%s", argv[1], usage);
        return 2;
    }
    tine_error error = {0};
    if (run_launcher(shots, &error))
        return 0;
    tine_log("%s", error.message);
    return 1;
}
