/* The whole library as one translation unit, and so the one list of its files. Compile this file
 * alone, with include/ and lib/ on the include path.
 *
 * Each file below can be compiled by itself too. Together they let the compiler inline a rule
 * into the loops that need it, whichever file the rule is in. */
#define INTERNAL static

#include "base/chacha.c"
#include "base/crc32.c"
#include "base/shuffle.c"

#include "core/chance.c"
#include "core/events.c"
#include "core/match.c"
#include "core/options.c"
#include "core/places.c"
#include "core/state.c"
#include "core/status.c"
#include "core/view.c"
#include "core/zones.c"

#include "text/card_list.c"
#include "text/card_text.c"
#include "text/envelope.c"
#include "text/fields.c"
#include "text/lexer.c"
#include "text/move_text.c"
#include "text/narrate.c"
#include "text/option_text.c"
#include "text/position.c"
#include "text/reader.c"
#include "text/reading.c"
#include "text/record.c"
#include "text/rule_text.c"
#include "text/save.c"
#include "text/two_faced.c"
#include "text/values.c"
#include "text/words.c"
#include "text/writer.c"
#include "text/zone_text.c"

#include "sim/batch.c"
#include "sim/experiment.c"
#include "sim/roster.c"
#include "sim/simulate.c"
#include "sim/slot.c"

#include "api/batches.c"
#include "api/bots.c"
#include "api/catalog.c"
#include "api/chance.c"
#include "api/formatting.c"
#include "api/hosting.c"
#include "api/observations.c"
#include "api/parsing.c"
#include "api/play.c"
#include "api/queries.c"
#include "api/states.c"

#include "games/list.h"
