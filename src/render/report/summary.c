#include "render/report/summary.h"

#include "engine/rules/victory.h"
#include "engine/view/story.h"

const char *summary_headline(const ReportWriter *writer, const State *state)
{
    const char *key = state->turn ? "headline-turn" : "headline-set-up";
    if (state_is_simultaneous(state))
        key = state->turn ? "headline-turn-both" : "headline-set-up-both";
    if (state->over)
        key = state->winner == SIDE_NONE ? "headline-draw" : "headline-win";
    int side = state->over && state->winner != SIDE_NONE ? state->winner : state->side;
    return document_phrase(
        writer->doc, key,
        FILLS(fill_number("turn", state->turn), report_writer_side(writer, "side", side)));
}

/* Whether a winner who has no troops left has won only because the enemy has not. */
static bool is_hollow(const State *state, int winner)
{
    const Side *side = &state->scenario->sides[winner];
    for (int i = 0; i < side->condition_count; i++)
        if (victory_meets(state, winner, &side->conditions[i]))
            return false;
    return victory_is_wiped_out(state, winner);
}

static const char *wiped_out_key(const State *state)
{
    if (state->winner == SIDE_NONE)
        return "ending-wiped-out";
    if (is_hollow(state, state->winner))
        return "ending-hollow";
    return victory_is_wiped_out(state, side_other(state->winner)) ? "ending-loser-wiped-out"
                                                                  : "ending-conditions";
}

static const char *ending_key(const State *state)
{
    static const char *const endings[ENDING_COUNT] = {
        [ENDING_NONE] = "ending-adjudication",       [ENDING_ROUT] = "ending-rout",
        [ENDING_CONDITIONS] = "ending-conditions",   [ENDING_LAST_TURN] = "ending-last-turn",
        [ENDING_RESIGNATION] = "ending-resignation", [ENDING_FORFEIT] = "ending-forfeit",
        [ENDING_AGREEMENT] = "ending-agreement",     [ENDING_ADJUDICATION] = "ending-adjudication",
    };
    static const char *const shared[ENDING_COUNT] = {
        [ENDING_ROUT] = "ending-both-routed",
        [ENDING_RESIGNATION] = "ending-both-resign",
        [ENDING_FORFEIT] = "ending-both-forfeit",
    };
    if (state->winner == SIDE_NONE && shared[state->ending])
        return shared[state->ending];
    return state->ending == ENDING_WIPED_OUT ? wiped_out_key(state) : endings[state->ending];
}

static void write_result(const ReportWriter *writer, const State *state)
{
    int winner = MAX(state->winner, 0);
    const char *cause =
        document_phrase(writer->doc, ending_key(state),
                        FILLS(report_writer_side(writer, "loser", side_other(winner))));
    const char *key = state->level == LEVEL_NONE ? "result-win" : "result-win-level";
    document_say(writer->doc, state->winner == SIDE_NONE ? "result-draw" : key,
                 FILLS(report_writer_side(writer, "winner", winner),
                       report_writer_level(writer, "level", state->level),
                       fill_text("cause", cause)));
}

void summary_write_move(const ReportWriter *writer, const State *state)
{
    Document *doc = writer->doc;
    if (state->over) {
        write_result(writer, state);
        return;
    }
    if (state->routed != SIDE_NONE)
        document_say(doc, "pursuing",
                     FILLS(report_writer_side(writer, "loser", state->routed),
                           report_writer_side(writer, "winner", side_other(state->routed))));
    if (state->routed == state->side)
        return;
    Fill side = state_is_simultaneous(state)
                    ? fill_text("side", document_phrase(doc, "both-sides", NULL))
                    : report_writer_side(writer, "side", state->side);
    int turns = state->scenario->turns;
    const char *key = state->turn == turns ? "to-move-last" : "to-move-turn";
    document_say(doc, state->turn ? key : "to-deploy",
                 FILLS(side, fill_number("turn", state->turn), fill_number("turns", turns)));
    if (state->draw_offer != SIDE_NONE)
        document_say(doc, "offer-stands",
                     FILLS(report_writer_side(writer, "side", state->draw_offer),
                           report_writer_side(writer, "other", side_other(state->draw_offer))));
}

static const char *army_key(const State *state, int side, int fled)
{
    if (state->over && state->lost[side])
        return fled ? "army-at-end-fled" : "army-at-end";
    if (state->routed == side)
        return "army-is-routed";
    if (state->panicked == side)
        return "army-in-panic";
    if (!victory_breaking_point(state, side) || state->over || state->routed != SIDE_NONE ||
        state->panicked != SIDE_NONE)
        return "army-left";
    return state_clause(state, CLAUSE_DEMORALISATION)->on ? "army-near-rout" : "army-near-panic";
}

static void write_points(const ReportWriter *writer, const State *state)
{
    int leader = victory_score(state, 1) > victory_score(state, 0);
    Level level = victory_level(state, leader);
    if (level != LEVEL_NONE)
        document_say(writer->doc, "points",
                     FILLS(report_writer_side(writer, "side", leader),
                           report_writer_level(writer, "level", level),
                           fill_number("won", victory_score(state, leader)),
                           fill_number("lost", victory_score(state, side_other(leader)))));
}

void summary_write_armies(const ReportWriter *writer, const State *state)
{
    StoryPoint point = story_point(NULL, state);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Side *army = &state->scenario->sides[side];
        int lost = state->lost[side];
        int fled = lost - point.destroyed[side];
        const Fill *fills =
            FILLS(report_writer_side(writer, "side", side), fill_number("left", army->worth - lost),
                  fill_number("worth", army->worth), fill_number("destroyed", lost - fled),
                  fill_number("fled", fled),
                  fill_number("margin", victory_breaking_point(state, side) - lost));
        document_bar(writer->doc, side, army->title, army->worth - lost, army->worth,
                     document_phrase(writer->doc, army_key(state, side, fled), fills));
    }
    if (victory_keeps_score(state->scenario))
        write_points(writer, state);
}
