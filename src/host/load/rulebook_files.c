#include "host/load/rulebook_files.h"

#include "engine/base/memo.h"
#include "format/data/rules_options.h"
#include "format/data/rules_read.h"
#include "host/load/installed.h"
#include "host/load/rule_files.h"

enum {
    BATTLES_MOST = 100 /* whose briefs are kept */
};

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

const Briefs *installed_briefs(const Scenario *scenario)
{
    static Memo kept = MEMO_INIT(g_ptr_array_unref, BATTLES_MOST);
    const Briefs *briefs = memo_find(&kept, scenario->hash.text, HASH_DIGITS);
    g_autoptr(Rulebook) book = briefs ? NULL : installed_rulebook(scenario->rules, NULL);
    return book ? memo_keep(&kept, scenario->hash.text, HASH_DIGITS,
                            briefs_new(book, installed_wording()), 1)
                : briefs;
}
