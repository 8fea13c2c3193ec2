#include "render/canvas/palette.h"

#include <math.h>
#include <string.h>

enum {
    BIN_COUNT = 1 << 15,
    ROW_STEP = 9, /* the rows from which the palette is chosen are this far apart */
    BLOCK = 16,   /* pixels */
    UNKNOWN = 255,
};

/* Colours that agree in the top five bits of red, green and blue. */
typedef struct {
    int colour[3]; /* that of the longest run, so that flat areas keep theirs exactly */
    int number;
    int longest;
    int pixels;
    int error; /* the squared distance to the nearest colour in the palette */
    float weight;
} Bin;

typedef struct {
    guint8 *data;
    int width, height, stride;
} Image;

typedef struct {
    guint8 colours[PALETTE_SIZE][3];
    int count;
    guint8 nearest[BIN_COUNT]; /* or UNKNOWN */
} Palette;

static int bin_of(Colour colour)
{
    return (int)((colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f));
}

static Bin bin_with(Colour colour)
{
    int rgb = (int)(colour & 0xffffff);
    return (Bin){{rgb >> 16, rgb >> 8 & 255, rgb & 255}, bin_of(colour), .error = G_MAXINT};
}

static const guint32 *row_of(const Image *image, int y)
{
    return (const guint32 *)(image->data + (gsize)y * (gsize)image->stride);
}

static GArray *count_colours(const Image *image)
{
    GArray *bins = g_array_new(FALSE, FALSE, sizeof(Bin));
    g_autofree guint16 *places = g_new0(guint16, BIN_COUNT); /* in `bins`, from 1 */
    for (int y = 0; y < image->height; y += ROW_STEP) {
        const guint32 *row = row_of(image, y);
        for (int x = 0, end = 0; x < image->width; x = end) {
            while (end < image->width && row[end] == row[x])
                end++;
            Bin run = bin_with(row[x]);
            if (!places[run.number])
                places[run.number] = (guint16)g_array_append_val(bins, run)->len;
            Bin *bin = &g_array_index(bins, Bin, places[run.number] - 1);
            bin->pixels += end - x;
            if (end - x > bin->longest) {
                bin->longest = end - x;
                memcpy(bin->colour, run.colour, sizeof bin->colour);
            }
        }
    }
    return bins;
}

/* Notes it if the palette's colour at `index` is the nearest yet. */
static void offer(Palette *palette, int index, Bin *bin)
{
    const guint8 *colour = palette->colours[index];
    int red = bin->colour[0] - colour[0];
    int green = bin->colour[1] - colour[1];
    int blue = bin->colour[2] - colour[2];
    int error = red * red + green * green + blue * blue;
    if (error < bin->error) {
        bin->error = error;
        palette->nearest[bin->number] = (guint8)index;
    }
}

/* Takes, again and again, the colour that is missed the most. */
static void choose_palette(const Image *image, Palette *palette)
{
    g_autoptr(GArray) bins = count_colours(image);
    Bin *first = &g_array_index(bins, Bin, 0);
    Bin *end = first + bins->len;
    for (Bin *bin = first; bin < end; bin++)
        bin->weight = (float)sqrt(bin->pixels * sqrt(bin->pixels));
    memset(palette->nearest, UNKNOWN, sizeof palette->nearest);
    for (const Bin *next = first; next && palette->count < PALETTE_SIZE;) {
        int index = palette->count++;
        for (int channel = 0; channel < 3; channel++)
            palette->colours[index][channel] = (guint8)next->colour[channel];
        float worst = 0;
        next = NULL;
        for (Bin *bin = first; bin < end; bin++) {
            offer(palette, index, bin);
            float missed = (float)bin->error * bin->weight;
            if (missed > worst) {
                worst = missed;
                next = bin;
            }
        }
    }
}

/* For a bin that the palette was chosen without, by the colour in its middle. */
static guint8 find_nearest(Palette *palette, int number)
{
    if (palette->nearest[number] != UNKNOWN)
        return palette->nearest[number];
    Bin bin = {{(number >> 10) * 8 + 4, (number >> 5 & 31) * 8 + 4, (number & 31) * 8 + 4},
               number,
               .error = G_MAXINT};
    for (int index = 0; index < palette->count; index++)
        offer(palette, index, &bin);
    return palette->nearest[number];
}

/* Most are of one colour. The loops are of a kind that a compiler does several at a time. */
static inline void look_up_block(const Palette *palette, const guint32 *pixels, guint8 *indices)
{
    guint32 difference = 0;
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK; i++)
        difference |= pixels[i] ^ pixels[0];
    if (!difference) {
        memset(indices, palette->nearest[bin_of(*pixels)], BLOCK);
        return;
    }
    int bins[BLOCK];
#pragma GCC unroll 4
    for (int i = 0; i < BLOCK; i++)
        bins[i] = bin_of(pixels[i]);
#pragma GCC unroll 16
    for (int i = 0; i < BLOCK; i++)
        indices[i] = palette->nearest[bins[i]];
}

static void index_row(Palette *palette, const guint32 *row, int width, guint8 *indices)
{
    int x = 0;
    for (; x + BLOCK <= width; x += BLOCK)
        look_up_block(palette, row + x, indices + x);
    for (; x < width; x++)
        indices[x] = palette->nearest[bin_of(row[x])];
    const guint8 *end = indices + width;
    for (guint8 *at = indices; (at = memchr(at, UNKNOWN, (size_t)(end - at))); at++)
        *at = find_nearest(palette, bin_of(row[at - indices]));
}

/* The indices never catch up with the pixels that are yet to be read. Returns their size. */
static size_t index_pixels(const Image *image, Palette *palette)
{
    size_t pitch = (size_t)image->width + 1;
    g_autofree guint8 *line = g_malloc0(pitch);
    for (int y = 0; y < image->height; y++) {
        index_row(palette, row_of(image, y), image->width, line + 1);
        memcpy(image->data + (size_t)y * pitch, line, pitch);
    }
    return pitch * (size_t)image->height;
}

IndexedImage palette_reduce(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    Image image = {cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                   cairo_image_surface_get_height(surface),
                   cairo_image_surface_get_stride(surface)};
    g_autofree Palette *palette = g_new0(Palette, 1);
    choose_palette(&image, palette);
    IndexedImage indexed = {image.width, image.height, image.data, index_pixels(&image, palette),
                            .colour_count = palette->count};
    memcpy(indexed.colours, palette->colours, sizeof indexed.colours);
    return indexed;
}
