/* The sheet: a title, the map between its rulers, and the legend, at the largest scale that fits.
 */
#include "render/picture/picture.h"

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "render/canvas/canvas.h"
#include "render/picture/legend.h"

#include <math.h>

enum {
    PIXELS_MOST = 8000000, /* five bytes each while a PNG is made */
    /* The title, rulers and legend are laid out for a sheet of about this width and then enlarged,
     * so that they can be read when a phone shows the whole picture. */
    FRAME_WIDTH = 1400,
    SHEET_NARROWEST = 860,
    TITLE_HEIGHT = 62,
    RULER = 30
};

/* The least at which all the lettering can be read. */
#define SMALL_SCALE (4.0 / 6)

/* Each of the hexagons' scales keeps the hexes on whole pixels. */
static const struct {
    double scale;
    Detail detail;
} zooms[] = {
    {1, DETAIL_FULL},          {5.0 / 6, DETAIL_FULL},    {SMALL_SCALE, DETAIL_FULL},
    {3.0 / 6, DETAIL_COARSE},  {2.0 / 6, DETAIL_COARSE},  {1.0 / 6, DETAIL_BLOCKS},
    {1.0 / 12, DETAIL_BLOCKS}, {1.0 / 18, DETAIL_BLOCKS}, {1.0 / 36, DETAIL_BLOCKS},
    {1.0 / 72, DETAIL_BLOCKS},
};

typedef struct {
    const Scene *scene;
    const Legend *legend;
    double scale;       /* of the map */
    double frame_scale; /* of everything else */
    Coord map_start, map_end;
    int width, height;
} PictureSize;

static double legend_width(const PictureSize *sizes)
{
    return sizes->width / sizes->frame_scale - RULER;
}

static PictureSize lay_out(const Scene *scene, const Legend *legend, double scale)
{
    Coord size = coord_between((Coord){0, 0}, coord_beyond(state_map(scene->state)), scale);
    PictureSize sizes = {scene, legend, scale, .frame_scale = CLAMP(size.x / FRAME_WIDTH, 0.9, 2)};
    double ruler = RULER * sizes.frame_scale;
    sizes.width = (int)MAX(size.x + 2 * ruler, SHEET_NARROWEST);
    sizes.map_start =
        (Coord){round((sizes.width - size.x) / 2), round(TITLE_HEIGHT * sizes.frame_scale + ruler)};
    sizes.map_end = coord_plus(sizes.map_start, size.x, size.y);
    sizes.height = (int)(sizes.map_end.y + 1.5 * ruler +
                         legend_height(legend, legend_width(&sizes)) * sizes.frame_scale);
    return sizes;
}

static bool fits(const PictureSize *sizes)
{
    return sizes->width <= LIMIT_PICTURE_SIDE && sizes->height <= LIMIT_PICTURE_SIDE &&
           sizes->width * sizes->height <= PIXELS_MOST;
}

char *title_moment(const State *state)
{
    const Scenario *scenario = state->scenario;
    if (state->over && state->winner == SIDE_NONE)
        return g_strdup("The end: a draw");
    if (state->over)
        return g_strdup_printf("The end: won by %s", scenario->sides[state->winner].title);
    const char *who =
        state_is_simultaneous(state) ? "both sides" : scenario->sides[state->side].title;
    if (state->turn == 0)
        return g_strdup_printf("Set-up: %s to deploy", who);
    return g_strdup_printf("Turn %d of %d: %s to move", state->turn, scenario->turns, who);
}

static void draw_title(cairo_t *cr, const State *state, double width)
{
    const Scenario *scenario = state->scenario;
    double y = TITLE_HEIGHT / 2.0;
    cairo_rectangle(cr, 0, 0, width, TITLE_HEIGHT);
    pen_fill(cr, COLOUR_INK);
    g_autofree char *moment = title_moment(state);
    double room = width - 3 * RULER;
    room -= pen_write(cr, (Coord){width - RULER, y}, moment,
                      (Lettering){26, FACE_BOLD, COLOUR_PAPER, ALIGN_RIGHT, .room = room / 2});
    double name = pen_write(cr, (Coord){RULER, y}, scenario->name,
                            (Lettering){34, FACE_ITALIC, COLOUR_PAPER, ALIGN_LEFT, .room = room});
    if (scenario->date && room - name > 6 * RULER)
        pen_write(
            cr, (Coord){1.5 * RULER + name, y + 5}, scenario->date,
            (Lettering){20, FACE_PLAIN, COLOUR_PAPER, ALIGN_LEFT, .room = room - name - RULER});
}

