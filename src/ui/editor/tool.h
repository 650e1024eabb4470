/* What a tool is: what a press on the scene starts, and the options that go with it. */
#pragma once

#include "ui/widgets/option_bar.h"

typedef struct Editor Editor;

typedef struct {
    void (*press)(Editor *editor);
    /* The rest may be NULL. */
    void (*hover)(Editor *editor);   /* draws what a press would take or make */
    void (*handles)(Editor *editor); /* draws what is selected */
    void (*options)(Editor *editor, OptionBar *bar);
    bool differs_when_paused; /* so its gesture ends when play stops or starts */
} Tool;
