/* Files that survive a crash. Every failure names its file and is ERROR_IO, unless said otherwise.
 */
#ifndef PIKEPOST_HOST_OS_FILE_H
#define PIKEPOST_HOST_OS_FILE_H

#include "engine/base/error.h"

typedef enum {
    FILE_PUBLIC = 0666, /* less the umask */
    FILE_PRIVATE = 0600,
} FileMode;

/* A file descriptor that g_auto closes; negative for none. */
typedef int Descriptor;
void descriptor_close(Descriptor descriptor);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(Descriptor, descriptor_close, -1)

/* Sets *error to "PATH: cannot ACTION: reason" from errno, and returns false. */
bool file_fail(GError **error, const char *action, const char *path);

bool file_exists(const char *path);
/* For reading. A file that is not there, or is a folder, is ERROR_NO_INPUT. */
Descriptor file_open(const char *path, GError **error);
/* The whole file, with a NUL after its last byte. More than `limit` bytes is ERROR_DATA. */
GBytes *file_read(const char *path, size_t limit, GError **error);
/* The names in a folder, sorted. A folder that is not there has none. */
GPtrArray *file_list(const char *folder, GError **error);

/* Makes or empties a file, for writing. */
Descriptor file_create(const char *path, FileMode mode, GError **error);
/* Writes every byte, and closes the descriptor whatever happens. It sets the disk to work, and does
 * not wait: files that are all written before any is synced share much of that work. */
bool file_finish(Descriptor descriptor, const char *path, const void *bytes, size_t length,
                 GError **error);
/* Waits until a file's bytes, or a folder's names, are on the disk. */
bool file_sync(const char *path, GError **error);
/* All three. The file's name lasts only once its folder is synced too. */
bool file_write(const char *path, const void *bytes, size_t length, FileMode mode, GError **error);

/* These are atomic, and on the disk when they return true. */
bool file_replace(const char *path, const void *bytes, size_t length, FileMode mode,
                  GError **error);
bool file_rename(const char *from, const char *to, GError **error);
/* It is no failure if the file has gone already. */
bool file_remove(const char *path, GError **error);
/* With any parents. It is no failure if the folder is there already. */
bool file_make_folder(const char *folder, GError **error);

/* Removes a file, or a folder and all in it, following no link. Nothing is synced. */
bool file_remove_tree(const char *path, GError **error);

/* Held until it is freed or the process ends. A process that takes one twice waits for ever. */
typedef struct FileLock FileLock;

/* Waits for the lock, making its file if need be. A read-only file or a folder serves too. */
FileLock *file_lock(const char *path, GError **error);
/* The same, but if another holds it returns NULL at once, with no error. */
FileLock *file_try_lock(const char *path, GError **error);
void file_unlock(FileLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileLock, file_unlock)

#endif
