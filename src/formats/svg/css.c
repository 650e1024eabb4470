#include "formats/svg/css.h"

#include <string.h>

#include "formats/text.h"

/* A copy with spaces in place of its comments. */
static char *without_comments(Arena *arena, const char *text)
{
    char *copy = arena_text(arena, text);
    for (char *start = strstr(copy, "/*"); start != NULL; start = strstr(start, "/*")) {
        const char *end = strstr(start + 2, "*/");
        memset(start, ' ', end != NULL ? (size_t)(end + 2 - start) : strlen(start));
    }
    return copy;
}

/* Cuts off and returns what comes before the next of the `marks`, and steps past that. */
static char *cut_at(char **text, const char *marks)
{
    char *start = *text;
    char *end = start + strcspn(start, marks);
    *text = end + (*end != '\0');
    *end = '\0';
    return start;
}

DeclarationArray css_declarations(Arena *arena, const char *text)
{
    DeclarationArray declarations = {0};
    for (char *rest = without_comments(arena, text); *rest != '\0';) {
        char *value = cut_at(&rest, ";");
        const char *property = text_trimmed(arena, cut_at(&value, ":"));
        if (*property != '\0' && *value != '\0') {
            ARENA_PUSH(arena, declarations,
                       (Declaration){property, text_trimmed(arena, cut_at(&value, "!"))});
        }
    }
    return declarations;
}

/* An id outweighs any number of classes, and a class an element's name. */
static size_t specificity_of(const char *selector)
{
    size_t specificity = strchr(".#*", *selector) == NULL;
    for (; *selector != '\0'; selector++) {
        specificity += *selector == '#' ? 1U << 16 : (*selector == '.' ? 1U << 1 : 0);
    }
    return specificity;
}

/* Cuts off a block whose opening brace has been passed, with any blocks inside it. */
static char *cut_block(char **text)
{
    char *end = *text;
    for (size_t depth = 1; *end != '\0'; end++) {
        depth += *end == '{';
        if (*end == '}' && --depth == 0) {
            *end++ = '\0';
            break;
        }
    }
    char *start = *text;
    *text = end;
    return start;
}

static void read_sheet(SvgJob *job, const char *text, CssRuleArray *rules)
{
    Arena *arena = &job->scratch;
    for (char *rest = without_comments(arena, text); !text_is_blank(rest);) {
        rest += strspn(rest, TEXT_SPACES);
        const bool has_block = rest[strcspn(rest, "{;")] == '{';
        char *selectors = cut_at(&rest, "{;");
        const char *block = has_block ? cut_block(&rest) : "";
        if (*selectors == '@') {
            svg_skip(job, "CSS @ rules");
            continue;
        }
        const DeclarationArray declarations = css_declarations(arena, block);
        while (*selectors != '\0' && declarations.count > 0) {
            const char *selector = text_trimmed(arena, cut_at(&selectors, ","));
            if (*selector == '\0' || strpbrk(selector, TEXT_SPACES ">+~:[") != NULL) {
                svg_skip(job, "the CSS selector %s", text_quoted(selector).text);
            } else {
                const CssRule rule = {selector, declarations, specificity_of(selector),
                                      rules->count};
                ARENA_PUSH(arena, *rules, rule);
            }
        }
    }
}

static int compare_rules(const void *first, const void *second)
{
    const CssRule *a = first;
    const CssRule *b = second;
    if (a->specificity != b->specificity) {
        return a->specificity < b->specificity ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

CssRuleArray css_rules(SvgJob *job, const SvgTree *tree)
{
    CssRuleArray rules = {0};
    for (size_t i = 0; i < tree->style_sheets.count; i++) {
        const SvgElement *sheet = tree->style_sheets.items[i];
        read_sheet(job, sheet->text.count > 0 ? sheet->text.items : "", &rules);
    }
    if (rules.count > 0) {
        qsort(rules.items, rules.count, sizeof(CssRule), compare_rules);
    }
    return rules;
}

/* `words` may be NULL. */
static bool has_word(const char *words, const char *word, size_t length)
{
    while (words != NULL && *words != '\0') {
        const size_t found = strcspn(words, TEXT_SPACES);
        if (found == length && strncmp(words, word, length) == 0) {
            return true;
        }
        words += found + strspn(words + found, TEXT_SPACES);
    }
    return false;
}

bool css_matches(const CssRule *rule, const SvgElement *element)
{
    const char *rest = rule->selector;
    size_t length = strcspn(rest, ".#");
    bool matches = length == 0 || *rest == '*' || has_word(element->name, rest, length);
    for (rest += length; matches && *rest != '\0'; rest += 1 + length) {
        length = strcspn(rest + 1, ".#");
        matches = has_word(svg_attribute(element, *rest == '#' ? "id" : "class"), rest + 1, length);
    }
    return matches;
}
