/* The seed log's first document: all that is fixed before a die is rolled. */
#ifndef PIKEPOST_FORMAT_LOG_HEADER_H
#define PIKEPOST_FORMAT_LOG_HEADER_H

#include "engine/core/dice.h"
#include "engine/core/state.h"
#include "engine/view/report.h"
#include "format/log/document.h"
#include "format/log/entry.h"

typedef struct {
    Scenario *scenario; /* owned, perhaps with other games */
    Hash commitment;
    bool chosen_seed;
    bool free_setup;
    int host_side; /* SIDE_NONE if the host is neutral */
    Entry entry;   /* the document as entry 0, whose key is the commitment */
} LogHeader;

/* The document, with entry.salt if that is set, which the caller frees. `battle` is the lines of
 * its `scenario` and `rules`. */
char *log_header_write(const LogHeader *header, const char *battle);
/* Reads the first document of the log that is at `path`. */
LogHeader *log_header_read(GBytes *log, const char *path, GError **error);
void log_header_free(LogHeader *header);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LogHeader, log_header_free)

/* Whether the game has the option `simultaneous`; and `hidden`. */
bool log_header_is_simultaneous(const LogHeader *header);
bool log_header_is_hidden(const LogHeader *header);

/* Whether the host plays, and the entry spent a key on something other than a player-turn. */
bool log_header_is_interrupted(const LogHeader *header, const Entry *entry);
/* The report of an entry of this game, but for its reason and the interruptions before it. It
 * points into all three arguments. */
Report log_header_report(const LogHeader *header, const Entry *entry, const View *view);

#endif
