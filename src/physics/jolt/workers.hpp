// Runs Jolt's jobs on the engine's threads, which it borrows for the length of a step.
#ifndef TINE_PHYSICS_JOLT_WORKERS_HPP
#define TINE_PHYSICS_JOLT_WORKERS_HPP

#include "physics/jolt/common.hpp"

#include <Jolt/Core/FixedSizeFreeList.h>
#include <Jolt/Core/JobSystemWithBarrier.h>
#include <Jolt/Physics/PhysicsSettings.h>
#include <condition_variable>

extern "C" {
#include "tine/jobs.h"
}

class workers final : public JPH::JobSystemWithBarrier {
  public:
    workers() : JobSystemWithBarrier(1) {
        store.Init(JPH::cMaxPhysicsJobs, 128);
    }

    // The step itself runs whichever of its jobs no helper takes, so it never waits for a thread that is busy.
    template <typename Step> void run(tine_jobs *jobs, const Step &step) {
        threads = JPH::min(tine_jobs_threads(jobs), int32_t(MAX_THREADS));
        stepping = true;
        auto share = [&](int32_t index) {
            if (index == 0) {
                step();
                dismiss();
            }
            help();
        };
        tine_slice *slice = [](void *context, int32_t index) {
            (*static_cast<decltype(share) *>(context))(index);
            return true;
        };
        tine_jobs_run(threads > 1 ? jobs : nullptr, threads, slice, &share);
    }

    int GetMaxConcurrency() const override {
        return threads;
    }

    JobHandle CreateJob(const char *name, JPH::ColorArg color, const JobFunction &function,
                        JPH::uint32 dependencies) override {
        Job *job = &store.Get(store.ConstructObject(name, color, this, function, dependencies));
        JobHandle handle(job);
        if (dependencies == 0)
            QueueJob(job);
        return handle;
    }

  private:
    enum { MAX_THREADS = 32 };

    JPH::FixedSizeFreeList<Job> store;
    JPH::Array<Job *> queue;
    std::mutex mutex;
    std::condition_variable changed;
    int32_t threads = 1;
    bool stepping = false;

    void QueueJob(Job *job) override {
        QueueJobs(&job, 1);
    }

    void QueueJobs(Job **jobs, JPH::uint count) override {
        if (threads == 1)
            return;
        std::lock_guard lock(mutex);
        for (JPH::uint i = 0; i < count; i++) {
            jobs[i]->AddRef();
            queue.push_back(jobs[i]);
        }
        changed.notify_all();
    }

    void FreeJob(Job *job) override {
        store.DestructObject(job);
    }

    void dismiss() {
        std::lock_guard lock(mutex);
        stepping = false;
        changed.notify_all();
    }

    void help() {
        std::unique_lock lock(mutex);
        for (;;) {
            changed.wait(lock, [this] { return !stepping || !queue.empty(); });
            if (queue.empty())
                return;
            Job *job = queue.back();
            queue.pop_back();
            lock.unlock();
            job->Execute();
            job->Release();
            lock.lock();
        }
    }
};

#endif
