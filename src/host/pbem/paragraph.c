#include "host/pbem/paragraph.h"

#include "format/sentences/sentences_write.h"
#include "host/game/awaited.h"
#include "host/load/rulebook_files.h"
#include "host/pbem/deadline.h"

enum {
    PHONE_COLUMNS = 42 /* of a fixed-width font, with the indentation */
};

Fill paragraph_fill_time(Document *doc, const PbemState *pbem, const char *name, gint64 time)
{
    MomentText moment = moment_show(time, pbem->game->settings->zone);
    g_autoptr(GString) tied = g_string_new(moment.text);
    g_string_replace(tied, " ", WORDING_TIE, 0);
    return fill_text(name, document_keep(doc, tied->str));
}

Fill paragraph_fill_length(Document *doc, const char *name, Duration length)
{
    const char *const units[] = {"days", "hours", "minutes", "seconds"};
    const int counts[] = {length.days, length.seconds / 3600, length.seconds / 60 % 60,
                          length.seconds % 60};
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (counts[i])
            g_string_append_printf(
                words, "%s%s", words->len ? " " : "",
                document_phrase(doc, units[i], FILLS(fill_number("count", counts[i]))));
    return fill_text(name, words->len
                               ? document_keep(doc, words->str)
                               : document_phrase(doc, "minutes", FILLS(fill_number("count", 0))));
}

/* Whether the side's turn cannot be played yet, for want of the other's orders. */
static bool is_held_up(const PbemState *pbem, int side)
{
    return deadline_ready_time(pbem, side_other(side)) > pbem->now;
}

static const char *clean_orders_key(const PbemState *pbem, int side)
{
    gint64 play = deadline_play_time(pbem, side);
    bool is_final = play <= pbem->now || pbem_orders_are_in(pbem, side);
    if (side == pbem->game->header->host_side)
        return is_final ? "will-freeze-now" : "will-freeze";
    if (is_held_up(pbem, side))
        return is_final ? "orders-are-in" : "will-be-in";
    return is_final ? "will-play-now" : "will-play";
}

static const char *own_move_key(const PbemState *pbem, int side)
{
    const PbemSide *own = &pbem->sides[side];
    bool overdue = pbem->now >= own->clock.deadline;
    if (own->submission.clean || pbem_orders_are_in(pbem, side))
        return clean_orders_key(pbem, side);
    if (turn_awaits_words(pbem->game))
        return "words-due";
    if (pbem->now >= deadline_alarm_time(pbem, side, ALARM_EXPIRY)) {
        if (deadline_waits(pbem, side))
            return "orders-overdue";
        return is_held_up(pbem, side) ? "orders-still-count" : "time-is-up";
    }
    if (own->submission.present)
        return overdue ? "correction-in-grace" : "correction-due";
    return overdue ? "orders-in-grace" : "orders-due";
}

/* All that a player learns of his opponent's orders is whether they are in. */
static void tell_own_move(Document *doc, const PbemState *pbem, int side)
{
    document_say(doc, own_move_key(pbem, side),
                 FILLS(paragraph_fill_time(doc, pbem, "deadline", pbem->sides[side].clock.deadline),
                       paragraph_fill_time(doc, pbem, "expiry",
                                           deadline_alarm_time(pbem, side, ALARM_EXPIRY)),
                       paragraph_fill_time(doc, pbem, "play", deadline_play_time(pbem, side)),
                       fill_number("turn", pbem->game->state->turn)));
    int other = side_other(side);
    const Fill *fills =
        FILLS(fill_text("side", pbem_title(pbem, other)),
              paragraph_fill_time(doc, pbem, "deadline", pbem->sides[other].clock.deadline));
    if (pbem_orders_are_in(pbem, other))
        document_say(doc, "other-is-in", fills);
    else if (is_held_up(pbem, side) && pbem->sides[side].submission.clean)
        document_say(doc, deadline_applies(pbem, other) ? "other-due" : "other-to-come", fills);
}

static void tell_other_move(Document *doc, const PbemState *pbem, int side)
{
    const Fill *fills =
        FILLS(fill_text("side", pbem_title(pbem, side)),
              paragraph_fill_time(doc, pbem, "deadline", pbem->sides[side].clock.deadline));
    document_say(doc, deadline_applies(pbem, side) ? "waiting-until" : "waiting", fills);
}

