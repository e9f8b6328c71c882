#include "tine/jobs.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "core/signal_stack.h"
#include "tine/file.h"
#include "tine/math.h"
#include "tine/memory.h"

enum { TRIES_AT_A_LOCK = 100, LOOKS_BEFORE_SLEEP = 400 };

// One lock guards a pool and all its batches. A batch with no pool has a lock of its own.
typedef struct monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    atomic_uint changes;
} monitor;

struct tine_batch {
    tine_jobs *jobs;
    monitor *monitor, own_monitor;
    tine_batch *next;
    tine_slice *slice;
    void *context;
    int32_t count, started, done, running;
    tine_buffer
        paused; // int32_t: begun items that wait for their next slice; taken first, so that few are open at once
    bool abandoned;
};

struct tine_jobs {
    monitor monitor;
    tine_batch *batches;
    bool stopping;
    int32_t worker_count;
    pthread_t workers[TINE_MAX_THREADS];
};

static void monitor_init(monitor *monitor) {
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->changed, NULL);
}

static void monitor_destroy(monitor *monitor) {
    pthread_mutex_destroy(&monitor->mutex);
    pthread_cond_destroy(&monitor->changed);
}

static void lock(monitor *monitor) {
    for (int32_t tries = 0; tries < TRIES_AT_A_LOCK; tries++)
        if (pthread_mutex_trylock(&monitor->mutex) == 0)
            return;
    pthread_mutex_lock(&monitor->mutex);
}

static void announce_change(monitor *monitor) {
    atomic_fetch_add_explicit(&monitor->changes, 1, memory_order_relaxed);
    pthread_cond_broadcast(&monitor->changed);
}

// Waking a thread takes longer than many a job does, and within a tick the next batch is not far off.
static void await_change(monitor *monitor) {
    unsigned seen = monitor->changes;
    pthread_mutex_unlock(&monitor->mutex);
    for (int32_t looks = 0; looks < LOOKS_BEFORE_SLEEP && monitor->changes == seen; looks++)
        sched_yield();
    lock(monitor);
    if (monitor->changes == seen)
        pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

int32_t tine_core_count(void) {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? tine_clamp_int(CPU_COUNT(&allowed), 1, TINE_MAX_THREADS)
               : 1;
#endif
}

// Called with the lock held, which it lets go of while the slice runs.
static bool run_slice(tine_batch *batch) {
    if (batch->abandoned || (batch->paused.size == 0 && batch->started == batch->count))
        return false;
    int32_t index = batch->started;
    if (batch->paused.size > 0) {
        batch->paused.size -= sizeof(int32_t);
        index = TINE_ITEMS(&batch->paused, int32_t)[TINE_ITEM_COUNT(&batch->paused, int32_t)];
    } else {
        batch->started++;
    }
    batch->running++;
    pthread_mutex_unlock(&batch->monitor->mutex);
    bool done = batch->slice(batch->context, index);
    lock(batch->monitor);
    batch->running--;
    if (done)
        batch->done++;
    else
        *TINE_PUSH(&batch->paused, int32_t) = index;
    announce_change(batch->monitor);
    return true;
}

static void serve(void *pool) {
    tine_jobs *jobs = pool;
    lock(&jobs->monitor);
    while (!jobs->stopping) {
        tine_batch *batch = jobs->batches;
        while (batch && !run_slice(batch))
            batch = batch->next;
        if (!batch)
            await_change(&jobs->monitor);
    }
    pthread_mutex_unlock(&jobs->monitor.mutex);
}

static void *work(void *pool) {
    tine_with_signal_stack(serve, pool);
    return NULL;
}

tine_jobs *tine_jobs_create(int32_t threads) {
    TINE_ASSERT(threads >= 1 && threads <= TINE_MAX_THREADS, "tine_jobs_create: %d threads", threads);
    if (threads == 1)
        return NULL;
    tine_jobs *jobs = tine_alloc(sizeof *jobs);
    monitor_init(&jobs->monitor);
    // A thread that the system refuses is no loss: callers take part, so the work still gets done.
    while (jobs->worker_count < threads - 1 &&
           pthread_create(&jobs->workers[jobs->worker_count], NULL, work, jobs) == 0)
        jobs->worker_count++;
    return jobs;
}

void tine_jobs_destroy(tine_jobs *jobs) {
    if (!jobs)
        return;
    lock(&jobs->monitor);
    TINE_ASSERT(!jobs->batches, "tine_jobs_destroy: a batch is still open; destroy the worlds that use the pool first");
    jobs->stopping = true;
    announce_change(&jobs->monitor);
    pthread_mutex_unlock(&jobs->monitor.mutex);
    for (int32_t i = 0; i < jobs->worker_count; i++)
        pthread_join(jobs->workers[i], NULL);
    monitor_destroy(&jobs->monitor);
    tine_free(jobs);
}

int32_t tine_jobs_threads(const tine_jobs *jobs) {
    return jobs ? jobs->worker_count + 1 : 1;
}

static void open_batch(tine_batch *batch, tine_jobs *jobs, int32_t count, tine_slice *slice, void *context) {
    *batch = (tine_batch){.jobs = jobs, .slice = slice, .context = context, .count = count};
    batch->monitor = jobs ? &jobs->monitor : &batch->own_monitor;
    if (!jobs) {
        monitor_init(batch->monitor);
        return;
    }
    lock(&jobs->monitor);
    batch->next = jobs->batches; // newest first: a tick's own work goes ahead of a search in the background
    jobs->batches = batch;
    announce_change(&jobs->monitor);
    pthread_mutex_unlock(&jobs->monitor.mutex);
}

static void close_batch(tine_batch *batch) {
    lock(batch->monitor);
    batch->abandoned = true;
    while (batch->running > 0)
        await_change(batch->monitor);
    if (batch->jobs) {
        tine_batch **link = &batch->jobs->batches;
        while (*link != batch)
            link = &(*link)->next;
        *link = batch->next;
    }
    pthread_mutex_unlock(&batch->monitor->mutex);
    if (!batch->jobs)
        monitor_destroy(batch->monitor);
    tine_buffer_free(&batch->paused);
}

void tine_jobs_run(tine_jobs *jobs, int32_t count, tine_slice *slice, void *context) {
    tine_batch batch;
    open_batch(&batch, jobs, count, slice, context);
    tine_batch_finish(&batch);
    close_batch(&batch);
}

tine_batch *tine_batch_start(tine_jobs *jobs, int32_t count, tine_slice *slice, void *context) {
    tine_batch *batch = tine_alloc(sizeof *batch);
    open_batch(batch, jobs, count, slice, context);
    return batch;
}

int32_t tine_batch_remaining(tine_batch *batch) {
    lock(batch->monitor);
    int32_t remaining = batch->count - batch->done;
    pthread_mutex_unlock(&batch->monitor->mutex);
    return remaining;
}

bool tine_batch_help(tine_batch *batch, double seconds) {
    double until = tine_clock_seconds() + seconds;
    lock(batch->monitor);
    bool helped = run_slice(batch);
    while (helped && tine_clock_seconds() < until)
        helped = run_slice(batch);
    pthread_mutex_unlock(&batch->monitor->mutex);
    return helped;
}

void tine_batch_finish(tine_batch *batch) {
    lock(batch->monitor);
    while (batch->done < batch->count)
        if (!run_slice(batch))
            await_change(batch->monitor);
    pthread_mutex_unlock(&batch->monitor->mutex);
}

void tine_batch_destroy(tine_batch *batch) {
    if (batch)
        close_batch(batch);
    tine_free(batch);
}
