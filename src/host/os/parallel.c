#include "host/os/parallel.h"

#include <stdbool.h>
#include <sys/resource.h>

enum {
    THREADS_A_PROCESSOR = 3, /* one works while the others wait for the disk */
    THREADS_MOST = 8,        /* each may hold a whole game */
    NICENESS = 10,
};

typedef struct {
    ParallelJob *job;
    void *data;
    int count;
    int next;          /* atomic */
    GAsyncQueue *done; /* of 1 more than each index; NULL if none is followed */
} Jobs;

static void *work(void *data)
{
    Jobs *jobs = data;
    for (int index; (index = g_atomic_int_add(&jobs->next, 1)) < jobs->count;) {
        jobs->job((guint)index, jobs->data);
        if (jobs->done)
            g_async_queue_push(jobs->done, GINT_TO_POINTER(index + 1));
    }
    return NULL;
}

/* The follower does one thing at a time, and falls behind if it must wait for a processor. In Linux
 * each thread has a niceness of its own. */
static void *work_nicely(void *jobs)
{
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    return work(jobs);
}

static void follow_jobs(Jobs *jobs, ParallelJob *follow)
{
    g_autofree bool *is_done = g_new0(bool, (gsize)jobs->count);
    for (guint index = 0; g_atomic_int_get(&jobs->next) < jobs->count;) {
        if (is_done[index])
            follow(index++, jobs->data);
        else
            is_done[GPOINTER_TO_INT(g_async_queue_pop(jobs->done)) - 1] = true;
    }
}

/* If the system refuses a thread, the others do its share. */
void parallel_do(guint count, ParallelJob *job, ParallelJob *follow, void *data)
{
    g_autoptr(GAsyncQueue) done = follow ? g_async_queue_new() : NULL;
    Jobs jobs = {job, data, (int)count, 0, done};
    guint wanted = MIN(g_get_num_processors() * THREADS_A_PROCESSOR, THREADS_MOST);
    GThread *threads[THREADS_MOST] = {NULL};
    for (guint i = follow ? 0 : 1; i < MIN(wanted, count); i++)
        threads[i] = g_thread_try_new("job", follow ? work_nicely : work, &jobs, NULL);
    if (threads[0])
        follow_jobs(&jobs, follow);
    work(&jobs);
    for (guint i = 0; i < wanted; i++)
        if (threads[i])
            g_thread_join(threads[i]);
}
