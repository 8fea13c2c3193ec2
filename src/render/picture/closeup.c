/* A close-up's sheet: a heading, the window on the map, and the key. */
#include "render/picture/closeup.h"

#include "render/canvas/canvas.h"
#include "render/picture/key.h"
#include "render/picture/picture.h"

#include <math.h>

enum {
    HEADING_HEIGHT = 76,
    LOCATOR_WIDTH = 120,
    LOCATOR_HEIGHT = 64,
    MARGIN = 14,
    GAP = 6 /* above and below the map */
};

typedef struct {
    const CloseUp *closeup;
    Scene past, plan; /* their window has the hexes that show at the close-up's edges too */
    const Key *key;
    Coord scale;
    double left, bottom; /* of the window, on the sheet */
} CloseUpLayout;

static bool is_fighting(const Event *event)
{
    return event->kind == EVENT_COMBAT || event->kind == EVENT_ELIMINATED;
}

static bool leaves_track(const Event *event)
{
    return track_of(event) != TRACK_NONE;
}

/* `shown` borrows from `events`, which may be NULL. */
static void gather(Events *shown, const Events *events, bool (*wanted)(const Event *),
                   Window window)
{
    for (int i = 0; events && i < events_count(events); i++) {
        const Event *event = events_get(events, i);
        if (wanted(event) && window_meets(window, window_of_event(event)))
            g_array_append_vals(shown->list, event, 1);
    }
}

/* The whole map, with the window framed. Returns its width. */
static double draw_locator(cairo_t *cr, const Scene *scene, Window window)
{
    Coord whole = coord_beyond(state_map(scene->state));
    double scale = MIN(LOCATOR_WIDTH / whole.x, LOCATOR_HEIGHT / whole.y);
    Coord corner = coord_of_window(window);
    Coord size = coord_across(window);
    cairo_save(cr);
    pen_place(cr,
              (Coord){PICTURE_PHONE_WIDTH - MARGIN - whole.x * scale,
                      (HEADING_HEIGHT - whole.y * scale) / 2},
              scale);
    ground_draw_blocks(cr, scene);
    cairo_rectangle(cr, corner.x, corner.y, size.x, size.y);
    pen_stroke_edged(cr, COLOUR_INK, 2 / scale, COLOUR_ALARM, 5 / scale);
    cairo_restore(cr);
    return whole.x * scale;
}

static void draw_heading(cairo_t *cr, const Scene *scene, Window window)
{
    const State *state = scene->state;
    const Map *map = state_map(state);
    cairo_rectangle(cr, 0, 0, PICTURE_PHONE_WIDTH, HEADING_HEIGHT);
    pen_fill(cr, COLOUR_INK);
    double room = PICTURE_PHONE_WIDTH - 3 * MARGIN;
    if (!window_holds(window, window_of_map(map)))
        room -= draw_locator(cr, scene, window);
    g_autofree char *hexes = g_strdup_printf("%s to %s", map_name(map, window_first(window)).text,
                                             map_name(map, window_last(window)).text);
    g_autofree char *moment = title_moment(state);
    double name = pen_write(cr, (Coord){MARGIN, 23}, state->scenario->name,
                            (Lettering){28, FACE_ITALIC, COLOUR_PAPER, ALIGN_LEFT, .room = 390});
    pen_write(cr, (Coord){2 * MARGIN + name, 25}, hexes,
              (Lettering){22, FACE_PLAIN, COLOUR_PAPER, ALIGN_LEFT, .room = room - name - MARGIN});
    pen_write(cr, (Coord){MARGIN, 56}, moment,
              (Lettering){22, FACE_BOLD, COLOUR_PAPER, ALIGN_LEFT, .room = room});
}

/* What is cut by the picture's edge is pale: it shows only that the map goes on. */
static void draw_veil(cairo_t *cr, Window drawn, Window window)
{
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE); /* which leaves no seams */
    FOR_EACH_HEX(hex, drawn) {
        if (window_has(window, hex))
            continue;
        pen_hexagon(cr, coord_of_hex(hex));
        pen_wash(cr, COLOUR_PAPER, 0.6);
    }
    cairo_restore(cr);
}

