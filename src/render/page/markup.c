/* A page's HTML. With scripts off it is all that there is: the map, the report and the form. */
#include "render/page/draft.h"
#include "render/page/escaped.h"
#include "render/picture/legend.h"
#include "render/report/report_text.h"
#include "render/report/summary.h"

#include <string.h>

enum {
    KEY_WIDTH = 330
};

/* The policy lets the page fetch nothing, and run no script but the one with this hash. */
static void put_policy(GString *out, const char *script)
{
    guint8 digest[32];
    gsize length = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)script, -1);
    g_checksum_get_digest(checksum, digest, &length);
    g_autofree char *hash = g_base64_encode(digest, length);
    put(out,
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "script-src 'sha256-%s'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; "
        "form-action 'none'\">\n",
        hash);
}

/* It leaves the style sheet open. */
static void put_head(GString *out, const PageSource *source, Document *doc)
{
    g_string_append(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
    put_policy(out, source->script);
    g_string_append(out, "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
                         "<meta name=\"format-detection\" content=\"telephone=no\">\n"
                         "<meta name=\"referrer\" content=\"no-referrer\">\n"
                         "<link rel=\"icon\" href=\"data:,\">\n");
    if (source->viewer != SIDE_NONE)
        g_string_append(out, "<meta name=\"robots\" content=\"noindex\">\n");
    put(out, "<title>%s</title>\n<style>\n",
        document_phrase(
            doc, "page-title",
            FILLS(fill_text("battle", source->scenario->name), fill_text("game", source->game))));
    g_string_append(out, source->style);
}

static void put_masthead(GString *out, const Scenario *scenario, const char *moment)
{
    put(out,
        "</style>\n</head>\n<body>\n<header id=\"masthead\"><h1>%s</h1><p id=\"date\">%s</p>"
        "<p id=\"moment\">%s</p></header>\n",
        scenario->name, scenario->date ? scenario->date : "", moment);
}

static void paint_ground(cairo_t *cr, const void *scene)
{
    ground_draw(cr, scene);
    ground_draw_markings(cr, scene);
    labels_draw(cr, scene);
}

/* The shade is kept off the ground, since the replay changes it. */
static void paint_position(cairo_t *cr, const void *data)
{
    const Scene *scene = data;
    FOR_EACH_HEX(hex, scene->window)
        if (!view_watches(scene->view, hex))
            pen_hexagon(cr, coord_of_hex(hex));
    pen_wash(cr, COLOUR_FOG, FOG_OPACITY);
    last_seen_draw(cr, scene);
    counters_draw(cr, scene);
    marks_draw(cr, scene);
}

static void paint_key(cairo_t *cr, const void *legend)
{
    legend_draw(cr, legend, KEY_WIDTH);
}

static void put_drawing(GString *out, Page *page, const char *id, Canvas canvas)
{
    put(out, "<svg id=\"%s\" viewBox=\"0 0 %d %d\">\n", id, canvas.width, canvas.height);
    sprites_put(page->sprites, &canvas, out);
    g_string_append(out, "</svg>\n");
}

static void put_board(GString *out, Page *page, const View *view)
{
    Scene ground = page_scene(page->bare, NULL);
    Scene position = page_scene(view_state(view), view);
    /* The deployment areas show for as long as the set-up lasts. */
    page->bare->turn = view_state(view)->turn;
    put(out,
        "<div id=\"stage\"><div id=\"board\"><div id=\"sheet\" role=\"img\" aria-label=\"%s\">\n",
        document_phrase(page->writer.doc, "page-map", NULL));
    put_drawing(out, page, "ground", page_canvas(&ground, paint_ground));
    put_drawing(out, page, "position", page_canvas(&position, paint_position));
    g_string_append(out, "</div></div></div>\n");
}

/* One event for each kind of track that the game can leave. */
static Events *sample_tracks(const State *state)
{
    static const Combat fire = {.melee = false};
    static const Combat melee = {.melee = true};
    static const Event always[] = {
        {.kind = EVENT_ADVANCED},
        {.kind = EVENT_RETREATED},
        {.kind = EVENT_COMBAT, .combat = &fire},
        {.kind = EVENT_COMBAT, .combat = &melee},
        {.kind = EVENT_ELIMINATED},
    };
    const Event meetings[] = {
        {.kind = EVENT_CONTESTED},
        {.kind = EVENT_HALTED, .cause = CAUSE_HEAD_ON, .side = SIDE_NONE, .from = hex_at(1, 1)},
        {.kind = EVENT_HALTED, .cause = CAUSE_ENEMY, .side = SIDE_NONE, .from = hex_at(1, 1)},
    };
    Events *events = events_new();
    g_array_append_vals(events->list, always, G_N_ELEMENTS(always));
    if (state_is_simultaneous(state))
        g_array_append_vals(events->list, meetings, G_N_ELEMENTS(meetings));
    return events;
}

/* The key is to the whole replay, so it is drawn for a position that has all that the replay has.
 */
static void put_key(GString *out, Page *page, const View *view)
{
    g_autoptr(State) state = state_copy(view_state(view));
    g_autoptr(Events) events = sample_tracks(state);
    for (Unit *unit = state->units; unit < state->units + state->scenario->unit_count; unit++) {
        unit->fate = state->scenario->units[unit - state->units].unit.fate;
        unit->traits |= looks_statuses(page->looks);
    }
    Scene scene = page_scene(state, view);
    scene.events = events;
    g_autoptr(Legend) legend = legend_new(&scene);
    g_string_append(out, "<section id=\"key\">\n");
    put_drawing(
        out, page, "legend",
        (Canvas){KEY_WIDTH, (int)legend_height(legend, KEY_WIDTH), paint_key, .data = legend});
    g_string_append(out, "</section>\n");
}

static bool put_report(GString *out, Page *page, const Report *report, const Form *form,
                       GError **error)
{
    g_autoptr(Document) doc = document_new(page->source.wording);
    if (report->kind == REPORT_TURN && !view_events(report->view))
        report_write_position(doc, report->view);
    else
        report_write(doc, report);
    g_autofree char *html = document_html_part(doc);
    g_autofree char *checked = document_finish(doc, error);
    g_autofree char *blank =
        checked && form ? form_text(page->source.wording, form, report->view, error) : NULL;
    g_string_append_printf(out, "<section id=\"report\">\n%s\n", html);
    if (blank)
        put(out, "<h2>%s</h2>\n<pre id=\"form\">%s</pre>\n",
            document_phrase(page->writer.doc, "page-form", NULL), blank);
    g_string_append(out, "</section>\n");
    return checked && (blank || !form);
}

/* With no "<" in it, no text can end the element or open a comment. */
static void put_data(GString *out, const char *json)
{
    g_string_append(out, "<script type=\"application/json\" id=\"data\">\n");
    for (const char *at; (at = strchr(json, '<')); json = at + 1)
        g_string_append(g_string_append_len(out, json, at - json), "\\u003c");
    g_string_append(g_string_append(out, json), "</script>\n");
}

static GBytes *close_file(GString *out, Document *doc, GError **error)
{
    g_autofree char *checked = document_finish(doc, error);
    g_string_append(out, "</body>\n</html>\n");
    return checked ? g_bytes_new(out->str, out->len) : NULL;
}

GBytes *markup_write(Page *page, const Report *report, const Form *form, GError **error)
{
    const PageSource *source = &page->source;
    g_autoptr(GString) body = g_string_new("<main>\n");
    put_board(body, page, report->view);
    g_string_append(body, "<div id=\"side\"><div id=\"tabs\" role=\"tablist\"></div>\n"
                          "<div id=\"panel\">\n");
    if (!put_report(body, page, report, form, error))
        return NULL;
    put_key(body, page, report->view);
    g_string_append(body, "</div></div></main>\n");

    g_autoptr(GString) out = g_string_new(NULL);
    put_head(out, source, page->writer.doc);
    if (!sprites_put_styles(page->sprites, out, error))
        return NULL;
    put_masthead(out, source->scenario, summary_headline(&page->writer, view_state(report->view)));
    put_data(g_string_append(out, body->str), page->data->str);
    g_string_append_printf(out, "<script type=\"module\">%s</script>\n", source->script);
    return close_file(out, page->writer.doc, error);
}

GBytes *markup_write_secret(const PageSource *source, GError **error)
{
    g_autoptr(Document) doc = document_new(source->wording);
    g_autoptr(GString) out = g_string_new(NULL);
    put_head(out, source, doc);
    put_masthead(out, source->scenario, document_phrase(doc, "page-secret-moment", NULL));
    put(out, "<p id=\"secret\">%s</p>\n", document_phrase(doc, "page-secret", NULL));
    return close_file(out, doc, error);
}
