#include "host/os/heap.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20,
    IN_HUGE_PAGES = 8 * HUGE_PAGE,
    SLACK = 2 * IN_HUGE_PAGES,
};

void heap_prepare(void)
{
#ifdef M_TRIM_THRESHOLD
    if (!mallopt(M_MMAP_THRESHOLD, SLACK) || !mallopt(M_TRIM_THRESHOLD, SLACK))
        return;
    void *start = aligned_alloc(HUGE_PAGE, IN_HUGE_PAGES);
    madvise(start, IN_HUGE_PAGES, MADV_HUGEPAGE);
    free(start);
#endif
}
