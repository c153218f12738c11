/* The unbiased shuffle. Its output is part of the format and can never change. */
#ifndef CRI_SHUFFLE_H
#define CRI_SHUFFLE_H

#include "base/chacha.h"

/* Shuffles up to `CR_MAX_CARDS` cards. */
void cri_shuffle(struct stream *stream, uint8_t *cards, int count);

#endif
