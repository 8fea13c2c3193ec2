#include "render/canvas/ink.h"

#include "render/canvas/stencil.h"

#include <math.h>
#include <string.h>
#include <wchar.h>

enum {
    WHOLE = 256 /* a share */
};

/* An image, and what is about to be put on it. */
typedef struct {
    guint32 *pixels;
    ptrdiff_t pitch;
    int left, top, right, bottom; /* the clip; the last two are beyond it */
    guint32 colour;
    guint32 strength; /* times a span's cover, it is WHOLE times the colour's share */
} Inking;

static bool draws_on_pixels(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    return cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE &&
           cairo_image_surface_get_format(surface) == CAIRO_FORMAT_RGB24;
}

/* False unless the clip is one rectangle of whole pixels. */
static bool find_clip(cairo_t *cr, Inking *inking)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_identity_matrix(cr);
    cairo_rectangle_list_t *list = cairo_copy_clip_rectangle_list(cr);
    cairo_set_matrix(cr, &matrix);
    bool is_simple = list->num_rectangles == 1;
    if (is_simple) {
        inking->left = (int)list->rectangles->x;
        inking->top = (int)list->rectangles->y;
        inking->right = inking->left + (int)list->rectangles->width;
        inking->bottom = inking->top + (int)list->rectangles->height;
    }
    cairo_rectangle_list_destroy(list);
    return is_simple;
}

/* With the whole image for its clip. */
static Inking begin(cairo_t *cr)
{
    cairo_surface_t *image = cairo_get_target(cr);
    cairo_surface_flush(image);
    double rgba[4];
    cairo_pattern_get_rgba(cairo_get_source(cr), rgba, rgba + 1, rgba + 2, rgba + 3);
    Inking ink = {
        .pixels = (guint32 *)cairo_image_surface_get_data(image),
        .pitch = cairo_image_surface_get_stride(image) / (int)sizeof *ink.pixels,
        .right = cairo_image_surface_get_width(image),
        .bottom = cairo_image_surface_get_height(image),
        .colour = 255,
        .strength = (guint32)ceil(rgba[3] * WHOLE * WHOLE / 255),
    };
    for (int i = 0; i < 3; i++)
        ink.colour = ink.colour << 8 | (guint32)lround(rgba[i] * 255);
    return ink;
}

/* Red and blue are done in one. */
static guint32 blend(guint32 under, guint32 over, guint32 share)
{
    guint32 outer = (under & 0xff00ff) * (WHOLE - share) + (over & 0xff00ff) * share + 0x800080;
    guint32 green = (under & 0xff00) * (WHOLE - share) + (over & 0xff00) * share + 0x8000;
    return 0xff000000 | (outer / WHOLE & 0xff00ff) | (green / WHOLE & 0xff00);
}

/* cairo_mask would visit every pixel of the shape's box, and most of a hex's grid is empty. */
static bool ink_by_stencil(cairo_t *cr, bool is_stroke)
{
    if (!draws_on_pixels(cr))
        return false;
    Inking ink = begin(cr);
    Stencil stencil;
    if (!find_clip(cr, &ink) || !stencil_find(cr, is_stroke, &stencil))
        return false;
    for (guint i = 0; i < stencil.spans->len; i++) {
        Span span = g_array_index(stencil.spans, Span, i);
        int y = stencil.y + span.y;
        int x = MAX(stencil.x + span.x, ink.left);
        int end = MIN(stencil.x + span.x + span.length, ink.right);
        if (y < ink.top || y >= ink.bottom || x >= end)
            continue;
        guint32 *row = ink.pixels + y * ink.pitch;
        guint32 share = (guint32)span.cover * ink.strength / WHOLE;
        if (share == WHOLE)
            wmemset((wchar_t *)row + x, (wchar_t)ink.colour, (size_t)(end - x));
        else
            for (; x < end; x++)
                row[x] = blend(row[x], ink.colour, share);
    }
    cairo_surface_mark_dirty(cairo_get_target(cr));
    return true;
}

void ink_fill(cairo_t *cr)
{
    if (!ink_by_stencil(cr, false))
        cairo_fill_preserve(cr);
}

void ink_stroke(cairo_t *cr)
{
    if (!ink_by_stencil(cr, true))
        cairo_stroke_preserve(cr);
}

/* Whether all that lies behind the text has the pen's colour already, as it mostly has. */
static bool is_clear_behind(cairo_t *cr, const cairo_glyph_t *letters, int count)
{
    cairo_text_extents_t box;
    cairo_glyph_extents(cr, letters, count, &box);
    double x = letters->x + box.x_bearing;
    double y = letters->y + box.y_bearing;
    cairo_user_to_device(cr, &x, &y);
    cairo_user_to_device_distance(cr, &box.width, &box.height);
    Inking ink = begin(cr);
    if (box.width <= 0 || box.height <= 0 || x < ink.left || y < ink.top ||
        x + box.width >= ink.right || y + box.height >= ink.bottom)
        return false;
    for (int row = (int)y; row <= (int)(y + box.height); row++) {
        const guint32 *first = ink.pixels + row * ink.pitch + (int)x;
        if (*first != ink.colour ||
            memcmp(first, first + 1, (size_t)box.width * sizeof *first) != 0)
            return false;
    }
    return true;
}

/* This is ten times as quick as stroking the letters' outlines. */
static void write_in_ring(cairo_t *cr, const cairo_glyph_t *letters, int count, double reach)
{
    static const double ring[][2] = {{1, 0},  {0.6, 0.6},   {0, 1},  {-0.6, 0.6},
                                     {-1, 0}, {-0.6, -0.6}, {0, -1}, {0.6, -0.6}};
    int total = count * (int)G_N_ELEMENTS(ring);
    g_autofree cairo_glyph_t *copies = g_new(cairo_glyph_t, (gsize)total);
    for (int i = 0; i < total; i++) {
        copies[i] = letters[i % count];
        copies[i].x += reach * ring[i / count][0];
        copies[i].y += reach * ring[i / count][1];
    }
    cairo_show_glyphs(cr, copies, total);
}

void ink_halo(cairo_t *cr, const cairo_glyph_t *letters, int count, double reach)
{
    if (!draws_on_pixels(cr)) {
        cairo_glyph_path(cr, letters, count);
        cairo_set_line_width(cr, 2 * reach);
        cairo_stroke(cr);
    } else if (count && !is_clear_behind(cr, letters, count)) {
        write_in_ring(cr, letters, count, reach);
    }
}
