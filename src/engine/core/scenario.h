/* A battle before it begins: rules, ground, armies and what wins. Constant once read, so threads
 * may share it. */
#ifndef PIKEPOST_ENGINE_CORE_SCENARIO_H
#define PIKEPOST_ENGINE_CORE_SCENARIO_H

#include "engine/base/hash.h"
#include "engine/core/map.h"
#include "engine/core/unit.h"

/* A set of hexes, by map_index; NULL is the empty set. */
typedef const bool *Area;

/* S7.2. */
typedef enum {
    LEVEL_NONE,
    LEVEL_MARGINAL,
    LEVEL_SUBSTANTIVE,
    LEVEL_DECISIVE,
} Level;

/* One way to win. Every part that is given must hold. */
typedef struct {
    const char *text; /* in the author's words, or NULL */
    bool rout;        /* the enemy is routed; see engine/rules/victory.h */
    Level level;
    int points;     /* C11.2: the least score */
    int eliminated; /* enemy units lost */
    int destroy_count;
    int *destroy; /* C11.3: enemy units that must all be lost */
    int control_count;
    int *control; /* marks, by index */
    int any;      /* C11.1: how many of them will do; 0 if it takes all */
    int exit_units, exit_leaders;
    Area exit_area;
    bool at_once; /* judged after every player-turn, not just at the end */
    int by_turn;  /* if not 0: judged after every player-turn up to this turn, and never later */
} Condition;

/* C11.2: points for the control of a mark, or for the loss of an enemy unit. */
typedef struct {
    int mark; /* or -1 */
    int unit; /* or UNIT_NONE */
    int points;
} Award;

typedef struct {
    const char *name;  /* in orders: lower case, one word */
    const char *title; /* in reports: "Royalists" */
    int stacking;
    const UnitType *deep_type; /* or NULL; a hex with no other troops has the limit below */
    int deep_stacking;
    int panic;       /* 0: never */
    int surprised;   /* through this turn its fire units have no zone and do not fire */
    Area deployment; /* for a free set-up */
    int condition_count, award_count;
    Condition *conditions; /* any one of them wins */
    Award *awards;
    bool wins_otherwise; /* if neither side meets a condition */
    bool overrides;      /* it wins if both do */
    bool mounted_exempt;
    int worth; /* of all its units; set by scenario_finish */
} Side;

typedef struct {
    const char *id;
    const char *name; /* "Rupert's Horse", or NULL; several units may share one */
    Unit unit;        /* at the default set-up */
    int arrives;      /* C10: the turn; 0 if it begins on the map */
} ScenarioUnit;

typedef struct {
    const char *name;
    int side;
    int count;
    int *units; /* in id order */
} Group;

/* Units of one name that an even form does without. */
typedef struct {
    const char *name;
    int side;
    int count;
} Omission;

/* What an even form knows of the published one, to tell how they differ. */
typedef struct {
    int turns;
    const char **options;   /* those that are on, and then NULL */
    Side sides[SIDE_COUNT]; /* with no deployment area, and no worth */
    bool *added, *changed;  /* by unit of the even form */
    int omission_count;
    Omission *omissions;
} Published;

typedef struct {
    Arena *arena;   /* owns everything that the fields point to, but for these two */
    RuleSet *rules; /* owned */
    GHashTable *ids;
    Hash hash; /* games of the same battle and rules agree in it; empty unless it is a game's */
    const char *name;
    const char *date;     /* or NULL */
    const char *notes;    /* or NULL */
    const char *warnings; /* lines for its author, perhaps none; NULL unless read from his file */
    int turns;
    Map map;
    Side sides[SIDE_COUNT]; /* the first moves first */
    int unit_count;
    ScenarioUnit *units; /* in id order, so a lower index is an earlier id */
    int group_count;
    Group *groups;
    const Published *published; /* NULL unless this is a battle's even form */
} Scenario;

/* Takes `rules`. A reader fills in the fields, with the units in any order, and then calls
 * scenario_finish; only after that can it look up units for the groups. */
Scenario *scenario_new(RuleSet *rules);
/* Sorts and indexes the units and sums the armies. Returns an id that is used twice, or NULL. */
const char *scenario_finish(Scenario *scenario);
/* Gives it one more owner. It lasts until each has freed it. */
Scenario *scenario_share(Scenario *scenario);
void scenario_free(Scenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scenario, scenario_free)

/* These ignore letter case, and give UNIT_NONE, SIDE_NONE or NULL for an unknown name. */
int scenario_find_unit(const Scenario *scenario, const char *id);
int scenario_find_side(const Scenario *scenario, const char *name);
const Group *scenario_find_group(const Scenario *scenario, int side, const char *name);

/* Whether some victory condition asks for the control of a mark, or some side scores for it. */
bool scenario_counts_mark(const Scenario *scenario, int mark);
/* The same for the loss of a unit. */
bool scenario_counts_unit(const Scenario *scenario, int unit);
/* C11.2: what the side scores for a mark; and for an enemy unit, beyond its worth. */
int side_points_for_mark(const Side *side, int mark);
int side_points_for_unit(const Side *side, int unit);
/* C11.3: whether one of the side's conditions asks for the loss of this enemy unit. */
bool side_must_destroy(const Side *side, int unit);

static inline const char *scenario_id(const Scenario *scenario, int unit)
{
    return scenario->units[unit].id;
}

/* The most units in a hex that holds one of this type. */
static inline int side_stacking(const Side *side, const UnitType *type)
{
    return type == side->deep_type ? side->deep_stacking : side->stacking;
}

static inline bool area_has(Area area, const Map *map, Hex hex)
{
    return area && map_has(map, hex) && area[map_index(map, hex)];
}

/* C1.3: natural order, R2 before R10, whatever the letter case. */
int id_compare(const char *a, const char *b);
/* "none", "marginal", "substantive" or "decisive". */
const char *level_name(Level level);

#endif