void paragraph_whose_move(Document *doc, const PbemState *pbem, int reader)
{
    if (pbem_is_shut_out(pbem, reader))
        return;
    if (pbem->game->state->over)
        document_say(doc, "game-over", NULL);
    else if (pbem->restored)
        document_say(doc, "game-stopped", NULL);
    else if (deadline_is_paused(pbem))
        document_say(doc, "game-paused", NULL);
    else if (deadline_applies(pbem, reader) || pbem_orders_are_in(pbem, reader))
        tell_own_move(doc, pbem, reader);
    else
        for (int side = 0; side < SIDE_COUNT; side++)
            if (turn_awaits(pbem->game, side))
                tell_other_move(doc, pbem, side);
    document_gap(doc);
}

void paragraph_miss(Document *doc, const PbemState *pbem, int side)
{
    gint64 expiry = deadline_alarm_time(pbem, side, ALARM_EXPIRY);
    const Fill *fills = FILLS(paragraph_fill_time(doc, pbem, "expiry", expiry));
    bool has_orders = pbem->sides[side].submission.present && !turn_awaits_words(pbem->game);
    if (has_orders)
        document_say(doc,
                     state_is_simultaneous(pbem->game->state) ? "miss-legal-part-at-once"
                                                              : "miss-legal-part",
                     fills);
    if (deadline_waits(pbem, side))
        document_say(doc, has_orders ? "miss-wait-for-legal" : "miss-wait", NULL);
    else
        document_say(doc, deadline_forfeits(pbem, side) ? "miss-forfeit" : "miss-pass", fills);
    document_gap(doc);
}

void paragraph_timings(Document *doc, const PbemState *pbem, const char *key)
{
    static const char *const misses[] = {
        [ON_MISS_PASS] = "help-miss-pass",
        [ON_MISS_WAIT] = "help-miss-wait",
        [ON_MISS_FORFEIT] = "help-miss-forfeit",
    };
    const Settings *settings = pbem->game->settings;
    const Fill *fills =
        FILLS(paragraph_fill_length(doc, "deadline", settings->deadline),
              paragraph_fill_length(doc, "grace", settings->grace),
              paragraph_fill_length(doc, "delay", settings->delay),
              fill_text("miss", document_phrase(doc, misses[settings->on_miss], NULL)));
    document_say(doc, key, fills);
    document_gap(doc);
}

static char *replace_all(const char *pattern, const char *text, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

void paragraph_quote(Document *doc, const PbemState *pbem, int speaker, const char *say)
{
    g_autofree char *valid = g_utf8_make_valid(say, -1);
    g_autofree char *password = g_regex_escape_string(pbem->game->secret->passwords[speaker], -1);
    g_autofree char *blotted = replace_all(password, valid, "********");
    g_autofree char *harmless = replace_all("#+\\s*(orders|end)\\b", blotted, "\\1");
    document_style(doc, STYLE_QUOTE);
    document_write(doc, g_strchomp(harmless));
    document_style(doc, STYLE_PLAIN);
    document_gap(doc);
}

void paragraph_message(Document *doc, const PbemState *pbem, const char *heading, int speaker,
                       const char *say)
{
    document_say(doc, heading, FILLS(fill_text("side", pbem_title(pbem, speaker))));
    paragraph_quote(doc, pbem, speaker, say);
}

/* Breaks the line between its sentences, where it is wider than `columns`. */
static void write_sentences(Document *doc, const char *line, size_t columns)
{
    g_auto(GStrv) sentences = g_strsplit(line, "; ", -1);
    g_autoptr(GString) row = g_string_new(NULL);
    for (char **sentence = sentences; *sentence; sentence++) {
        g_string_append_printf(row, "%s%s", row->len ? "; " : "  ", *sentence);
        if (sentence[1] && row->len + strlen("; ") + strlen(sentence[1]) <= columns)
            continue;
        document_write(doc, row->str);
        g_string_truncate(row, 0);
    }
}

void paragraph_orders(Document *doc, const View *view, const Orders *orders)
{
    g_autofree char *summary = sentences_summary(view, orders);
    g_auto(GStrv) lines = g_strsplit(summary, "\n", -1);
    for (char **line = lines; *line; line++) {
        document_set_medium(doc, MEDIUM_TEXT);
        write_sentences(doc, *line, DOCUMENT_WIDTH);
        document_set_medium(doc, MEDIUM_HTML);
        write_sentences(doc, *line, PHONE_COLUMNS);
    }
    document_set_medium(doc, MEDIUM_BOTH);
    document_gap(doc);
}

void paragraph_cited(Document *doc, const PbemState *pbem)
{
    const Briefs *briefs = installed_briefs(game_scenario(pbem->game));
    g_autofree char *text = document_text(doc);
    if (briefs)
        briefs_write_cited(briefs, doc, text);
}
