/* Doing independent jobs on all the processors. */
#ifndef PIKEPOST_HOST_OS_PARALLEL_H
#define PIKEPOST_HOST_OS_PARALLEL_H

#include <glib.h>

typedef void ParallelJob(guint index, void *data);

/* Calls `job` once with each index below `count`, in no set order, and returns when all are done.
 * For a single job no thread is started.
 *
 * Unless `follow` is NULL, the calling thread calls that instead, for each job that is done, in
 * order. It stops as the last job begins, however few it has followed. */
void parallel_do(guint count, ParallelJob *job, ParallelJob *follow, void *data);

#endif