/* Every so many columns or rows get a number. */
static int ruler_step(const PictureSize *sizes)
{
    static const int steps[] = {1, 2, 5, 10, 20};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (steps[i] * COLUMN_PITCH * sizes->scale >= RULER * sizes->frame_scale)
            return steps[i];
    }
    return 50;
}

static void draw_rulers(cairo_t *cr, const PictureSize *sizes)
{
    const Map *map = state_map(sizes->scene->state);
    double gap = RULER * sizes->frame_scale / 2;
    Lettering style = {gap * 1.1, FACE_BOLD, COLOUR_FADED, .room = gap * 1.9};
    int step = ruler_step(sizes);
    for (int i = step; i <= MAX(map->columns, map->rows); i += step) {
        g_autofree char *number = g_strdup_printf("%02d", i);
        double x = sizes->map_start.x + coord_of_hex(hex_at(i, 1)).x * sizes->scale;
        double y = sizes->map_start.y + coord_of_hex(hex_at(1, i)).y * sizes->scale;
        if (i <= map->columns) {
            pen_write(cr, (Coord){x, sizes->map_start.y - gap}, number, style);
            pen_write(cr, (Coord){x, sizes->map_end.y + gap}, number, style);
        }
        if (i <= map->rows) {
            pen_write(cr, (Coord){sizes->map_start.x - gap, y}, number, style);
            pen_write(cr, (Coord){sizes->map_end.x + gap, y}, number, style);
        }
    }
}

static void draw_map(cairo_t *cr, const Scene *scene)
{
    if (scene->detail == DETAIL_BLOCKS) {
        ground_draw_blocks(cr, scene);
        return;
    }
    ground_draw_markings(cr, scene);
    labels_draw(cr, scene);
    tracks_draw_under(cr, scene);
    last_seen_draw(cr, scene);
    counters_draw(cr, scene);
    marks_draw(cr, scene);
    tracks_draw_over(cr, scene);
}

static void paint_backdrop(cairo_t *cr, const void *data)
{
    const PictureSize *sizes = data;
    draw_rulers(cr, sizes);
    pen_place(cr, sizes->map_start, sizes->scale);
    if (sizes->scene->detail != DETAIL_BLOCKS)
        ground_draw(cr, sizes->scene);
}

static void paint(cairo_t *cr, const void *data)
{
    const PictureSize *sizes = data;
    pen_place(cr, sizes->map_start, sizes->scale);
    draw_map(cr, sizes->scene);
    pen_place(cr, (Coord){0, 0}, sizes->frame_scale);
    draw_title(cr, sizes->scene->state, sizes->width / sizes->frame_scale);
    double ruler = RULER * sizes->frame_scale;
    pen_place(cr, (Coord){ruler / 2, sizes->map_end.y + 1.2 * ruler}, sizes->frame_scale);
    legend_draw(cr, sizes->legend, legend_width(sizes));
}

static GBytes *draw(const View *view, PictureFormat format, double scale_most, GError **error)
{
    const State *state = view_state(view);
    const Events *events = view_events(view);
    GBytes *file = NULL;
    for (size_t i = 0; !file && i < G_N_ELEMENTS(zooms); i++) {
        if (zooms[i].scale > scale_most)
            continue;
        Scene scene = {state, events, zooms[i].detail, window_of_map(state_map(state)),
                       .view = view};
        g_autoptr(Legend) legend = legend_new(&scene);
        PictureSize sizes = lay_out(&scene, legend, zooms[i].scale);
        g_autofree char *ground = ground_name(&scene);
        g_autofree char *name = ground ? g_strdup_printf("map %zu %s", i, ground) : NULL;
        Backdrop backdrop = {paint_backdrop, name,
                             (int)(sizes.map_end.y + RULER * sizes.frame_scale)};
        Canvas canvas = {sizes.width, sizes.height, paint, &sizes, &backdrop};
        if (fits(&sizes) && !canvas_try(&canvas, format, &file, error))
            return NULL;
    }
    if (!file)
        error_set(error, ERROR_IO, "cannot make a PNG of the map; try an SVG");
    return file;
}

GBytes *picture_draw(const View *view, PictureFormat format, GError **error)
{
    return draw(view, format, 1, error);
}

GBytes *picture_draw_small(const View *view, GError **error)
{
    return draw(view, PICTURE_PNG, SMALL_SCALE, error);
}
