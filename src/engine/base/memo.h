/* What a thread has worked out, kept only to save doing it again. A key must hold all that its
 * value depends on, so that no result hangs on what came before. */
#ifndef PIKEPOST_ENGINE_BASE_MEMO_H
#define PIKEPOST_ENGINE_BASE_MEMO_H

#include <glib.h>

/* It must be static. Each thread sees only what it has put there itself. */
typedef struct {
    GPrivate own;
    GDestroyNotify free_value;
    size_t room; /* when the weights come to more, all is forgotten */
} Memo;

#define MEMO_INIT(free_value, room)                                                                \
    {                                                                                              \
        G_PRIVATE_INIT(memo_forget), (GDestroyNotify)(free_value), (room)                          \
    }
/* For MEMO_INIT alone. */
void memo_forget(void *shelf);

/* NULL if there is none. A value lasts until the next is kept. */
void *memo_find(Memo *memo, const void *key, size_t key_size);
/* Copies a key that it does not have yet, takes the value, and returns that. */
void *memo_keep(Memo *memo, const void *key, size_t key_size, void *value, size_t weight);

#endif
