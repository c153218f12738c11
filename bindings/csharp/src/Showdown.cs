using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>How a challenge in Liar's Poker came out.</summary>
    public sealed class Showdown
    {
        private unsafe Showdown(SeatMemory memory, cr_showdown found)
        {
            IReadOnlyList<Card> ShownBy(int seat) => Card.List(
                memory.Rules.Game, (Span<int> cards, ref nuint count) => cr_poker_last_shown(memory.Words, seat, cards, ref count));

            Claim = new Move(memory.Rules, found.claim);
            (Maker, Challenger, Loser) = (found.maker, found.challenger, Numbers.OrNull(found.loser));
            Hands = Enumerable.Range(0, memory.Rules.Players).Select(ShownBy).ToArray();
            Common = ShownBy(CR_SEAT_NONE);
            Claimed = new Span<int>(found.claimed, memory.Rules.Players).ToArray().Select(memory.ClaimOrNull).ToArray();
        }

        /// <summary>The claim that was challenged.</summary>
        public Move Claim { get; }

        /// <summary>Who made it.</summary>
        public int Maker { get; }

        /// <summary>Who challenged it.</summary>
        public int Challenger { get; }

        /// <summary>Which of the two lost.</summary>
        public int? Loser { get; }

        /// <summary>The cards that each seat showed.</summary>
        public IReadOnlyList<IReadOnlyList<Card>> Hands { get; }

        /// <summary>The common cards.</summary>
        public IReadOnlyList<Card> Common { get; }

        /// <summary>Each seat's latest claim of that round, or null if it made none.</summary>
        public IReadOnlyList<Move?> Claimed { get; }

        internal static Showdown? LastOf(SeatMemory memory)
        {
            cr_showdown found = cr_showdown.Sized;
            cr_poker_last_showdown(memory.Words, ref found).Check();
            return found.claim == CR_MOVE_NONE ? null : new(memory, found);
        }
    }
}
