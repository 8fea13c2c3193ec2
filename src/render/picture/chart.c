#include "render/picture/chart.h"

#include "engine/rules/victory.h"
#include "render/canvas/canvas.h"

enum {
    HEIGHT = 600,
    HEADING_HEIGHT = 52,
    MARGIN = 14,
    KEY_LINE = 32,
    KEY_WIDTH = PICTURE_PHONE_WIDTH / SIDE_COUNT,
    LETTERING = 22,
    PLOT_LEFT = 84,
    PLOT_RIGHT = PICTURE_PHONE_WIDTH - 34,
    PLOT_TOP = 186,
    PLOT_BOTTOM = HEIGHT - 48,
    MARKED_TURNS_MOST = 20 /* in a longer battle only the numbered turns have markers */
};

typedef struct {
    const State *state;
    const Story *story;
    int turns, worth; /* at the ends of the axes */
} Chart;

/* The least of 1, 2, 5, 10, 20 and so on that covers `range` in `most` steps. */
static int round_step(int range, int most)
{
    int step = 1;
    for (int i = 0; step * most < range; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

static Coord place(const Chart *chart, double turn, int worth)
{
    return (Coord){PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * turn / chart->turns,
                   PLOT_BOTTOM - (PLOT_BOTTOM - PLOT_TOP) * (double)worth / chart->worth};
}

static int worth_left(const Chart *chart, int index, int side)
{
    return chart->state->scenario->sides[side].worth - chart->story->points[index].lost[side];
}

/* A turn's number stands where its second player-turn ends. */
static Coord place_of_point(const Chart *chart, int index, int side)
{
    const StoryPoint *point = &chart->story->points[index];
    double turn = MAX(point->turn - (point->side == 0 ? 0.5 : 0), 0);
    return place(chart, turn, worth_left(chart, index, side));
}

static void write_number(cairo_t *cr, Coord at, int number, Align align)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    pen_write(cr, at, text, (Lettering){LETTERING, FACE_PLAIN, COLOUR_INK, align, .room = 66});
}

static void draw_axes(cairo_t *cr, const Chart *chart)
{
    for (int worth = 0; worth <= chart->worth; worth += round_step(chart->worth, 7)) {
        pen_line(cr, place(chart, 0, worth), place(chart, chart->turns, worth));
        pen_stroke(cr, pen_blend(COLOUR_PAPER, COLOUR_INK, worth == 0 ? 1 : 0.14), 2);
        write_number(cr, coord_plus(place(chart, 0, worth), -16, 0), worth, ALIGN_RIGHT);
    }
    int step = round_step(chart->turns, chart->turns < 100 ? 15 : 8);
    for (int turn = step; turn <= chart->turns; turn += step) {
        Coord foot = place(chart, turn, 0);
        pen_line(cr, foot, coord_plus(foot, 0, 7));
        pen_stroke(cr, COLOUR_INK, 2);
        write_number(cr, coord_plus(foot, 0, 26), turn, ALIGN_CENTRE);
    }
    pen_write(cr, (Coord){MARGIN, PLOT_BOTTOM + 26}, "Turn",
              (Lettering){LETTERING, FACE_BOLD, COLOUR_INK, .align = ALIGN_LEFT});
}

/* Square and dark, or round and light, as the counters are. */
static void draw_marker(cairo_t *cr, Coord at, int side)
{
    const SideStyle *style = pen_side_style(side);
    pen_box(cr, at, 15, 15, style->rounding > 0 ? 7.5 : 0);
    pen_fill_edged(cr, style->face, style->edge, 2.5);
}

/* One side's is of dashes and the other's of dots, so that both show where they coincide. */
static void draw_limit(cairo_t *cr, Coord from, Coord to, int side)
{
    static const double dashes[SIDE_COUNT][2] = {{12, 12}, {0, 8}};
    pen_line(cr, from, to);
    cairo_set_dash(cr, dashes[side], 2, 0);
    pen_stroke(cr, pen_side_style(side)->line, 3 + side);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* The first is the thicker, and shows round the second. */
static void stroke_army(cairo_t *cr, int side)
{
    pen_stroke(cr, pen_side_style(side)->line, side == 0 ? 7 : 4);
}

static void draw_army(cairo_t *cr, const Chart *chart, int side)
{
    const Story *story = chart->story;
    for (int i = 0; i < story->count; i++) {
        Coord at = place_of_point(chart, i, side);
        cairo_line_to(cr, at.x, at.y);
    }
    stroke_army(cr, side);
    int step = round_step(chart->turns, MARKED_TURNS_MOST);
    for (int i = 0; i < story->count; i++) {
        const StoryPoint *point = &story->points[i];
        bool has_moved = point->side != side_other(side);
        if (i == 0 || i == story->count - 1 || (has_moved && point->turn % step == 0))
            draw_marker(cr, place_of_point(chart, i, side), side);
    }
}

static Coord place_of_key(int side)
{
    return (Coord){side * KEY_WIDTH + MARGIN + 28, HEADING_HEIGHT + 28};
}

static void write_key(cairo_t *cr, Coord sample, const char *text, Face face)
{
    pen_write(cr, coord_plus(sample, 42, 0), text,
              (Lettering){24, face, COLOUR_INK, ALIGN_LEFT, .room = KEY_WIDTH - 100});
}

static void draw_key(cairo_t *cr, const Chart *chart, int side)
{
    const Side *army = &chart->state->scenario->sides[side];
    Coord at = place_of_key(side);
    pen_line(cr, coord_plus(at, -24, 0), coord_plus(at, 24, 0));
    stroke_army(cr, side);
    draw_marker(cr, at, side);
    write_key(cr, at, army->title, FACE_BOLD);
    g_autofree char *left = g_strdup_printf(
        "%d left of %d", worth_left(chart, chart->story->count - 1, side), army->worth);
    write_key(cr, coord_plus(at, 0, KEY_LINE), left, FACE_PLAIN);
}

static void draw_breaking_point(cairo_t *cr, const Chart *chart, int side)
{
    int loss = victory_breaking_point(chart->state, side);
    int worth = chart->state->scenario->sides[side].worth - loss;
    if (loss == 0 || worth < 0)
        return;
    draw_limit(cr, place(chart, 0, worth), place(chart, chart->turns, worth), side);
    Coord at = coord_plus(place_of_key(side), 0, 2 * KEY_LINE);
    draw_limit(cr, coord_plus(at, -24, 0), coord_plus(at, 24, 0), side);
    g_autofree char *text = g_strdup_printf("breaks at %d", worth);
    write_key(cr, at, text, FACE_PLAIN);
}

static void paint(cairo_t *cr, const void *data)
{
    const Chart *chart = data;
    cairo_rectangle(cr, 0, 0, PICTURE_PHONE_WIDTH, HEADING_HEIGHT);
    pen_fill(cr, COLOUR_INK);
    pen_write(cr, (Coord){MARGIN, HEADING_HEIGHT / 2.0}, chart->state->scenario->name,
              (Lettering){28, FACE_ITALIC, COLOUR_PAPER, ALIGN_LEFT, .room = 440});
    pen_write(cr, (Coord){PICTURE_PHONE_WIDTH - MARGIN, HEADING_HEIGHT / 2.0 + 2},
              "The armies' strength",
              (Lettering){LETTERING, FACE_BOLD, COLOUR_PAPER, ALIGN_RIGHT, .room = 300});
    draw_axes(cr, chart);
    for (int side = 0; side < SIDE_COUNT; side++) {
        draw_key(cr, chart, side);
        draw_breaking_point(cr, chart, side);
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        draw_army(cr, chart, side);
}

GBytes *chart_draw(const View *view, const Story *story, PictureFormat format, GError **error)
{
    const State *state = view_state(view);
    const Side *sides = state->scenario->sides;
    Chart chart = {state, story, MAX(story->points[story->count - 1].turn, 1),
                   MAX(MAX(sides[0].worth, sides[1].worth), 1)};
    return canvas_draw(&(Canvas){PICTURE_PHONE_WIDTH, HEIGHT, paint, .data = &chart}, format,
                       error);
}
