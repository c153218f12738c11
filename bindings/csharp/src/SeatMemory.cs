using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>
    /// What a seat or a spectator has learnt from its own events. It never changes, needs no disposing,
    /// and may be shared between threads.
    /// </summary>
    public sealed class SeatMemory : IEquatable<SeatMemory>
    {
        private static readonly int WordCount = (int)cr_memory_size() / sizeof(ulong);

        /// <summary>Starts a memory for a new match that is yet to be dealt.</summary>
        public SeatMemory(Rules rules, Viewer viewer) : this(rules ?? throw new ArgumentNullException(nameof(rules)), new ulong[WordCount]) =>
            cr_memory_init(rules.Memory, viewer.Number, Words).Check();

        private SeatMemory(Rules rules, ulong[] words) => (Rules, Words) = (rules, words);

        /// <summary>The game and its options.</summary>
        public Rules Rules { get; }

        /// <summary>Whose memory it is.</summary>
        public Viewer Viewer => new(cr_memory_viewer(Words));

        /// <summary>
        /// A 256-bit digest of all that the seat has seen, in hex, and the same on every platform. Two memories
        /// have the same key when they have seen the same things. Any others differ, unless the digests collide by chance.
        /// </summary>
        public string Key => Buffers.Text((Span<byte> text, ref nuint length) => cr_memory_key(Words, text, ref length));

        /// <summary>In Liar's Poker, the last showdown, which is kept through later deals. It is null before the first.</summary>
        public Showdown? LastShowdown => Showdown.LastOf(this);

        internal ulong[] Words { get; }

        /// <summary>Whether two memories have the same save.</summary>
        public static bool operator ==(SeatMemory? left, SeatMemory? right) => Equals(left, right);

        /// <summary>Whether two memories have different saves.</summary>
        public static bool operator !=(SeatMemory? left, SeatMemory? right) => !Equals(left, right);

        /// <summary>Starts a memory that knows what a view shows, for a position or a match that is under way.</summary>
        public static SeatMemory FromView(State view)
        {
            ulong[] words = new ulong[WordCount];
            cr_memory_from_view(BytesOf(view), words).Check();
            return new(view.Rules, words);
        }

        /// <summary>Reads what <see cref="Save"/> wrote.</summary>
        /// <exception cref="ParseException">The text cannot be read.</exception>
        public static SeatMemory Load(string text)
        {
            byte[] bytes = Utf8.Bytes(text);
            ulong[] words = new ulong[WordCount];
            cr_error error = cr_error.Sized;
            cr_memory_parse(bytes, words, ref error).Check(error, bytes);
            return new(Rules.Of(StateMemory.RulesRemembered(words)), words);
        }

        /// <summary>One checksummed line. It holds the seat's own cards.</summary>
        public string Save() => Buffers.Text((Span<byte> text, ref nuint length) => cr_memory_format(Words, text, ref length));

        /// <summary>The memory after all the events of one move or more, as its viewer saw them.</summary>
        public SeatMemory After(IEnumerable<GameEvent> events)
        {
            ulong[] next = new ulong[WordCount];
            cr_memory_after(Words, GameEvent.FieldsOf(events.ToArray(), Rules), next).Check();
            return new(Rules, next);
        }

        /// <summary>The seat's present view, with every card named whose place the memory knows.</summary>
        public State Recall(State view)
        {
            StateMemory recalled = StateMemory.Allocate();
            cr_memory_recall(Words, BytesOf(view), recalled).Check();
            return new(Rules, recalled);
        }

        /// <summary>A full state that agrees with the seat's present view, and with all that is certain.</summary>
        public State Sample(State view, Seed? seed = null)
        {
            StateMemory sample = StateMemory.Allocate();
            cr_memory_sample(Words, BytesOf(view), Seed.KeyOf(seed), sample).Check();
            return new(Rules, sample);
        }

        /// <summary>The cards that a seat is certain to hold, and then a hidden card for each of the rest.</summary>
        public IReadOnlyList<Card> Hand(int seat) =>
            Card.List(Rules.Game, (Span<int> cards, ref nuint count) => cr_memory_hand(Words, seat, cards, ref count));

        /// <summary>In UNO, the top card when a seat last chose to draw in this round. It follows the hand.</summary>
        public Card? DrewOn(int seat) => Card.OrNull(Rules.Game, cr_uno_drew_on(Words, SeatOf(Game.Uno, seat)));

        /// <summary>
        /// In UNO, at least this many of a seat's cards were in its hand already when it last drew on a colour.
        /// They are probably not of that colour.
        /// </summary>
        public int HeldSinceDrawing(int seat, CardColor color) => cr_uno_held_since_drawing(Words, SeatOf(Game.Uno, seat), (int)color);

        /// <summary>In Liar's Poker, a seat's latest claim of this round.</summary>
        public Move? Claimed(int seat) => ClaimOrNull(cr_poker_claimed(Words, SeatOf(Game.LiarsPoker, seat)));

        /// <inheritdoc/>
        public bool Equals(SeatMemory? other) => other is not null && Words.AsSpan().SequenceEqual(other.Words);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as SeatMemory);

        /// <inheritdoc/>
        public override int GetHashCode() => Key.GetHashCode(StringComparison.Ordinal);

        /// <summary>It tells no card, so that it is safe in a log.</summary>
        public override string ToString() => $"<memory of {Viewer} in {Rules}>";

        internal Move? ClaimOrNull(int number) => number == CR_MOVE_NONE ? null : new Move(Rules, number);

        private static StateMemory BytesOf(State view) => (view ?? throw new ArgumentNullException(nameof(view))).Memory;

        private int SeatOf(Game family, int seat)
        {
            Rules.Require(family);
            return seat < Rules.Players ? Numbers.Seat(seat) : throw Status.NoSuchSeat.Error();
        }
    }
}
