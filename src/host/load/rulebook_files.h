/* The shipped text of the rules. */
#ifndef PIKEPOST_HOST_LOAD_RULEBOOK_FILES_H
#define PIKEPOST_HOST_LOAD_RULEBOOK_FILES_H

#include "engine/core/scenario.h"
#include "render/rulebook/briefs.h"

/* The rulebook of a game with these rules, which must outlast it. The caller frees it. */
Rulebook *installed_rulebook(const RuleSet *rules, GError **error);
/* A sentence for each way in which they differ from the shipped rules. The caller frees it. */
GStrv installed_house_rules(const RuleSet *rules, GError **error);
/* For a game's scenario. They last until the next call. NULL if the rulebooks cannot be read. */
const Briefs *installed_briefs(const Scenario *scenario);

#endif
