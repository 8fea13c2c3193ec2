/* To touch fresh memory costs a large turn an eighth of its time. */
#ifndef PIKEPOST_HOST_OS_HEAP_H
#define PIKEPOST_HOST_OS_HEAP_H

/* Asks glibc to keep the memory that is freed, and Linux for huge pages at the heap's start. It is
 * for the start of the process, and does nothing with another C library. */
void heap_prepare(void);

#endif
