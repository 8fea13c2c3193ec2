#include "render/canvas/pen.h"

#include "render/canvas/ink.h"

#include <math.h>

/* Lettering is a little condensed, as on a printed counter, and may be squeezed further. */
static const double NARROW = 0.88;
static const double NARROWEST = 0.55;
static const double SMALLEST = 0.55;
static const double BREADTH_LEAST = 4;
static const double CAPITAL_HEIGHT = 0.73;

#if defined(__SANITIZE_ADDRESS__) || g_macro__has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>

/* fontconfig, which cairo finds fonts with, never frees some of its configuration. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

const SideStyle *pen_side_style(int side)
{
    static const SideStyle side_styles[] = {
        {.face = 0x9c1c24, .lettering = COLOUR_WHITE, .edge = 0x40080c, .line = 0x9c1c24},
        {.face = 0xd6e7ff,
         .lettering = 0x0c2454,
         .edge = 0x143c8c,
         .line = 0x2f74e0,
         .rounding = 0.2},
    };
    return &side_styles[side];
}

Colour pen_terrain_colour(const Terrain *terrain)
{
    return terrain->colour ? (Colour)g_ascii_strtoull(terrain->colour + 1, NULL, 16) : COLOUR_PAPER;
}

Colour pen_blend(Colour a, Colour b, double share)
{
    Colour blend = 0;
    for (int shift = 0; shift < 24; shift += 8)
        blend |= (Colour)lround((a >> shift & 255) * (1 - share) + (b >> shift & 255) * share)
                 << shift;
    return blend;
}

static void tint(cairo_t *cr, Colour colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0,
                          (colour & 255) / 255.0, opacity);
}

void pen_colour(cairo_t *cr, Colour colour)
{
    tint(cr, colour, 1);
}

void pen_wash(cairo_t *cr, Colour colour, double opacity)
{
    tint(cr, colour, opacity);
    ink_fill(cr);
    cairo_new_path(cr);
}

void pen_fill(cairo_t *cr, Colour colour)
{
    pen_wash(cr, colour, 1);
}

void pen_stroke(cairo_t *cr, Colour colour, double width)
{
    pen_colour(cr, colour);
    cairo_set_line_width(cr, width);
    ink_stroke(cr);
    cairo_new_path(cr);
}

void pen_stroke_edged(cairo_t *cr, Colour colour, double width, Colour edge, double whole_width)
{
    pen_colour(cr, edge);
    cairo_set_line_width(cr, whole_width);
    ink_stroke(cr);
    pen_stroke(cr, colour, width);
}

void pen_fill_edged(cairo_t *cr, Colour fill, Colour edge, double width)
{
    pen_colour(cr, fill);
    ink_fill(cr);
    pen_stroke(cr, edge, width);
}

static double measure(cairo_t *cr, const char *text, double size, double breadth)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, breadth, size);
    cairo_set_font_matrix(cr, &matrix);
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

static void select_face(cairo_t *cr, Face face)
{
    bool italic = face == FACE_ITALIC;
    cairo_select_font_face(cr, italic ? "DejaVu Serif" : "DejaVu Sans",
                           italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                           face == FACE_PLAIN ? CAIRO_FONT_WEIGHT_NORMAL : CAIRO_FONT_WEIGHT_BOLD);
}

/* Sets the font, and gives what can be shown of the text, which the caller frees. Text that is too
 * wide is squeezed, then made smaller, and only then cut short. */
static char *fit(cairo_t *cr, const char *text, Lettering *style, double *width)
{
    select_face(cr, style->face);
    *width = measure(cr, text, style->size, style->size * NARROW);
    if (style->room <= 0 || *width <= style->room)
        return g_strdup(text);
    /* In steps, since cairo keeps a font for every size that it is asked for. */
    double wanted = floor(style->size * NARROW * style->room / *width * 4) / 4;
    double breadth = MAX(wanted, MAX(style->size * SMALLEST * NARROWEST, BREADTH_LEAST));
    style->size = MIN(style->size, breadth / NARROWEST);
    glong kept = lround((double)g_utf8_strlen(text, -1) * wanted / breadth) - 2;
    g_autofree char *start = g_utf8_substring(text, 0, MAX(kept, 0));
    char *shown = wanted < breadth && kept > 0 ? g_strconcat(start, "…", NULL) : g_strdup(text);
    *width = measure(cr, shown, style->size, breadth);
    return shown;
}

void pen_unhint(cairo_t *cr)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_get_font_options(cr, options);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
}

static const cairo_user_data_key_t TEXTS, TYPESETTER;

void pen_record(cairo_t *cr, GString *texts)
{
    cairo_set_user_data(cr, &TEXTS, texts, NULL);
}

void pen_divert(cairo_t *cr, const Typesetter *typesetter)
{
    cairo_set_user_data(cr, &TYPESETTER, (void *)typesetter, NULL);
}

