#include "host/clubmail/holiday.h"

#include "engine/base/word.h"
#include "host/club/mail.h"
#include "host/club/members.h"
#include "host/os/zone.h"

#include <string.h>

enum {
    DAILY_CHANGES = 4,
    WEEK_DAYS = 7,
};

#define DAY "(?<day>\\d{1,2})(?:st|nd|rd|th)?"
#define MONTH "(?<month>[a-z]{3,9})"
#define WEEKDAY "(?:mon|tue|wed|thu|fri|sat|sun)"
#define UNTIL "(?:until|till?|to)?\\s*(?:" WEEKDAY "[a-z]*,?\\s+)?(?:the\\s+)?"

/* Not 12/3, which is two days in two countries. */
static const char date_pattern[] =
    "^(?:(?:for\\s+)?(?<count>\\d{1,3}|an?|one)\\s*(?<unit>d|w)(?:ays?|eeks?)?"
    "|(?:until|till?)\\s+(?:this\\s+|next\\s+)?(?<weekday>" WEEKDAY ")(?:[a-z]{0,3}day|r?s)?"
    "|" UNTIL "(?:(?<year>\\d{4})-(?<month>\\d\\d?)-" DAY "|(?:" DAY "\\s*(?:of\\s+)?" MONTH
    "|" MONTH "\\s+(?:the\\s+)?" DAY ")(?:,?\\s+(?<year>\\d{4}))?))(?:,?\\s+please)?$";

static const char *const months[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

static int number_of(const GMatchInfo *match, const char *name)
{
    g_autofree char *text = g_match_info_fetch_named(match, name);
    return text ? (int)g_ascii_strtoll(text, NULL, 10) : 0;
}

static int month_of(const GMatchInfo *match)
{
    g_autofree char *text = g_match_info_fetch_named(match, "month");
    for (size_t i = 0; i < G_N_ELEMENTS(months); i++)
        if (g_ascii_strncasecmp(text, months[i], strlen(text)) == 0)
            return (int)i + 1;
    return number_of(match, "month");
}

static GDateTime *start_of(GTimeZone *zone, int year, int month, int day)
{
    return g_date_time_new(zone, year, month, day, 0, 0, 0);
}

static GDateTime *start_of_day(GDateTime *time)
{
    return start_of(g_date_time_get_timezone(time), g_date_time_get_year(time),
                    g_date_time_get_month(time), g_date_time_get_day_of_month(time));
}

/* The first after today. */
static GDateTime *start_of_weekday(GDateTime *now, const char *name)
{
    int weekday = word_index(name, WORDS("mon", "tue", "wed", "thu", "fri", "sat", "sun"));
    int days = (weekday - g_date_time_get_day_of_week(now) + WEEK_DAYS) % WEEK_DAYS + 1;
    g_autoptr(GDateTime) day = g_date_time_add_days(now, days);
    return start_of_day(day);
}

/* A date with no year is the next such. NULL if it is no date. */
static GDateTime *read_end(const char *text, GDateTime *now)
{
    g_autoptr(GRegex) regex =
        g_regex_new(date_pattern, G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    g_autofree char *unit = g_match_info_fetch_named(match, "unit");
    if (unit && *unit) {
        int days =
            MAX(number_of(match, "count"), 1) * (g_ascii_tolower(*unit) == 'w' ? WEEK_DAYS : 1);
        return g_date_time_add_days(now, days);
    }
    g_autofree char *weekday = g_match_info_fetch_named(match, "weekday");
    if (weekday && *weekday)
        return start_of_weekday(now, weekday);
    int month = month_of(match);
    int day = number_of(match, "day");
    int year = number_of(match, "year");
    int this_month = g_date_time_get_month(now);
    if (!year)
        year = g_date_time_get_year(now) +
               (month < this_month ||
                (month == this_month && day < g_date_time_get_day_of_month(now)));
    return start_of(g_date_time_get_timezone(now), year, month, day);
}

static char *sentence_for(GDateTime *end)
{
    return g_strdup_printf("away until %d %s %d", g_date_time_get_day_of_month(end),
                           months[g_date_time_get_month(end) - 1], g_date_time_get_year(end));
}

static void refuse_length(Answer *answer, GDateTime *now, gint64 left)
{
    g_autoptr(GDateTime) latest = g_date_time_add_seconds(now, (double)left);
    g_autoptr(GDateTime) start = start_of_day(latest);
    g_autofree char *sentence = sentence_for(latest);
    answer_refuse(
        answer, g_date_time_compare(start, now) > 0 ? "club-away-too-long" : "club-no-holiday-left",
        FILLS(fill_number("holiday", answer->club->config->holiday),
              fill_text("sentence", sentence)));
}

static void take_holiday(Answer *answer, GDateTime *end)
{
    Club *club = answer->club;
    gint64 until = g_date_time_to_unix(end);
    g_autoptr(GDateTime) start = start_of_day(end);
    g_autofree char *sentence =
        g_date_time_equal(start, end)
            ? sentence_for(end)
            : g_strdup_printf("away for %d days",
                              (int)((until - club->now + MOMENT_DAY / 2) / MOMENT_DAY));
    if (!answer_check_pace(answer, "away", "member", DAILY_CHANGES) ||
        !answer_may_act(answer, "%s", sentence))
        return;
    gint64 left = members_holiday_left(club, answer->member) - (until - club->now);
    members_set_away(club, answer->member, until);
    answer_done(answer, "club-away",
                FILLS(club_fill_time(club, answer->doc, "until", until),
                      fill_number("left", (int)(left / MOMENT_DAY))));
}

void holiday_away(Answer *answer, const char *text)
{
    const Club *club = answer->club;
    g_autoptr(GTimeZone) zone = zone_open(club->config->zone);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(club->now);
    g_autoptr(GDateTime) now = g_date_time_to_timezone(utc, zone);
    g_autoptr(GDateTime) end = read_end(text, now);
    gint64 left = members_holiday_left(club, answer->member);
    if (!end || g_date_time_to_unix(end) <= club->now) {
        g_autoptr(GDateTime) soon = g_date_time_add_days(now, WEEK_DAYS);
        g_autofree char *sentence = sentence_for(soon);
        answer_refuse(answer, "club-no-date", FILLS(fill_text("sentence", sentence)));
    } else if (g_date_time_to_unix(end) - club->now > left) {
        refuse_length(answer, now, left);
    } else {
        take_holiday(answer, end);
    }
}

void holiday_back(Answer *answer)
{
    Club *club = answer->club;
    if (!member_is_away(club, answer->member)) {
        answer_refuse(answer, "club-not-away", NULL);
    } else if (answer_may_act(answer, "back")) {
        members_set_away(club, answer->member, club->now);
        int left = (int)(members_holiday_left(club, answer->member) / MOMENT_DAY);
        answer_done(answer, "club-back", FILLS(fill_number("left", left)));
    }
}
