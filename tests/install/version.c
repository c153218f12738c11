/* The least program that links the library. It is compiled as C++ too. */
#include <cardrules/batch.h>
#include <cardrules/bots.h>
#include <cardrules/liars_poker.h>
#include <cardrules/memory.h>
#include <cardrules/uno.h>
#include <stdio.h>

int main(void)
{
    cr_error error = CR_ERROR_INIT;
    cr_rules *rules = NULL;

    if (cr_rules_parse("liars_poker", &rules, &error) != CR_OK) {
        return 1;
    }
    printf("%s %s %d.%d.%d %d\n", cr_version(), CR_VERSION, CR_VERSION_MAJOR, CR_VERSION_MINOR,
           CR_VERSION_PATCH, cr_claim_count(rules));
    cr_rules_free(rules);
    return 0;
}
