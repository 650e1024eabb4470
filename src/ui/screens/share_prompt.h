/* Asks what to share, the scene or a replay of it, and whether as a link or as a page. */
#pragma once

#include "ui/request.h"
#include "ui/widgets/dialog.h"

typedef struct {
    Dialog dialog;
    bool is_puzzle;
    bool replay;
} SharePrompt;

/* Answers REQUEST_SHARE_PAGE or, in a browser, REQUEST_SHARE_LINK. */
void share_prompt_describe(SharePrompt *prompt, Widgets *widgets, RequestArray *answers);
