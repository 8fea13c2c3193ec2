/* What reports and reviews say, word for word. */
#include "engine/plan/plan_make.h"
#include "engine/resolve/resolve.h"
#include "host/load/installed.h"
#include "host/mail/html.h"
#include "render/report/form.h"
#include "render/report/report_text.h"
#include "render/report/review.h"
#include "support/build.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define CHARGE                                                                                     \
    "{rules: musket-pike, options: [realism], morale: no, units: ["                                \
    "{id: R1, type: HC, hex: 0501}, {id: R2, type: MP, hex: 0101}, {id: R3, type: MP, hex: 0201}," \
    "{id: R4, type: MP, hex: 0301}, {id: B1, type: MP, hex: 0506, facing: S},"                     \
    "{id: B2, type: MP, hex: 0506, facing: S}]}"
#define CHARGE_ORDERS "{move: [R1 S S S S, R2-R4 S], melee: [R1 at 0506 advance]}"

static void expect_in(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("no\n%s\nin\n%s", part, text ? text : "nothing");
}

static char *tell(const State *before, const Events *events, const State *after, Report report)
{
    g_autoptr(View) view = view_of_change(before, events, after, SIDE_NONE);
    report.view = view;
    report.audit = (Audit){.entry = 2, .key = "k", .commitment = "c", .head = "h"};
    return report_text(installed_wording(), &report, NULL);
}

static char *tell_turn(const char *position_text, const char *orders, const char *dice)
{
    g_autoptr(Position) position = build_position(position_text);
    g_autoptr(State) before = state_copy(position->state);
    g_autoptr(Events) events = build_turn(position, orders, dice);
    return tell(before, events, position->state, (Report){.kind = REPORT_TURN});
}

static void a_melee_reads_like_a_dispatch(void **unused G_GNUC_UNUSED)
{
    g_autofree char *text = tell_turn(CHARGE, CHARGE_ORDERS, "3");
    expect_in(text, "=\n\nRed attacks 0506. No unit is lost. Disrupted: B1, B2.\nBlue to move");
    expect_in(text, "MELEE\n"
                    "  0506  R1 drives B1, B2 back to 0507, disrupted. R1 advances into 0506.\n"
                    "        R1 5 (charged 4 hexes, M7.3)  against  B1, B2 1 each\n"
                    "        (2 x1/2 flanked, M3.2)\n"
                    "        5 to 2 is 2-1; die #1 is 3: disrupted (C7)\n\n"
                    "MOVEMENT\n"
                    "  R1 moves 4 hexes S to 0505.\n"
                    "  R2-R4 move 1 hex S to 0102, 0202, 0302.\n");
}

static void a_lapse_has_its_reason(void **unused G_GNUC_UNUSED)
{
    g_autofree char *text =
        tell_turn("{rules: musket-pike, units: [{id: R1-R3, type: LA, hex: 0503}, {id: R4, type: "
                  "MP, hex: 0405},"
                  "{id: B1, type: MP, hex: 0505}, {id: B2, type: MP, hex: 1212}]}",
                  "{fire: [R1-R3 at 0505], melee: [R4 at 0505]}", "6");
    expect_in(text, "Blue loses B1, worth 2.");
    expect_in(text, "The order for R4 to attack 0505 lapses: the enemy there has gone");
}

static void many_moves_are_told_by_groups(void **unused G_GNUC_UNUSED)
{
    g_autofree char *text = tell_turn(
        "{rules: musket-pike, options: [realism], units: [{id: R1, type: MP, hex: 0101},"
        "{id: R2, type: MP, hex: 0201}, {id: R3, type: MP, hex: 0301}, {id: R4, type: MP, hex: "
        "0401},"
        "{id: R5, type: LC, hex: 0505}, {id: R6, type: MM, hex: 0701}, {id: R7, type: HC, hex: "
        "0909},"
        "{id: R8, type: HC, hex: 0905}, {id: B1, type: MP, hex: 1212}]}",
        "move: [R1 S S, R2 SE S, R3 S S, R4 square, R5 NE SE, R6 face SE, R7 N N, R8 S S]", "");
    expect_in(text, "Red moves 8 units; the armies are 7 hexes apart.");
    expect_in(text, "MOVEMENT\n"
                    "  Militia pikes (R1-R3): 2 hexes south, to 0103, 0303.\n"
                    "  Light cavalry (R5): 2 hexes east, to 0705.\n"
                    "  Heavy cavalry (R7, R8): various ways, to 0907.\n"
                    "  R4 forms square. R6 turns on the spot.\n\n");
}

