using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>
    /// What can be asked of a match or a view, whether it is a <see cref="State"/> or a
    /// <see cref="MutableState"/>. Where a seat that moves is left out, it is the seat on turn.
    /// </summary>
    public abstract partial class StateBase
    {
        private protected StateBase(Rules rules, StateMemory memory) => (Rules, Memory) = (rules, memory);

        /// <summary>The game and its options.</summary>
        public Rules Rules { get; private protected set; }

        /// <inheritdoc cref="Rules.Game"/>
        public Game Game => Rules.Game;

        /// <inheritdoc cref="Rules.Family"/>
        public Game Family => Rules.Family;

        /// <inheritdoc cref="Rules.Players"/>
        public int Players => Rules.Players;

        /// <summary>What lies on the table of an UNO game. Any other game throws.</summary>
        public UnoTable Uno => new(this);

        /// <summary>What lies on the table of Liar's Poker. Any other game throws.</summary>
        public LiarsPokerTable LiarsPoker => new(this);

        /// <summary>What the seat on turn has to decide.</summary>
        public Phase Phase => cr_state_phase(Memory);

        /// <summary>Whether the match has ended.</summary>
        public bool IsOver => Phase == Phase.Over;

        /// <summary>The seat that the game waits for; null when it is over.</summary>
        public int? Turn => Numbers.OrNull(cr_state_turn(Memory));

        /// <summary>Who dealt. In <see cref="Phase.Deal"/> it is who deals next, or null before the cut.</summary>
        public int? Dealer => Numbers.OrNull(cr_state_dealer(Memory));

        /// <summary>The deals made so far.</summary>
        public int Round => cr_state_round(Memory);

        /// <summary>The seats that won. There are none until the match is over.</summary>
        public IReadOnlyList<int> Winners => Numbers.SeatsIn(cr_state_winners(Memory));

        /// <summary>Each seat's place, from 1; null until the match is over. Equal seats share a place.</summary>
        public IReadOnlyList<int>? Places =>
            IsOver ? Enumerable.Range(0, Players).Select(seat => cr_state_place(Memory, seat)).ToArray() : null;

        /// <summary>The seats that are out, in the order they went.</summary>
        public IReadOnlyList<int> Out => ListNumbers(cr_state_out);

        /// <summary>Each seat's <see cref="Score"/>.</summary>
        public IReadOnlyList<int> Scores => Enumerable.Range(0, Players).Select(Score).ToArray();

        /// <summary>Each seat's <see cref="HandSize"/>.</summary>
        public IReadOnlyList<int> HandSizes => Enumerable.Range(0, Players).Select(HandSize).ToArray();

        /// <summary>How many cards are in the draw pile.</summary>
        public int DrawSize => cr_state_draw_size(Memory);

        /// <summary>Whose view it is; <see cref="Viewer.AllSeeing"/> for a full state.</summary>
        public Viewer Viewer => new(cr_state_viewer(Memory));

        internal StateMemory Memory { get; }

        /// <summary>Whether a seat is among the <see cref="Winners"/>.</summary>
        public bool HasWon(int seat) => (cr_state_winners(Memory) >> Seated(seat) & 1) != 0;

        /// <summary>A seat's score. In Liar's Poker that is its count, the cards that it is due.</summary>
        public int Score(int seat) => cr_state_score(Memory, Seated(seat));

        /// <summary>How many cards a seat holds. Every view knows.</summary>
        public int HandSize(int seat) => cr_state_hand_size(Memory, Seated(seat));

        /// <summary>A seat's cards, in number order. A view throws unless it sees them all.</summary>
        public IReadOnlyList<Card> Hand(int seat) =>
            Card.List(Game, (Span<int> cards, ref nuint count) => cr_state_hand(Memory, Seated(seat), cards, ref count));

        /// <summary>What a seat or a spectator may know.</summary>
        public State View(Viewer viewer)
        {
            StateMemory view = StateMemory.Allocate();
            cr_state_view(Memory, viewer.Number, view).Check();
            return new(Rules, view);
        }

        /// <summary>One line, which <see cref="State.Load(string, Seed?)"/> reads. That of a full state holds every secret; a view's holds none.</summary>
        public string Save() => Buffers.Text((Span<byte> text, ref nuint length) => cr_state_format(Memory, text, ref length));

        /// <summary>Only what the whole table knows, so that it is safe in a log.</summary>
        public override string ToString() =>
            $"<{Rules} round={Round} phase={Utf8.Read(cr_phase_name(Phase))} turn={(object?)Turn ?? "none"}>";

        internal int[] ListNumbers(Query query) =>
            Buffers.List((Span<int> numbers, ref nuint count) => query(Memory, numbers, ref count));

        internal Card[] ListCards(Query query) => Array.ConvertAll(ListNumbers(query), number => new Card(Game, number));

        private int Seated(int seat) => seat < Players ? Numbers.Seat(seat) : throw Status.NoSuchSeat.Error();
    }
}
