#include "render/page/track_list.h"

enum {
    CROSS_REACH = 15,
    BURST_RADIUS = 17
};

/* The script draws these, since no two are alike. Any other track is a sprite. */
static const char *const arrow_kinds[TRACK_NONE] = {
    [TRACK_MOVE] = "move",
    [TRACK_RETREAT] = "retreat",
    [TRACK_FIRE] = "fire",
    [TRACK_MELEE] = "melee",
};

/* About the centre of the event's hex. */
static void paint_sign(cairo_t *cr, const void *data)
{
    const Event *event = data;
    Coord origin = {0, 0};
    Coord centre = coord_of_hex(event->hex);
    Coord denied = coord_plus(coord_of_hex(event->from), -centre.x, -centre.y);
    if (track_of(event) == TRACK_LOSS)
        arrow_draw_cross(cr, origin, CROSS_REACH, event->army);
    else if (track_of(event) == TRACK_CONTEST)
        arrow_draw_ring(cr, origin);
    else if (track_of(event) == TRACK_HEAD_ON)
        arrow_draw_burst(cr, coord_between(origin, denied, 0.5), BURST_RADIUS);
    else
        arrow_draw_bar(cr, origin, denied, event->army);
}

static void write_track(Page *page, const Event *event, const GArray *hexes)
{
    Writer *json = &page->json;
    const char *kind = arrow_kinds[track_of(event)];
    if (hexes->len < (kind ? 2 : 1))
        return;
    writer_map(json, NULL, LAYOUT_LINE);
    writer_text(json, "kind", kind ? kind : "sign");
    if (!kind)
        writer_int(json, "sprite",
                   sprites_add(page->sprites, &(Canvas){0, 0, paint_sign, .data = event}));
    writer_int(json, "side", event->army);
    if (event->unit != UNIT_NONE)
        writer_int(json, "unit", event->unit);
    writer_list(json, "hexes", LAYOUT_LINE);
    for (guint i = 0; i < hexes->len; i++)
        writer_text(json, NULL, map_name(state_map(page->bare), g_array_index(hexes, Hex, i)).text);
    writer_end(json);
    writer_end(json);
}

static void add_hex(GArray *hexes, Hex hex)
{
    if (hex != HEX_NONE && (!hexes->len || g_array_index(hexes, Hex, hexes->len - 1) != hex))
        numbers_add(hexes, hex);
}

static void write_route(Page *page, const Event *event)
{
    g_autoptr(GArray) hexes = numbers_new();
    if (arrow_kinds[track_of(event)])
        add_hex(hexes, event->from);
    for (int i = 0; event->kind == EVENT_MOVED && i < event->movement->count; i++)
        add_hex(hexes, event->movement->hexes[i]);
    add_hex(hexes, event->hex);
    write_track(page, event, hexes);
}

static bool is_first_in_hex(const Combat *combat, int attacker)
{
    for (int i = 0; i < attacker; i++)
        if (combat->attackers[i].hex == combat->attackers[attacker].hex)
            return false;
    return true;
}

static void write_blows(Page *page, const Event *event)
{
    const Combat *combat = event->combat;
    for (int i = 0; i < combat->attacker_count; i++) {
        for (int k = 0; k < combat->target_count && is_first_in_hex(combat, i); k++) {
            Hex from = combat->attackers[i].hex;
            g_autoptr(GArray) hexes = numbers_new();
            add_hex(hexes, from);
            add_hex(hexes, combat->targets[k].hex);
            if (!combat->melee || hex_distance(from, combat->targets[k].hex) == 1)
                write_track(page, event, hexes);
        }
    }
}

void track_list_write(Page *page, const GPtrArray *events)
{
    writer_list(&page->json, "tracks", LAYOUT_LINE);
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        if (track_of(event) != TRACK_NONE)
            (event->kind == EVENT_COMBAT ? write_blows : write_route)(page, event);
    }
    writer_end(&page->json);
}
