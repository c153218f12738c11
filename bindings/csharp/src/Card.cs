using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>A card of one game. Parts that it does not have are null, as are all those of a hidden card.</summary>
    public readonly struct Card : IEquatable<Card>
    {
        internal Card(Game game, int number) => (Game, Number) = (game, number);

        /// <summary>The game that it belongs to.</summary>
        public Game Game { get; }

        /// <summary>Its number, as in C.</summary>
        public int Number { get; }

        /// <summary>Whether it lies face down for the viewer. Its text is then "?".</summary>
        public bool IsHidden => Number == CR_CARD_HIDDEN;

        /// <summary>The short form, such as "W4".</summary>
        public string Text => Format(CR_STYLE_SHORT);

        /// <summary>The long form, such as "wild draw four". It reads back too.</summary>
        public string English => Format(CR_STYLE_ENGLISH);

        /// <summary>What is printed on it.</summary>
        public CardSymbol? Symbol => (CardSymbol?)Part(Info?.symbol);

        /// <summary>The figure on an UNO card: 5 on a red 5, and 4 on a Wild Draw Four.</summary>
        public int? Figure => Part(Info?.figure);

        /// <summary>The colour of an UNO card. A wild has none.</summary>
        public CardColor? Color => (CardColor?)Part(Info?.color);

        /// <summary>Its rank, as the game's C header numbers them. An UNO wild has none.</summary>
        public int? Rank => Part(Info?.rank);

        /// <summary>The suit, in Liar's Poker.</summary>
        public Suit? Suit => (Suit?)Part(Info?.suit);

        /// <summary>What an UNO card scores when it is left in a hand.</summary>
        public int? Points => Part(Info?.points);

        private cr_card_info? Info => IsHidden ? null : Describe(Game, Number);

        /// <summary>Whether two cards are the same card of the same game.</summary>
        public static bool operator ==(Card left, Card right) => left.Equals(right);

        /// <summary>Whether two cards differ.</summary>
        public static bool operator !=(Card left, Card right) => !left.Equals(right);

        /// <summary>The card of a game that has a number.</summary>
        public static Card FromNumber(Game game, int number)
        {
            Describe(game, number);
            return new(game, number);
        }

        /// <summary>Reads cards as <see cref="Rules.ParseCards"/> does, but from any one of a game's decks.</summary>
        public static IReadOnlyList<Card> ParseList(Game game, string text)
        {
            byte[] bytes = Utf8.Terminated(text);
            cr_error error = cr_error.Sized;
            return List(game, (Span<int> cards, ref nuint count) =>
                cr_game_cards_parse(game, bytes, cards, ref count, ref error).Check(error, bytes));
        }

        /// <inheritdoc/>
        public bool Equals(Card other) => Game == other.Game && Number == other.Number;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Card other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine((int)Game, Number);

        /// <inheritdoc cref="Text"/>
        public override string ToString() => Text;

        internal static Card? OrNull(Game game, int number) =>
            number == CR_CARD_NONE ? null : new Card(game, number);

        internal static Card[] List(Game game, Filler<int> fill) =>
            Buffers.List(fill, number => new Card(game, number));

        internal static int[] NumbersOf(Game game, IEnumerable<Card> cards)
        {
            int[] numbers = cards.Take(CR_MAX_CARDS + 1).Select(card => card.NumberIn(game)).ToArray();
            return numbers.Length <= CR_MAX_CARDS ? numbers : throw Status.TooManyCards.Error();
        }

        internal int NumberIn(Game game) =>
            Game != game ? throw Status.WrongGame.Error("the card is of another game")
            : IsHidden ? throw Status.NoSuchCard.Error("the card is hidden")
            : Number;

        private static int? Part(int? number) => number >= 0 ? number : null;

        private static cr_card_info Describe(Game game, int number)
        {
            cr_card_info info = cr_card_info.Sized;
            cr_card_describe(game, number, ref info).Check();
            return info;
        }

        private string Format(int style)
        {
            (Game game, int number) = (Game, Number);
            return Buffers.Text((Span<byte> text, ref nuint length) => cr_card_format(game, number, style, text, ref length));
        }
    }
}
