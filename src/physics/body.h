/* Loose strokes that move as one: a Chipmunk body, and the colliders that ride on it. */
#pragma once

#include "physics/collision/collider.h"

typedef struct LiveJoint LiveJoint;
typedef ARRAY(LiveJoint *) JointList;

/* The share of its spin that a held stroke loses each second, so that it does not whirl. */
#define HELD_SPIN_DRAG 5.0

/* The impulses on a body in this substep. solver/mass_scaling.c keeps it. */
typedef struct {
    double sum, last_sum; /* of their sizes: now, and a round ago */
    double growth;        /* how much that changed in the round before */
    double twist, sway;   /* of the joints' alone, times their arms, and over their lengths */
    Vec2 free_velocity;   /* before any of them */
    double most_mass;     /* that it may be scaled to; 0 if no contact presses it */
    double ceiling;       /* the most that any body of its island may be */
    bool unsettled;
} BodyLoad;

/* What coupling.c remembers of a body from the water's last step. */
typedef struct {
    bool known;
    Vec2 velocity; /* as the water left it */
    double spin;
    double push; /* how much the water had changed those, px/s */
    Uplift uplift;
} Wetting;

struct Body {
    cpBody rigid;
    StrokeCollider *colliders; /* the first, which has the lowest id */
    size_t collider_count;
    double mass, moment; /* its own; the solver may give it more */
    double reach;        /* from the centre of mass to the furthest point of a centre line */
    double top_speed;    /* of the centre, and of that point about it */

    JointList joints;
    double machine_mass; /* the mass of all that is joined to it, itself included */
    size_t machine;      /* a number that it shares with just those */
    bool hinged, sprung, driven;

    Vec2 push;   /* an acceleration besides gravity */
    bool flying; /* nothing touched or held it in the last step */
    bool touching, hanging, held;
    bool cornered;      /* in version 1: it is being forced into fixed ink */
    Vec2 shift;         /* of its centre, in the last substep */
    double swept;       /* the most that turning then added to that */
    uint32_t last_term; /* see solver/direct.c */
    double scale;       /* of its inertia, in the solver; 1 unless it bears a great load */
    double steady_mass; /* the least that keeps it from quivering under tension */
    double kept_speed, kept_spin; /* the shares of them that it takes into the next substep */
    BodyLoad load;
    Wetting wetting;

    bool crossed;      /* its centre line has met another in this tick */
    int crossed_ticks; /* how many more ticks have been like that than not, lately */

    bool asleep;
    int idle_ticks;
    Vec2 idle_at; /* where it has stayed for that long */
    double idle_angle;
    size_t index; /* in the list that is being grouped */
};

typedef ARRAY(Body *) BodyList;

/* Joins a list of colliders as they stand, keeping their momentum. It is asleep if they all are. */
Body *body_create(StrokeCollider *colliders);

/* Moves it and its colliders on by one step. */
void body_advance(Body *body, Vec2 gravity, double step);

/* Gives it a substep of gravity, pushes and drag. `fading` is the share of its speed that it keeps.
 */
void body_accelerate(Body *body, Vec2 gravity, double fading, double step);

/* Ends a tick, for the count of those in which it lay across other ink. */
void body_count_crossing(Body *body);

/* Whether it has lain across other ink for too long to be pushed clear. True of NULL. */
bool body_is_jammed(const Body *body);

void body_limit_speed(Body *body);
void body_slow(Body *body, double share);

/* Brings its colliders' motions up to date, in the colliders and in their strokes. */
void body_report(const Body *body, LiveStrokeArray *strokes);

/* These take NULL for what never moves. */
static inline bool body_awake(const Body *body)
{
    return body != NULL && !body->asleep;
}

static inline Vec2 body_velocity(const Body *body)
{
    return body != NULL ? from_cp(body->rigid.v) : vec2(0, 0);
}

static inline Vec2 body_velocity_at(const Body *body, Vec2 point)
{
    return body != NULL ? from_cp(cpBodyGetVelocityAtWorldPoint(&body->rigid, to_cp(point)))
                        : vec2(0, 0);
}

/* How much faster than its centre any of its ink may go in the next step, apart from gravity. */
static inline double body_swing(const Body *body)
{
    return body != NULL ? (fabs(body->rigid.w) + fabs(body->rigid.w_bias)) * body->reach +
                              fabs(body->rigid.v_bias.x) + fabs(body->rigid.v_bias.y)
                        : 0;
}

/* What stands for a collider where welded strokes count as one. */
static inline Id collider_leader(const StrokeCollider *collider)
{
    return collider->body != NULL ? collider->body->colliders->id : collider->id;
}
