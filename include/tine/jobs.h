// Work on other threads, or in slices where there are none.
//
// A batch is `count` independent items. Each is advanced by calling `slice` until that returns true; the slices of one
// item never overlap. Results must not depend on which thread runs an item, or when. A NULL pool is valid everywhere
// and means no other threads: the work then happens in tine_batch_help and tine_batch_finish.
#ifndef TINE_JOBS_H
#define TINE_JOBS_H

#include <stdbool.h>
#include <stdint.h>

enum { TINE_MAX_THREADS = 256 };

typedef struct tine_jobs tine_jobs;
typedef struct tine_batch tine_batch;
typedef bool tine_slice(void *context, int32_t index);

int32_t tine_core_count(void);

// `threads` counts the caller, so 1 gives NULL. Destroy the pool after its batches.
tine_jobs *tine_jobs_create(int32_t threads);
void tine_jobs_destroy(tine_jobs *jobs);
int32_t tine_jobs_threads(const tine_jobs *jobs); // the caller included

// Runs every item, the caller taking part, and returns when all are done.
void tine_jobs_run(tine_jobs *jobs, int32_t count, tine_slice *slice, void *context);

// Returns at once; the pool's threads start on the items in order. The functions below may be called from any thread.
tine_batch *tine_batch_start(tine_jobs *jobs, int32_t count, tine_slice *slice, void *context);
int32_t tine_batch_remaining(tine_batch *batch); // items not yet done
void tine_batch_finish(tine_batch *batch);       // helps, then waits, until every item is done
void tine_batch_destroy(tine_batch *batch);      // abandons what is left, once the running slices return
// Runs a slice here, and more until the time is up. False once there is none left to take.
bool tine_batch_help(tine_batch *batch, double seconds);

#endif
