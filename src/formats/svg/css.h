/* The part of CSS that drawing programs write: declarations, and rules whose selectors name an
 * element, its classes or its id. */
#pragma once

#include "formats/svg/tree.h"

typedef struct {
    const char *property, *value;
} Declaration;

typedef ARRAY(Declaration) DeclarationArray;

typedef struct {
    const char *selector; /* such as "path.big#one" */
    DeclarationArray declarations;
    size_t specificity, order;
} CssRule;

/* From the weakest to the strongest, so that applying them in turn is the cascade. */
typedef ARRAY(CssRule) CssRuleArray;

/* Reads "a: b; c: d" into `arena`. */
DeclarationArray css_declarations(Arena *arena, const char *text);

/* The rules of all the file's style sheets. Those that cannot be followed are noted as skipped. */
CssRuleArray css_rules(SvgJob *job, const SvgTree *tree);

bool css_matches(const CssRule *rule, const SvgElement *element);
