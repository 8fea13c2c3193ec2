/* Lines that are not understood: which are only chat, and what the others probably meant. An offer
 * is found by changing the line where it fails until it is understood, so it always is. */
#include "format/sentences/parser.h"

#include <string.h>

enum {
    MOST_OFFERS = 100, /* for one text */
    MOST_CHANGES = 4,
    LONGEST_MENDED = 200
};

/* A line as it is changed, and how much of it is still not understood. */
typedef struct {
    char *line;
    size_t rest;
    bool understood;
} Attempt;

static char *replaced(const char *line, int start, int end, const char *with)
{
    if (!*with)
        end += (int)strspn(line + end, start ? " " : " ,");
    return g_strchomp(g_strdup_printf("%.*s%s%s", start, line, with, line + end));
}

static void add_change(GPtrArray *changes, const char *line, Word word, const char *with)
{
    if (with)
        g_ptr_array_add(changes, replaced(line, word.start, word.end, with));
}

/* The word and up to two after it, or with the one before it, as one misspelt phrase. */
static void add_spellings(const Parser *parser, const Term *term, GPtrArray *changes)
{
    const Term *first = &g_array_index(parser->terms, Term, 0);
    for (const Term *from = term - (term > first); from <= term; from++) {
        for (int extra = 2; extra >= 0; extra--) {
            if (term + extra >= first + parser->terms->len - 1)
                continue;
            Word span = {NULL, from->word.start, term[extra].word.end};
            g_autofree char *typed =
                g_strndup(parser->line + span.start, (size_t)(span.end - span.start));
            const char *nearest = vocabulary_nearest(parser->vocabulary, typed);
            if (nearest && (!extra && from == term) == !strchr(nearest, ' '))
                add_change(changes, parser->line, span, nearest);
        }
    }
}

/* The letters O, l and I for digits, and a space within an id or lacking after one. */
static void add_digit_slips(const Parser *parser, const Term *term, GPtrArray *changes)
{
    const char *line = parser->line;
    Word word = term->word;
    g_autofree char *typed = g_strndup(line + word.start, (size_t)(word.end - word.start));
    if (term->keyword != KEY_END && g_ascii_isdigit(*term[1].word.text))
        add_change(changes, line, (Word){NULL, word.end, term[1].word.start}, "");
    char *digit = strpbrk(typed, "0123456789");
    if (!digit)
        return;
    int after = word.start + (int)(digit - typed) + (int)strspn(digit, "0123456789");
    char *tail = typed + (g_ascii_isalpha(*typed) && g_ascii_tolower(*typed) != 'o');
    g_strdelimit(g_strdelimit(tail, "oO", '0'), "lI", '1');
    add_change(changes, line, word, typed);
    add_change(changes, line, (Word){NULL, after, after + (line[after] == '-')}, " ");
}

static void add_rewordings(const Parser *parser, const Term *term, GPtrArray *changes)
{
    const char *line = parser->line;
    const Term *first = &g_array_index(parser->terms, Term, 0);
    Word before = {NULL, term->word.start, term->word.start};
    if (term->keyword == KEY_STANDING && term->value == STANDING_WITHDRAW)
        add_change(changes, line, term->word, "retreat");
    if (term->keyword == KEY_NUMBER && (term == first || term[-1].keyword != KEY_FACE))
        add_change(changes, line, before, "forward ");
    if (term_is_enemy(parser, term) && !term_is_own(parser, term))
        add_change(changes, line, before, "attack ");
    if (term_is_own(parser, term) && before.start && line[before.start - 1] == ' ') {
        add_change(changes, line, (Word){NULL, before.start - 1, before.start}, "; ");
        add_change(changes, line, (Word){NULL, before.start - 1, before.start}, ", ");
    }
    bool is_idle = !term->keyword && !term->meaning && term->name.kind == NAME_UNKNOWN;
    if ((is_idle && !term_is_like_id(term)) || term->keyword == KEY_NEGATION)
        add_change(changes, line, term->word, "");
}

static const Term *failed_term(const Parser *parser)
{
    const Term *term = &g_array_index(parser->terms, Term, 0);
    while (term->keyword != KEY_END && term->word.start < parser->fault.word.start)
        term++;
    return term;
}

/* The lines to try in place of the one that has just failed, likeliest first. */
static GPtrArray *list_changes(const Parser *parser, bool only_spelling)
{
    GPtrArray *changes = g_ptr_array_new_with_free_func(g_free);
    const Term *term = failed_term(parser);
    if (!only_spelling)
        add_change(changes, parser->line, term->word, parser->fault.instead);
    if (!term->keyword && term->name.kind == NAME_UNKNOWN) {
        add_digit_slips(parser, term, changes);
        add_spellings(parser, term, changes);
    }
    if (!only_spelling)
        add_rewordings(parser, term, changes);
    return changes;
}