static void a_pass_is_said_to_leave_marches_going(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(CHARGE);
    events_free(build_turn(position, "move: [R2-R3 march S]", ""));
    g_autoptr(State) before = state_copy(position->state);
    g_autoptr(Events) pass = build_turn(position, "pass: yes", "");
    g_autofree char *text = tell(before, pass, position->state, (Report){.kind = REPORT_TURN});
    expect_in(
        text,
        "A pass by Red leaves these marches going, until they are halted: R2, R3\nmarching S.\n");
    g_autofree char *forced =
        tell(before, pass, position->state, (Report){.kind = REPORT_TURN, .forced_pass = true});
    expect_in(forced, "No unit of Blue could move, fire or attack, so its turn is a pass.");
}

static void several_entries_are_told_as_one(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(CHARGE);
    g_autoptr(State) first = state_copy(position->state);
    g_autoptr(Events) charge = build_turn(position, CHARGE_ORDERS, "1");
    g_autoptr(State) second = state_copy(position->state);
    g_autoptr(Events) reply = build_turn(position, "move: [B1 S]", "");
    g_autoptr(View) one = view_of_change(first, charge, second, 0);
    g_autoptr(View) other = view_of_change(second, reply, position->state, 0);
    Report reports[] = {{.kind = REPORT_TURN, .view = one}, {.kind = REPORT_TURN, .view = other}};
    g_autoptr(Document) doc = document_new(installed_wording());
    report_write_lead(doc, reports, 2);
    g_autofree char *lead = document_finish(doc, NULL);
    expect_in(lead, "TURN 1\n");
    expect_in(lead, "=\n\nRed attacks 0506. No unit is lost.\nBlue moves 1 unit. No unit is lost.\n"
                    "Red to move, in turn 2 ");
    report_write_combats(doc, reports, 2);
    report_write_rest(doc, reports, 2);
    g_autofree char *rest = document_finish(doc, NULL);
    assert_true(g_str_has_prefix(rest, "MELEE: RED, TURN 1\n"));
    expect_in(rest, "0302.\n\nMOVEMENT: BLUE, TURN 1\n  B1 moves 1 hex S to 0507.\n\nRED: 4 UNITS");
    assert_ptr_equal(strstr(rest, "\nMAP\n"), g_strrstr(rest, "\nMAP\n"));
}

static void the_table_is_told_briefly(void **unused G_GNUC_UNUSED)
{
    g_autofree char *text = tell_turn(
        "{rules: spartan, options: [sarissa], fought: yes, units: [{id: B1, type: MS, hex: 1212},"
        "{id: R1-R2, type: PP, hex: 0501, traits: [sarissa]}]}",
        "move: [R1-R2 S S]", "1 6 2");
    expect_in(text, "  R2 is disrupted in 0502: die #2 is 6; clear disrupts on 6+ (10.0).\n"
                    "  Harmless dice on the movement table (9.12): R1 #1=1 #3=2.\n");
}

