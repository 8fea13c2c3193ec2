#include "format/log/header.h"

#include "engine/base/memo.h"
#include "engine/resolve/resolve.h"
#include "format/data/canonical.h"
#include "format/data/scenario_read.h"
#include "format/log/forced_pass.h"
#include "format/yaml/parse.h"
#include "format/yaml/stored.h"

enum {
    /* An earlier version would take such a log for a damaged one; this it refuses by name. */
    FORMAT_SIMULTANEOUS_OR_HIDDEN = 2,
    BATTLES_BYTES_MOST = 1 << 20, /* as they are stored, of those that are kept */
};

bool log_header_is_simultaneous(const LogHeader *header)
{
    return header->scenario->rules->clauses[CLAUSE_SIMULTANEOUS].on;
}

bool log_header_is_hidden(const LogHeader *header)
{
    return header->scenario->rules->clauses[CLAUSE_HIDDEN].on;
}

static int format_of(const LogHeader *header)
{
    return log_header_is_simultaneous(header) || log_header_is_hidden(header)
               ? FORMAT_SIMULTANEOUS_OR_HIDDEN
               : STORED_FORMAT;
}

char *log_header_write(const LogHeader *header, const char *battle)
{
    g_autoptr(State) state = state_new(header->scenario, header->free_setup);
    GString *out = g_string_new(LOG_DOCUMENT_START);
    Writer writer = stored_start_format(out, format_of(header));
    writer_word(&writer, "commitment", header->commitment.text);
    writer_word(&writer, "seed", header->chosen_seed ? "chosen" : "random");
    if (header->host_side != SIDE_NONE)
        writer_text(&writer, "host-side", header->scenario->sides[header->host_side].name);
    writer_bool(&writer, "free-setup", header->free_setup);
    writer_int(&writer, "engine", ENGINE_VERSION);
    writer_word(&writer, "state", state_hash(state).text);
    if (*header->entry.salt.text)
        writer_word(&writer, "salt", header->entry.salt.text);
    writer_end(&writer);
    g_string_append(g_string_append(out, battle), LOG_DOCUMENT_END);
    return g_string_free(out, FALSE);
}

static void check_options(const LogHeader *header, const Node *root, Problems *problems)
{
    int format = (int)stored_number(root, "format");
    if (format != format_of(header))
        node_error(node_get(root, "format"), problems,
                   "a game with these options has format %d, not format %d; find a good copy",
                   format_of(header), format);
    else if (log_header_is_hidden(header) && header->host_side != SIDE_NONE)
        node_error(node_get(root, "host-side"), problems,
                   "the host plays, though he sees all the hidden units");
}

static void read_keys(LogHeader *header, const Node *root, Problems *problems)
{
    node_check_keys(root,
                    WORDS("format", "commitment", "seed", "host-side", "free-setup", "engine",
                          "state", "salt", "scenario", "rules"),
                    problems);
    header->commitment = node_hash(node_need(root, "commitment", problems), problems);
    header->chosen_seed =
        node_choice(node_need(root, "seed", problems), WORDS("random", "chosen"), 0, problems);
    header->free_setup = node_bool(node_get(root, "free-setup"), false, problems);
    header->entry.key = header->commitment;
    header->entry.engine = node_int(node_need(root, "engine", problems), 0, G_MAXINT, 0, problems);
    header->entry.state = node_hash(node_need(root, "state", problems), problems);
    header->entry.salt = node_hash(node_get(root, "salt"), problems);
    if (!header->scenario)
        header->scenario = scenario_read_stored(root, problems);
    if (header->scenario) {
        const Side *sides = header->scenario->sides;
        header->host_side = node_choice(node_get(root, "host-side"),
                                        WORDS(sides[0].name, sides[1].name), SIDE_NONE, problems);
        check_options(header, root, problems);
    }
}

/* The scenario and its rules are the last things in it; 0 if they are written otherwise. */
static size_t length_before_battle(LogDocument document)
{
    const char *scenario = log_document_find_line(document, "scenario:");
    const char *rules = log_document_find_line(document, "rules:");
    return scenario && rules && scenario < rules ? (size_t)(scenario - document.bytes) : 0;
}

/* Games of one battle share its scenario, so that it is parsed only once. */
static void read_document(LogHeader *header, LogDocument document, Problems *problems)
{
    static Memo battles = MEMO_INIT(scenario_free, BATTLES_BYTES_MOST);
    size_t before = length_before_battle(document);
    Hash hash = hash_bytes(document.bytes + before, document.length - before);
    Scenario *known = memo_find(&battles, hash.text, HASH_DIGITS);
    header->scenario = known ? scenario_share(known) : NULL;
    g_autoptr(Arena) arena = arena_new();
    const Node *root =
        node_parse(arena, document.bytes, known ? before : document.length, 1, problems);
    if (root && stored_check_format(root, FORMAT_SIMULTANEOUS_OR_HIDDEN, problems))
        read_keys(header, root, problems);
    if (known || !header->scenario || problems_count(problems, PROBLEM_ERROR))
        return;
    header->scenario->hash = hash;
    if (before)
        memo_keep(&battles, hash.text, HASH_DIGITS, scenario_share(header->scenario),
                  document.length);
}

LogHeader *log_header_read(GBytes *log, const char *path, GError **error)
{
    LogDocument document = {0};
    if (!seed_log_next(log, &document, error)) {
        g_prefix_error(error, "%s:1:1: ", path);
        return NULL;
    }
    g_autoptr(LogHeader) header = g_new0(LogHeader, 1);
    g_autoptr(Problems) problems = problems_new(path);
    if (document.length > (size_t)LIMIT_SCENARIO_BYTES * 2)
        problems_error(problems, POSITION_NONE, "the first document is larger than any scenario");
    else
        read_document(header, document, problems);
    header->entry.head = log_document_hash(document);
    return problems_check(problems, ERROR_DATA, error) ? g_steal_pointer(&header) : NULL;
}

void log_header_free(LogHeader *header)
{
    if (header && header->scenario)
        scenario_free(header->scenario);
    g_free(header);
}

static ReportKind report_kind(EntryKind kind)
{
    switch (kind) {
    case ENTRY_OPENING:
        return REPORT_OPENING;
    case ENTRY_ROLLBACK:
        return REPORT_ROLLBACK;
    case ENTRY_CORRECTION:
        return REPORT_CORRECTION;
    default:
        return REPORT_TURN;
    }
}

bool log_header_is_interrupted(const LogHeader *header, const Entry *entry)
{
    return header->host_side != SIDE_NONE && entry->kind != ENTRY_OPENING &&
           entry->kind != ENTRY_TURN;
}

Report log_header_report(const LogHeader *header, const Entry *entry, const View *view)
{
    return (Report){
        .kind = report_kind(entry->kind),
        .view = view,
        .audit = {.entry = entry->number,
                  .key = entry->key.text,
                  .words = entry->words.text,
                  .commitment = header->commitment.text,
                  .head = entry->head.text,
                  .chosen_seed = header->chosen_seed,
                  .host_plays = header->host_side != SIDE_NONE,
                  .host_side = header->host_side,
                  .frozen = entry->frozen.text,
                  .interrupts =
                      log_header_is_interrupted(header, entry) && !view_state(view)->over},
        .restored = entry->to,
        .burnt = entry->burnt,
        .forced_pass = entry->kind == ENTRY_TURN && !log_header_is_simultaneous(header) &&
                       forced_pass_is_due(view_before(view), view_before(view)->side),
    };
}
