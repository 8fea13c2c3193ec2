#include "format/sentences/vocabulary.h"

#include "engine/base/spelling.h"
#include "engine/base/word.h"

#include <string.h>

enum {
    MOST_SPELLINGS = 2000 /* that a mistyped word is compared with */
};

struct Vocabulary {
    Arena *arena;
    const Vocabulary *keywords; /* what a key means if it has no meaning here; or NULL */
    GHashTable *meanings;       /* by key; every start of a phrase has one */
    GPtrArray *in_order;        /* the same */
    GArray *words;              /* of the phrase that is being added */
};

/* A phrase's words without their final s, each followed by a space. */
typedef struct {
    char text[256];
    size_t length;
} WordKey;

static bool key_add(WordKey *key, const char *word)
{
    while (*word) {
        size_t length = MAX(strcspn(word, "-_"), 1);
        size_t stem = length - (length > 3 && word[length - 1] == 's');
        if (key->length + stem + 2 > sizeof key->text)
            return false;
        memcpy(key->text + key->length, word, stem);
        key->length += stem;
        key->text[key->length++] = ' ';
        word += length + (word[length] != '\0');
    }
    key->text[key->length] = '\0';
    return true;
}

static void meaning_clear(void *data)
{
    Meaning *meaning = data;
    for (int side = 0; side < SIDE_COUNT; side++)
        g_clear_pointer(&meaning->named[side], g_array_unref);
    g_clear_pointer(&meaning->types, g_ptr_array_unref);
}

static const Meaning *find(const Vocabulary *vocabulary, const char *key)
{
    const Meaning *meaning = g_hash_table_lookup(vocabulary->meanings, key);
    return meaning || !vocabulary->keywords ? meaning : find(vocabulary->keywords, key);
}

static Meaning *meaning_at(Vocabulary *vocabulary, const char *key, size_t length)
{
    const char *own = arena_strndup(vocabulary->arena, key, length);
    Meaning *meaning = g_hash_table_lookup(vocabulary->meanings, own);
    if (meaning)
        return meaning;
    const Meaning *keyword = find(vocabulary, own);
    meaning = ARENA_NEW(vocabulary->arena, Meaning, 1);
    if (keyword)
        *meaning = *keyword;
    g_hash_table_insert(vocabulary->meanings, (void *)own, meaning);
    g_ptr_array_add(vocabulary->in_order, meaning);
    return meaning;
}

/* The phrase's meaning, to be filled in. A name does without the "The" or "To" that starts it. One
 * that is too long to type gets a meaning that nothing finds. */
static Meaning *add(Vocabulary *vocabulary, const char *phrase, bool is_name)
{
    GArray *words = vocabulary->words;
    words_split(vocabulary->arena, phrase, words);
    WordKey key = {0};
    bool fits = true;
    for (guint i = 0; i < words->len && fits; i++) {
        const char *word = g_array_index(words, Word, i).text;
        if (!is_name || i || words->len == 1 || word_index(word, WORDS("the", "to")) < 0)
            fits = key_add(&key, word);
    }
    Meaning *meaning = meaning_at(vocabulary, "", 0);
    for (size_t i = 0; fits && i < key.length; i++) {
        if (key.text[i] == ' ')
            meaning = meaning_at(vocabulary, key.text, i + 1);
    }
    if (!meaning->phrase)
        meaning->phrase = arena_strdup(vocabulary->arena, phrase);
    return meaning;
}

static Vocabulary *vocabulary_over(const Vocabulary *keywords)
{
    Vocabulary *vocabulary = g_new(Vocabulary, 1);
    *vocabulary = (Vocabulary){
        .arena = arena_new(),
        .keywords = keywords,
        .meanings = g_hash_table_new(g_str_hash, g_str_equal),
        .in_order = g_ptr_array_new_with_free_func(meaning_clear),
        .words = g_array_new(FALSE, FALSE, sizeof(Word)),
    };
    return vocabulary;
}

static void *make_keywords(G_GNUC_UNUSED void *unused)
{
    Vocabulary *vocabulary = vocabulary_over(NULL);
    for (const KeywordRow *row = keyword_rows; row->phrases; row++) {
        g_auto(GStrv) phrases = g_strsplit(row->phrases, "|", 0);
        for (char **phrase = phrases; *phrase; phrase++) {
            Meaning *meaning = add(vocabulary, *phrase, false);
            meaning->keyword = row->keyword;
            meaning->value = row->value;
            meaning->everyday = true;
        }
    }
    return vocabulary;
}

static void add_type(Meaning *meaning, const UnitType *type)
{
    if (meaning->keyword)
        return;
    if (!meaning->types)
        meaning->types = g_ptr_array_new();
    g_ptr_array_add(meaning->types, (void *)type);
}

/* By its name, the last word of that, its code, and the words for its symbol. */
static void add_kind(Vocabulary *vocabulary, const UnitType *type)
{
    const char *last = strrchr(type->name, ' ');
    add_type(add(vocabulary, type->name, true), type);
    if (last)
        add_type(add(vocabulary, last + 1, true), type);
    Meaning *code = add(vocabulary, type->code, true);
    add_type(code, type);
    code->everyday = true;
    for (const KindRow *row = kind_rows; row->phrases; row++) {
        if (!g_strv_contains(row->symbols, type->unit_class->symbol))
            continue;
        for (const char *const *phrase = row->phrases; *phrase; phrase++)
            add_type(add(vocabulary, *phrase, true), type);
    }
}

