#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "host/os/parallel.h"

enum {
    JOBS = 200,
    AWAITED = 20
};

typedef struct {
    int runs[JOBS]; /* atomic */
    int followed;   /* atomic */
    int misfollowed;
} Tally;

/* The later jobs wait, so that some are sure to be followed. */
static void run(guint index, void *data)
{
    Tally *tally = data;
    while (index >= AWAITED && g_atomic_int_get(&tally->followed) < AWAITED)
        g_thread_yield();
    g_atomic_int_inc(&tally->runs[index]);
}

static void follow(guint index, void *data)
{
    Tally *tally = data;
    tally->misfollowed +=
        !g_atomic_int_get(&tally->runs[index]) || (int)index != g_atomic_int_get(&tally->followed);
    g_atomic_int_inc(&tally->followed);
}

static void jobs_are_done_once_and_followed_in_order(G_GNUC_UNUSED void **unused)
{
    Tally tally = {0};
    parallel_do(JOBS, run, follow, &tally);
    for (int i = 0; i < JOBS; i++)
        assert_int_equal(tally.runs[i], 1);
    assert_in_range(tally.followed, AWAITED, JOBS - 1);
    assert_int_equal(tally.misfollowed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_are_done_once_and_followed_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
