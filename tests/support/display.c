#include "support/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "tine/fields.h"
#include "tine/system.h"

void need_display(int count, char **arguments) {
    if (count == 2 && strcmp(arguments[1], "--display-ready") == 0)
        return;
    const char *helpers = TEST_SOURCE_FOLDER "/tests/support/display.sh";
    const char *script = "source \"$0\" && start_display && \"$1\" --display-ready";
    int32_t status = 1;
    exit(tine_program_run(TINE_CHOICES("bash", "-c", script, helpers, arguments[0]), &status, NULL) && status == 0 ? 0
                                                                                                                   : 1);
}

void shell(const char *format, ...) {
    char command[2 * TINE_MAX_PATH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    int32_t status = -1;
    require(tine_program_run(TINE_CHOICES("sh", "-c", command), &status, NULL) && status == 0);
}