static void add_unit(Meaning *meaning, int side, int unit)
{
    if (!meaning->named[side])
        meaning->named[side] = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(meaning->named[side], unit);
}

/* "Gerard's", for all the units whose names start so; or NULL. */
static Meaning *add_owner(Vocabulary *vocabulary, const char *name)
{
    g_autofree char *first = g_strndup(name, strcspn(name, " "));
    if (!name[strlen(first)] || !(g_str_has_suffix(first, "'s") || g_str_has_suffix(first, "’s")))
        return NULL;
    Meaning *meaning = add(vocabulary, first, true);
    meaning->everyday = true;
    return meaning->keyword ? NULL : meaning;
}

static void add_units(Vocabulary *vocabulary, const Scenario *scenario)
{
    g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
    Meaning *name = NULL;
    Meaning *owner = NULL;
    for (int i = 0; i < scenario->unit_count; i++) {
        const ScenarioUnit *unit = &scenario->units[i];
        if ((!i || unit->unit.type != unit[-1].unit.type) &&
            g_hash_table_add(types, (void *)unit->unit.type))
            add_kind(vocabulary, unit->unit.type);
        if (!unit->name)
            continue;
        if (!name || g_strcmp0(unit->name, unit[-1].name) != 0) {
            name = add(vocabulary, unit->name, true);
            name->in_roster = !name->keyword;
            owner = add_owner(vocabulary, unit->name);
        }
        add_unit(name, unit->unit.side, i);
        if (owner)
            add_unit(owner, unit->unit.side, i);
    }
}

/* Where a side has a group "horse", that is its cavalry too. */
static void add_synonyms(Vocabulary *vocabulary, const Group *group)
{
    for (const KindRow *row = kind_rows; row->phrases; row++) {
        if (word_index(group->name, row->phrases) < 0)
            continue;
        for (const char *const *phrase = row->phrases; *phrase; phrase++) {
            Meaning *meaning = add(vocabulary, *phrase, true);
            if (!meaning->groups[group->side])
                meaning->groups[group->side] = group;
        }
    }
}

static void add_groups(Vocabulary *vocabulary, const Scenario *scenario)
{
    for (int i = 0; i < scenario->group_count; i++) {
        const Group *group = &scenario->groups[i];
        add(vocabulary, group->name, false)->groups[group->side] = group;
        add_synonyms(vocabulary, group);
    }
}

static void add_places(Vocabulary *vocabulary, const Map *map)
{
    for (int i = 0; i < map->label_count; i++)
        add(vocabulary, map->labels[i].name, true)->place = map->labels[i].hex;
    for (int i = 0; i < map->mark_count; i++) {
        const Landmark *mark = &map->marks[i];
        for (const char *const *word = WORDS("", "mark ", "objective "); *word; word++) {
            g_autofree char *phrase = g_strconcat(*word, mark->name, NULL);
            add(vocabulary, phrase, true)->place = mark->hex;
        }
    }
    if (map->mark_count == 1)
        add(vocabulary, "objective", true)->place = map->marks->hex;
}

Vocabulary *vocabulary_new(const Scenario *scenario)
{
    static GOnce keywords = G_ONCE_INIT;
    Vocabulary *vocabulary = vocabulary_over(g_once(&keywords, make_keywords, NULL));
    add_groups(vocabulary, scenario);
    add_places(vocabulary, &scenario->map);
    add_units(vocabulary, scenario);
    return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary)
{
    if (!vocabulary)
        return;
    g_array_unref(vocabulary->words);
    g_ptr_array_unref(vocabulary->in_order);
    g_hash_table_unref(vocabulary->meanings);
    arena_free(vocabulary->arena);
    g_free(vocabulary);
}

const Meaning *vocabulary_match(const Vocabulary *vocabulary, const Word *words, int count,
                                int *length)
{
    const Meaning *longest = NULL;
    WordKey key;
    key.length = 0;
    *length = 1;
    for (int i = 0; i < count && key_add(&key, words[i].text); i++) {
        const Meaning *meaning = find(vocabulary, key.text);
        if (!meaning)
            break;
        if (meaning->phrase) {
            longest = meaning;
            *length = i + 1;
        }
    }
    return longest;
}

static void offer_phrases(const Vocabulary *vocabulary, Spelling *spelling)
{
    for (guint i = 0; i < MIN(vocabulary->in_order->len, MOST_SPELLINGS); i++) {
        const Meaning *meaning = vocabulary->in_order->pdata[i];
        bool says_something = !meaning->keyword || meaning->keyword >= KEY_ALL;
        if (meaning->phrase && says_something && meaning->keyword != KEY_SIDEWAYS)
            spelling_offer(spelling, meaning->phrase);
    }
}

const char *vocabulary_nearest(const Vocabulary *vocabulary, const char *typed)
{
    Spelling spelling = {.word = typed};
    offer_phrases(vocabulary->keywords, &spelling);
    offer_phrases(vocabulary, &spelling);
    return spelling.nearest;
}
