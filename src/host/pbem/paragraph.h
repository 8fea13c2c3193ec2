/* The paragraphs that many mails share. The document is worded by templates/mail.txt. */
#ifndef PIKEPOST_HOST_PBEM_PARAGRAPH_H
#define PIKEPOST_HOST_PBEM_PARAGRAPH_H

#include "engine/view/view.h"
#include "host/pbem/state.h"

/* A time in the game's zone, as a value for a phrase. */
Fill paragraph_fill_time(Document *doc, const PbemState *pbem, const char *name, gint64 time);
/* A length of time in words, likewise. */
Fill paragraph_fill_length(Document *doc, const char *name, Duration length);

/* Whose move it is and what will happen when, for a side or, with SIDE_NONE, an observer. */
void paragraph_whose_move(Document *doc, const PbemState *pbem, int reader);
/* What becomes of an awaited side if it sends nothing more. */
void paragraph_miss(Document *doc, const PbemState *pbem, int side);
/* A phrase that is filled with the game's deadline, grace, delay and what a miss brings. */
void paragraph_timings(Document *doc, const PbemState *pbem, const char *key);
/* A player's words, with no password in them and nothing that could be taken for orders. The
 * game's secret is loaded. */
void paragraph_quote(Document *doc, const PbemState *pbem, int speaker, const char *say);
/* The same under the phrase `heading`. */
void paragraph_message(Document *doc, const PbemState *pbem, const char *heading, int speaker,
                       const char *say);

/* Orders in brief, in the player's own sentences. */
void paragraph_orders(Document *doc, const View *view, const Orders *orders);

/* For a mail's end: the text of each rule that it cites. A mail goes without, rather than not at
 * all, if the rulebooks are missing. */
void paragraph_cited(Document *doc, const PbemState *pbem);

#endif
