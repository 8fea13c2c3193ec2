#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <string.h>

#include "engine/plan/plan_make.h"
#include "format/orders/orders_read.h"
#include "format/orders/orders_write.h"
#include "format/sentences/keywords.h"
#include "support/build.h"
#include "support/expect.h"

static const char battle[] =
    "name: Test\nrules: musket-pike\noptions: [realism]\nturns: 9\n"
    "map: {size: 14x14, marks: {9: 0404}, labels: {Radway: 0605, The Windmills: 1212}}\n"
    "sides:\n"
    "- name: red\n  facing: S\n  victory: [{rout: yes}]\n  units:\n"
    "  - {id: R1-R3, type: MP, hex: 0503 0603 0703, name: Gerard's Pikes}\n"
    "  - {id: R4, type: MM, hex: 0903, name: Gerard's Muskets}\n"
    "  - {id: R5, type: MM, hex: 0101}\n"
    "  - {id: R6, type: MP, hex: 0905, facing: SW}\n"
    "  - {id: R7, type: DR, hex: 0203}\n"
    "  - {id: R8, type: HC, hex: 1202, name: Rupert's Horse}\n"
    "  groups: {left: R1-R2, right: R3, pikes: R1-R3 R6, left-horse: R8}\n"
    "- name: blue\n  facing: N\n  victory: [{rout: yes}]\n  units:\n"
    "  - {id: B1, type: MP, hex: 1005, name: Essex's Pikes}\n"
    "  - {id: B2, type: MP, hex: 1208, name: Essex's Pikes}\n"
    "  - {id: B3, type: MM, hex: 0906, name: The Forlorn Hope}\n";

static int set_up(void **state)
{
    *state = state_new(build_scenario(battle), false);
    return 0;
}

static int tear_down(void **state)
{
    Scenario *scenario = (Scenario *)((State *)*state)->scenario;
    state_free(*state);
    scenario_free(scenario);
    return 0;
}

/* The errors, and then the turn that would be played. */
static char *play(const State *state, const char *text)
{
    g_autoptr(Problems) problems = problems_new("o");
    g_autoptr(View) view = view_new(state, state->side);
    g_autoptr(Sheet) sheet = sheet_read(text, strlen(text), problems);
    g_autoptr(Orders) orders = orders_read(sheet, view, SIDE_NONE, NULL, problems);
    g_autoptr(Plan) plan =
        orders && !orders_are_empty(orders) ? plan_make(view, orders, problems) : NULL;
    g_autoptr(Orders) played = plan ? plan_to_orders(plan) : NULL;
    g_autofree char *errors = problems_format(problems, PROBLEM_ERROR);
    g_autofree char *kept = played ? orders_to_text(played, state->scenario, NULL) : NULL;
    return g_strconcat(errors, kept, NULL);
}

/* Each row is YAML, and then ways to say it that are parted by "|". */
static void expect_meanings(void **state, const char *const (*rows)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *yaml = g_strconcat("side: red\nturn: 1\n", rows[i][0], NULL);
        g_autofree char *meaning = play(*state, yaml);
        if (*meaning != '#')
            fail_msg("%s", meaning);
        g_auto(GStrv) forms = g_strsplit(rows[i][1], "|", 0);
        for (char **form = forms; *form; form++) {
            g_autofree char *read = play(*state, *form);
            if (strcmp(read, meaning) != 0)
                fail_msg("%s\ngave\n%s\nand not\n%s", *form, read, meaning);
        }
    }
}