/* Numbers and ids go over the arrows, which therefore hide none. */
static void draw_window(cairo_t *cr, const CloseUpLayout *layout)
{
    const Scene *scene = &layout->past;
    Scene inside = *scene;
    inside.window = layout->closeup->window;
    ground_draw_markings(cr, scene);
    labels_draw(cr, &inside);
    if (layout->closeup->asked != HEX_NONE) {
        pen_hexagon(cr, coord_of_hex(layout->closeup->asked));
        pen_stroke_edged(cr, COLOUR_ALARM, 7, COLOUR_INK, 11);
    }
    tracks_draw_under(cr, scene);
    tracks_draw_under(cr, &layout->plan);
    last_seen_draw(cr, &inside);
    large_counters_draw(cr, scene);
    marks_draw(cr, scene);
    draw_veil(cr, scene->window, inside.window);
    tracks_draw_over(cr, scene);
    tracks_draw_over(cr, &layout->plan);
    ground_draw_large_numbers(cr, &inside);
    large_counters_letter(cr, &inside);
}

static void enter_window(cairo_t *cr, const CloseUpLayout *layout)
{
    Coord corner = coord_of_window(layout->closeup->window);
    cairo_rectangle(cr, 0, HEADING_HEIGHT, PICTURE_PHONE_WIDTH, layout->bottom - HEADING_HEIGHT);
    cairo_clip(cr);
    cairo_translate(cr, layout->left, HEADING_HEIGHT + GAP);
    cairo_scale(cr, layout->scale.x, layout->scale.y);
    cairo_translate(cr, -corner.x, -corner.y);
}

static void paint_backdrop(cairo_t *cr, const void *data)
{
    const CloseUpLayout *layout = data;
    enter_window(cr, layout);
    ground_draw(cr, &layout->past);
}

static void paint(cairo_t *cr, const void *data)
{
    const CloseUpLayout *layout = data;
    double bottom = layout->bottom;
    pen_unhint(cr);
    draw_heading(cr, &layout->past, layout->closeup->window);

    cairo_save(cr);
    enter_window(cr, layout);
    draw_window(cr, layout);
    cairo_restore(cr);

    pen_line(cr, (Coord){0, bottom}, (Coord){PICTURE_PHONE_WIDTH, bottom});
    pen_stroke(cr, COLOUR_INK, 2);
    pen_place(cr, (Coord){0, bottom + GAP}, 1);
    key_draw(cr, layout->key);
}

/* Across and down, each such that every hex falls on the pixels alike. */
static Coord scale_to_fit(Window window)
{
    double pitch = floor(COLUMN_PITCH * PICTURE_PHONE_WIDTH / coord_across(window).x);
    double half = HEX_HEIGHT / 2.0;
    return (Coord){pitch / COLUMN_PITCH, round(half * pitch / COLUMN_PITCH) / half};
}

GBytes *closeup_draw(const CloseUpSubject *subject, const CloseUp *closeup, PictureFormat format,
                     GError **error)
{
    const State *state = view_state(subject->view);
    Window window = closeup->window;
    g_autoptr(Events) past = events_new();
    g_autoptr(Events) plan = events_new();
    gather(past, subject->earlier, is_fighting, window);
    gather(past, view_events(subject->view), leaves_track, window);
    gather(plan, subject->plan, track_is_ordered, window);

    Window drawn = window_grown(window, window_of_map(state_map(state)));
    Window widest = {1, 1, MAX(window_columns(window), CLOSEUP_COLUMNS), 1};
    CloseUpLayout layout = {
        .closeup = closeup,
        .past = {state, past, DETAIL_LARGE, drawn, .pale = events_count(plan) > 0,
                 .view = subject->view},
        .plan = {state, plan, DETAIL_LARGE, drawn, .planned = true},
        .scale = scale_to_fit(widest),
    };
    g_autoptr(Key) key = key_new(&layout.past, &layout.plan, window);
    layout.key = key;
    Coord across = coord_across(window);
    layout.left = round((PICTURE_PHONE_WIDTH - across.x * layout.scale.x) / 2);
    layout.bottom = HEADING_HEIGHT + round(across.y * layout.scale.y) + 2 * GAP;
    g_autofree char *ground = ground_name(&layout.past);
    g_autofree char *name = ground ? g_strdup_printf("close-up %d %d %s", window_first(window),
                                                     window_last(window), ground)
                                   : NULL;
    Backdrop backdrop = {paint_backdrop, name, (int)layout.bottom};
    int height = backdrop.height + 2 * GAP + key_height(key);
    return canvas_draw(&(Canvas){PICTURE_PHONE_WIDTH, height, paint, &layout, &backdrop}, format,
                       error);
}
