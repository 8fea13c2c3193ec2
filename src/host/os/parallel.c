#include "host/os/parallel.h"

#include <malloc.h>
#include <stdbool.h>

enum {
    THREADS_A_PROCESSOR = 2, /* one works while the other waits for the disk */
    THREADS_MOST = 8,        /* each may hold a whole game */
    HEAP_SLACK = 16 << 20,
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

/* Or glibc would give each job's memory back to the system, for the next to ask for again. */
static void keep_freed_memory(void)
{
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, HEAP_SLACK);
    mallopt(M_MMAP_THRESHOLD, HEAP_SLACK);
#endif
}

/* If the system refuses a thread, the others do its share. */
void parallel_do(guint count, ParallelJob *job, ParallelJob *follow, void *data)
{
    g_autoptr(GAsyncQueue) done = follow ? g_async_queue_new() : NULL;
    Jobs jobs = {job, data, (int)count, 0, done};
    guint wanted = MIN(g_get_num_processors() * THREADS_A_PROCESSOR, THREADS_MOST);
    if (count > wanted)
        keep_freed_memory();
    GThread *threads[THREADS_MOST] = {NULL};
    for (guint i = follow ? 0 : 1; i < MIN(wanted, count); i++)
        threads[i] = g_thread_try_new("job", work, &jobs, NULL);
    if (threads[0])
        follow_jobs(&jobs, follow);
    work(&jobs);
    for (guint i = 0; i < wanted; i++)
        if (threads[i])
            g_thread_join(threads[i]);
}