static void test_moves(void **state)
{
    static const char *const rows[][2] = {
        {"move: {units: R1, to: 0505}",
         "R1 moves to 0505|R1 -> 0505|r1→505|R1 0505|R1 from 0503 to 0505|Move R1 to hex 0505.|"
         "R1 S2|R1 south 2|R1 forward 2|R1 two hexes south|R1 S, S|R1 advance 2|R1: s s|0503 0505|"
         "1. R1 0504 then 0505 (to the hedge; quickly)|• R1 goes to 0505!|move from 0503 to 0505|"
         "Gerard's Pikes (R1) S2|pikes in 0503 march south 2|R1 via 0504 to 0505|Ｒ１ to ０５０５|"
         "side: red\nturn: 1\nmove:\n- R1 from 0503 to 0505|#orders\nR1 S2\n#end"},
        {"move: {units: R1-R3, path: S}",
         "move R1-R3 south|R1 – R3 S|R1—3 down|R1, R2 & R3 forward|Gerard’s Pikes S|gerards pike S|"
         "pikes except R6 S|pikes (except R6) S|left wing and R3 S|0503, 0603 and 0703 south|"
         "R1 to R3 south|pikes south except R6|Turn 1: R1-R3 S|"
         "foot but not muskets, R6 south|side: red\nturn: 1\nmove:\n- Gerard's Pikes S|"
         "side: red\nturn: 1\nmove: {units: Gerard's Pikes, path: S}"},
        {"move: {units: R8, path: S}",
         "cavalry except dragoons S|Rupert's Horse forward|left horse S|heavy cavalry S|HC S"},
        {"move: {units: R1, path: face SE}", "R1 turn left|R1 faces south-east|R1 turns to the SE"},
        {"move: {units: R1, path: N}", "R1 back|R1 falls back|R1 retreat"},
        {"move: {units: R1, path: SE}", "R1 left|R1 south east"},
        {"move: [R1 S, R6 SW]", "R1 & R6 forward|R1 S, R6 SW|R1 S and then R6 SW|R1 S. R6 SW."},
        {"move: [R1 square]", "R1 form square|R1 forms a square|square R1"},
        {"move: [R1 0504 0505 square]", "R1 to 0505 and form square"},
        {"move: [R7 dismount]", "R7 dismount; pikes fire at will|dragoons dismount|dismount R7"},
        {"move: [R1 halt]", "R1 hold|hold R1|R1 stays put|R1 hold at 0503"},
        {"move: [R2 to 0605 face SE]", "R2 to Radway facing SE|R2 radway, face se"},
        {"move: [R1 to 0404]", "R1 to mark 9|R1 to the objective"},
        {"move: [R8 toward 1212]", "R8 toward the windmills|R8 march to Windmills"},
        {"move: [left march S]", "left wing advance|march the left south|left marches forward"},
        {"move: [R1-R8 march S]", "march all south|everyone marches south"},
        {"move: [R1 S, R2 N]", "left S; R2 N|left forward\nR2 back"},
    };
    expect_meanings(state, rows, G_N_ELEMENTS(rows));
}

static void test_attacks(void **state)
{
    static const char *const rows[][2] = {
        {"fire: {units: R4, at: B1}",
         "R4 fire at B1|R4 shoots 1005|R4 at 1005|fire at B1 with R4|fire R4 at B1|fire at B1|"
         "muskets fire on B1|R4 fires at Essex's Pikes (B1)"},
        {"melee: {units: R6, at: 0906}",
         "R6 attacks 0906|R6 attack B3|attack B3 with R6|R6 at the Forlorn Hope"},
        {"melee: {units: R6, at: 0906, advance: yes}",
         "R6 attack B3 and advance|side: red\nturn: 1\nmelee: R6 advance at B3"},
        {"move: [R8 to 1207 face S]\nmelee: [R8 at B2]",
         "R8 attack 1208 from 1207 facing S|R8 to 1207, attack B2|R8 charge B2"},
        {"move: [R6 face S]\nmelee: [R6 at B3]", "R6 attack 0906 if facing S"},
        {"standing: {units: R1, lose-first: yes}", "R1 lose first|R1 lose-first yes"},
    };
    expect_meanings(state, rows, G_N_ELEMENTS(rows));
    for (const char *const *form = WORDS("all fire", "muskets fire at will", "Fire!"); *form;
         form++) {
        g_autofree char *read = play(*state, *form);
        expect_holds(read, "fire:\n- {units: R4, at: ");
    }
    g_autofree char *read = play(*state, "attack B2");
    expect_holds(read, "melee:\n- {units: R8, at: 1208");
}