static void a_rout_says_who_escaped(void **unused G_GNUC_UNUSED)
{
    g_autofree char *text = tell_turn(
        "{rules: musket-pike, options: [realism], units: [{id: R1-R3, type: EP, hex: 0504},"
        "{id: B1, type: EP, hex: 0505, facing: S}, {id: B2, type: MP, hex: 0808},"
        "{id: B3, type: MM, hex: 0908}]}",
        "melee: [R1-R3 at 0505]", "6");
    expect_in(text, "The game is over. Red wins: Blue is routed.");
    expect_in(text, "0 of 11 left: 6 destroyed, 5 fled\n");
    expect_in(text, "  2 units, worth 5, fled: B2, B3.\n"
                    "  1, worth 6, was destroyed in the whole battle.\n");
    assert_null(strstr(text, "MOVEMENT"));
}

static void words_end_a_game(void **unused G_GNUC_UNUSED)
{
    g_autofree char *resigned = tell_turn(CHARGE, "resign: yes", "");
    expect_in(resigned, "=\n\nThe game is over. Blue wins: Red has resigned.");
    g_autofree char *offered = tell_turn(CHARGE, "draw: yes", "");
    expect_in(offered, "Red offers a draw; Blue may accept it with \"draw: yes\".");
}

static void the_host_is_seen_to_meddle(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(CHARGE);
    g_autoptr(State) after = state_copy(position->state);
    state_move(after, scenario_find_unit(position->scenario, "R1"), hex_at(6, 1));
    after->side = 1;
    g_autofree char *corrected =
        tell(position->state, NULL, after, (Report){REPORT_CORRECTION, .reason = "a slip"});
    expect_in(corrected, "The reason given: a slip");
    expect_in(corrected,
              "CHANGED\n  R1 was HC 0501 S; now HC 0601 S.\n  Before, it stood: Turn 1: Red");
    g_autofree char *undone =
        tell(after, NULL, position->state, (Report){REPORT_ROLLBACK, .restored = 1, .burnt = 3});
    expect_in(undone, "the position after entry 1");
    expect_in(undone, "3 keys that were revealed");
}

static void the_map_shows_facing_and_stacks(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(
        "{rules: musket-pike, options: [realism], map: {size: 4x2, woods: 0201, roads: [0102 "
        "0202]},"
        "units: [{id: R1-R2, type: MP, hex: 0101, facing: SE}, {id: B1, type: MP, hex: 0402,"
        "facing: NW, disrupted: yes}]}");
    g_autoptr(View) view = view_new(position->state, position->state->side);
    g_autofree char *text = report_position(installed_wording(), view, NULL, NULL);
    expect_in(text, "      01 02 03 04\n"
                    "  01 R1+\\    .\n"
                    "          w     .   01\n"
                    "  02  =.=    .\n"
                    "         =.=  \\B1*  02\n");
}

static void a_huge_map_shows_the_armies(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(
        "{rules: musket-pike, map: {size: 500x500}, units: [{id: R1, type: MP, hex: 001001},"
        "{id: R2, type: MP, hex: 001400}, {id: B1, type: MP, hex: 500500}]}");
    g_autoptr(View) view = view_new(position->state, position->state->side);
    g_autofree char *text = report_position(installed_wording(), view, NULL, NULL);
    expect_in(text, "\n  400   R2 ");
    expect_in(text, " B1    500\n");
    assert_true(strlen(text) < 4000);
}

static void a_review_gives_costs_and_chances(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(CHARGE);
    g_autoptr(Orders) orders = build_orders(position->state, CHARGE_ORDERS);
    g_autoptr(Problems) problems = problems_new("orders");
    g_autoptr(View) view = view_new(position->state, position->state->side);
    g_autoptr(Plan) plan = plan_make(view, orders, problems);
    g_autoptr(Events) rehearsal = resolve_rehearsal(view, plan);
    g_autoptr(Document) doc = document_new(installed_wording());
    review_write_plan(doc, view, plan, rehearsal);
    g_autofree char *text = document_finish(doc, NULL);
    expect_in(text, "  R1  from 0501: 0502 0503 0504 0505; 4 of 8 points\n");
    expect_in(text, "5 to 2 is 2-1; chances: no effect 33%, disrupted 67%\n");
}

