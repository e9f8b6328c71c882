// What the tests ask of their process. web/process.c has the same under node.
#include "support/test.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tine/file.h"

void assert_panics(void (*misuse)(void), const char *part) {
    const char *log = test_path("panic.txt");
    pid_t child = fork();
    if (child == 0) {
        if (freopen(log, "w", stderr) && setvbuf(stderr, NULL, _IONBF, 0) == 0)
            misuse();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    tine_buffer message = {0};
    require(tine_file_read(log, 1 << 16, &message, NULL));
    assert_contains((const char *)message.bytes, part);
    tine_buffer_free(&message);
}

size_t test_memory_in_use(void) {
    return mallinfo2().uordblks;
}