static void test_a_mistake_plays_nothing_and_gets_an_offer(void **state)
{
    static const char *const rows[][2] = {
        {"R1 sooth", "R1 south"},
        {"R2 S; R1 too 0505", "R2 S; R1 to 0505"},
        {"R1 to O5O5", "R1 to 0505"},
        {"R 1 S", "R1 S"},
        {"R1 S R2 S", "R1 S; R2 S"},
        {"Gerrard's Pikes S", "Gerard's Pikes S"},
        {"cavalery forwrd", "cavalry forward"},
        {"all fier", "all fire"},
        {"R1 from 0504 to 0505", "R1 from 0503 to 0505"},
        {"R6 B3", "R6 attack B3"},
        {"R8 charge Essex's Pikes", "R8 charge 1005"},
        {"R7 at B1", "R7 fire at B1"},
        {"forward 2", "all forward 2"},
        {"left pikes S", "left, pikes S"},
        {"R1 quickly south", "R1 south"},
        {"advance", "all advance"},
        {"R1 move 2", "R1 move forward 2"},
        {"R8 attack 1208 from 1207, 1206 from 1205", NULL},
        {"R1 S but R2 N", NULL},
        {"R1 R99 S", NULL},
        {"R1 don't go south", NULL},
        {"R1 S if it can", NULL},
        {"pikes S (not R2)", NULL},
        {"R1 S; resign", NULL},
        {"R1", NULL},
        {"Rupert's Horse", NULL},
        {"what about 0505", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *read = play(*state, rows[i][0]);
        g_autofree char *quote =
            g_strdup_printf("in \"%s\"; %s%s", rows[i][0], rows[i][1] ? "did you mean \"" : "",
                            rows[i][1] ? rows[i][1] : "");
        expect_holds(read, quote);
        assert_null(strstr(read, "#orders"));
    }
}

static void test_a_line_that_breaks_a_rule_is_left_out(void **state)
{
    g_autofree char *read = play(*state, "R1 S; R7 to 0205 dismount; draw\nR2 S");
    expect_holds(read, "(M7.4)\n#orders\nside: red\nturn: 1\nmove:\n"
                       "- {units: R2, path: \"0604\"}\n#end");
    g_autofree char *spoilt = play(*state, "ok but R1 S9\nR2 S");
    assert_null(strstr(spoilt, "#orders"));
}

static Sheet *understand(void **state, const char *text, int errors)
{
    g_autoptr(Problems) problems = problems_new("o");
    g_autoptr(View) view = view_new(*state, 0);
    Sheet *sheet = sheet_read(text, strlen(text), problems);
    sheet_understand(sheet, view, 0, problems);
    g_autofree char *said = problems_format(problems, PROBLEM_ERROR);
    if (problems_count(problems, PROBLEM_ERROR) != errors)
        fail_msg("%s\ngave\n%s", text, said);
    return sheet;
}

#define LONG_CHAT "It looks bad for me, but whatever you may have been hoping for I will not"

static void test_chat_plays_nothing(void **state)
{
    static const char *const lines[] = {
        "Ok, I will look tonight",
        "Hi Ann,",
        "Sent from my iPhone",
        "All the best",
        "All right",
        "Nice move!",
        "Right, here goes",
        "Ok but...",
        "ok but",
        "Thanks, ok",
        "PS: see you in 2027",
        "I will never resign",
        "Rupert",
        "Hold on, I am away",
        "pass the salt",
        "> R1 south",
        (LONG_CHAT "\nresign"),
        (LONG_CHAT "\npass"),
        "Your cavalry frightens me",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Sheet) sheet = understand(state, lines[i], 0);
        if (sheet->ok || sheet->plays_turn || sheet->resign || sheet->asks ||
            sheet->ignored->len != 1)
            fail_msg("%s", lines[i]);
    }
    g_autoptr(Sheet) question = understand(state, "How do I form a square?", 0);
    assert_true(question->asks && !question->plays_turn);
    g_autoptr(Sheet) secret = understand(state, "pasword k7m2", 0);
    assert_string_equal(secret->ignored->pdata[0], "pasword...");
}

