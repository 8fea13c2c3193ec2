#include "host/load/rulebook_files.h"

#include "format/data/rules_options.h"
#include "format/data/rules_read.h"
#include "host/load/installed.h"
#include "host/load/rule_files.h"

static bool read_text(Rulebook *book, const char *name, GError **error)
{
    g_autofree char *file = g_strdup_printf("scenarios/rules/%s.mdoc", name);
    g_autofree char *path = installed_path(file);
    g_autofree char *source = installed_read(path, error);
    if (!source)
        return false;
    if (rulebook_read(book, name, source, error))
        return true;
    g_prefix_error(error, "%s:", path);
    return false;
}

/* A shipped rule set, with those of its options that are on in `rules`. */
static RuleSet *read_usual(const char *name, const RuleSet *rules, GError **error)
{
    g_autoptr(Problems) problems = problems_new(name);
    g_autoptr(RuleCache) cache = rule_cache_new();
    g_autoptr(Arena) arena = arena_new();
    const Node *tree = rule_cache_find(
        cache, arena, &(Node){.text = name, .file = name, .kind = NODE_TEXT}, problems);
    const char **flags = ARENA_NEW(arena, const char *, rules->option_count + 1);
    for (int i = 0, count = 0; i < rules->option_count; i++) {
        if (rules->options[i].on && node_get(node_get(tree, "options"), rules->options[i].name))
            flags[count++] = rules->options[i].name;
    }
    tree = tree ? rules_apply_options(arena, tree, NULL, flags, problems, NULL) : NULL;
    g_autoptr(RuleSet) usual = rules_read(tree, problems);
    return problems_check(problems, ERROR_DATA, error) ? g_steal_pointer(&usual) : NULL;
}

Rulebook *installed_rulebook(const RuleSet *rules, GError **error)
{
    g_autoptr(Rulebook) book = rulebook_new(rules);
    g_auto(GStrv) names = installed_names("scenarios/rules", ".mdoc");
    if (!read_text(book, RULEBOOK_COMMON, error))
        return NULL;
    for (char **name = names; *name; name++) {
        if (!g_str_equal(*name, RULEBOOK_COMMON) && !read_text(book, *name, error))
            return NULL;
    }
    book->usual = book->game ? read_usual(book->game, rules, error) : NULL;
    return book->usual || !book->game ? g_steal_pointer(&book) : NULL;
}

GStrv installed_house_rules(const RuleSet *rules, GError **error)
{
    g_autoptr(Rulebook) book = installed_rulebook(rules, error);
    return book ? rulebook_house_rules(book, installed_wording()) : NULL;
}

const Briefs *installed_briefs(const LogHeader *header)
{
    static GMutex mutex;
    static GHashTable *known;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    Briefs *briefs = g_hash_table_lookup(known, header->rules_hash.text);
    g_autoptr(Rulebook) book = briefs ? NULL : installed_rulebook(header->scenario->rules, NULL);
    if (book) {
        briefs = briefs_new(book, installed_wording());
        g_hash_table_insert(known, g_strdup(header->rules_hash.text), briefs);
    }
    return briefs;
}
