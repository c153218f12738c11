using System;
using System.Collections.Generic;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>Settles and weighs the claims of Liar's Poker without a match.</summary>
    public static class Claims
    {
        /// <summary>Settles a claim against all the cards on the table.</summary>
        public static Verdict Check(Rules rules, MoveLike claim, IEnumerable<Card> cards)
        {
            Move move = ClaimOf(rules, claim);
            int[] table = Card.NumbersOf(rules.Game, cards);
            int holds = 0;
            ClaimPart[] parts = Buffers.List(
                (Span<cr_claim_part> found, ref nuint count) =>
                    cr_claim_check(rules.Memory, move.Number, table, ref holds, found, ref count),
                part => new ClaimPart(rules.Game, part));
            return new(move, holds == 1, parts);
        }

        /// <summary>The exact chance of a claim, when the table has the known cards and so many unknown ones.</summary>
        public static double Odds(Rules rules, MoveLike claim, IEnumerable<Card> known, int unknown)
        {
            int number = ClaimOf(rules, claim).Number;
            double odds = 0;
            cr_claim_odds(rules.Memory, number, Card.NumbersOf(rules.Game, known), unknown, ref odds).Check();
            return odds;
        }

        /// <summary>-1, 0 or 1 as the first claim is weaker than the second, equal to it or stronger.</summary>
        public static int Compare(Rules rules, MoveLike first, MoveLike second)
        {
            (Move a, Move b) = (ClaimOf(rules, first), ClaimOf(rules, second));
            int order = 0;
            cr_claim_compare(rules.Memory, a.Number, b.Number, ref order).Check();
            return order;
        }

        private static Move ClaimOf(Rules rules, MoveLike claim)
        {
            (rules ?? throw new ArgumentNullException(nameof(rules))).Require(Game.LiarsPoker);
            Move move = rules.MoveOf(claim);
            return move.Kind == MoveKind.Claim ? move : throw Status.NoSuchMove.Error($"{move} is not a claim");
        }
    }

    /// <summary>Whether a claim is true, and why.</summary>
    public sealed class Verdict
    {
        internal Verdict(Move claim, bool holds, ClaimPart[] parts) => (Claim, Holds, Parts) = (claim, holds, parts);

        /// <summary>The claim that was settled.</summary>
        public Move Claim { get; }

        /// <summary>Whether it is true.</summary>
        public bool Holds { get; }

        /// <summary>One for each card named, and then the spare ones.</summary>
        public IReadOnlyList<ClaimPart> Parts { get; }
    }

    /// <summary>What one card does for a claim.</summary>
    public readonly struct ClaimPart
    {
        private readonly Game game;
        private readonly cr_claim_part part;

        internal ClaimPart(Game game, cr_claim_part part) => (this.game, this.part) = (game, part);

        /// <summary>Whether it is there, stood in for, missing or spare.</summary>
        public Role Role => (Role)part.role;

        /// <summary>The card; null if it is missing.</summary>
        public Card? Card => CardRules.Card.OrNull(game, part.card);

        /// <summary>The card's place among those given; null if it is missing.</summary>
        public int? Index => Numbers.OrNull(part.index);

        /// <summary>The rank that is named; null where any will do.</summary>
        public int? Rank => Numbers.OrNull(part.rank);

        /// <summary>The suit that is named; null where any will do.</summary>
        public Suit? Suit => (Suit?)Numbers.OrNull(part.suit);
    }
}
