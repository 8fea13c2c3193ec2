#include "render/narrative/report_writer.h"

#include "engine/base/word.h"

#include <string.h>

enum {
    NAMES_MOST = 3 /* in one list of units */
};

void report_writer_heading(const ReportWriter *writer, const char *key, const Fill *fills)
{
    document_heading(writer->doc, key, fills);
    document_style(writer->doc, STYLE_ITEM);
}

void report_writer_write_notes(const ReportWriter *writer, const GPtrArray *sentences)
{
    document_margins(writer->doc, "  ", "  ");
    document_write(writer->doc, report_writer_join(writer, "", " ", sentences).text);
    document_style(writer->doc, STYLE_ITEM);
}

const char *report_writer_capital(const ReportWriter *writer, const char *text)
{
    g_autofree char *copy = g_strdup(text);
    *copy = g_ascii_toupper(*copy);
    return document_keep(writer->doc, copy);
}

GArray *numbers_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int));
}

void numbers_add(GArray *numbers, int number)
{
    g_array_append_val(numbers, number);
}

GArray *units_with_fate(Fate fate, int side, const State *before, const State *after)
{
    GArray *units = numbers_new();
    for (int i = 0; i < after->scenario->unit_count; i++)
        if (after->units[i].side == side && after->units[i].fate == fate &&
            (!before || before->units[i].fate != fate))
            numbers_add(units, i);
    return units;
}

int units_worth(const State *state, const GArray *units)
{
    int worth = 0;
    for (guint i = 0; i < units->len; i++)
        worth += unit_worth(state_rules(state), &state->units[g_array_index(units, int, i)]);
    return worth;
}

int units_worth_lost_unseen(const State *state, int side)
{
    int worth = state->lost[side];
    for (const Unit *unit = state->units; unit < state->units + state->scenario->unit_count; unit++)
        if (unit->side == side && state_unit_is_lost(state, unit))
            worth -= unit_worth(state_rules(state), unit);
    return worth;
}

static int compare_numbers(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

/* Whether `next` is `id` with its number one higher. */
static bool id_follows(const char *id, const char *next)
{
    static const char digits[] = "0123456789";
    size_t letters = strcspn(id, digits);
    if (!id[letters] || strncmp(id, next, letters) != 0)
        return false;
    char *id_end = NULL;
    char *next_end = NULL;
    guint64 number = g_ascii_strtoull(id + letters, &id_end, 10);
    return g_ascii_strtoull(next + letters, &next_end, 10) == number + 1 && !*id_end && !*next_end;
}

const char *report_writer_ranges(const ReportWriter *writer, const int *units, int count)
{
    const Scenario *scenario = writer->scenario;
    if (count == 1)
        return scenario_id(scenario, units[0]);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && id_follows(scenario_id(scenario, units[last]),
                                              scenario_id(scenario, units[last + 1])))
            last++;
        g_string_append(text, first ? ", " : "");
        g_string_append(text, scenario_id(scenario, units[first]));
        if (last > first) {
            g_string_append(text, last > first + 1 ? "-" : ", ");
            g_string_append(text, scenario_id(scenario, units[last]));
        }
    }
    return document_keep(writer->doc, text->str);
}

/* In order, and each once. The caller frees the copy. */
static int *sorted_copy(const GArray *units, int *count)
{
    int *copy = g_memdup2(units->data, units->len * sizeof(int));
    if (units->len > 1)
        qsort(copy, units->len, sizeof(int), compare_numbers);
    *count = 0;
    for (guint i = 0; i < units->len; i++)
        if (!i || copy[i] != copy[*count - 1])
            copy[(*count)++] = copy[i];
    return copy;
}

Fill report_writer_ids(const ReportWriter *writer, const char *name, const GArray *units)
{
    if (units->len == 1)
        return fill_text(name, scenario_id(writer->scenario, g_array_index(units, int, 0)));
    int count = 0;
    g_autofree int *sorted = sorted_copy(units, &count);
    return fill_list(name, report_writer_ranges(writer, sorted, count), count);
}

Fill report_writer_count(const ReportWriter *writer, const char *name, int count)
{
    const Fill *fills = FILLS(fill_number("count", count));
    return fill_list(name, document_phrase(writer->doc, "many-units", fills), count);
}

/* "Royalists" and "Companions" take a plural verb; "Parliament", "Pyrrhus" and "Thebes" do not. */
static int number_of(const char *name)
{
    if (g_str_has_suffix(name, "us") || word_index(name, WORDS("Athens", "Thebes", "Xerxes")) >= 0)
        return 1;
    return g_str_has_suffix(name, "s") ? 2 : 1;
}

Fill report_writer_units(const ReportWriter *writer, const char *name, const GArray *units)
{
    const ScenarioUnit *listed = writer->scenario->units;
    if (units->len == 1 && !listed[g_array_index(units, int, 0)].name)
        return report_writer_ids(writer, name, units);
    int count = 0;
    g_autofree int *sorted = sorted_copy(units, &count);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (int first = 0, end = 0; first < count; first = end) {
        const char *title = listed[sorted[first]].name;
        while (end < count && !g_strcmp0(listed[sorted[end]].name, title))
            end++;
        if (parts->len == NAMES_MOST)
            return report_writer_ids(writer, name, units);
        const char *ids = report_writer_ranges(writer, sorted + first, end - first);
        if (title)
            report_writer_add(writer, parts, "named",
                              FILLS(fill_text("name", title), fill_text("ids", ids)));
        else
            g_ptr_array_add(parts, (void *)ids);
    }
    const ScenarioUnit *only = count == 1 ? &listed[sorted[0]] : NULL;
    if (only && only->name && !only->unit.type->leader)
        count = number_of(only->name);
    return fill_list(name, report_writer_list(writer, name, parts).text, count);
}