static Attempt attempt(Parser *parser, Section section, char *line)
{
    bool understood = parser_run(parser, section, line, POSITION_NONE, false);
    return (Attempt){line, understood ? 0 : strlen(line + parser->fault.word.start), understood};
}

/* To leave out a "not" or an "if" would be to offer the opposite of what was meant. */
static bool has_negation(const Parser *parser)
{
    for (guint i = 0; i < parser->terms->len; i++) {
        const Term *term = &g_array_index(parser->terms, Term, i);
        if (term->keyword == KEY_NEGATION && *term->word.text != '?')
            return true;
    }
    return false;
}

/* For the line that has just failed: one that is understood, which the caller frees; or NULL. */
static char *find_offer(Parser *parser, bool only_spelling)
{
    if (strlen(parser->line) > LONGEST_MENDED || has_negation(parser) ||
        parser->offers++ >= MOST_OFFERS)
        return NULL;
    Section section = parser->section;
    g_autofree char *line = g_strdup(parser->line);
    for (int round = 0; round < MOST_CHANGES; round++) {
        Attempt best = attempt(parser, section, line);
        g_autoptr(GPtrArray) changes = list_changes(parser, only_spelling);
        for (guint i = 0; i < changes->len && !best.understood; i++) {
            Attempt next = attempt(parser, section, changes->pdata[i]);
            if (next.understood || (best.line == line && next.rest < best.rest))
                best = next;
        }
        if (best.line == line)
            return NULL;
        char *next = g_strdup(best.line);
        if (best.understood)
            return next;
        g_free(line);
        line = next;
    }
    return NULL;
}

bool sentences_read(Parser *parser, Section section, const char *line, SourcePosition place,
                    Problems *problems)
{
    if (parser_run(parser, section, line, place, true))
        return true;
    Fault fault = parser->fault;
    g_autofree char *quote = words_quote(line);
    g_autofree char *unit = g_strdup(fault.unit);
    g_autofree char *advice = g_strdup(fault.advice);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s in \"%s\"; ", fault.reason, quote);
    place.column += (int)g_utf8_strlen(line, fault.word.start);
    g_autofree char *offer = g_str_has_suffix(quote, "...") ? NULL : find_offer(parser, false);
    if (offer)
        g_string_append_printf(text, "did you mean \"%s\"?", words_after_bullet(offer));
    else
        g_string_append(text, advice);
    problems_put(problems,
                 (Problem){PROBLEM_ERROR, place, NULL, unit, unit ? "C9.1" : NULL, text->str});
    return false;
}

/* "R99", but not "mp3": the battle has an id with those letters. */
static bool is_near_an_id(Parser *parser, const Term *term)
{
    const char *text = term->word.text;
    int letters = (int)strcspn(text, "0123456789");
    return term_is_like_id(term) &&
           scenario_find_unit(parser->scenario, parser_printf(parser, "%.*s1", letters, text)) !=
               UNIT_NONE;
}

static bool names_unit_or_hex(Parser *parser, const Term *term)
{
    const Map *map = &parser->scenario->map;
    if (term->name.kind == NAME_HEX)
        return map_has(map, term->name.hex) &&
               !strcmp(map_name(map, term->name.hex).text, term->word.text);
    return (term->name.kind == NAME_UNITS && (!term->keyword || term->count)) ||
           is_near_an_id(parser, term) || (term->meaning && term->meaning->in_roster);
}

static bool is_telling(Keyword keyword)
{
    return keyword >= KEY_TOWARD && keyword != KEY_AT;
}

/* Words such as "horse", "left" and "move" are common in chat, and count only together. */
static bool seems_an_order(Parser *parser)
{
    const Term *first = &g_array_index(parser->terms, Term, 0);
    bool has_troops = false;
    bool has_action = false;
    for (const Term *term = first; term->keyword != KEY_END; term++) {
        if (names_unit_or_hex(parser, term))
            return true;
        bool is_own = term_is_own(parser, term);
        if (is_own && !term->keyword && !term->meaning->everyday && term == first)
            return true;
        if (is_own && term == first && keyword_is_action(term[1].keyword))
            return true;
        has_troops |= is_own && !term->keyword && !term->meaning->everyday;
        has_action |= is_telling(term->keyword);
    }
    if (first->keyword >= KEY_CANCEL || (has_troops && has_action))
        return true;
    return is_telling(first->keyword) && !term_is_own(parser, first) &&
           (first[1].keyword == KEY_END || first[1].keyword == KEY_NUMBER ||
            first[1].keyword == KEY_ALL || is_telling(first[1].keyword));
}

Sense sentences_classify(Parser *parser, const char *line)
{
    if (parser_run(parser, SECTION_NONE, line, POSITION_NONE, false))
        return SENSE_ORDERS;
    if (parser->words->len > WORDS_MOST || seems_an_order(parser))
        return SENSE_MISTAKE;
    g_autofree char *offer = find_offer(parser, true);
    return offer ? SENSE_MISTAKE : SENSE_CHAT;
}
