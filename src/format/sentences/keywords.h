/* The words of orders that are the same in every battle. */
#ifndef PIKEPOST_FORMAT_SENTENCES_KEYWORDS_H
#define PIKEPOST_FORMAT_SENTENCES_KEYWORDS_H

#include <stdbool.h>

typedef enum {
    KEY_NONE,
    KEY_END, /* of the line */
    KEY_STOP,
    KEY_COMMA,
    KEY_AND,
    KEY_THEN,
    KEY_FILLER, /* means nothing */
    KEY_WING,   /* nor does this, but it shows that the word before it is a name */
    KEY_CHAT,   /* looks like an order, and is none */
    KEY_NEGATION,
    KEY_NUMBER,
    KEY_ALL,
    KEY_EXCEPT,
    KEY_WITH,
    KEY_ELSE,
    KEY_AT_WILL,
    KEY_IN_PLACE,

    /* Each of these starts something that units may be told to do. */
    KEY_FROM,
    KEY_TO,
    KEY_TOWARD,
    KEY_AT,
    KEY_DIRECTION, /* its value is a Direction */
    KEY_RELATIVE,  /* sixths of a turn, clockwise from the facing */
    KEY_SIDEWAYS,  /* east or west, which are no directions: 1 or -1 */
    KEY_STANDING,  /* a StandingKind */

    /* And these may also come before the units. */
    KEY_STEP, /* a StepKind */
    KEY_MOVE,
    KEY_MARCH,
    KEY_ADVANCE,
    KEY_RETREAT,
    KEY_FACE,
    KEY_HOLD,
    KEY_DEPLOY,
    KEY_CANCEL,
    KEY_FIRE,
    KEY_ATTACK,
    KEY_CHARGE,
} Keyword;

typedef enum {
    STANDING_LOSE_FIRST,
    STANDING_DEFENSIVE_FIRE,
    STANDING_WITHDRAW,
    STANDING_HOLD_FIRE,
} StandingKind;

/* `phrases` are parted by "|". A final s never matters, so "move" stands for "moves" too. */
typedef struct {
    Keyword keyword;
    int value;
    const char *phrases;
} KeywordRow;

/* Both lists end with a row of zeros. */
extern const KeywordRow keyword_rows[];

/* Words for one kind of troops, and the symbols that a rule set draws such troops with. */
typedef struct {
    const char *const *phrases;
    const char *const *symbols;
} KindRow;

extern const KindRow kind_rows[];

static inline bool keyword_is_action(Keyword keyword)
{
    return keyword >= KEY_FROM;
}

static inline bool keyword_is_verb(Keyword keyword)
{
    return keyword >= KEY_STEP;
}

static inline bool keyword_attacks(Keyword keyword)
{
    return keyword >= KEY_FIRE;
}

static inline bool keyword_joins(Keyword keyword)
{
    return keyword >= KEY_COMMA && keyword <= KEY_THEN;
}

static inline bool keyword_ends(Keyword keyword)
{
    return keyword == KEY_END || keyword == KEY_STOP;
}

#endif
