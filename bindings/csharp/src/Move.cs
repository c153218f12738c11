using System;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>One decision by one seat. What does not apply to its kind is null.</summary>
    public readonly struct Move : IEquatable<Move>
    {
        private readonly Rules? rules;

        internal Move(Rules rules, int number) => (this.rules, Number) = (rules, number);

        /// <summary>The rules that give its number a meaning.</summary>
        public Rules Rules => rules ?? throw new InvalidOperationException("the move was never set");

        /// <summary>Its number, as in C.</summary>
        public int Number { get; }

        /// <summary>The short form, such as "W4".</summary>
        public string Text => Format(CR_STYLE_SHORT);

        /// <summary>The long form, such as "wild draw four". It reads back too.</summary>
        public string English => Format(CR_STYLE_ENGLISH);

        /// <summary>What kind of decision it is.</summary>
        public MoveKind Kind => (MoveKind)Describe().kind;

        /// <summary>The card played.</summary>
        public Card? Card => CardRules.Card.OrNull(Rules.Game, Describe().card);

        /// <summary>The colour named.</summary>
        public CardColor? Color => (CardColor?)Numbers.OrNull(Describe().color);

        /// <summary>The seat named as target, or caught.</summary>
        public int? Seat => Numbers.OrNull(Describe().seat);

        /// <summary>The place picked in the fan.</summary>
        public int? Place => Numbers.OrNull(Describe().place);

        /// <summary>The claim made, in Liar's Poker.</summary>
        public Claim? Claim => Kind == MoveKind.Claim ? new Claim(this) : null;

        /// <summary>Whether two moves are the same move under equal rules.</summary>
        public static bool operator ==(Move left, Move right) => left.Equals(right);

        /// <summary>Whether two moves differ.</summary>
        public static bool operator !=(Move left, Move right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Move other) => Number == other.Number && rules == other.rules;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Move other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Number;

        /// <inheritdoc cref="Text"/>
        public override string ToString() => rules is null ? "" : Text;

        internal cr_move_info Describe()
        {
            cr_move_info info = cr_move_info.Sized;
            cr_move_describe(Rules.Memory, Number, ref info).Check();
            return info;
        }

        private string Format(int style)
        {
            (StateMemory memory, int number) = (Rules.Memory, Number);
            return Buffers.Text((Span<byte> text, ref nuint length) => cr_move_format(memory, number, style, text, ref length));
        }
    }

    /// <summary>A move with the seat that made it.</summary>
    public readonly struct SeatMove
    {
        internal SeatMove(Rules rules, cr_seat_move made) => (Seat, Move) = (made.seat, new Move(rules, made.move));

        /// <summary>Who made it.</summary>
        public int Seat { get; }

        /// <summary>What was done.</summary>
        public Move Move { get; }

        /// <summary>Gives the seat and the move.</summary>
        public void Deconstruct(out int seat, out Move move) => (seat, move) = (Seat, Move);

        /// <summary>As a line of a log has it, such as "1:R5".</summary>
        public override string ToString() => $"{Seat}:{Move}";
    }
}
