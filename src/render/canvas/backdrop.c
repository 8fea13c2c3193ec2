#include "render/canvas/backdrop.h"

#include "engine/base/memo.h"

#include <string.h>

enum {
    /* To keep one costs nearly as much as to paint it, and a single turn may need it twice. */
    PAINTINGS_TO_KEEP = 3,
    COUNTS_MOST = 1000,
    BYTES_MOST = 24 << 20,
};

static bool is_worth_keeping(const char *key)
{
    static Memo counts = MEMO_INIT(g_free, COUNTS_MOST);
    int *count = memo_find(&counts, key, strlen(key));
    if (!count)
        count = memo_keep(&counts, key, strlen(key), g_new0(int, 1), 1);
    return ++*count % PAINTINGS_TO_KEEP == 0;
}

static void paint(cairo_t *cr, const Backdrop *backdrop, const void *data)
{
    cairo_save(cr);
    pen_colour(cr, COLOUR_PAPER);
    cairo_paint(cr);
    if (backdrop->paint)
        backdrop->paint(cr, data);
    cairo_restore(cr);
}

void backdrop_draw(cairo_t *cr, const Backdrop *backdrop, const void *data)
{
    static Memo kept = MEMO_INIT(g_free, BYTES_MOST);
    cairo_surface_t *image = cairo_get_target(cr);
    if (!backdrop->name || cairo_surface_get_type(image) != CAIRO_SURFACE_TYPE_IMAGE) {
        paint(cr, backdrop, data);
        return;
    }
    unsigned char *pixels = cairo_image_surface_get_data(image);
    size_t size = (size_t)cairo_image_surface_get_stride(image) * (size_t)backdrop->height;
    g_autofree char *key = g_strdup_printf("%zu %s", size, backdrop->name);
    const void *known = memo_find(&kept, key, strlen(key));
    if (known) {
        memcpy(pixels, known, size);
        cairo_surface_mark_dirty(image);
        cairo_rectangle(cr, 0, backdrop->height, cairo_image_surface_get_width(image),
                        cairo_image_surface_get_height(image));
        pen_fill(cr, COLOUR_PAPER);
        return;
    }
    paint(cr, backdrop, data);
    cairo_surface_flush(image);
    if (is_worth_keeping(key))
        memo_keep(&kept, key, strlen(key), g_memdup2(pixels, size), size);
}