static void problems_show_no_password(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Problems) problems = problems_new("mail");
    problems_error(problems, POSITION_NONE, "late");
    problems_error(problems, (SourcePosition){1, 1}, "early");
    problems_error(problems, (SourcePosition){2, 1}, "wrong");
    problems_error(problems, (SourcePosition){3, 1}, "no key 'pasword: SESAME'");
    problems_add(problems, PROBLEM_WARNING, (SourcePosition){4, 3}, "C4.5", "stops");
    problems_add(problems, PROBLEM_NOTE, (SourcePosition){4, 9}, NULL, "skipped");
    g_autoptr(Document) doc = document_new(installed_wording());
    review_write_problems(doc, problems, "#orders\nPassword: other\npasword: Sesame\n  - R1 S\r\n",
                          (const char *[]){"sesame", NULL});
    g_autofree char *text = document_finish(doc, NULL);
    assert_string_equal(text, "Error: late\n\n"
                              "Line 1:\n  Error: early\n\n"
                              "Line 2:\n  Error: wrong\n\n"
                              "Line 3: pasword: ******\n  Error: no key 'pasword: ******'\n\n"
                              "Line 4: - R1 S\n  Warning: stops (C4.5)\n  Note: skipped\n");
}

static void a_template_lists_what_can_be_done(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(
        "{rules: spartan, units: [{id: R1, type: BW, hex: 0503}, {id: R2-R3, type: PP, hex: 0604},"
        "{id: R4, type: PP, hex: 0101, disrupted: yes}, {id: B1, type: MS, hex: 0505}]}");
    g_autoptr(View) view = view_new(position->state, position->state->side);
    g_autofree char *text =
        form_text(installed_wording(), &(Form){FORM_ORDERS, "g", 0, NULL}, view, NULL);
    expect_in(text, "#orders\ngame: g\nside: red\nturn: 1\n\n");
    expect_in(text, "# R1  can fire at 0505\n"
                    "# R2 R3  can attack 0505\n"
                    "# R1-R3 are slowed: no leader is near.\n"
                    "# R4 can do nothing this turn.\n");
    g_autofree char *waiting =
        form_text(installed_wording(), &(Form){FORM_ORDERS, "g", 1, "p"}, view, NULL);
    expect_in(waiting, "# It is not your move.");
    g_autofree char *sign =
        form_text(installed_wording(), &(Form){FORM_COUNTERSIGN, "g", 1, "p"}, view, NULL);
    expect_in(sign, "\ncountersign:\n");
    assert_null(strstr(sign, "move:"));
}

static void the_form_reads_the_same_from_html(void **unused G_GNUC_UNUSED)
{
    g_autoptr(Position) position = build_position(CHARGE);
    g_autoptr(View) view = view_new(position->state, position->state->side);
    g_autoptr(Document) doc = document_new(installed_wording());
    form_write(doc, &(Form){FORM_SIGNED_ORDERS, "g", 0, "p"}, view);
    g_autofree char *html = document_html(doc);
    g_autofree char *read = html_to_text(html);
    g_autofree char *text = document_finish(doc, NULL);
    expect_in(read, text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_melee_reads_like_a_dispatch),
        cmocka_unit_test(a_lapse_has_its_reason),
        cmocka_unit_test(many_moves_are_told_by_groups),
        cmocka_unit_test(a_pass_is_said_to_leave_marches_going),
        cmocka_unit_test(several_entries_are_told_as_one),
        cmocka_unit_test(the_table_is_told_briefly),
        cmocka_unit_test(a_rout_says_who_escaped),
        cmocka_unit_test(words_end_a_game),
        cmocka_unit_test(the_host_is_seen_to_meddle),
        cmocka_unit_test(the_map_shows_facing_and_stacks),
        cmocka_unit_test(a_huge_map_shows_the_armies),
        cmocka_unit_test(a_review_gives_costs_and_chances),
        cmocka_unit_test(problems_show_no_password),
        cmocka_unit_test(a_template_lists_what_can_be_done),
        cmocka_unit_test(the_form_reads_the_same_from_html),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