static void test_commands(void **state)
{
    g_autoptr(Sheet) sheet = understand(
        state,
        "Hello\nOK.\nhelp, status and log\nmap 1308\nrules\nrule m7.1, C4.2\nextend 3d; final\n"
        "password k7m2\nsay Good luck; you'll need it, R1\nTell host: I am away\nOffer a draw\n"
        "countersign blue moon\n\nI resign.",
        0);
    assert_true(sheet->typed && sheet->ok && sheet->draw && sheet->resign && !sheet->plays_turn);
    assert_int_equal(sheet->requests,
                     REQUEST_HELP | REQUEST_STATUS | REQUEST_LOG | REQUEST_MAP | REQUEST_RULES);
    assert_string_equal(sheet->map_near, "1308");
    assert_int_equal(sheet->rules->len, 2);
    assert_string_equal(sheet->rules->pdata[0], "M7.1");
    assert_string_equal(sheet->extend, "3d");
    assert_int_equal(sheet->final, TRISTATE_YES);
    assert_string_equal(sheet->password, "k7m2");
    assert_string_equal(sheet->say, "Good luck; you'll need it, R1");
    assert_string_equal(sheet->tell_host, "I am away");
    assert_string_equal(sheet->countersign, "blue moon");

    for (const char *const *form =
             WORDS("ok but R1 S", "Ok, but: R1 S", "ok but\nR1 S", "ok; R1 S");
         *form; form++) {
        g_autoptr(Sheet) but = understand(state, *form, 0);
        assert_true(but->ok && but->plays_turn);
    }
    g_autoptr(Sheet) broken = understand(state, "ok but R1 sideways; say hi", 1);
    assert_true(!broken->ok && !broken->say);
    g_autoptr(Sheet) block = understand(state, "#orders\nmelee:\ndraw\n- say hi\n#end", 0);
    assert_true(!block->typed && block->draw && block->say && !block->plays_turn);
}

static void test_an_id_may_look_like_steps(void **unused)
{
    (void)unused;
    g_autoptr(Scenario) scenario =
        build_scenario("name: Test\nrules: musket-pike\nturns: 9\nmap: {size: 12x12}\nsides:\n"
                       "- {name: red, units: [S1-S2 LC 0505 0705]}\n"
                       "- {name: blue, units: [N1 LC 1111]}\n");
    g_autoptr(State) state = state_new(scenario, false);
    static const char *const rows[][2] = {
        {"move: {units: S1, path: S S}", "S1 S2"},
        {"move: {units: S1, path: N NE}", "S1 N1 NE"},
        {"move: {units: S1 S2, path: S}", "S1 S2 S|S1 south, S2 0706"},
    };
    expect_meanings((void **)&state, rows, G_N_ELEMENTS(rows));
    g_autofree char *read = play(state, "S1 south S2 north");
    expect_holds(read, "S2 is a unit, not a step");
}

static void test_wrapped_lines(void **state)
{
#define LONG_ORDERS "R4 fires at 1005; R7 dismounts; R6 attacks 0906; R8 moves to 1204; R1 and"
    static const char *const rows[][2] = {
        {"fire: [R4 B1]\nmove: [R7 dismount, R8 to 1204, R1 R2 S]\nmelee: [R6 B3]",
         LONG_ORDERS "\nR2 S|" LONG_ORDERS " R2 S\nThanks"},
    };
    expect_meanings(state, rows, G_N_ELEMENTS(rows));
    g_autofree char *read = play(*state, LONG_CHAT "\nattack B2");
    assert_null(strstr(read, "#orders"));
    g_autoptr(Sheet) sheet = understand(state, "say " LONG_CHAT "\nresign", 0);
    assert_true(!sheet->resign && g_str_has_suffix(sheet->say, "not resign"));
}

/* Whatever follows a word, the line is played whole or gets an error and plays nothing. */
static void test_any_word_may_be_followed_by_anything(void **state)
{
    for (const KeywordRow *row = keyword_rows; row->phrases; row++) {
        for (const char *const *rest = WORDS("", "2", "2 0505", "2 2", "0505", "B1", "south");
             *rest; rest++) {
            g_autofree char *line =
                g_strdup_printf("R1 %.*s %s", (int)strcspn(row->phrases, "|"), row->phrases, *rest);
            g_autofree char *read = play(*state, line);
            if (*read != '#' && strstr(read, "#orders"))
                fail_msg("%s\ngave\n%s", line, read);
        }
    }
    g_autofree char *read = play(*state, "R1 face 2");
    assert_non_null(strstr(read, "no direction '2'"));
    assert_null(strstr(read, "did you mean"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_moves),
        cmocka_unit_test(test_attacks),
        cmocka_unit_test(test_a_mistake_plays_nothing_and_gets_an_offer),
        cmocka_unit_test(test_a_line_that_breaks_a_rule_is_left_out),
        cmocka_unit_test(test_any_word_may_be_followed_by_anything),
        cmocka_unit_test(test_chat_plays_nothing),
        cmocka_unit_test(test_commands),
        cmocka_unit_test(test_an_id_may_look_like_steps),
        cmocka_unit_test(test_wrapped_lines),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
