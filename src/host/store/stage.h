/* Changes to a game's folder that are made together or not at all.
 *
 * They are written to the private folder GAME/.stage and synced, with a mark that names the head
 * that the seed log will have. The stage is committed exactly when the log has that head: for an
 * entry, when the new log is renamed into place. Whoever next holds the game's lock finishes a
 * committed stage, by moving its files out, and deletes any other.
 *
 * A single file needs no mark: it is written as GAME/.stage itself, and its rename commits it. */
#ifndef PIKEPOST_HOST_STORE_STAGE_H
#define PIKEPOST_HOST_STORE_STAGE_H

#include "host/os/file.h"

typedef struct Stage Stage;

/* Nothing touches the disk until the stage is committed. */
Stage *stage_new(const char *folder);
void stage_free(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

/* `name` is relative to the game's folder, and its folders are made. A later change to the same
 * name replaces an earlier one. The stage takes its own reference, or copy. */
void stage_put(Stage *stage, const char *name, GBytes *content, FileMode mode);
void stage_put_text(Stage *stage, const char *name, const char *text, FileMode mode);
void stage_remove(Stage *stage, const char *name);

/* Commits, and adds `document` to the seed log unless it is NULL. The caller holds the lock. After
 * a failure the changes stand wholly or not at all, and the message says if they stand. */
bool stage_commit(Stage *stage, const char *document, GError **error);
/* Makes the folder itself, with `document` as its whole log. It must be missing or empty. If it is
 * FILE_PRIVATE, no other user can read anything in it. */
bool stage_create(Stage *stage, const char *document, FileMode mode, GError **error);

#endif
