#include "render/canvas/stencil.h"

#include "engine/base/memo.h"

#include <math.h>
#include <string.h>

enum {
    PARTS = 16, /* of a pixel, to which a shape is rounded */
    SIDE_MOST = 200,
    STEPS_MOST = 96,
    STENCILS_MOST = 4096,
    STRIDE = 8,
};

/* A heading or a point of cairo_path_data_t. */
typedef struct {
    int x, y;
} OutlineStep;

/* A stencil is cut from this alone, so it is the same whatever was drawn before. Lengths are in
 * parts, and places are from the pixel at which the shape starts. */
typedef struct {
    int is_stroke, antialias, tolerance, cap, fill_rule;
    int nib[4]; /* the line's width, as a matrix */
    int left, top, right, bottom;
    int count;
    OutlineStep steps[STEPS_MOST];
} Outline;

static int in_parts(double pixels)
{
    return (int)(pixels * PARTS + (pixels < 0 ? -0.5 : 0.5));
}

static OutlineStep step_to(const cairo_matrix_t *to_pixels, const cairo_path_data_t *data)
{
    double x = data->point.x;
    double y = data->point.y;
    return (OutlineStep){in_parts(to_pixels->xx * x + to_pixels->xy * y + to_pixels->x0),
                         in_parts(to_pixels->yx * x + to_pixels->yy * y + to_pixels->y0)};
}

static void describe_pen(cairo_t *cr, const cairo_matrix_t *matrix, bool is_stroke,
                         Outline *outline)
{
    double width = is_stroke ? cairo_get_line_width(cr) : 0;
    const double nib[] = {matrix->xx, matrix->yx, matrix->xy, matrix->yy};
    memset(outline, 0, offsetof(Outline, steps));
    outline->is_stroke = is_stroke;
    outline->antialias = (int)cairo_get_antialias(cr);
    outline->tolerance = in_parts(cairo_get_tolerance(cr));
    outline->cap = (int)cairo_get_line_cap(cr);
    outline->fill_rule = (int)cairo_get_fill_rule(cr);
    for (size_t i = 0; i < G_N_ELEMENTS(nib); i++)
        outline->nib[i] = in_parts(width * nib[i]);
}

/* Sets the stencil's place too. */
static bool describe(cairo_t *cr, const cairo_path_t *path, bool is_stroke, Outline *outline,
                     Stencil *stencil)
{
    if (path->num_data < 2 || path->num_data > STEPS_MOST)
        return false;
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    describe_pen(cr, &matrix, is_stroke, outline);
    OutlineStep start = step_to(&matrix, &path->data[1]);
    stencil->x = (int)floor(start.x / (double)PARTS);
    stencil->y = (int)floor(start.y / (double)PARTS);
    matrix.x0 -= stencil->x;
    matrix.y0 -= stencil->y;
    for (int i = 0, heading = 0; i < path->num_data; i++) {
        if (i == heading) {
            outline->steps[i] =
                (OutlineStep){(int)path->data[i].header.type, path->data[i].header.length};
            heading += path->data[i].header.length;
            continue;
        }
        OutlineStep point = outline->steps[i] = step_to(&matrix, &path->data[i]);
        outline->left = MIN(outline->left, point.x);
        outline->right = MAX(outline->right, point.x);
        outline->top = MIN(outline->top, point.y);
        outline->bottom = MAX(outline->bottom, point.y);
    }
    outline->count = path->num_data;
    return MAX(outline->right - outline->left, outline->bottom - outline->top) <= SIDE_MOST * PARTS;
}

