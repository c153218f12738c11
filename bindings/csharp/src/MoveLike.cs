using System;
using CardRules.Interop;

namespace CardRules
{
    /// <summary>
    /// What a method takes where it needs a move: a <see cref="Move"/>, its text, its number, or in UNO
    /// the <see cref="Card"/> to play. Each converts by itself. A move or a number allocates nothing.
    /// </summary>
    public readonly struct MoveLike
    {
        private static readonly object BareNumber = new();

        // The rules of a move, a text, a card, or BareNumber.
        private readonly object? source;
        private readonly int number;

        private MoveLike(object? source, int number = 0) => (this.source, this.number) = (source, number);

        /// <summary>A move. One of other rules goes by its text, since a claim's number depends on the rules.</summary>
        public static implicit operator MoveLike(Move move) => new(move.Rules, move.Number);

        /// <summary>A move as a person would type it.</summary>
        public static implicit operator MoveLike(string text) => new(text);

        /// <summary>A move's number.</summary>
        public static implicit operator MoveLike(int number) => new(BareNumber, number);

        /// <summary>The move that plays a card.</summary>
        public static implicit operator MoveLike(Card card) => new(card);

        internal int NumberUnder(Rules rules) =>
            ReferenceEquals(source, rules) || source == BareNumber ? number : Translate(rules);

        private int Translate(Rules rules) => source switch
        {
            Rules other => other == rules ? number : rules.ParseMove(new Move(other, number).Text).Number,
            string text => rules.ParseMove(text).Number,
            Card card when card.Game == rules.Game && rules.Family == Game.Uno => rules.ParseMove(card.Text).Number,
            Card => throw Status.WrongGame.Error("only a card of the UNO game in play is a move"),
            _ => throw new ArgumentNullException(null, "the move is null"),
        };
    }
}
