using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>A card that can come next. Its chance is its share of all the copies listed.</summary>
    public sealed class Outcome
    {
        internal Outcome(Game game, cr_outcome fields) =>
            (Number, Card, Back, Copies) = (fields.number, new(game, fields.card), CardRules.Card.OrNull(game, fields.back), fields.copies);

        /// <summary>What to choose it by.</summary>
        public int Number { get; }

        /// <summary>The card. Of two faces, it is the one that is in play when a round starts.</summary>
        public Card Card { get; }

        /// <summary>The other face, if it has two.</summary>
        public Card? Back { get; }

        /// <summary>How many of the cards that can come are this one.</summary>
        public int Copies { get; }
    }

    /// <summary>A move under way, whose cards you choose in place of the shuffle. It never changes.</summary>
    public sealed class Chance
    {
        private readonly State before;
        private readonly int move, seat;
        private readonly cr_settled settled;
        private readonly int[] chosen;

        /// <summary>Starts a move. The settled cards, at the top and the bottom of the pile, keep their places.</summary>
        /// <exception cref="IllegalMoveException">The rules forbid the move.</exception>
        public Chance(State state, MoveLike move, int? seat = null, (int Top, int Bottom) settled = default)
            : this(
                state ?? throw new ArgumentNullException(nameof(state)),
                move.NumberUnder(state.Rules),
                Numbers.Mover(seat),
                new cr_settled { top = settled.Top, bottom = settled.Bottom },
                Array.Empty<int>())
        {
        }

        private Chance(State before, int move, int seat, cr_settled settled, int[] chosen)
        {
            (this.before, this.move, this.seat, this.settled, this.chosen) = (before, move, seat, settled, chosen);
            Outcomes = Buffers.List(
                (Span<cr_outcome> outcomes, ref nuint count) =>
                    before.Naming(move, cr_chance_outcomes(before.Memory, settled, seat, move, chosen, outcomes, ref count)),
                each => new Outcome(before.Game, each));
        }

        /// <summary>The cards that can come next, in number order; none once the move has all it needs.</summary>
        public IReadOnlyList<Outcome> Outcomes { get; }

        /// <summary>The move after the outcome with this number has come.</summary>
        public Chance Choose(int number) =>
            Outcomes.Count == 0 ? throw Status.TooManyCards.Error("the move takes no more cards")
            : Outcomes.All(each => each.Number != number) ? throw Status.NoSuchCard.Error($"outcome {number} cannot come next")
            : new(before, move, seat, settled, chosen.Append(number).ToArray());

        /// <summary>The state after the move, and what to give as settled with the next one.</summary>
        public (State State, (int Top, int Bottom) Settled) Finish()
        {
            RequireCards();
            StateMemory next = StateMemory.Allocate();
            cr_settled after = settled;
            cr_chance_apply(before.Memory, ref after, seat, move, chosen, next).Check();
            return (new(before.Rules, next), (after.top, after.bottom));
        }

        /// <summary>What the move brings about, as a viewer sees it.</summary>
        public IReadOnlyList<GameEvent> Events(Viewer viewer)
        {
            RequireCards();
            return Buffers.List(
                (Span<cr_event> events, ref nuint count) =>
                    cr_chance_events(before.Memory, settled, seat, move, chosen, viewer.Number, events, ref count),
                each => new GameEvent(before.Rules, each));
        }

        private void RequireCards()
        {
            if (Outcomes.Count > 0)
            {
                throw Status.Hidden.Error("the move needs another card");
            }
        }
    }
}
