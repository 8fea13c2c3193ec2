#include "engine/base/memo.h"

#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} MemoKey;

typedef struct {
    GHashTable *values; /* by MemoKey */
    size_t weight;
} Shelf;

/* By words, since g_bytes_hash is slow over the long keys of stencils. */
static guint key_hash(const void *data)
{
    const MemoKey *key = data;
    guint hash = 0;
    for (size_t end = sizeof hash; end <= key->size; end += sizeof hash) {
        guint word;
        memcpy(&word, key->bytes + end - sizeof word, sizeof word);
        hash = hash * 31 + word;
    }
    return hash;
}

static gboolean key_equal(const void *left, const void *right)
{
    const MemoKey *a = left;
    const MemoKey *b = right;
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

void memo_forget(void *shelf)
{
    g_hash_table_unref(((Shelf *)shelf)->values);
    g_free(shelf);
}

void *memo_find(Memo *memo, const void *key, size_t key_size)
{
    const Shelf *shelf = g_private_get(&memo->own);
    return shelf ? g_hash_table_lookup(shelf->values, &(MemoKey){key, key_size}) : NULL;
}

void *memo_keep(Memo *memo, const void *key, size_t key_size, void *value, size_t weight)
{
    Shelf *shelf = g_private_get(&memo->own);
    if (!shelf || shelf->weight + weight > memo->room) {
        shelf = g_new(Shelf, 1);
        *shelf = (Shelf){g_hash_table_new_full(key_hash, key_equal, g_free, memo->free_value), 0};
        g_private_replace(&memo->own, shelf);
    }
    MemoKey *copy = g_malloc(sizeof *copy + key_size);
    *copy = (MemoKey){memcpy(copy + 1, key, key_size), key_size};
    g_hash_table_insert(shelf->values, copy, value);
    shelf->weight += weight;
    return value;
}
