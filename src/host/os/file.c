#include "host/os/file.h"

#include "host/os/input.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct FileLock {
    Descriptor descriptor;
};

void descriptor_close(Descriptor descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

bool file_fail(GError **error, const char *action, const char *path)
{
    return error_set(error, ERROR_IO, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

Descriptor file_open(const char *path, GError **error)
{
    Descriptor descriptor = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0 && (errno == ENOENT || errno == ENOTDIR)) {
        error_set(error, ERROR_NO_INPUT, "%s: there is no such file; check its name", path);
    } else if (descriptor < 0) {
        file_fail(error, "read it", path);
    } else if (fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode)) {
        error_set(error, ERROR_NO_INPUT, "%s: this is a folder; name a file", path);
        close(descriptor);
        return -1;
    }
    return descriptor;
}

GBytes *file_read(const char *path, size_t limit, GError **error)
{
    g_auto(Descriptor) descriptor = file_open(path, error);
    return descriptor < 0 ? NULL : input_read_descriptor(descriptor, path, limit, error);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *file_list(const char *folder, GError **error)
{
    DIR *listing = opendir(folder);
    if (!listing && errno != ENOENT) {
        file_fail(error, "list it", folder);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    if (!listing)
        return names;
    for (const struct dirent *item; (item = readdir(listing));)
        if (!g_str_equal(item->d_name, ".") && !g_str_equal(item->d_name, ".."))
            g_ptr_array_add(names, g_strdup(item->d_name));
    closedir(listing);
    g_ptr_array_sort(names, compare_names);
    return names;
}

Descriptor file_create(const char *path, FileMode mode, GError **error)
{
    Descriptor descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, (mode_t)mode);
    if (descriptor < 0)
        file_fail(error, "create it", path);
    return descriptor;
}

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t put = write(descriptor, bytes + done, length - done);
        if (put < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(put, 0);
    }
    return true;
}

bool file_finish(Descriptor descriptor, const char *path, const void *bytes, size_t length,
                 GError **error)
{
    if (write_all(descriptor, bytes, length)) {
        sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
        return close(descriptor) == 0 || file_fail(error, "write it", path);
    }
    file_fail(error, "write it", path);
    close(descriptor);
    return false;
}

bool file_sync(const char *path, GError **error)
{
    g_auto(Descriptor) descriptor = open(path, O_RDONLY | O_CLOEXEC);
    /* EINVAL: this file system has no way to sync a folder. */
    return (descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL)) ||
           file_fail(error, "sync it", path);
}

bool file_write(const char *path, const void *bytes, size_t length, FileMode mode, GError **error)
{
    Descriptor descriptor = file_create(path, mode, error);
    return descriptor >= 0 && file_finish(descriptor, path, bytes, length, error) &&
           file_sync(path, error);
}

static bool sync_parent(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return file_sync(folder, error);
}

bool file_replace(const char *path, const void *bytes, size_t length, FileMode mode, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".draft-XXXXXX", NULL);
    Descriptor descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, (int)mode);
    if (descriptor < 0)
        return file_fail(error, "create it", path);
    if (file_finish(descriptor, path, bytes, length, error) && file_sync(draft, error) &&
        file_rename(draft, path, error))
        return true;
    unlink(draft);
    return false;
}

bool file_rename(const char *from, const char *to, GError **error)
{
    return rename(from, to) == 0 ? sync_parent(to, error) : file_fail(error, "put it in place", to);
}

bool file_remove(const char *path, GError **error)
{
    if (unlink(path) == 0)
        return sync_parent(path, error);
    return errno == ENOENT || file_fail(error, "remove it", path);
}

bool file_make_folder(const char *folder, GError **error)
{
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return true;
    g_autofree char *parent = g_path_get_dirname(folder);
    if (!file_exists(parent) && !g_str_equal(parent, folder) && !file_make_folder(parent, error))
        return false;
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return file_fail(error, "make the folder", folder);
    return file_sync(parent, error);
}

bool file_remove_tree(const char *path, GError **error)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT || file_fail(error, "remove it", path);
    if (S_ISDIR(status.st_mode)) {
        g_autoptr(GPtrArray) names = file_list(path, error);
        if (!names)
            return false;
        for (guint i = 0; i < names->len; i++) {
            g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
            if (!file_remove_tree(inner, error))
                return false;
        }
    }
    return remove(path) == 0 || file_fail(error, "remove it", path);
}

static FileLock *take_lock(const char *path, int how, GError **error)
{
    g_autoptr(FileLock) lock = g_new(FileLock, 1);
    lock->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, (mode_t)FILE_PUBLIC);
    if (lock->descriptor < 0 && file_exists(path))
        lock->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    while (lock->descriptor < 0 || flock(lock->descriptor, how) != 0) {
        if (lock->descriptor >= 0 && errno == EWOULDBLOCK)
            return NULL;
        if (lock->descriptor < 0 || errno != EINTR) {
            file_fail(error, "lock it", path);
            return NULL;
        }
    }
    return g_steal_pointer(&lock);
}

FileLock *file_lock(const char *path, GError **error)
{
    return take_lock(path, LOCK_EX, error);
}

FileLock *file_try_lock(const char *path, GError **error)
{
    return take_lock(path, LOCK_EX | LOCK_NB, error);
}

void file_unlock(FileLock *lock)
{
    if (lock)
        descriptor_close(lock->descriptor);
    g_free(lock);
}
