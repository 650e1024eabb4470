/* What a link holds: a file's text, compressed with raw deflate. The page adds the base64url. */
#pragma once

#include "formats/file.h"

Bytes link_pack(Arena *arena, const char *text);

/* Stops as soon as the text is past the limit of a file's size. The error has no name in front. */
bool link_unpack(Arena *arena, Bytes deflated, Bytes *text, Error *error);
