/* Makes the XML that a lenient parser let people write fit for a strict one. */
#pragma once

#include "formats/file.h"

/* Expat keeps a record for each, so their number bounds its time and memory. A level with as
 * many strokes as a scene may have needs a fifth of this. */
enum { LIMIT_XML_PARTS = 1000000 };

/* A copy in `arena` with each raw "<" inside an attribute's quotes escaped. Fails past
 * LIMIT_XML_PARTS tags and attributes. All other faults are left for the parser. */
bool xml_mend(Arena *arena, const char *text, Bytes *mended, Error *error);
