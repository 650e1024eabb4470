#include "peer.h"

#include <box2d/box2d.h>

namespace
{

/* Box2D is tuned for things of about a metre, and a scribble is some 60 px across. */
constexpr double METRES_PER_PIXEL = 1.0 / 50;
constexpr int VELOCITY_ITERATIONS = 8;
constexpr int POSITION_ITERATIONS = 3;

float metres(double pixels)
{
    return static_cast<float>(pixels * METRES_PER_PIXEL);
}

b2Vec2 point_at(const double *coordinates, size_t index)
{
    return {metres(coordinates[2 * index]), metres(coordinates[2 * index + 1])};
}

} // namespace

struct Peer {
    b2World world;
};

Peer *peer_create(double gravity)
{
    return new Peer{b2World({0, metres(gravity)})};
}

void peer_destroy(Peer *peer)
{
    delete peer;
}

void peer_add_stroke(Peer *peer, const double *coordinates, size_t count, double width, int fixed)
{
    b2BodyDef definition;
    definition.type = fixed != 0 ? b2_staticBody : b2_dynamicBody;
    definition.position = point_at(coordinates, 0);
    b2Body *body = peer->world.CreateBody(&definition);
    for (size_t i = 1; i < count; i++) {
        const b2Vec2 from = point_at(coordinates, i - 1) - definition.position;
        const b2Vec2 along = point_at(coordinates, i) - point_at(coordinates, i - 1);
        b2PolygonShape box;
        box.SetAsBox(along.Length() / 2, metres(width / 2), from + 0.5F * along,
                     b2Atan2(along.y, along.x));
        body->CreateFixture(&box, 1)->SetFriction(0.5F);
    }
}

void peer_step(Peer *peer)
{
    peer->world.Step(1.0F / 60, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
}
