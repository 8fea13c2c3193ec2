#include "render/sprites/looks.h"

#include "render/board/layers.h"
#include "render/report/roster.h"
#include "render/sprites/pool.h"

enum {
    SHARES = 3 /* a whole counter, and a half and a third of a stack */
};

typedef struct {
    int type;
    int sprites[SHARES];
    const char *notes;
} Look;

struct Looks {
    State *model; /* no hex of it lists a unit, so each is drawn as if alone */
    Sprites *sprites;
    const ReportWriter *writer;
    Pool keys;
    GArray *list;  /* of Look, by key */
    GArray *types; /* of Unit: one of each type and worth */
    Traits statuses;
};

Looks *looks_new(const State *bare, Sprites *sprites, const ReportWriter *writer)
{
    Looks *looks = g_new(Looks, 1);
    *looks = (Looks){state_copy(bare),
                     sprites,
                     writer,
                     pool_make(),
                     g_array_new(false, false, sizeof(Look)),
                     g_array_new(false, false, sizeof(Unit)),
                     0};
    return looks;
}

void looks_free(Looks *looks)
{
    state_free(looks->model);
    pool_clear(&looks->keys);
    g_array_unref(looks->list);
    g_array_unref(looks->types);
    g_free(looks);
}

static int find_type(Looks *looks, const Unit *unit)
{
    const RuleSet *rules = state_rules(looks->model);
    for (guint i = 0; i < looks->types->len; i++) {
        const Unit *known = &g_array_index(looks->types, Unit, i);
        if (known->type == unit->type && unit_worth(rules, known) == unit_worth(rules, unit))
            return (int)i;
    }
    g_array_append_vals(looks->types, unit, 1);
    return (int)looks->types->len - 1;
}

static const char *notes_of(const ReportWriter *writer, const Unit *unit)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    roster_add_notes(writer, notes, unit);
    g_ptr_array_remove(notes, (void *)map_terrain(&writer->scenario->map, unit->hex)->name);
    report_writer_add_goal(writer, notes, &unit->goal);
    return report_writer_join(writer, "", ", ", notes).text;
}

static void paint_strip(cairo_t *cr, const void *strip)
{
    strip_draw(cr, strip);
}

static void add_look(Looks *looks, int index, const Unit *unit)
{
    Unit *model = &looks->model->units[index];
    *model = *unit;
    model->hex = hex_at(1, 1);
    Look look = {.type = find_type(looks, model), .notes = notes_of(looks->writer, model)};
    for (int i = 0; i < SHARES; i++) {
        Strip strip = strip_of(looks->model, index, (Coord){0, 0}, COUNTER_SIDE / (i + 1.0));
        look.sprites[i] = sprites_add(looks->sprites, &(Canvas){0, 0, paint_strip, .data = &strip});
    }
    g_array_append_val(looks->list, look);
    looks->statuses |= unit->traits & STATUS_ALL;
}

int looks_find(Looks *looks, int index, const Unit *unit)
{
    char key[96];
    g_snprintf(key, sizeof key, "%d %p %" G_GUINT64_FORMAT " %d %d %d", index, (void *)unit->type,
               (guint64)unit->traits, unit->fight != UNIT_NONE, unit->goal.toward,
               unit->goal.march);
    int look = pool_add(&looks->keys, key);
    if (look == (int)looks->list->len)
        add_look(looks, index, unit);
    return look;
}

Traits looks_statuses(const Looks *looks)
{
    return looks->statuses;
}

static void write_type(const Looks *looks, const Unit *unit, Writer *json)
{
    const UnitType *type = unit->type;
    const struct {
        const char *key;
        int value;
    } values[] = {
        {"page-melee", type->melee},
        {"page-bonus", type->bonus},
        {"page-radius", type->radius},
        {"page-fire", type->fire},
        {"page-range", type->range},
        {"page-move", type->move},
        {"page-worth", unit_worth(state_rules(looks->model), unit)},
    };
    writer_map(json, NULL, LAYOUT_LINE);
    writer_text(json, "name", type->name);
    writer_map(json, "values", LAYOUT_LINE);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        if (values[i].value)
            writer_int(json, document_phrase(looks->writer->doc, values[i].key, NULL),
                       values[i].value);
    writer_end(json);
    writer_end(json);
}

void looks_write(const Looks *looks, Writer *json)
{
    writer_list(json, "looks", LAYOUT_BLOCK);
    for (guint i = 0; i < looks->list->len; i++) {
        const Look *look = &g_array_index(looks->list, Look, i);
        writer_map(json, NULL, LAYOUT_LINE);
        writer_int(json, "type", look->type);
        writer_list(json, "sprites", LAYOUT_LINE);
        for (int share = 0; share < SHARES; share++)
            writer_int(json, NULL, look->sprites[share]);
        writer_end(json);
        writer_text(json, "notes", look->notes);
        writer_end(json);
    }
    writer_end(json);
    writer_list(json, "types", LAYOUT_BLOCK);
    for (guint i = 0; i < looks->types->len; i++)
        write_type(looks, &g_array_index(looks->types, Unit, i), json);
    writer_end(json);
}
