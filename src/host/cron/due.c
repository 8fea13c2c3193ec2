#include "host/cron/due.h"

#include "host/game/open.h"
#include "host/game/turn.h"
#include "host/load/installed.h"
#include "host/os/parallel.h"
#include "host/pbem/announce.h"
#include "host/pbem/deadline.h"
#include "host/pbem/paragraph.h"
#include "host/pbem/play.h"
#include "host/pbem/state_file.h"

/* One opening of a game. Those that are made side by side change nothing of the run. */
typedef struct {
    Run *run;
    DueGame *due;
    bool is_alone; /* and so may tell the host */
    bool has_news; /* for the host, which it might not tell */
    char *notice;
    GError *failure;
} Visit;

static bool tell_stalled(Visit *visit, const PbemState *pbem, int side, const char *body)
{
    visit->has_news = !visit->is_alone;
    if (visit->has_news)
        return false;
    const Game *game = pbem->game;
    const Clock *clock = &pbem->sides[side].clock;
    MomentText deadline = moment_show(clock->deadline, game->settings->zone);
    g_autofree char *identity =
        g_strdup_printf("%s %s %d %s", game->name, game->last.head.text, side, deadline.text);
    const Fill *fills =
        FILLS(fill_text("game", game->name), fill_text("side", pbem_title(pbem, side)),
              fill_text("address", pbem_address(pbem, side)), fill_text("deadline", deadline.text));
    return run_tell_admin(visit->run,
                          &(AdminNews){game->name, "subject-stalled", body, fills, identity});
}

/* `news` is the phrase that starts it, or NULL. */
static bool send_reminder(PbemState *pbem, int side, const char *subject, const char *news,
                          GError **error)
{
    const char *address = pbem_address(pbem, side);
    const char *held = pbem->sides[side].held.address;
    const Fill *fills =
        FILLS(fill_number("turn", pbem->game->state->turn), fill_text("address", held));
    g_autoptr(Document) doc = document_new(installed_wording());
    if (news)
        document_say(doc, news, fills);
    if (held)
        document_say(doc, "reminder-held", fills);
    document_gap(doc);
    paragraph_whose_move(doc, pbem, side);
    paragraph_miss(doc, pbem, side);
    document_say(doc, "reminder-advice", NULL);
    Outgoing outgoing = {
        .to = address,
        .subject = document_phrase(doc, subject, fills),
    };
    if (!pbem_mail(pbem, side, "reminder", doc, outgoing, error))
        return false;
    deadline_await_mail(pbem, side);
    return true;
}

static bool remind(PbemState *pbem, int side, GError **error)
{
    Clock *clock = &pbem->sides[side].clock;
    bool is_last = pbem->now >= clock->deadline;
    clock->alarm = is_last ? ALARM_EXPIRY : ALARM_GRACE;
    clock->last_reminder = is_last ? pbem->now : 0;
    bool is_silent = !pbem->sides[side].submission.present && !turn_awaits_words(pbem->game);
    return send_reminder(pbem, side, is_last ? "subject-last-reminder" : "subject-reminder",
                         is_silent ? "reminder" : NULL, error);
}

/* The clock stands still for a mail. If it is refused or put off, watch.c tells the host. */
static bool watch_awaited_mail(Visit *visit, const PbemState *pbem, int side, GError **error)
{
    g_autoptr(Delivery) delivery = deadline_find_awaited_mail(pbem, side, error);
    if (!delivery)
        return false;
    if (delivery->state == DELIVERY_UNKNOWN)
        tell_stalled(visit, pbem, side, "vanished");
    return true;
}

static bool keep_time(Visit *visit, PbemState *pbem, int side, bool *expired, GError **error)
{
    const Run *run = visit->run;
    Coverage coverage = visit->due->coverage;
    Clock *clock = &pbem->sides[side].clock;
    if (!deadline_applies(pbem, side) || pbem->sides[side].submission.clean)
        return true;
    if (clock->awaited_mail)
        return watch_awaited_mail(visit, pbem, side, error);
    if (coverage == COVERAGE_ONE_MAIL)
        return true;
    if (deadline_put_right(pbem, side))
        return send_reminder(pbem, side, "subject-time-given", "time-given", error);
    if (pbem->now < deadline_alarm_time(pbem, side, clock->alarm))
        return true;
    if (coverage != COVERAGE_FULL && pbem->now >= deadline_usual_expiry(pbem, side)) {
        clock->held = true;
        return true;
    }
    /* While no mail can be sent he may have missed an answer, so his grace starts again. */
    if (clock->alarm < ALARM_EXPIRY ||
        (account_sends(&run->config->account) && !sender_can_send(run->sender)))
        return remind(pbem, side, error);
    *expired = true;
    return true;
}