/* XML has no way to write some of the others. */
static bool is_printable(const char *text)
{
    while (*text && g_unichar_isprint(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return *text == '\0';
}

static void record(cairo_t *cr, Coord start, Coord size, const char *text)
{
    GString *texts = cairo_get_user_data(cr, &TEXTS);
    if (!texts || !is_printable(text))
        return;
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    double scale = hypot(matrix.xx, matrix.yx);
    cairo_user_to_device(cr, &start.x, &start.y);
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append_printf(
        texts, "<text x=\"%ld\" y=\"%ld\" textLength=\"%ld\" font-size=\"%ld\">%s</text>\n",
        lround(start.x), lround(start.y), lround(size.x * scale), lround(size.y * scale), escaped);
}

static void show(cairo_t *cr, Coord start, const char *text, Lettering style)
{
    cairo_glyph_t *letters = NULL;
    int count = 0;
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(cr), start.x, start.y, text, -1,
                                     &letters, &count, NULL, NULL, NULL);
    if (style.halo) {
        pen_colour(cr, style.halo);
        ink_halo(cr, letters, count, style.size / 12);
    }
    pen_colour(cr, style.colour);
    cairo_show_glyphs(cr, letters, count);
    cairo_glyph_free(letters);
}

double pen_write(cairo_t *cr, Coord at, const char *text, Lettering style)
{
    static const double shares[] = {[ALIGN_CENTRE] = 0.5, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    double width;
    g_autofree char *shown = fit(cr, text, &style, &width);
    Coord start = coord_plus(at, -width * shares[style.align], style.size * CAPITAL_HEIGHT / 2);
    const Typesetter *typesetter = cairo_get_user_data(cr, &TYPESETTER);
    if (typesetter) {
        typesetter->write(typesetter->data, start, width, shown, style);
        return width;
    }
    show(cr, start, shown, style);
    record(cr, start, (Coord){width, style.size}, text);
    return width;
}

void pen_tag(cairo_t *cr, Coord centre, const char *text, double size, Colour ground, double room)
{
    bool dark = (ground >> 8 & 255) < 150;
    Lettering style = {size, FACE_BOLD, dark ? COLOUR_WHITE : COLOUR_INK, .room = room};
    double width;
    g_free(fit(cr, text, &style, &width));
    double height = size * 1.2;
    pen_box(cr, centre, MAX(height, width + size / 2), height, height / 2);
    pen_fill_edged(cr, ground, dark ? COLOUR_WHITE : COLOUR_INK, size / 12);
    pen_write(cr, centre, text, style);
}

void pen_place(cairo_t *cr, Coord origin, double scale)
{
    cairo_identity_matrix(cr);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, scale, scale);
}

void pen_line(cairo_t *cr, Coord from, Coord to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void pen_circle(cairo_t *cr, Coord centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void pen_box(cairo_t *cr, Coord centre, double width, double height, double corner)
{
    double x = width / 2 - corner;
    double y = height / 2 - corner;
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x + x, centre.y + y, corner, 0, G_PI_2);
    cairo_arc(cr, centre.x - x, centre.y + y, corner, G_PI_2, G_PI);
    cairo_arc(cr, centre.x - x, centre.y - y, corner, G_PI, 3 * G_PI_2);
    cairo_arc(cr, centre.x + x, centre.y - y, corner, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

void pen_hexagon(cairo_t *cr, Coord centre)
{
    cairo_new_sub_path(cr);
    FOR_EACH_DIRECTION(direction) {
        Coord corner = coord_of_corner(centre, direction);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

void pen_hexside(cairo_t *cr, Coord centre, Direction direction)
{
    pen_line(cr, coord_of_corner(centre, direction),
             coord_of_corner(centre, direction_turned(direction, 1)));
}

void pen_arrowhead(cairo_t *cr, Coord from, Coord tip, double length, double width)
{
    Coord base = coord_towards(tip, from, length);
    double x = (tip.y - base.y) / length * width / 2;
    double y = (base.x - tip.x) / length * width / 2;
    pen_line(cr, tip, coord_plus(base, x, y));
    cairo_line_to(cr, base.x - x, base.y - y);
    cairo_close_path(cr);
}

Coord coord_of_hex(Hex hex)
{
    Point point = hex_centre(hex);
    return (Coord){(point.x - 1) * HEX_RADIUS / 2.0, (point.y - 1) * HEX_HEIGHT / 2.0};
}

Coord coord_of_window(Window window)
{
    return (Coord){(window.left - 1) * COLUMN_PITCH, (window.top - 1) * HEX_HEIGHT};
}

Coord coord_across(Window window)
{
    return (Coord){window_columns(window) * COLUMN_PITCH + HEX_RADIUS / 2.0,
                   (window_rows(window) + 0.5) * HEX_HEIGHT};
}

Coord coord_beyond(const Map *map)
{
    return coord_across(window_of_map(map));
}

Coord coord_off_map(const Map *map, Hex hex)
{
    if (hex_row(hex) == 1 || hex_row(hex) == map->rows)
        return coord_plus(coord_of_hex(hex), 0, hex_row(hex) == 1 ? -HEX_HEIGHT : HEX_HEIGHT);
    return coord_plus(coord_of_hex(hex), hex_column(hex) == 1 ? -COLUMN_PITCH : COLUMN_PITCH, 0);
}

Coord coord_of_corner(Coord centre, Direction direction)
{
    static const Point corners[] = {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}};
    Point corner = corners[direction % DIRECTION_COUNT];
    return coord_plus(centre, corner.x * HEX_RADIUS / 2.0, corner.y * HEX_HEIGHT / 2.0);
}

Coord coord_of_hexside(Coord centre, Direction direction)
{
    return coord_between(coord_of_corner(centre, direction),
                         coord_of_corner(centre, direction_turned(direction, 1)), 0.5);
}

Coord coord_between(Coord from, Coord to, double share)
{
    return coord_plus(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

Coord coord_towards(Coord from, Coord to, double distance)
{
    double whole = hypot(to.x - from.x, to.y - from.y);
    return whole > 0 ? coord_between(from, to, distance / whole) : from;
}
