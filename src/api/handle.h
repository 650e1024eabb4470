/* What stands behind the public header's opaque world. */
#pragma once
