using System;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>
    /// A match at one moment, or one seat's view of it. It never changes, needs no disposing, and may be
    /// shared between threads.
    /// </summary>
    public sealed class State : StateBase, IEquatable<State>
    {
        internal State(Rules rules, StateMemory memory) : base(rules, memory) { }

        internal State(StateMemory memory) : base(Rules.Of(memory), memory) { }

        /// <summary>Whether two states have the same save.</summary>
        public static bool operator ==(State? left, State? right) => Equals(left, right);

        /// <summary>Whether two states have different saves.</summary>
        public static bool operator !=(State? left, State? right) => !Equals(left, right);

        /// <summary>Starts a match, in <see cref="Phase.Deal"/>.</summary>
        public static State New(Rules rules, Seed? seed = null)
        {
            StateMemory match = StateMemory.Allocate();
            cr_state_init((rules ?? throw new ArgumentNullException(nameof(rules))).Memory, Seed.KeyOf(seed), match).Check();
            return new(rules, match);
        }

        /// <summary>Reads rules, a position, a record, a save, a log or a view, and plays any moves in it.</summary>
        /// <param name="text">Such as "uno players=3", or what <see cref="StateBase.Save"/> gave.</param>
        /// <param name="seed">It serves when the text has none.</param>
        /// <exception cref="ParseException">The text cannot be read.</exception>
        /// <exception cref="IllegalMoveException">One of its moves is illegal.</exception>
        public static State Load(string text, Seed? seed = null)
        {
            byte[] bytes = Utf8.Bytes(text);
            return Load(bytes, seed, encoded: bytes);
        }

        /// <summary>Reads the bytes of a file as <see cref="Load(string, Seed?)"/> reads a string.</summary>
        public static State Load(ReadOnlySpan<byte> text, Seed? seed = null) =>
            Load(text.IsEmpty ? Array.Empty<byte>() : text, seed, encoded: null);

        /// <summary>The state after a move. A view throws.</summary>
        /// <exception cref="IllegalMoveException">The rules forbid the move.</exception>
        /// <exception cref="ParseException">The move is a text that cannot be read.</exception>
        public State Apply(MoveLike move, int? seat = null)
        {
            StateMemory next = StateMemory.Allocate();
            ApplyInto(next, move, seat);
            return new(Rules, next);
        }

        /// <summary>A full state, drawn uniformly from those that fit this view.</summary>
        public State Sample(Seed? seed = null)
        {
            StateMemory sample = StateMemory.Allocate();
            cr_view_sample(Memory, Seed.KeyOf(seed), sample).Check();
            return new(Rules, sample);
        }

        /// <inheritdoc/>
        public bool Equals(State? other) => other is not null && cr_state_equal(Memory, other.Memory) == 1;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => Equals(obj as State);

        /// <summary>A hash for tables. That of a full state is as secret as the state.</summary>
        public override int GetHashCode() => cr_state_hash(Memory).GetHashCode();

        private static State Load(ReadOnlySpan<byte> text, Seed? seed, byte[]? encoded)
        {
            cr_error error = cr_error.Sized;
            IntPtr state = default;
            cr_state_parse(text, Seed.KeyOf(seed), ref state, ref error).Check(error, encoded);
            return new(StateMemory.Adopt(state));
        }
    }
}
