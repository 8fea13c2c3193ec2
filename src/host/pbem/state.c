#include "host/pbem/state.h"

#include "engine/base/limits.h"
#include "host/game/kept.h"
#include "host/game/words.h"
#include "host/mail/address.h"
#include "host/mail/outbox.h"
#include "host/pbem/reply_code.h"

#include <string.h>

#define SENT_FOLDER "sent"
#define SENT_PARTING "\f" /* between a mail's text and its HTML; no document holds one */
#define HANDLED_FOLDER "handled"

typedef struct {
    char *name;
    GBytes *content; /* NULL to remove the file */
} PendingFile;

static void change_clear(void *item)
{
    PendingFile *change = item;
    g_free(change->name);
    g_clear_pointer(&change->content, g_bytes_unref);
}

static void answer_count_clear(void *item)
{
    g_free(((AnswerCount *)item)->address);
}

static int find_change(const PbemState *pbem, const char *name)
{
    for (guint i = 0; i < pbem->changes->len; i++)
        if (g_str_equal(g_array_index(pbem->changes, PendingFile, i).name, name))
            return (int)i;
    return -1;
}

void pbem_change_file(PbemState *pbem, char *name, GBytes *content)
{
    int earlier = find_change(pbem, name);
    if (earlier >= 0)
        g_array_remove_index(pbem->changes, (guint)earlier);
    PendingFile change = {.content = content};
    change.name = name;
    g_array_append_val(pbem->changes, change);
}

PbemState *pbem_new(Game *game, gint64 now)
{
    PbemState *pbem = g_new(PbemState, 1);
    *pbem = (PbemState){.game = game, .now = now, .paused = MOMENT_NEVER};
    pbem->answer_counts = g_array_new(FALSE, FALSE, sizeof(AnswerCount));
    g_array_set_clear_func(pbem->answer_counts, answer_count_clear);
    pbem->changes = g_array_new(FALSE, FALSE, sizeof(PendingFile));
    g_array_set_clear_func(pbem->changes, change_clear);
    pbem->void_words = g_ptr_array_new_with_free_func(g_free);
    return pbem;
}

void pbem_free(PbemState *pbem)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        g_free(pbem->sides[side].clock.awaited_mail);
        g_free(pbem->sides[side].held.address);
    }
    pbem_clear_answer(pbem);
    document_free(pbem->for_host);
    g_free(pbem->label);
    g_free(pbem->stored);
    g_array_unref(pbem->answer_counts);
    g_array_unref(pbem->changes);
    g_ptr_array_unref(pbem->void_words);
    g_free(pbem);
}

void pbem_stage_changes(PbemState *pbem, Stage *stage)
{
    for (guint i = 0; i < pbem->changes->len; i++) {
        const PendingFile *change = &g_array_index(pbem->changes, PendingFile, i);
        if (change->content)
            stage_put(stage, change->name, change->content, FILE_PRIVATE);
        else
            stage_remove(stage, change->name);
    }
    g_array_set_size(pbem->changes, 0);
    for (guint i = 0; i < pbem->void_words->len; i++)
        words_void(stage, pbem->void_words->pdata[i]);
    g_ptr_array_set_size(pbem->void_words, 0);
    kept_stage(pbem->game, stage);
    if (pbem->settings_changed)
        game_stage_settings(pbem->game, stage);
    pbem->settings_changed = false;
}

/* A reply may quote it with no marks, and only this copy tells its words from the player's. */
static void keep_sent(PbemState *pbem, const Outgoing *outgoing)
{
    char *text = g_strconcat(outgoing->body, SENT_PARTING, outgoing->html, NULL);
    pbem_change_file(pbem, g_strdup_printf(SENT_FOLDER "/%s.%s", outgoing->code, pbem->label),
                     g_bytes_new_take(text, strlen(text)));
}

bool pbem_mail(PbemState *pbem, int side, const char *kind, Document *doc, Outgoing outgoing,
               GError **error)
{
    Game *game = pbem->game;
    ReplyCode code;
    ReplyCode first;
    if (side != SIDE_NONE) {
        if (!game_load_secret(game, error))
            return false;
        code = reply_code_make(game->secret, side, CODE_TURN, game->last.number);
        first = reply_code_make(game->secret, side, CODE_TURN, 0);
        outgoing.code = outgoing.code ? outgoing.code : code.text;
        outgoing.thread_code = first.text;
    }
    g_autofree char *subject = g_strdup(outgoing.subject);
    g_autofree char *html = document_html(doc);
    g_autofree char *body = document_finish(doc, error);
    g_autofree char *thread =
        g_strdup_printf("%s %" G_GINT64_FORMAT " %s", game->name, game->settings->created,
                        game->header->commitment.text);
    outgoing.tag = game->name;
    outgoing.subject = subject;
    outgoing.body = body;
    outgoing.html = html;
    outgoing.date = pbem->now;
    outgoing.thread = thread;
    GBytes *mail = body ? compose_mail(&outgoing, error) : NULL;
    if (!mail)
        return false;

    /* Mails of one commit share their place in the queue, so the label keeps their order. */
    g_free(pbem->label);
    pbem->label = g_strdup_printf("%06d-%s", ++pbem->mails, kind);
    g_autofree char *outbox = folder_outbox(game->path);
    g_autofree char *name = outbox_next_name(outbox, pbem->label);
    pbem_change_file(pbem, g_build_filename(FOLDER_OUTBOX, name, NULL), mail);
    if (outgoing.code)
        keep_sent(pbem, &outgoing);
    return true;
}