Fill report_writer_groups(const ReportWriter *writer, const char *name, int side,
                          const State *state)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int i = 0; i < writer->scenario->group_count; i++) {
        const Group *group = &writer->scenario->groups[i];
        g_autoptr(GArray) units = numbers_new();
        for (int k = 0; k < group->count && group->side == side; k++)
            if (!state || unit_on_map(&state->units[group->units[k]]))
                numbers_add(units, group->units[k]);
        if (units->len)
            report_writer_add(
                writer, items, "named",
                FILLS(fill_text("name", group->name), report_writer_ids(writer, "ids", units)));
    }
    return report_writer_join(writer, name, ", ", items);
}

Fill report_writer_side(const ReportWriter *writer, const char *name, int side)
{
    const char *title = writer->scenario->sides[side].title;
    return fill_list(name, title, number_of(title));
}

Fill report_writer_hex(const ReportWriter *writer, const char *name, Hex hex)
{
    return fill_text(name, document_keep(writer->doc, map_name(&writer->scenario->map, hex).text));
}

Fill report_writer_hexes(const ReportWriter *writer, const char *name, const Hex *hexes, int count)
{
    if (count <= 1)
        return count ? report_writer_hex(writer, name, hexes[0]) : fill_list(name, "", 0);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < count; i++)
        if (g_hash_table_add(named, GINT_TO_POINTER(hexes[i])))
            g_ptr_array_add(items, (void *)report_writer_hex(writer, name, hexes[i]).text);
    return report_writer_join(writer, name, ", ", items);
}

Fill report_writer_fraction(const ReportWriter *writer, const char *name, Fraction fraction)
{
    if (fraction.denominator == 1 && ABS(fraction.numerator) <= G_MAXINT)
        return fill_number(name, (int)fraction.numerator);
    return fill_list(name, document_keep(writer->doc, fraction_name(fraction).text), 2);
}

Fill report_writer_reason(const ReportWriter *writer, const char *name, const Reason *reason)
{
    if (!reason || !reason->why || !*reason->why)
        return fill_text(name, reason ? reason->rule : NULL);
    if (!reason->rule)
        return fill_text(name, reason->why);
    const Fill *fills = FILLS(fill_text("why", reason->why), fill_text("rule", reason->rule));
    return fill_text(name, document_phrase(writer->doc, "reason", fills));
}

Fill report_writer_citation(const ReportWriter *writer, const char *name, const Reason *reason)
{
    if (!reason || !reason->rule)
        return fill_text(name, NULL);
    const Fill *fills = FILLS(fill_text("rule", reason->rule));
    return fill_text(name, document_phrase(writer->doc, "citation", fills));
}

static const char *join_first(const ReportWriter *writer, const char *separator,
                              const GPtrArray *items, guint count)
{
    if (count <= 1)
        return count ? items->pdata[0] : "";
    g_autoptr(GString) text = g_string_new(items->pdata[0]);
    for (guint i = 1; i < count; i++) {
        g_string_append(text, separator);
        g_string_append(text, items->pdata[i]);
    }
    return document_keep(writer->doc, text->str);
}

Fill report_writer_join(const ReportWriter *writer, const char *name, const char *separator,
                        const GPtrArray *items)
{
    return fill_list(name, join_first(writer, separator, items, items->len), (int)items->len);
}

Fill report_writer_list(const ReportWriter *writer, const char *name, const GPtrArray *items)
{
    if (items->len < 2)
        return report_writer_join(writer, name, "", items);
    const Fill *fills = FILLS(fill_text("first", join_first(writer, ", ", items, items->len - 1)),
                              fill_text("last", items->pdata[items->len - 1]));
    return fill_list(name, document_phrase(writer->doc, "and", fills), (int)items->len);
}

void report_writer_add(const ReportWriter *writer, GPtrArray *items, const char *key,
                       const Fill *fills)
{
    g_ptr_array_add(items, (void *)document_phrase(writer->doc, key, fills));
}

void report_writer_add_statuses(const ReportWriter *writer, GPtrArray *items, Traits traits)
{
    static const char *const keys[STATUS_COUNT] = {
        "is-disrupted",  "is-disordered", "is-square",   "is-dismounted", "is-unloaded",
        "is-fired",      "is-spent",      "is-panicked", "is-enraged",    "is-rampaging",
        "is-lose-first", "is-hold-fire",  "is-withdraw",
    };
    for (int bit = 0; (traits & STATUS_ALL) >> bit; bit++)
        if (traits >> bit & 1)
            report_writer_add(writer, items, keys[bit], NULL);
}

void report_writer_add_goal(const ReportWriter *writer, GPtrArray *items, const Goal *goal)
{
    if (goal->toward != HEX_NONE)
        report_writer_add(writer, items, "goal-toward",
                          FILLS(report_writer_hex(writer, "hex", goal->toward)));
    else if (goal->march != DIRECTION_NONE)
        report_writer_add(writer, items, "goal-march",
                          FILLS(fill_text("direction", direction_name(goal->march))));
}

Fill report_writer_level(const ReportWriter *writer, const char *name, Level level)
{
    static const char *const keys[] = {"level-none", "level-marginal", "level-substantive",
                                       "level-decisive"};
    return fill_text(name, document_phrase(writer->doc, keys[level], NULL));
}
