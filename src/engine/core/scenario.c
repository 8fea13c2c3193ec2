#include "engine/core/scenario.h"

#include <stdlib.h>

static guint hash_id(const void *id)
{
    guint hash = 0;
    for (const char *c = id; *c; c++)
        hash = hash * 31 + (guchar)g_ascii_tolower(*c);
    return hash;
}

static gboolean ids_equal(const void *a, const void *b)
{
    return !g_ascii_strcasecmp(a, b);
}

Scenario *scenario_new(RuleSet *rules)
{
    Scenario *scenario = g_atomic_rc_box_new0(Scenario);
    scenario->arena = arena_new();
    scenario->rules = rules;
    scenario->ids = g_hash_table_new(hash_id, ids_equal);
    return scenario;
}

Scenario *scenario_share(Scenario *scenario)
{
    return g_atomic_rc_box_acquire(scenario);
}

static void scenario_clear(void *data)
{
    Scenario *scenario = data;
    g_hash_table_unref(scenario->ids);
    ruleset_free(scenario->rules);
    arena_free(scenario->arena);
}

void scenario_free(Scenario *scenario)
{
    if (scenario)
        g_atomic_rc_box_release_full(scenario, scenario_clear);
}

/* Compares the numbers that both strings start with, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    while (**a == '0')
        ++*a;
    while (**b == '0')
        ++*b;
    int order = 0;
    for (; g_ascii_isdigit(**a) && g_ascii_isdigit(**b); ++*a, ++*b)
        order = order ? order : **a - **b;
    int longer = g_ascii_isdigit(**a) - g_ascii_isdigit(**b);
    return longer ? longer : order;
}

int id_compare(const char *a, const char *b)
{
    const char *left = a;
    const char *right = b;
    for (; *left == *right && *left && !g_ascii_isdigit(*left); left++)
        right++;
    while (*left || *right) {
        int order = g_ascii_isdigit(*left) && g_ascii_isdigit(*right)
                        ? compare_numbers(&left, &right)
                        : g_ascii_tolower(*left++) - g_ascii_tolower(*right++);
        if (order)
            return order;
    }
    return g_ascii_strcasecmp(a, b); /* R01 and R1 */
}

static int compare_units(const void *a, const void *b)
{
    return id_compare(((const ScenarioUnit *)a)->id, ((const ScenarioUnit *)b)->id);
}

const char *scenario_finish(Scenario *scenario)
{
    if (scenario->unit_count)
        qsort(scenario->units, (size_t)scenario->unit_count, sizeof(ScenarioUnit), compare_units);
    const char *repeated = NULL;
    for (int i = 0; i < scenario->unit_count; i++) {
        const ScenarioUnit *scenario_unit = &scenario->units[i];
        if (!g_hash_table_insert(scenario->ids, (void *)scenario_unit->id, GINT_TO_POINTER(i + 1)))
            repeated = scenario_unit->id;
        scenario->sides[scenario_unit->unit.side].worth +=
            unit_worth(scenario->rules, &scenario_unit->unit);
    }
    return repeated;
}

int scenario_find_unit(const Scenario *scenario, const char *id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(scenario->ids, id)) - 1;
}

int scenario_find_side(const Scenario *scenario, const char *name)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (!g_ascii_strcasecmp(name, scenario->sides[side].name))
            return side;
    }
    return SIDE_NONE;
}

const Group *scenario_find_group(const Scenario *scenario, int side, const char *name)
{
    for (int i = 0; i < scenario->group_count; i++) {
        const Group *group = &scenario->groups[i];
        if (group->side == side && !g_ascii_strcasecmp(name, group->name))
            return group;
    }
    return NULL;
}

const char *level_name(Level level)
{
    static const char *const names[] = {"none", "marginal", "substantive", "decisive"};
    return names[level];
}

int side_points_for_mark(const Side *side, int mark)
{
    for (int i = 0; i < side->award_count; i++)
        if (side->awards[i].mark == mark)
            return side->awards[i].points;
    return 0;
}

int side_points_for_unit(const Side *side, int unit)
{
    for (int i = 0; i < side->award_count; i++)
        if (side->awards[i].unit == unit)
            return side->awards[i].points;
    return 0;
}

bool side_must_destroy(const Side *side, int unit)
{
    for (int i = 0; i < side->condition_count; i++)
        for (int k = 0; k < side->conditions[i].destroy_count; k++)
            if (side->conditions[i].destroy[k] == unit)
                return true;
    return false;
}

static bool must_control(const Side *side, int mark)
{
    for (int i = 0; i < side->condition_count; i++)
        for (int k = 0; k < side->conditions[i].control_count; k++)
            if (side->conditions[i].control[k] == mark)
                return true;
    return false;
}

bool scenario_counts_mark(const Scenario *scenario, int mark)
{
    for (const Side *side = scenario->sides; side < scenario->sides + SIDE_COUNT; side++)
        if (must_control(side, mark) || side_points_for_mark(side, mark))
            return true;
    return false;
}

bool scenario_counts_unit(const Scenario *scenario, int unit)
{
    const Side *enemy = &scenario->sides[side_other(scenario->units[unit].unit.side)];
    return side_must_destroy(enemy, unit) || side_points_for_unit(enemy, unit);
}
