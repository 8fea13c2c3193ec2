/* What play by mail keeps for one game: each side's clock and waiting orders, and who has been
 * answered. Changes and new mail gather in memory, and stand together when the state is committed.
 */
#ifndef PIKEPOST_HOST_PBEM_STATE_H
#define PIKEPOST_HOST_PBEM_STATE_H

#include "engine/core/orders.h"
#include "host/game/commit_context.h"
#include "host/game/game.h"
#include "host/mail/compose.h"
#include "host/os/moment.h"
#include "render/document/document.h"

typedef enum {
    ALARM_REMINDER, /* a third of the time is left */
    ALARM_GRACE,
    ALARM_EXPIRY,
    ALARM_NONE,
} Alarm;

/* The time that a side has. See host/pbem/deadline.h. */
typedef struct {
    bool asked;   /* it is his move, even if his orders are in; if not, only the next two count */
    int entry;    /* the newest when this wait began */
    gint64 since; /* when that was; unlike `started`, it never moves */
    gint64 started, deadline;
    gint64 last_reminder; /* when the one at the deadline was written; 0 until then */
    gint64 doubted; /* it began with the machine's time behind this, which had been reached; or 0 */
    bool provisional;   /* the server has not yet accepted the mail that starts it */
    char *awaited_mail; /* the label of a mail for which it stands still; or NULL */
    gint64 queued;      /* when that was written */
    Alarm alarm;        /* the next to ring */
    bool held;          /* it would have run out, but the mail could not be read */
} Clock;

/* A side's latest orders for this turn. */
typedef struct {
    bool present;
    gint64 arrival;
    Tristate final;
    bool clean;
} Submission;

/* How many answers an address has had on the state's `day`. */
typedef struct {
    char *address;
    int signed_mails;   /* to mail with credentials */
    int unsigned_mails; /* to any other */
} AnswerCount;

/* An address that has written with a side's credentials. See host/answer/held.h. */
typedef struct {
    char *address; /* NULL if there is none */
    int question;  /* tells the question about it from those about earlier ones */
} HeldAddress;

/* The answer to orders that are played at once, which goes in their report's mail. */
typedef struct {
    Document *doc; /* NULL if there is none */
    int side;
    char *in_reply_to; /* or NULL */
} PendingAnswer;

/* What is played for a side whose time has run out. */
typedef enum {
    MISS_NONE,
    MISS_LEGAL_PART,
    MISS_PASS,
    MISS_FORFEIT,
} Miss;

typedef struct {
    Clock clock;
    Submission submission;
    int misses;    /* in a row */
    Duration wish; /* for more time; zero if there is none */
    HeldAddress held;
    Miss miss; /* in the coming entry; not stored */
} PbemSide;

typedef struct {
    Game *game; /* borrowed */
    gint64 now;
    PbemSide sides[SIDE_COUNT];
    gint64 paused;         /* since when; or MOMENT_NEVER */
    int untold;            /* how many of the newest entries wait to be told with the next */
    bool restored;         /* it is paused because its folder seems to be an old backup */
    int mails;             /* how many have been written */
    gint64 day;            /* its start, in UTC */
    GArray *answer_counts; /* of AnswerCount */

    /* Not stored. */
    gint64 last_time; /* when the referee last ran, if that is known */
    PendingAnswer answer;
    Document *for_host;    /* what players have written to him; or NULL */
    GPtrArray *void_words; /* countersigns that are still to be marked as void */
    bool settings_changed;
    char *label;     /* of the newest mail */
    char *stored;    /* the text of its file, if it has one */
    GArray *changes; /* the files that are still to be staged */
} PbemState;

/* With no clock yet: see pbem_open. */
PbemState *pbem_new(Game *game, gint64 now);
void pbem_free(PbemState *pbem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PbemState, pbem_free)

/* Takes both. `name` is within the game's folder, and a NULL `content` removes the file. */
void pbem_change_file(PbemState *pbem, char *name, GBytes *content);
/* Hands over the files that have changed, and forgets them. */
void pbem_stage_changes(PbemState *pbem, Stage *stage);

/* Queues a mail, whose text and HTML are taken from `doc` and whose tag, date and thread are the
 * game's. `kind` goes into its label. One for a side gets a reply code for this turn, unless it has
 * its own; SIDE_NONE is for anybody else. */
bool pbem_mail(PbemState *pbem, int side, const char *kind, Document *doc, Outgoing outgoing,
               GError **error);

void pbem_clear_answer(PbemState *pbem);
/* Appends the two parts of each mail that has had this reply code since the clock began, and a form
 * feed after each. */
void pbem_read_sent(const PbemState *pbem, const char *code, GString *plain, GString *html);
void pbem_forget_sent(PbemState *pbem);

/* Where, within the game's folder, the mail from a side's held address is. The caller frees it. */
char *pbem_held_folder(const PbemState *pbem, int side);
/* Forgets that address and its mail. */
void pbem_drop_held(PbemState *pbem, int side);

/* Replaces the submission. */
void pbem_keep_orders(PbemState *pbem, int side, Submission submission, const char *text);
void pbem_drop_orders(PbemState *pbem, int side);
/* Takes back orders that are in, so that the game awaits the side again. The submission stays. */
void pbem_withdraw_orders(PbemState *pbem, int side);
/* The submission's text, which the caller frees. */
char *pbem_read_orders(const PbemState *pbem, int side, GError **error);

/* An incoming mail is known by its identity. */
bool pbem_has_handled(const PbemState *pbem, const char *identity);
void pbem_mark_handled(PbemState *pbem, const char *identity);

/* Today's count for an address. It lasts until the next call. */
AnswerCount *pbem_answer_count(PbemState *pbem, const char *address);

/* Whether it is that side's move. `side` may be SIDE_NONE, as in the next. */
static inline bool pbem_asks(const PbemState *pbem, int side)
{
    return side != SIDE_NONE && pbem->sides[side].clock.asked;
}

/* Whether the game keeps the side's orders, which are final, until the other side's come. */
static inline bool pbem_orders_are_in(const PbemState *pbem, int side)
{
    return side != SIDE_NONE && pbem->game->kept[side] && !game_is_frozen(pbem->game);
}

/* Whether the reader is an observer, and may as yet be told nothing about the battle (H3.4). */
static inline bool pbem_is_shut_out(const PbemState *pbem, int reader)
{
    return reader == SIDE_NONE && state_is_secret(pbem->game->state);
}

static inline const char *pbem_address(const PbemState *pbem, int side)
{
    return side == SIDE_NONE ? NULL : pbem->game->settings->players[side].address;
}

static inline const char *pbem_title(const PbemState *pbem, int side)
{
    return game_scenario(pbem->game)->sides[side].title;
}

#endif
