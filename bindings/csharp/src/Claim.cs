using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>A claim of Liar's Poker, taken apart. What does not apply is null.</summary>
    public readonly struct Claim
    {
        private readonly cr_claim_info info;

        internal Claim(Move move)
        {
            info = cr_claim_info.Sized;
            cr_claim_describe(move.Rules.Memory, move.Number, ref info).Check();
        }

        /// <summary>The hand that it names.</summary>
        public ClaimKind Kind => (ClaimKind)info.kind;

        /// <summary>How many cards it names.</summary>
        public int Size => info.cards;

        /// <summary>The only rank, the high pair, the three, or the top of a run or flush.</summary>
        public int? Rank => Numbers.OrNull(info.rank);

        /// <summary>The low pair, the pair, or the foot of a run: the ace in A-5.</summary>
        public int? SecondRank => Numbers.OrNull(info.second_rank);

        /// <summary>The suit that it names.</summary>
        public Suit? Suit => (Suit?)Numbers.OrNull(info.suit);
    }
}
