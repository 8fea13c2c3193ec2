/* The rules in a sentence or two each. */
#ifndef PIKEPOST_RENDER_RULEBOOK_BRIEFS_H
#define PIKEPOST_RENDER_RULEBOOK_BRIEFS_H

#include "render/document/document.h"
#include "render/rulebook/rulebook.h"

typedef GPtrArray Briefs;

/* Of all the rules that are in force. They borrow nothing, and the caller unrefs them. */
Briefs *briefs_new(const Rulebook *book, const Wording *wording);
/* Under a heading, and once each, those that a finished text cites. It writes nothing if there are
 * none. */
void briefs_write_cited(const Briefs *briefs, Document *doc, const char *text);

/* A sentence, after its rule's number, for each thing that differs from the shipped rules. Never
 * NULL; the caller frees it. */
GStrv rulebook_house_rules(const Rulebook *book, const Wording *wording);

#endif
