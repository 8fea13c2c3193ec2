/* Telling a player the rules of his game. */
#ifndef PIKEPOST_RENDER_RULEBOOK_RULEBOOK_WRITE_H
#define PIKEPOST_RENDER_RULEBOOK_RULEBOOK_WRITE_H

#include "render/document/document.h"
#include "render/rulebook/rulebook.h"

/* All the rules that are in force. */
void rulebook_write_all(const Rulebook *book, Document *doc);
/* One rule, a section or an option, by whatever a player typed. If there is none it says so, names
 * the nearest, and returns false. */
bool rulebook_write_rule(const Rulebook *book, Document *doc, const char *number);

#endif
