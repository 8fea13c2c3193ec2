/* The short texts at the end of a mail. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "host/load/installed.h"
#include "host/load/rulebook_files.h"
#include "render/rulebook/facts.h"
#include "support/build.h"

#define MUSKET_PIKE "rules: musket-pike, options: [realism]"
#define SPARTAN "rules: spartan, options: [sarissa, panic]"
#define ALL_SPARTAN                                                                                \
    ("rules: spartan, options: [sarissa, panic, elevation, range-increment, prohibitions, "        \
     "withdrawal, contact, alexander, darius]")

static Position *position_with(const char *rules)
{
    g_autofree char *text = g_strdup_printf("{%s, units: [R1 PP 0101, B1 PP 0505]}", rules);
    return build_position(text);
}

/* On one line. With no text, the house rules. */
static char *briefs_for(const char *rules, const char *text)
{
    g_autoptr(Position) position = position_with(rules);
    g_autoptr(Rulebook) book = installed_rulebook(position->scenario->rules, NULL);
    g_autoptr(Document) doc = document_new(installed_wording());
    assert_non_null(book);
    if (!text) {
        g_auto(GStrv) lines = rulebook_house_rules(book, installed_wording());
        return g_strjoinv("|", lines);
    }
    g_autoptr(GPtrArray) briefs = briefs_new(book, installed_wording());
    briefs_write_cited(briefs, doc, text);
    g_autofree char *written = document_finish(doc, NULL);
    assert_non_null(written);
    g_autoptr(GRegex) blanks = g_regex_new("\\s+", 0, 0, NULL);
    return g_strstrip(g_regex_replace_literal(blanks, written, -1, 0, " ", 0, NULL));
}

static void expect_briefs(const char *rules, const char *text, const char *pattern)
{
    g_autofree char *briefs = briefs_for(rules, text);
    if (!g_pattern_match_simple(pattern, briefs))
        fail_msg("'%s' is not like '%s'", briefs, pattern);
}

static void each_is_told_once_in_the_order_of_the_book(void **unused G_GNUC_UNUSED)
{
    expect_briefs(MUSKET_PIKE, "(flanked, M3.2) R1 is disrupted (C8.1). See M3.2.",
                  "RULES CITED C8.1 A disrupted unit cannot move, turn, fire or attack. It defends "
                  "as usual. M3.2 A flanked unit defends at half strength, but never below 1.");
    expect_briefs(MUSKET_PIKE, "see rule C7 again", "RULES CITED C7 The odds*never suffer.");
    expect_briefs(SPARTAN, "(with a leader, 10.21)", "RULES CITED 10.21 A unit with*table.");
}

static void ids_steps_and_other_numbers_are_no_citations(void **unused G_GNUC_UNUSED)
{
    expect_briefs(SPARTAN, "R1 S2, C7 and S6 move; Companions (M1) (M7.1) (C1-C2) (C4)", "");
    expect_briefs(SPARTAN, "110.2 10.25 1.10.2 10.2.1 XC4.4 C4.44 (S4.3)", "");
    expect_briefs(SPARTAN, "", "");
}

static void the_options_that_are_on_stand_for_their_section(void **unused G_GNUC_UNUSED)
{
    expect_briefs("rules: spartan, options: [contact, panic]", "(S8)",
                  "RULES CITED S8 *rules. Option panic: *by a D. Option contact: *has a result.");
}

static void a_value_that_a_house_rule_changes_is_not_told(void **unused G_GNUC_UNUSED)
{
    static const char rules[] = "options: [realism], rules: {extends: musket-pike, options: "
                                "{realism: {clauses: {demoralisation: {factor: 1/3}}, "
                                "types: {HC: {charge: {hexes: 3}}}}}}";
    expect_briefs(rules, "(M8.2)",
                  "RULES CITED M8.2 In this game an army that has lost 1/3 of its worth is "
                  "demoralised (\"demoralised\").");
    expect_briefs(rules, "(M7.1)", "*M7.1 In this game HC*3 hexes*the usual rule: Heavy*");
    expect_briefs(rules, NULL, "M7.1: In this game HC*with 2.|M8.2: In this game*\").");
    expect_briefs(MUSKET_PIKE, NULL, "");
    expect_briefs("rules: {extends: spartan, clauses: {one-target: {why: narrow}}}", "(house rule)",
                  "RULES CITED house rule In this game a melee is against one hex (\"narrow\").");
}

static void a_house_rule_may_take_a_number_that_is_not_in_use(void **unused G_GNUC_UNUSED)
{
    expect_briefs("rules: {extends: spartan, clauses: {one-target: {rule: H1.1}}}", "(H1.1)",
                  "RULES CITED H1.1 In this game a melee is against one hex.");
    expect_briefs("rules: spartan, options: [hidden]", "(H1.1)", "RULES CITED H1.1 A side*");
}

static void the_first_edition_has_its_own(void **unused G_GNUC_UNUSED)
{
    expect_briefs("rules: {extends: spartan, edition: 1}", "(S7.5)", "*is no loss.");
    expect_briefs(SPARTAN, "(S7.5)", "*counts as eliminated*");
}

static void every_number_in_the_rule_data_has_text(void **unused G_GNUC_UNUSED)
{
    static const char *const games[] = {MUSKET_PIKE, "rules: musket-pike", ALL_SPARTAN,
                                        "rules: spartan",
                                        "rules: spartan, options: [simultaneous, hidden]"};
    bool seen[CLAUSE_COUNT] = {false};
    for (size_t game = 0; game < G_N_ELEMENTS(games); game++) {
        g_autoptr(Position) position = position_with(games[game]);
        const RuleSet *rules = position->scenario->rules;
        g_autoptr(Document) doc = document_new(installed_wording());
        g_autoptr(GArray) facts = facts_of(doc, rules);
        for (int id = 0; id < CLAUSE_COUNT; id++)
            seen[id] |= rules->clauses[id].on;
        for (guint i = 0; i < facts->len; i++) {
            const char *number = g_array_index(facts, Fact, i).number;
            g_autofree char *cited = g_strdup_printf("(%s)", number);
            g_autofree char *pattern = g_strdup_printf("RULES CITED %s ??????????*", number);
            if (!g_ascii_islower(*number))
                expect_briefs(games[game], cited, pattern);
        }
    }
    for (int id = 0; id < CLAUSE_COUNT; id++)
        assert_true(seen[id]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_told_once_in_the_order_of_the_book),
        cmocka_unit_test(ids_steps_and_other_numbers_are_no_citations),
        cmocka_unit_test(the_options_that_are_on_stand_for_their_section),
        cmocka_unit_test(a_value_that_a_house_rule_changes_is_not_told),
        cmocka_unit_test(a_house_rule_may_take_a_number_that_is_not_in_use),
        cmocka_unit_test(the_first_edition_has_its_own),
        cmocka_unit_test(every_number_in_the_rule_data_has_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