static void draw_outline(cairo_t *cr, const Outline *outline)
{
    cairo_path_data_t data[STEPS_MOST];
    for (int i = 0, heading = 0; i < outline->count; i++) {
        OutlineStep step = outline->steps[i];
        if (i == heading) {
            data[i] = (cairo_path_data_t){.header = {(cairo_path_data_type_t)step.x, step.y}};
            heading += step.y;
        } else {
            data[i] = (cairo_path_data_t){.point = {step.x, step.y}};
        }
    }
    cairo_scale(cr, 1.0 / PARTS, 1.0 / PARTS);
    cairo_append_path(cr, &(cairo_path_t){CAIRO_STATUS_SUCCESS, data, outline->count});
    cairo_set_antialias(cr, (cairo_antialias_t)outline->antialias);
    cairo_set_tolerance(cr, outline->tolerance / (double)PARTS);
    cairo_set_fill_rule(cr, (cairo_fill_rule_t)outline->fill_rule);
    if (!outline->is_stroke) {
        cairo_fill(cr);
        return;
    }
    const int *nib = outline->nib;
    cairo_transform(cr, &(cairo_matrix_t){nib[0], nib[1], nib[2], nib[3], 0, 0});
    /* cairo judges how round a join must be as if the width were in pixels. */
    double width = hypot(nib[0], nib[1]) / PARTS;
    cairo_scale(cr, 1 / width, 1 / width);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, (cairo_line_cap_t)outline->cap);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static GArray *find_spans(cairo_surface_t *mask, int left, int top)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    int width = cairo_image_surface_get_width(mask);
    const guint8 *row = cairo_image_surface_get_data(mask);
    for (int y = 0; y < cairo_image_surface_get_height(mask); y++) {
        for (int x = 0, end = 0; x < width; x = end) {
            end = x + 1;
            while (end + STRIDE <= width && memcmp(row + end - 1, row + end, STRIDE) == 0)
                end += STRIDE;
            while (end < width && row[end] == row[x])
                end++;
            Span span = {(gint16)(left + x), (gint16)(top + y), (gint16)(end - x), row[x]};
            if (span.cover)
                g_array_append_val(spans, span);
        }
        row += cairo_image_surface_get_stride(mask);
    }
    return spans;
}

static GArray *cut(const Outline *outline)
{
    const int *nib = outline->nib;
    int margin = 2 + (int)MAX(hypot(nib[0], nib[2]), hypot(nib[1], nib[3])) / (2 * PARTS);
    int left = outline->left / PARTS - margin;
    int top = outline->top / PARTS - margin;
    cairo_surface_t *mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, outline->right / PARTS + margin - left,
                                   outline->bottom / PARTS + margin - top);
    cairo_t *cr = cairo_create(mask);
    cairo_translate(cr, -left, -top);
    draw_outline(cr, outline);
    cairo_destroy(cr);
    cairo_surface_flush(mask);
    GArray *spans = find_spans(mask, left, top);
    cairo_surface_destroy(mask);
    return spans;
}

static const GArray *spans_of(const Outline *outline)
{
    static Memo stencils = MEMO_INIT(g_array_unref, STENCILS_MOST);
    size_t size = offsetof(Outline, steps) + (size_t)outline->count * sizeof *outline->steps;
    const GArray *spans = memo_find(&stencils, outline, size);
    return spans ? spans : memo_keep(&stencils, outline, size, cut(outline), 1);
}

/* Only round joins and short caps stay within half the line's width of its path. */
static bool has_plain_line(cairo_t *cr)
{
    return !cairo_get_dash_count(cr) && cairo_get_line_join(cr) == CAIRO_LINE_JOIN_ROUND &&
           cairo_get_line_cap(cr) != CAIRO_LINE_CAP_SQUARE;
}

bool stencil_find(cairo_t *cr, bool is_stroke, Stencil *stencil)
{
    if (is_stroke && !has_plain_line(cr))
        return false;
    cairo_path_t *path = cairo_copy_path(cr);
    Outline outline;
    stencil->spans = describe(cr, path, is_stroke, &outline, stencil) ? spans_of(&outline) : NULL;
    cairo_path_destroy(path);
    return stencil->spans != NULL;
}
