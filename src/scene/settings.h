/* All that a scene says apart from its items. Text is UTF-8, or NULL where there is none. */
#pragma once

#include "base/image.h"
#include "scene/challenges.h"
#include "scene/item_lists.h"

typedef struct {
    const char *path;  /* as the file has it: relative to the scene file, or a data URL */
    const char *found; /* the absolute path that it was read from; NULL for a data URL */
    Image image;       /* its colours are premultiplied by their alpha */
    bool translucent;  /* the sky shows through somewhere */
    bool covers;       /* it keeps its proportions, and is cropped to the scene */
} Picture;

/* A copy in `arena` that shares nothing with the original. */
Picture picture_clone(Arena *arena, const Picture *picture);

/* Water from the hand, which stays in one place for a time. */
typedef struct {
    Vec2 at;
    double rate;           /* px^2/s */
    double start, seconds; /* of play */
} Pour;

typedef ARRAY(Pour) PourArray;

typedef struct {
    bool present; /* false in a sandbox, where the rest is ignored */
    bool draft;   /* still being made: no rule binds, and it cannot be won */
    const char *chapter, *goal, *hint;
    double ink;          /* the length that may be drawn; 0 for no limit */
    double width;        /* of the player's ink */
    double hold;         /* seconds for which all sensors must be content together */
    unsigned offers;     /* Offer bits */
    Items solution;      /* added at time 0; its ids follow the scene's */
    PourArray pours;     /* part of the solution, and of each proof */
    unsigned challenges; /* a set of them */
    double quick;        /* the seconds that CHALLENGE_QUICK allows */
    /* For each challenge that the solution does not meet, another that does. Ids follow on. */
    Items proofs[CHALLENGE_COUNT];
    unsigned missed; /* progress: the challenges that can no longer be met */
    double held;     /* progress: seconds of `hold` so far */
    double spent;    /* progress: the player's ink that has since fallen out of the scene */
    double peak;     /* progress: the most ink used at once, if some has since been taken back */
    bool won;
} Puzzle;

/* The part of a scene that the window opens on, and that a picture shows. Zeroed, it is all. */
typedef struct {
    Vec2 at;   /* its top left corner */
    Vec2 size; /* or 0 by 0, for the scene's */
    Id follow; /* the stroke that it keeps in sight, for as long as that is in play; or NO_ID */
} SceneView;

/* What stands far off, between the sky and the ink. */
typedef enum { SCENERY_NONE, SCENERY_HILLS, SCENERY_MOUNTAINS } Scenery;

#define PIXELS_PER_METRE 100.0

/* In version 1 weight follows the square root of area, and what hangs on a rope is damped. */
enum { NEWEST_SCENE_VERSION = 2 };

typedef struct {
    uint32_t version; /* of the format; a scene keeps it until it is raised */
    const char *title, *author;
    const char *caption; /* one line shown over a sandbox scene */
    Vec2 size;
    SceneView view;
    Vec2 gravity;
    double air;        /* speed and spin fade as exp(-air * seconds) */
    bool walls;        /* the left, right and bottom sides hold things in */
    double hour;       /* 0 to 24 */
    double day_length; /* seconds; 0 holds the hour still */
    Picture dark, lit;
    Scenery scenery;
    bool fog;
    bool lantern;        /* the window opens with the lantern lit */
    bool flashlight;     /* or with the flashlight, which comes first */
    Color lantern_color; /* or NO_COLOR, for a warm flame */
    /* When above 0, a new stroke's end within this distance of another's centre line is hinged
     * there, with this friction, in place of being welded where it crosses. */
    double hinge_reach, hinge_friction;
    double pen_friction, pen_bounce; /* of the player's plain ink */
    double pen_density;              /* its kg for each px of length; 0 takes mass from the area */
    bool keeps_tokens;               /* a token that leaves `token_bounds` returns to its home */
    Box token_bounds;
    Puzzle puzzle;
} Settings;

Settings settings_default(void);

/* A puzzle with the file format's defaults. */
Puzzle puzzle_default(void);

/* A copy in `arena` that shares nothing with the original. */
Settings settings_clone(Arena *arena, const Settings *settings);

static inline bool puzzle_has_solution(const Puzzle *puzzle)
{
    return items_last_id(&puzzle->solution) != NO_ID || puzzle->pours.count > 0;
}

/* Gives it the solution, pours and proofs of `from`, which it then shares. */
void puzzle_share_answers(Puzzle *puzzle, const Puzzle *from);

static inline void puzzle_forget_answers(Puzzle *puzzle)
{
    puzzle_share_answers(puzzle, &(Puzzle){0});
}

/* What shows that a challenge can be met: its proof, or else the solution. */
static inline const Items *puzzle_proof(const Puzzle *puzzle, Challenge challenge)
{
    const Items *proof = &puzzle->proofs[challenge];
    return items_count(proof) > 0 ? proof : &puzzle->solution;
}

/* Whether a puzzle's rules are in force. */
static inline bool puzzle_rules_apply(const Settings *settings)
{
    return settings->puzzle.present && !settings->puzzle.draft;
}

/* Whether the player may use all of these Offer bits. */
static inline bool settings_offer(const Settings *settings, unsigned offers)
{
    return !puzzle_rules_apply(settings) || (settings->puzzle.offers & offers) == offers;
}

static inline Box settings_bounds(const Settings *settings)
{
    return (Box){{0, 0}, settings->size};
}

/* What goes beyond this has left the scene. */
static inline Box settings_limits(const Settings *settings)
{
    return box_grow(settings_bounds(settings), greater(settings->size.x, settings->size.y));
}

/* The view's rectangle, before it follows anything. */
static inline Box settings_view(const Settings *settings)
{
    const SceneView *view = &settings->view;
    return (Box){view->at, vec2_add(view->at, view->size.x > 0 ? view->size : settings->size)};
}
