#include "host/store/stage.h"

#include "host/store/folder.h"
#include "host/store/staged.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    COPY_BLOCK = 1 << 30
};

typedef struct {
    const char *verb;
    GBytes *content;
} Change;

struct Stage {
    char *folder;
    GTree *changes; /* from a file's name to its Change */
};

static void change_free(void *change)
{
    g_bytes_unref(((Change *)change)->content);
    g_free(change);
}

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

Stage *stage_new(const char *folder)
{
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){g_strdup(folder), g_tree_new_full(compare_names, NULL, g_free, change_free)};
    return stage;
}

void stage_free(Stage *stage)
{
    if (!stage)
        return;
    g_free(stage->folder);
    g_tree_unref(stage->changes);
    g_free(stage);
}

static void add_change(Stage *stage, const char *name, Change change)
{
    g_tree_replace(stage->changes, g_strdup(name), g_memdup2(&change, sizeof change));
}

void stage_put(Stage *stage, const char *name, GBytes *content, FileMode mode)
{
    const char *verb = mode == FILE_PRIVATE ? STAGED_PRIVATE : STAGED_PUBLIC;
    add_change(stage, name, (Change){verb, g_bytes_ref(content)});
}

void stage_put_text(Stage *stage, const char *name, const char *text, FileMode mode)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    stage_put(stage, name, content, mode);
}

void stage_remove(Stage *stage, const char *name)
{
    add_change(stage, name, (Change){STAGED_REMOVE, g_bytes_new(NULL, 0)});
}

/* A file with no bytes lasts as soon as its folder is synced. */
static bool touch(const char *path, FileMode mode, GError **error)
{
    g_auto(Descriptor) descriptor = file_create(path, mode, error);
    return descriptor >= 0;
}

static char *path_of_change(const char *folder, GTreeNode *node)
{
    return staged_path(folder, ((const Change *)g_tree_node_value(node))->verb,
                       g_tree_node_key(node));
}

static bool write_changes(const Stage *stage, const char *folder, GError **error)
{
    for (GTreeNode *at = g_tree_node_first(stage->changes); at; at = g_tree_node_next(at)) {
        const Change *change = g_tree_node_value(at);
        g_autofree char *path = path_of_change(folder, at);
        size_t length = 0;
        const void *bytes = g_bytes_get_data(change->content, &length);
        Descriptor descriptor = file_create(path, FILE_PRIVATE, error);
        if (descriptor < 0 || !file_finish(descriptor, path, bytes, length, error))
            return false;
    }
    return true;
}

static bool sync_changes(const Stage *stage, const char *folder, GError **error)
{
    for (GTreeNode *at = g_tree_node_first(stage->changes); at; at = g_tree_node_next(at)) {
        const Change *change = g_tree_node_value(at);
        g_autofree char *path = path_of_change(folder, at);
        if (g_bytes_get_size(change->content) && !file_sync(path, error))
            return false;
    }
    return true;
}

/* The kernel copies the old log; where the file system can, it shares the blocks instead. */
static bool copy_log(const char *old_path, int to, const char *path, GError **error)
{
    g_auto(Descriptor) from = file_open(old_path, error);
    ssize_t copied = 0;
    if (from < 0)
        return false;
    while ((copied = copy_file_range(from, NULL, to, NULL, COPY_BLOCK, 0)) > 0)
        continue;
    if (copied < 0 && (errno == ENOSPC || errno == EIO))
        return file_fail(error, "write it", path);
    /* Not every kernel and file system has the first way. */
    while ((copied = sendfile(to, from, NULL, COPY_BLOCK)) > 0)
        continue;
    return copied == 0 || file_fail(error, "write it", path);
}

/* `old_path` is NULL for a log that starts with this document. */
static bool write_log(const char *old_path, const char *path, const char *document, GError **error)
{
    Descriptor descriptor = file_create(path, FILE_PRIVATE, error);
    if (descriptor < 0)
        return false;
    if (!old_path || copy_log(old_path, descriptor, path, error))
        return file_finish(descriptor, path, document, strlen(document), error);
    descriptor_close(descriptor);
    return false;
}