void pbem_clear_answer(PbemState *pbem)
{
    g_clear_pointer(&pbem->answer.doc, document_free);
    g_clear_pointer(&pbem->answer.in_reply_to, g_free);
}

void pbem_read_sent(const PbemState *pbem, const char *code, GString *plain, GString *html)
{
    g_autofree char *folder = g_build_filename(pbem->game->path, SENT_FOLDER, NULL);
    g_autoptr(GPtrArray) names = file_list(folder, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_autofree char *text = NULL;
        if (!g_str_has_prefix(names->pdata[i], code) ||
            !g_file_get_contents(path, &text, NULL, NULL))
            continue;
        char *rest = text;
        g_string_append_printf(plain, "%s" SENT_PARTING, strsep(&rest, SENT_PARTING));
        g_string_append_printf(html, "%s" SENT_PARTING, rest ? rest : "");
    }
}

static void empty_folder(PbemState *pbem, const char *folder)
{
    g_autofree char *path = g_build_filename(pbem->game->path, folder, NULL);
    g_autoptr(GPtrArray) names = file_list(path, NULL);
    for (guint i = 0; names && i < names->len; i++)
        pbem_change_file(pbem, g_build_filename(folder, names->pdata[i], NULL), NULL);
}

void pbem_forget_sent(PbemState *pbem)
{
    empty_folder(pbem, SENT_FOLDER);
}

char *pbem_held_folder(const PbemState *pbem, int side)
{
    return g_build_filename("held", game_scenario(pbem->game)->sides[side].name, NULL);
}

void pbem_drop_held(PbemState *pbem, int side)
{
    g_autofree char *folder = pbem_held_folder(pbem, side);
    empty_folder(pbem, folder);
    g_clear_pointer(&pbem->sides[side].held.address, g_free);
}

static char *orders_name(const PbemState *pbem, int side)
{
    const Game *game = pbem->game;
    return state_is_simultaneous(game->state)
               ? g_strdup_printf("received-orders-%s.txt", game_scenario(game)->sides[side].name)
               : g_strdup("received-orders.txt");
}

void pbem_keep_orders(PbemState *pbem, int side, Submission submission, const char *text)
{
    pbem->sides[side].submission = submission;
    pbem_change_file(pbem, orders_name(pbem, side), g_bytes_new(text, strlen(text)));
}

void pbem_drop_orders(PbemState *pbem, int side)
{
    Submission *submission = &pbem->sides[side].submission;
    if (submission->present)
        pbem_change_file(pbem, orders_name(pbem, side), NULL);
    *submission = (Submission){0};
}

void pbem_withdraw_orders(PbemState *pbem, int side)
{
    if (pbem_orders_are_in(pbem, side))
        kept_drop(pbem->game, side);
}

char *pbem_read_orders(const PbemState *pbem, int side, GError **error)
{
    g_autofree char *name = orders_name(pbem, side);
    int change = find_change(pbem, name);
    GBytes *newer = change < 0 ? NULL : g_array_index(pbem->changes, PendingFile, change).content;
    if (newer)
        return g_strndup(g_bytes_get_data(newer, NULL), g_bytes_get_size(newer));
    g_autofree char *path = g_build_filename(pbem->game->path, name, NULL);
    g_autoptr(GBytes) text = file_read(path, LIMIT_ORDERS_BYTES, error);
    return text ? g_strdup(g_bytes_get_size(text) ? g_bytes_get_data(text, NULL) : "") : NULL;
}

bool pbem_has_handled(const PbemState *pbem, const char *identity)
{
    g_autofree char *name = g_build_filename(HANDLED_FOLDER, identity, NULL);
    g_autofree char *path = g_build_filename(pbem->game->path, name, NULL);
    return find_change(pbem, name) >= 0 || file_exists(path);
}

void pbem_mark_handled(PbemState *pbem, const char *identity)
{
    pbem_change_file(pbem, g_build_filename(HANDLED_FOLDER, identity, NULL),
                     g_bytes_new_static("", 0));
}

AnswerCount *pbem_answer_count(PbemState *pbem, const char *address)
{
    gint64 today = pbem->now - pbem->now % MOMENT_DAY;
    if (pbem->day != today)
        g_array_set_size(pbem->answer_counts, 0);
    pbem->day = today;
    for (guint i = 0; i < pbem->answer_counts->len; i++)
        if (address_equal(g_array_index(pbem->answer_counts, AnswerCount, i).address, address))
            return &g_array_index(pbem->answer_counts, AnswerCount, i);
    AnswerCount count = {.address = g_strdup(address)};
    g_array_append_val(pbem->answer_counts, count);
    return &g_array_index(pbem->answer_counts, AnswerCount, pbem->answer_counts->len - 1);
}
