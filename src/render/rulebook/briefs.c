#include "render/rulebook/briefs.h"

#include "render/rulebook/contents.h"

#include <string.h>

typedef struct {
    char *number;
    char *text; /* a line a paragraph */
} Brief;

static void brief_free(void *data)
{
    Brief *brief = data;
    g_free(brief->number);
    g_free(brief->text);
    g_free(brief);
}

static void add_line(GString *text, const char *line)
{
    g_string_append_printf(text, "%s\n", line);
}

/* Options have no numbers, so their section is cited for them. */
static void add_options(GString *text, const Contents *contents, const Rule *section)
{
    FOR_EACH_ARTICLE(article, contents) {
        const Rule *rule = article->rule;
        if (rule->section == section && rule_is_option(rule) && article->in_force &&
            rule->brief->len)
            add_line(text, document_phrase(contents->doc, "rule-brief-option",
                                           FILLS(fill_text("option", rule->number),
                                                 fill_text("brief", rule->brief->str))));
    }
}

static void add_brief(Briefs *briefs, const Contents *contents, const Article *article)
{
    const Rule *rule = article->rule;
    GString *text = g_string_new(article->changes);
    if (!article->replaced && rule->book) {
        const char *usual = rule->brief->str;
        add_line(text, article->changes ? document_phrase(contents->doc, "rule-brief-usual",
                                                          FILLS(fill_text("brief", usual)))
                                        : usual);
        add_options(text, contents, rule);
    }
    Brief brief = {g_strdup(rule->number), g_string_free(text, FALSE)};
    g_ptr_array_add(briefs, g_memdup2(&brief, sizeof brief));
}

static bool has_brief(const Article *article)
{
    return article->changes || (article->rule->brief->len && !rule_is_option(article->rule));
}

Briefs *briefs_new(const Rulebook *book, const Wording *wording)
{
    Briefs *briefs = g_ptr_array_new_with_free_func(brief_free);
    g_autoptr(Document) doc = document_new(wording);
    g_auto(Contents) contents = contents_make(book, doc);
    FOR_EACH_ARTICLE(article, &contents) {
        if (article->in_force && has_brief(article))
            add_brief(briefs, &contents, article);
    }
    /* The engine has a few of the games' numbers built in, for rules that extend neither. */
    for (guint i = 0; i < book->texts->len && !book->game; i++) {
        const Rule *rule = book->texts->pdata[i];
        if (rule->brief->len && !contents_find(&contents, rule->number))
            add_brief(briefs, &contents, &(Article){.rule = rule});
    }
    return briefs;
}

static bool goes_on(const char *end)
{
    return g_ascii_isalnum(*end) || (*end == '.' && g_ascii_isdigit(end[1]));
}

/* A number with no point in it, such as C7, may be a unit's id or a step of a path. As a citation
 * it closes a bracket, or follows the word "rule". */
static bool cites(const char *text, const char *number)
{
    static const char word[] = "ule ";
    for (const char *at = text; *number && (at = strstr(at, number)); at++) {
        const char *end = at + strlen(number);
        if (goes_on(end) || (at > text && (g_ascii_isalnum(at[-1]) || strchr(".-", at[-1]))))
            continue;
        if (strchr(number, '.') || *end == ')' ||
            (at - text >= (int)strlen(word) && g_str_has_prefix(at - strlen(word), word)))
            return true;
    }
    return false;
}

void briefs_write_cited(const Briefs *briefs, Document *doc, const char *text)
{
    int written = 0;
    for (guint i = 0; i < briefs->len; i++) {
        const Brief *brief = briefs->pdata[i];
        if (!cites(text, brief->number))
            continue;
        if (!written++)
            document_heading(doc, "rulebook-cited", NULL);
        document_label(doc, brief->number);
        document_write(doc, brief->text);
    }
    document_style(doc, STYLE_PLAIN);
}

GStrv rulebook_house_rules(const Rulebook *book, const Wording *wording)
{
    g_autoptr(Document) doc = document_new(wording);
    g_auto(Contents) contents = contents_make(book, doc);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    FOR_EACH_ARTICLE(article, &contents) {
        g_auto(GStrv) sentences = g_strsplit(article->changes ? article->changes : "", "\n", -1);
        for (char **sentence = sentences; *sentence && **sentence; sentence++)
            g_strv_builder_add(lines,
                               document_phrase(doc, "rule-numbered",
                                               FILLS(fill_text("number", article->rule->number),
                                                     fill_text("text", *sentence))));
    }
    return g_strv_builder_end(lines);
}