/* Everything up to the point of commit, which is its last step. */
static bool reach_commit(const Stage *stage, const char *folder, const char *document, bool first,
                         GError **error)
{
    g_autofree char *staged = g_build_filename(folder, STAGED_FOLDER, NULL);
    g_autofree char *log = folder_log_path(folder);
    g_autofree char *new_log = g_build_filename(staged, FOLDER_LOG, NULL);
    if (mkdir(staged, S_IRWXU) != 0)
        return file_fail(error, "make the folder", staged);
    if (!write_changes(stage, folder, error) ||
        (document && !write_log(first ? NULL : log, new_log, document, error)) ||
        !sync_changes(stage, folder, error) || !file_sync(document ? new_log : staged, error))
        return false;
    g_autofree char *mark = staged_mark(folder, document ? new_log : log, error);
    if (!mark || !touch(mark, FILE_PRIVATE, error))
        return false;
    return !document || (file_sync(staged, error) &&
                         (rename(new_log, log) == 0 || file_fail(error, "put it in place", log)));
}

static bool give_up(const char *folder, bool stands, const GError *cause, GError **error)
{
    if (!stands)
        staged_discard(folder, NULL);
    return error_set(error, (ErrorCode)cause->code, "%s; %s", cause->message,
                     stands ? "the change stands, and the next command will finish storing it"
                            : "nothing was changed");
}

static bool commit(const Stage *stage, const char *folder, const char *document, bool first,
                   GError **error)
{
    g_autofree char *staged = g_build_filename(folder, STAGED_FOLDER, NULL);
    g_autoptr(GError) cause = NULL;
    bool stands = reach_commit(stage, folder, document, first, &cause);
    return (stands && (document || file_sync(staged, &cause)) && file_sync(folder, &cause) &&
            staged_finish(folder, &cause)) ||
           give_up(folder, stands && !first, cause, error);
}

static bool is_one_file(const Stage *stage)
{
    if (g_tree_nnodes(stage->changes) != 1)
        return false;
    const Change *change = g_tree_node_value(g_tree_node_first(stage->changes));
    return !g_str_equal(change->verb, STAGED_REMOVE);
}

static bool commit_one_file(const Stage *stage, GError **error)
{
    GTreeNode *only = g_tree_node_first(stage->changes);
    const Change *change = g_tree_node_value(only);
    FileMode mode = g_str_equal(change->verb, STAGED_PRIVATE) ? FILE_PRIVATE : FILE_PUBLIC;
    g_autofree char *draft = g_build_filename(stage->folder, STAGED_FOLDER, NULL);
    g_autofree char *path = g_build_filename(stage->folder, g_tree_node_key(only), NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GError) cause = NULL;
    bool is_written = file_write(draft, g_bytes_get_data(change->content, NULL),
                                 g_bytes_get_size(change->content), mode, &cause) &&
                      file_make_folder(parent, &cause);
    return (is_written && file_rename(draft, path, &cause)) ||
           give_up(stage->folder, is_written && !file_exists(draft), cause, error);
}

bool stage_commit(Stage *stage, const char *document, GError **error)
{
    if (!stage_recover(stage->folder, error))
        return false;
    return !document && is_one_file(stage) ? commit_one_file(stage, error)
                                           : commit(stage, stage->folder, document, false, error);
}

static bool fill_draft(const Stage *stage, const char *draft, const char *document, FileMode mode,
                       GError **error)
{
    g_autofree char *lock = g_build_filename(draft, FOLDER_LOCK, NULL);
    return file_remove_tree(draft, error) &&
           (mkdir(draft, S_IRWXU) == 0 || file_fail(error, "make the folder", stage->folder)) &&
           touch(lock, FILE_PUBLIC, error) && commit(stage, draft, document, true, error) &&
           (mode == FILE_PRIVATE || staged_publish(draft, S_IRWXU | S_IRWXG | S_IRWXO, error));
}

bool stage_create(Stage *stage, const char *document, FileMode mode, GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(stage->folder, NULL);
    g_autofree char *parent = g_path_get_dirname(folder);
    /* One name will do, under the parent's lock; so the next new game clears up after a crash. */
    const char *ending = g_str_has_suffix(folder, FOLDER_CLUB) ? FOLDER_CLUB : "";
    g_autofree char *draft = g_strconcat(parent, "/.pikepost-draft", ending, NULL);
    g_autoptr(FileLock) lock = file_make_folder(parent, error) ? file_lock(parent, error) : NULL;
    if (!lock || !folder_check_vacant(stage->folder, error))
        return false;
    if (fill_draft(stage, draft, document, mode, error) && file_rename(draft, folder, error))
        return true;
    file_remove_tree(draft, NULL);
    return false;
}
