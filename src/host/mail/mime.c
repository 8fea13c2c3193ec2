#include "host/mail/mime.h"

#include "host/mail/address.h"

#include <string.h>

void mime_release(void *variable)
{
    g_clear_object((GObject **)variable);
}

static void release_view(void *view)
{
    g_byte_array_free(view, FALSE);
}

static GMimeStream *stream_over(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    GByteArray *view = g_byte_array_new_take((guint8 *)data, size);
    GMimeStream *stream = g_mime_stream_mem_new_with_byte_array(view);
    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(stream), FALSE);
    g_object_set_data_full(G_OBJECT(stream), "view", view, release_view);
    g_object_set_data_full(G_OBJECT(stream), "bytes", g_bytes_ref(bytes),
                           (GDestroyNotify)g_bytes_unref);
    return stream;
}

GMimeMessage *mime_parse(GBytes *mail)
{
    if (!g_bytes_get_size(mail))
        return NULL;
    mime_start();
    MIME_AUTO GMimeStream *stream = stream_over(mail);
    MIME_AUTO GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    return g_mime_parser_construct_message(parser, NULL);
}

GBytes *mime_write(GMimeMessage *message)
{
    GMimeFormatOptions *options = g_mime_format_options_new();
    g_mime_format_options_set_newline_format(options, GMIME_NEWLINE_FORMAT_DOS);
    GByteArray *bytes = g_byte_array_new();
    MIME_AUTO GMimeStream *stream = g_mime_stream_mem_new_with_byte_array(bytes);
    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(stream), FALSE);
    g_mime_object_write_to_stream(GMIME_OBJECT(message), options, stream);
    g_mime_format_options_free(options);
    return g_byte_array_free_to_bytes(bytes);
}

/* The line at *at, which is moved to the next. Its length is without its CRLF or LF. */
static size_t take_line(const char **at, const char *end)
{
    const char *line = *at;
    const char *feed = memchr(line, '\n', (size_t)(end - line));
    *at = feed ? feed + 1 : end;
    return (size_t)((feed ? feed - (feed > line && feed[-1] == '\r') : end) - line);
}

static size_t head_size(GBytes *mail)
{
    gsize size = 0;
    const char *start = g_bytes_get_data(mail, &size);
    size_t head = 0;
    for (const char *at = start; head < size;) {
        bool is_blank = take_line(&at, start + size) == 0;
        head = (size_t)(at - start);
        if (is_blank)
            break;
    }
    return head;
}

GMimeMessage *mime_parse_head(GBytes *mail)
{
    g_autoptr(GBytes) head = g_bytes_new_from_bytes(mail, 0, head_size(mail));
    return mime_parse(head);
}

/* Lines that have the right ending already are copied together. */
static void append_lines(GString *out, const char *at, const char *end, const char *line_end)
{
    const char *uncopied = at;
    while (at < end) {
        const char *line = at;
        const char *ending = line + take_line(&at, end);
        if ((size_t)(at - ending) == strlen(line_end))
            continue;
        g_string_append(g_string_append_len(out, uncopied, ending - uncopied), line_end);
        uncopied = at;
    }
    g_string_append_len(out, uncopied, end - uncopied);
}

GString *mime_replace_head(GBytes *mail, GMimeMessage *head, const char *line_end)
{
    gsize size = 0;
    const char *start = g_bytes_get_data(mail, &size);
    g_autofree char *headers = g_mime_object_get_headers(GMIME_OBJECT(head), NULL);
    GString *out = g_string_sized_new(size + strlen(headers));
    append_lines(out, headers, headers + strlen(headers), line_end);
    g_string_append(out, line_end);
    append_lines(out, start + head_size(mail), start + size, line_end);
    return out;
}

const char *mime_only_address(InternetAddressList *list)
{
    if (internet_address_list_length(list) != 1)
        return NULL;
    InternetAddress *only = internet_address_list_get_address(list, 0);
    if (!INTERNET_ADDRESS_IS_MAILBOX(only))
        return NULL;
    const char *address = internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(only));
    return address_is_valid(address) ? address : NULL;
}

char *mime_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *line = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        g_string_append_unichar(line, g_unichar_iscntrl(letter) ? ' ' : letter);
    }
    return g_strstrip(g_string_free(line, FALSE));
}
