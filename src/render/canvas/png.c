#include "render/canvas/png.h"

#include "render/canvas/palette.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <string.h>
#include <zlib.h>

/* These two return the size of `packed`, or 0 if it would be more than `room`. ISA-L is fifteen
 * times as quick as zlib, and leaves a quarter more. */
static size_t pack_quickly(const IndexedImage *image, guint8 *packed, size_t room)
{
    g_autofree struct isal_zstream *stream = g_new0(struct isal_zstream, 1);
    g_autofree guint8 *scratch = g_malloc0(ISAL_DEF_LVL2_SMALL);
    isal_deflate_stateless_init(stream);
    stream->level = 2;
    stream->level_buf = scratch;
    stream->level_buf_size = ISAL_DEF_LVL2_SMALL;
    stream->gzip_flag = IGZIP_ZLIB;
    stream->next_in = image->rows;
    stream->avail_in = (guint32)image->size;
    stream->next_out = packed;
    stream->avail_out = (guint32)room;
    return isal_deflate_stateless(stream) == COMP_OK ? stream->total_out : 0;
}

static size_t pack_tightly(const IndexedImage *image, guint8 *packed, size_t room)
{
    uLongf size = room;
    return compress(packed, &size, image->rows, image->size) == Z_OK ? size : 0;
}

static void add_number(GByteArray *file, guint32 number)
{
    guint32 big_endian = GUINT32_TO_BE(number);
    g_byte_array_append(file, (const guint8 *)&big_endian, sizeof big_endian);
}

static void add_chunk(GByteArray *file, const char *type, const void *data, size_t size)
{
    add_number(file, (guint32)size);
    guint start = file->len;
    g_byte_array_append(file, (const guint8 *)type, (guint)strlen(type));
    g_byte_array_append(file, data, (guint)size);
    add_number(file, crc32_gzip_refl(0, file->data + start, file->len - start));
}

static GBytes *make_file(const IndexedImage *image, const guint8 *packed, size_t size)
{
    static const guint8 signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const guint8 eight_bits_with_palette[] = {8, 3, 0, 0, 0};
    g_autoptr(GByteArray) header = g_byte_array_new();
    add_number(header, (guint32)image->width);
    add_number(header, (guint32)image->height);
    g_byte_array_append(header, eight_bits_with_palette, sizeof eight_bits_with_palette);
    GByteArray *file = g_byte_array_append(g_byte_array_new(), signature, sizeof signature);
    add_chunk(file, "IHDR", header->data, header->len);
    add_chunk(file, "PLTE", image->colours, (size_t)image->colour_count * sizeof *image->colours);
    add_chunk(file, "IDAT", packed, size);
    add_chunk(file, "IEND", NULL, 0);
    return g_byte_array_free_to_bytes(file);
}

GBytes *palette_png(cairo_surface_t *surface, size_t most)
{
    IndexedImage image = palette_reduce(surface);
    g_autofree guint8 *packed = g_malloc(most);
    size_t size = pack_quickly(&image, packed, most);
    size = size ? size : pack_tightly(&image, packed, most);
    return size ? make_file(&image, packed, size) : NULL;
}
