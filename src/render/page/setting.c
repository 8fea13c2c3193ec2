/* The part of a page's data that no turn changes. */
#include "render/page/draft.h"

#include <string.h>

static const Coord ORIGIN = {0, 0};

static void paint_blank(cairo_t *cr, const void *side)
{
    counter_draw_blank(cr, ORIGIN, COUNTER_SIDE, COUNTER_SIDE, *(const int *)side);
}

static void paint_wedge(cairo_t *cr, const void *data)
{
    const Unit *unit = data;
    counter_draw_facing(cr, ORIGIN, unit->facing, unit->side);
}

static void write_side(Page *page, int side)
{
    Writer *json = &page->json;
    const Side *army = &page->source.scenario->sides[side];
    g_autofree char *colour = g_strdup_printf("#%06x", pen_side_style(side)->line);
    writer_map(json, NULL, LAYOUT_LINE);
    writer_text(json, "name", army->name);
    writer_text(json, "title", army->title);
    writer_int(json, "worth", army->worth);
    writer_text(json, "colour", colour);
    writer_int(json, "blank",
               sprites_add(page->sprites, &(Canvas){0, 0, paint_blank, .data = &side}));
    /* Where both sides' arrows show at once, they differ as the counters do. */
    writer_bool(json, "hollow", side && state_is_simultaneous(page->bare));
    writer_map(json, "wedges", LAYOUT_LINE);
    FOR_EACH_DIRECTION(facing) {
        Canvas wedge = {0, 0, paint_wedge, .data = &(Unit){.side = side, .facing = facing}};
        writer_int(json, direction_name(facing), sprites_add(page->sprites, &wedge));
    }
    writer_end(json);
    writer_end(json);
}

static void write_map(const Scenario *scenario, Writer *json)
{
    const Map *map = &scenario->map;
    writer_map(json, "map", LAYOUT_LINE);
    writer_int(json, "columns", map->columns);
    writer_int(json, "rows", map->rows);
    writer_int(json, "width", (int)coord_beyond(map).x);
    writer_int(json, "height", (int)coord_beyond(map).y);
    writer_int(json, "hexRadius", HEX_RADIUS);
    writer_int(json, "hexHeight", HEX_HEIGHT);
    writer_int(json, "digits", (int)strlen(map_name(map, hex_at(1, 1)).text) / 2);
    writer_list(json, "ground", LAYOUT_LINE);
    for (int i = 0; i < map_size(map); i++)
        writer_int(json, NULL, map->ground[i]);
    writer_end(json);
    writer_list(json, "terrains", LAYOUT_LINE);
    for (int i = 0; i < scenario->rules->terrain_count; i++)
        writer_text(json, NULL, map->terrains[i].name);
    writer_end(json);
    writer_end(json);
}

void setting_write(Page *page)
{
    Writer *json = &page->json;
    const Scenario *scenario = page->source.scenario;
    writer_list(json, "sides", LAYOUT_BLOCK);
    for (int side = 0; side < SIDE_COUNT; side++)
        write_side(page, side);
    writer_end(json);
    write_map(scenario, json);
    writer_list(json, "units", LAYOUT_BLOCK);
    for (int i = 0; i < scenario->unit_count; i++) {
        writer_map(json, NULL, LAYOUT_LINE);
        writer_text(json, "id", scenario->units[i].id);
        writer_text(json, "name", scenario->units[i].name);
        writer_int(json, "side", scenario->units[i].unit.side);
        writer_end(json);
    }
    writer_end(json);
}
