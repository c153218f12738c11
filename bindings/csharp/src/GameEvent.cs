using System;
using System.Collections.Generic;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>One thing for a screen to show. <see cref="EventKind"/> says which parts each kind has; the others are null or 0.</summary>
    public sealed class GameEvent
    {
        internal GameEvent(Rules rules, cr_event fields) => (Rules, Fields) = (rules, fields);

        /// <summary>What happened. Skip the kinds that you do not know.</summary>
        public EventKind Kind => (EventKind)Fields.kind;

        /// <summary>The seat that it happened to, or that did it.</summary>
        public int? Seat => Numbers.OrNull(Fields.seat);

        /// <summary>The second seat involved.</summary>
        public int? Other => Numbers.OrNull(Fields.other);

        /// <summary>The card involved. It is hidden if the viewer cannot see it.</summary>
        public Card? Card => CardRules.Card.OrNull(Rules.Game, Fields.card);

        /// <summary>A number whose meaning depends on the kind.</summary>
        public int Value => Fields.value;

        /// <summary>How much a score changed.</summary>
        public int Change => Fields.change;

        /// <summary>The colour in force after a card was turned, played or flipped, or a colour named.</summary>
        public CardColor? Color =>
            Kind is EventKind.Turned or EventKind.Played or EventKind.Flipped or EventKind.Color
                ? (CardColor?)Numbers.OrNull(Value)
                : null;

        /// <summary>Why a card was drawn.</summary>
        public DrawReason? Reason => Kind == EventKind.Drew ? (DrawReason)Value : null;

        /// <summary>The direction after play was reversed.</summary>
        public Direction? Direction => Kind == EventKind.Reversed ? (Direction)Value : null;

        /// <summary>The claim that was made.</summary>
        public Move? Claim => Kind == EventKind.Claimed ? new Move(Rules, Value) : null;

        /// <summary>The phase of the turn that starts.</summary>
        public Phase? Phase => Kind == EventKind.Turn ? (Phase)Value : null;

        internal Rules Rules { get; }

        internal cr_event Fields { get; }

        /// <summary>One English sentence, with a name of up to 256 bytes for each seat. The wording may change.</summary>
        public string Sentence(IReadOnlyList<string>? names = null)
        {
            using SeatNames seats = new(Rules, names);
            return Buffers.Text((Span<byte> text, ref nuint length) =>
                cr_event_format(Rules.Memory, Fields, seats.Addresses, text, ref length));
        }

        /// <summary>One English sentence, such as "Seat 1 played a red 5."</summary>
        public override string ToString() => Sentence();

        internal static cr_event[] FieldsOf(GameEvent[] events, Rules rules) => Array.ConvertAll(events, each =>
            each.Rules == rules ? each.Fields : throw Status.WrongGame.Error("the events are of different rules"));
    }
}
