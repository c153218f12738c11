/* A bot's policy: the chance that it makes each move. */
#ifndef CRI_POLICY_H
#define CRI_POLICY_H

#include "core/bot.h"

/* Gives every legal move the same chance. */
bot_policy cri_uniform_policy;

/* Chooses by the bot's own `policy`. */
bot_choice cri_choose_by_policy;

#endif
