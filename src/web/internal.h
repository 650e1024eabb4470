/* What the files of the page's front end share. */
#pragma once

#include "app/toy_page.h"
#include "web/exports.h"

Toy *web_toy(void);
