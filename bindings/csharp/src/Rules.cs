using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>A game with validated options. It never changes, and equal rules have the same text.</summary>
    public sealed class Rules : IEquatable<Rules>
    {
        private Rules(StateMemory match)
        {
            Memory = match;
            Game = cr_rules_game(match);
            Family = GameInfo.Of(Game).Family;
            Players = cr_rules_players(match);
            MoveCount = cr_rules_move_count(match);
            Text = Buffers.Text((Span<byte> text, ref nuint length) => cr_rules_format(match, text, ref length));
        }

        /// <summary>The game.</summary>
        public Game Game { get; }

        /// <summary><see cref="Game.Uno"/> for every edition of UNO.</summary>
        public Game Family { get; }

        /// <summary>How many seats the table has.</summary>
        public int Players { get; }

        /// <summary>How many move numbers there are. No list of legal moves is longer.</summary>
        public int MoveCount { get; }

        /// <summary>The game, <c>players</c> and the options that differ from their defaults.</summary>
        public string Text { get; }

        /// <summary>The value of every option, by its name.</summary>
        public IReadOnlyDictionary<string, OptionValue> Options =>
            GameInfo.Of(Game).Options.ToDictionary(option => option.Name, ValueOf);

        /// <summary>Every card, in number order.</summary>
        public IReadOnlyList<Card> Deck =>
            Card.List(Game, (Span<int> cards, ref nuint count) => cr_rules_deck(Memory, cards, ref count));

        /// <summary>In UNO Flip, the dark face of each card of the <see cref="Deck"/>. Other games have none.</summary>
        public IReadOnlyList<Card> DeckBacks => Family != Game.Uno
            ? Array.Empty<Card>()
            : Card.List(Game, (Span<int> cards, ref nuint count) => cr_uno_deck_backs(Memory, cards, ref count));

        /// <summary>Every move that a player can choose, by number. The moves that a host makes, such as <c>leave</c>, are not listed.</summary>
        public IReadOnlyList<Move> Moves => FirstMoves(MoveCount);

        /// <summary>Every claim, weakest first. UNO has none.</summary>
        public IReadOnlyList<Move> Claims => FirstMoves(cr_claim_count(Memory));

        /// <summary>C does not tell the size of its rules, so they are kept inside a match that is never played.</summary>
        internal StateMemory Memory { get; }

        /// <summary>Whether two rules are the same.</summary>
        public static bool operator ==(Rules? left, Rules? right) => left?.Text == right?.Text;

        /// <summary>Whether two rules differ.</summary>
        public static bool operator !=(Rules? left, Rules? right) => !(left == right);

        /// <summary>Reads a game's name and options, such as "uno players=3 stacking=same".</summary>
        /// <exception cref="ParseException">The text names no valid rules.</exception>
        public static Rules Parse(string text)
        {
            byte[] bytes = Utf8.Terminated(text);
            cr_error error = cr_error.Sized;
            IntPtr rules = default;
            cr_rules_parse(bytes, ref rules, ref error).Check(error, bytes);
            return new(StateMemory.AdoptRules(rules));
        }

        /// <summary>These rules with some options changed, as in <c>With(("players", 3), ("stacking", "same"))</c>.</summary>
        /// <exception cref="ParseException">An option is unknown, has a bad value, or contradicts another.</exception>
        public Rules With(params (string Name, OptionValue Value)[] options)
        {
            GameInfo game = GameInfo.Of(Game);
            IEnumerable<string> fields = Options
                .Where(kept => options.All(option => option.Name != kept.Key))
                .Select(kept => (Name: kept.Key, kept.Value))
                .Concat(options)
                .Select(option => option.Value.ToField(game, option.Name));
            try
            {
                return Parse(string.Join('\n', fields.Prepend(game.Name)));
            }
            catch (CardRulesException error)
            {
                throw error.WithoutPlace();
            }
        }

        /// <summary>Reads a move as a person would type it. Whether it is legal is for a state to say.</summary>
        public Move ParseMove(string text)
        {
            byte[] bytes = Utf8.Terminated(text);
            cr_error error = cr_error.Sized;
            int number = 0;
            cr_move_parse(Memory, bytes, ref number, ref error).Check(error, bytes);
            return new(this, number);
        }

        /// <summary>
        /// Reads a line that a player typed, which may hold several moves: "wild blue" is the card and then
        /// its colour. If the wild ends the round, leave the colour unplayed.
        /// </summary>
        public IReadOnlyList<Move> ParseMoves(string text)
        {
            byte[] bytes = Utf8.Terminated(text);
            cr_error error = cr_error.Sized;
            return ListMoves((Span<int> moves, ref nuint count) =>
                cr_moves_parse(Memory, bytes, moves, ref count, ref error).Check(error, bytes));
        }

        /// <summary>The move of these rules that a number, a card, a text or another move stands for.</summary>
        public Move MoveOf(MoveLike move)
        {
            Move found = new(this, move.NumberUnder(this));
            found.Describe();
            return found;
        }

        /// <summary>Reads cards such as "As, Kd", and keeps their order. They must all be in the deck at once.</summary>
        public IReadOnlyList<Card> ParseCards(string text)
        {
            byte[] bytes = Utf8.Terminated(text);
            cr_error error = cr_error.Sized;
            return Card.List(Game, (Span<int> cards, ref nuint count) =>
                cr_cards_parse(Memory, bytes, cards, ref count, ref error).Check(error, bytes));
        }

        /// <summary>Reads one card of the deck.</summary>
        public Card ParseCard(string text) =>
            ParseCards(text) is { Count: 1 } cards ? cards[0] : throw Status.Syntax.Error("expected one card");

        /// <summary>Whether a card is wild under these rules.</summary>
        public bool IsWild(Card card) => cr_card_is_wild(Memory, card.NumberIn(Game)) == 1;

        /// <inheritdoc/>
        public bool Equals(Rules? other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as Rules);

        /// <inheritdoc/>
        public override int GetHashCode() => Text.GetHashCode(StringComparison.Ordinal);

        /// <inheritdoc cref="Text"/>
        public override string ToString() => Text;

        /// <summary>The rules of a state, with none of its secrets: every move carries them around.</summary>
        internal static Rules Of(StateMemory state)
        {
            StateMemory match = StateMemory.Allocate();
            cr_state_init(state, default, match).Check();
            return new(match);
        }

        internal void Require(Game family)
        {
            if (Family != family)
            {
                throw Status.WrongGame.Error();
            }
        }

        internal Move[] ListMoves(Filler<int> fill) => Buffers.List(fill, number => new Move(this, number));

        private Move[] FirstMoves(int count) =>
            Enumerable.Range(0, count).Select(number => new Move(this, number)).ToArray();

        private OptionValue ValueOf(GameOption option) => option.Read(
            Buffers.Text((Span<byte> text, ref nuint length) =>
                cr_rules_option(Memory, Utf8.Terminated(option.Name), text, ref length)));
    }
}
