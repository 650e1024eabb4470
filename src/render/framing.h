/* Which part of a frame a picture shows, when no player steers the camera. */
#pragma once

#include "render/renderer.h"

/* `view`, moved as little as brings the stroke near its middle. It stops at the scene's sides,
 * unless the stroke would then be lost. A stroke that is not in play leaves it where it is. */
Box framing_follow(const Frame *frame, Box view, Id stroke);

/* The scene's own view, following its stroke, as large as fits the picture, and letterboxed. */
Shot framing_shot(const Frame *frame, Vec2 picture_size);

/* The camera, moved as framing_follow moves what it sees. */
Camera framing_follow_camera(const Frame *frame, Camera camera, Vec2 picture_size, Id stroke);
