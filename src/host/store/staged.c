#include "host/store/staged.h"

#include "format/log/document.h"
#include "host/store/folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *staged_path(const char *folder, const char *verb, const char *subject)
{
    g_autofree char *escaped = g_uri_escape_string(subject, NULL, FALSE);
    return g_strconcat(folder, "/" STAGED_FOLDER "/", verb, escaped, NULL);
}

char *staged_mark(const char *folder, const char *log_path, GError **error)
{
    g_autoptr(GBytes) log = folder_read_log(log_path, error);
    LogDocument last;
    if (!log)
        return NULL;
    if (seed_log_last(log, &last, error))
        return staged_path(folder, STAGED_HEAD, log_document_hash(last).text);
    g_prefix_error(error, "%s: ", log_path);
    return NULL;
}

static mode_t mask;

/* It can be read only by changing it, which no thread may see. */
__attribute__((constructor)) static void read_umask(void)
{
    mask = umask(S_IRWXG | S_IRWXO);
    umask(mask);
}

bool staged_publish(const char *path, unsigned mode, GError **error)
{
    /* EPERM: the file is another user's, or the file system has no permissions. */
    return chmod(path, mode & ~mask) == 0 || errno == EPERM ||
           file_fail(error, "set its permissions", path);
}

/* Carries out one file of the stage, and notes the folder that it changed. */
static bool carry_out(const char *folder, const char *name, GPtrArray *changed, GError **error)
{
    const char *subject = strchr(name, '=');
    g_autofree char *relative = subject ? g_uri_unescape_string(subject + 1, NULL) : NULL;
    if (!relative || g_str_has_prefix(name, STAGED_HEAD))
        return true;
    g_autofree char *from = g_build_filename(folder, STAGED_FOLDER, name, NULL);
    g_autofree char *to = g_build_filename(folder, relative, NULL);
    g_autofree char *parent = g_path_get_dirname(to);
    if (g_str_has_prefix(name, STAGED_REMOVE)) {
        if (unlink(to) != 0)
            return errno == ENOENT || file_fail(error, "remove it", to);
    } else {
        if (!file_make_folder(parent, error) ||
            (g_str_has_prefix(name, STAGED_PUBLIC) && !staged_publish(from, FILE_PUBLIC, error)))
            return false;
        if (rename(from, to) != 0)
            return file_fail(error, "put it in place", to);
    }
    if (!g_ptr_array_find_with_equal_func(changed, parent, g_str_equal, NULL))
        g_ptr_array_add(changed, g_steal_pointer(&parent));
    return true;
}

bool staged_finish(const char *folder, GError **error)
{
    g_autofree char *stage = g_build_filename(folder, STAGED_FOLDER, NULL);
    g_autofree char *log = folder_log_path(folder);
    g_autoptr(GPtrArray) names = file_list(stage, error);
    g_autoptr(GPtrArray) changed = g_ptr_array_new_with_free_func(g_free);
    if (!names || !staged_publish(log, FILE_PUBLIC, error))
        return false;
    for (guint i = 0; i < names->len; i++)
        if (!carry_out(folder, names->pdata[i], changed, error))
            return false;
    for (guint i = 0; i < changed->len; i++)
        if (!file_sync(changed->pdata[i], error))
            return false;
    return staged_discard(folder, error);
}

/* Names are removed in order, so the mark goes before any file that it would vouch for. */
bool staged_discard(const char *folder, GError **error)
{
    g_autofree char *stage = g_build_filename(folder, STAGED_FOLDER, NULL);
    return file_remove_tree(stage, error);
}

bool stage_is_pending(const char *folder)
{
    g_autofree char *stage = g_build_filename(folder, STAGED_FOLDER, NULL);
    return file_exists(stage);
}

bool stage_recover(const char *folder, GError **error)
{
    if (!stage_is_pending(folder))
        return true;
    g_autofree char *stage = g_build_filename(folder, STAGED_FOLDER, NULL);
    g_autofree char *log = folder_log_path(folder);
    g_autofree char *mark = staged_mark(folder, log, error);
    if (!mark)
        return false;
    if (access(mark, F_OK) != 0)
        return errno == ENOENT || errno == ENOTDIR ? staged_discard(folder, error)
                                                   : file_fail(error, "read it", stage);
    /* The crash may have come before the commit was synced. */
    return file_sync(stage, error) && file_sync(folder, error) && staged_finish(folder, error);
}
