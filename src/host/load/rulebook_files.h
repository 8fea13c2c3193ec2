/* The shipped text of the rules. */
#ifndef PIKEPOST_HOST_LOAD_RULEBOOK_FILES_H
#define PIKEPOST_HOST_LOAD_RULEBOOK_FILES_H

#include "format/log/header.h"
#include "render/rulebook/briefs.h"

/* The rulebook of a game with these rules, which must outlast it. The caller frees it. */
Rulebook *installed_rulebook(const RuleSet *rules, GError **error);
/* A sentence for each way in which they differ from the shipped rules. The caller frees it. */
GStrv installed_house_rules(const RuleSet *rules, GError **error);
/* Games with the same rules share theirs, which last as long as the process. NULL if the rulebooks
 * cannot be read. */
const Briefs *installed_briefs(const LogHeader *header);

#endif
