using System;
using System.Collections.Generic;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>What lies on the table in Liar's Poker. The cards that each seat is due are its <see cref="StateBase.Score"/>.</summary>
    public readonly struct LiarsPokerTable
    {
        private readonly StateBase state;

        internal LiarsPokerTable(StateBase state)
        {
            state.Rules.Require(Game.LiarsPoker);
            this.state = state;
        }

        /// <summary>This round's claims in order. They stay until the next deal.</summary>
        public IReadOnlyList<SeatMove> Claims
        {
            get
            {
                (StateMemory memory, Rules rules) = (state.Memory, state.Rules);
                return Buffers.List(
                    (Span<cr_seat_move> claims, ref nuint count) => cr_poker_claims(memory, claims, ref count),
                    claim => new SeatMove(rules, claim));
            }
        }

        /// <summary>The common cards, in the order that they were turned up. They stay until the next deal.</summary>
        public IReadOnlyList<Card> Common => state.ListCards(cr_poker_common);

        /// <summary>
        /// The cards that settled the last challenge, for <see cref="CardRules.Claims.Check"/>: the hands in seat
        /// order, and then the common cards. It is empty except between a challenge and the next deal.
        /// </summary>
        public IReadOnlyList<Card> ShowdownCards => state.ListCards(cr_poker_showdown_cards);

        /// <summary>Who challenged the last claim, until the next deal.</summary>
        public int? Challenger => Numbers.OrNull(cr_poker_challenger(state.Memory));

        /// <summary>Who lost the last challenge.</summary>
        public int? Loser => Numbers.OrNull(cr_poker_loser(state.Memory));

        /// <summary>The chance of every claim, by move number, from the cards that this view sees.</summary>
        public IReadOnlyList<double> Odds()
        {
            double[] odds = new double[cr_claim_count(state.Memory)];
            nuint count = 0;
            cr_poker_odds(state.Memory, odds, ref count).Check();
            return odds;
        }
    }
}
