/* The names of statuses and phases. */
#ifndef CRI_STATUS_H
#define CRI_STATUS_H

#include <cardrules/cardrules.h>

struct status {
    cr_status code;
    const char *name;
    const char *message;
};

/* Never null: a number that is no status gets an entry that says so. */
const struct status *cri_find_status(cr_status code);

/* Null for a number that is no phase. */
const char *cri_phase_name(cr_phase phase);

#endif
