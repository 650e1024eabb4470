/* Which reader takes which file. */
#include "formats/file.h"
#include "formats/numpty/level.h"

NumptyReader *numpty_reader_for(const char *name)
{
    if (file_has_extension(name, ".nph")) {
        return nph_read;
    }
    return file_has_extension(name, ".npsvg") ? npsvg_read : NULL;
}
