#include "render/canvas/canvas.h"

#include "engine/base/error.h"
#include "render/canvas/png.h"

#include <cairo-svg.h>
#include <sys/mman.h>

enum {
    PNG_BYTES_MOST = 295000,
    HUGE_PAGE = 2 << 20,
};

static bool paint(const Canvas *canvas, cairo_surface_t *surface, GString *texts, GError **error)
{
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    pen_record(cr, texts);
    if (!texts) { /* a palette has too few shades to show anything finer */
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
        cairo_set_tolerance(cr, 0.2);
    }
    backdrop_draw(cr, canvas->backdrop ? canvas->backdrop : &(Backdrop){0}, canvas->data);
    canvas->paint(cr, canvas->data);
    return cairo_status(cr) == CAIRO_STATUS_SUCCESS ||
           error_set(error, ERROR_IO, "cannot draw the map: %s; `show` prints it as text",
                     cairo_status_to_string(cairo_status(cr)));
}

typedef struct {
    void *pixels;
    size_t pages;
} PixelStore;

static void pixel_store_free(void *store)
{
    g_aligned_free(((PixelStore *)store)->pixels);
    g_free(store);
}

/* To touch fresh memory, in pages of the usual size, costs as much as to draw on it. So a thread
 * uses the same for picture after picture, each of which paints all of it. */
static void *borrow_pixels(size_t size)
{
    static GPrivate own = G_PRIVATE_INIT(pixel_store_free);
    if (!g_private_get(&own))
        g_private_set(&own, g_new0(PixelStore, 1));
    PixelStore *store = g_private_get(&own);
    if (store->pages * HUGE_PAGE < size) {
        g_aligned_free(store->pixels);
        store->pages = size / HUGE_PAGE + 1;
        store->pixels = g_aligned_alloc(store->pages, HUGE_PAGE, HUGE_PAGE);
        madvise(store->pixels, store->pages * HUGE_PAGE, MADV_HUGEPAGE);
    }
    return store->pixels;
}

static bool draw_png(const Canvas *canvas, GBytes **file, GError **error)
{
    int stride = cairo_format_stride_for_width(CAIRO_FORMAT_RGB24, canvas->width);
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
        borrow_pixels((size_t)stride * (size_t)canvas->height), CAIRO_FORMAT_RGB24, canvas->width,
        canvas->height, stride);
    if (!paint(canvas, surface, NULL, error))
        return false;
    *file = palette_png(surface, PNG_BYTES_MOST);
    return true;
}

static cairo_status_t append_bytes(void *svg, const unsigned char *data, unsigned length)
{
    g_string_append_len(svg, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* cairo writes lettering as outlines, so the same text is laid over it, unseen. */
static bool draw_svg(const Canvas *canvas, GBytes **file, GError **error)
{
    g_autoptr(GString) svg = g_string_new(NULL);
    g_autoptr(GString) texts = g_string_new("<g fill-opacity=\"0\" font-family=\"sans-serif\">\n");
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(append_bytes, svg, canvas->width, canvas->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    if (!paint(canvas, surface, texts, error))
        return false;
    cairo_surface_finish(surface);
    g_string_append(texts, "</g>\n</svg>");
    g_string_replace(svg, "</svg>", texts->str, 1);
    *file = g_string_free_to_bytes(g_steal_pointer(&svg));
    return true;
}

bool canvas_try(const Canvas *canvas, PictureFormat format, GBytes **file, GError **error)
{
    return (format == PICTURE_PNG ? draw_png : draw_svg)(canvas, file, error);
}

GBytes *canvas_draw(const Canvas *canvas, PictureFormat format, GError **error)
{
    GBytes *file = NULL;
    if (canvas_try(canvas, format, &file, error) && !file)
        error_set(error, ERROR_IO, "cannot make a PNG of the picture; try an SVG");
    return file;
}