/* For a turn that is about to be played. */
static bool leaves_turn(const Visit *visit, const Game *game)
{
    visit->due->head = game->last.head;
    return visit->due->needs_thought = turn_needs_thought(game);
}

static bool keep_times(Visit *visit, PbemState *pbem, GError **error)
{
    bool expired[SIDE_COUNT] = {false};
    bool stalled[SIDE_COUNT] = {false};
    for (int side = 0; side < SIDE_COUNT; side++)
        if (!keep_time(visit, pbem, side, &expired[side], error))
            return false;
    if ((expired[0] || expired[1]) && leaves_turn(visit, pbem->game))
        return true;
    if (!play_missed(pbem, expired, stalled, error))
        return false;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (stalled[side] && tell_stalled(visit, pbem, side, "overdue"))
            pbem->sides[side].clock.alarm = ALARM_NONE;
    return true;
}

/* Orders that waited may have been replaced by a mail that this pass has not seen. */
static bool is_ripe(const PbemState *pbem, int side, Coverage coverage)
{
    gint64 time = deadline_play_time(pbem, side);
    return time <= pbem->now &&
           (coverage == COVERAGE_FULL || time == pbem->sides[side].submission.arrival);
}

static bool do_what_is_due(Visit *visit, PbemState *pbem, GError **error)
{
    if (deadline_is_paused(pbem))
        return true;
    CommitContext context = announce_context(pbem, pbem->now);
    if (!turn_play_on(pbem->game, &context, error))
        return false;
    for (int side = 0; side < SIDE_COUNT; side++) {
        bool played = true;
        if (is_ripe(pbem, side, visit->due->coverage) && !leaves_turn(visit, pbem->game) &&
            !play_waiting(pbem, side, &played, error))
            return false;
        if (!played)
            pbem->sides[side].submission.clean = false;
    }
    if (!keep_times(visit, pbem, error))
        return false;
    if (turn_is_automatic(pbem->game))
        leaves_turn(visit, pbem->game);
    return true;
}

static void hand_over_thought(DueGame *due, Game *game)
{
    game->is_hurried = true;
    for (int side = 0; side < SIDE_COUNT && g_str_equal(due->head.text, game->last.head.text);
         side++)
        game->thought[side] = g_steal_pointer(&due->thought[side]);
}

/* With news that it may not tell, it leaves the clocks as a crash would, to be kept again. */
static void visit_game(Visit *visit)
{
    const Run *run = visit->run;
    visit->due->needs_thought = false;
    g_autoptr(Game) game = game_open(visit->due->path, &visit->failure);
    if (!game)
        return;
    game->site = run->config->site;
    hand_over_thought(visit->due, game);
    visit->notice = g_steal_pointer(&game->notice);
    g_autoptr(PbemState) pbem = pbem_open(game, run->now, &visit->failure);
    if (!pbem)
        return;
    pbem->last_time = run->last_time;
    visit->due->awaits_mail =
        do_what_is_due(visit, pbem, &visit->failure) && !visit->has_news &&
        pbem_commit(pbem, &visit->failure) &&
        (pbem->sides[0].clock.awaited_mail || pbem->sides[1].clock.awaited_mail);
}

static void visit_in_round(guint index, void *visits)
{
    visit_game((Visit *)visits + index);
}

/* It stops as the last visit begins, so that the host's lock is not held for a slow server. */
static void send_after_visit(guint index, void *visits)
{
    const Visit *visit = (Visit *)visits + index;
    g_autofree char *outbox = folder_outbox(visit->due->path);
    sender_deliver(visit->run->sender, outbox);
}

static void report_visit(Visit *visit)
{
    run_remark_on_game(visit->run, visit->notice);
    g_free(visit->notice);
    if (visit->failure)
        run_fail_game(visit->run, visit->due->path, &visit->failure);
}

static void make_round(Run *run, GArray *games, ParallelJob *follow)
{
    g_autofree Visit *visits = g_new(Visit, games->len);
    for (guint i = 0; i < games->len; i++)
        visits[i] = (Visit){run, .due = &g_array_index(games, DueGame, i)};
    parallel_do(games->len, visit_in_round, follow, visits);
    for (guint i = 0; i < games->len; i++) {
        report_visit(&visits[i]);
        if (!visits[i].has_news)
            continue;
        Visit again = {run, visits[i].due, .is_alone = true};
        visit_game(&again);
        report_visit(&again);
    }
}

void due_do(Run *run, GArray *games)
{
    make_round(run, games, NULL);
}

void due_do_sending(Run *run, GArray *games)
{
    make_round(run, games, send_after_visit);
}
