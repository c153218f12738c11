using System;
using System.Collections.Generic;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>What lies on the table in UNO or one of its editions. It reads from its state, and copies nothing.</summary>
    public readonly struct UnoTable
    {
        private readonly StateBase state;

        internal UnoTable(StateBase state)
        {
            state.Rules.Require(Game.Uno);
            this.state = state;
        }

        /// <summary>The direction of play.</summary>
        public Direction Direction => (Direction)cr_uno_direction(state.Memory);

        /// <summary>The top discard; null before the first deal.</summary>
        public Card? Top => Card.OrNull(state.Game, cr_uno_top(state.Memory));

        /// <summary>The discards, top last.</summary>
        public IReadOnlyList<Card> Discards => state.ListCards(cr_uno_discards);

        /// <summary>The colour in force; null between playing a wild and naming one.</summary>
        public CardColor? Color => (CardColor?)Numbers.OrNull(cr_uno_color(state.Memory));

        /// <summary>The colour in force before a Wild Draw Four that can still be challenged.</summary>
        public CardColor? PriorColor => (CardColor?)Numbers.OrNull(cr_uno_prior_color(state.Memory));

        /// <summary>The cards owed for the draw card on top and its stack.</summary>
        public int Pending => cr_uno_pending(state.Memory);

        /// <summary>Who played the top card, while its effect is still being settled.</summary>
        public int? Player => Numbers.OrNull(cr_uno_player(state.Memory));

        /// <summary>In <see cref="Phase.Drawn"/>, that card. It is hidden in the view of anyone else.</summary>
        public Card? Drawn => Card.OrNull(state.Game, cr_uno_drawn(state.Memory));

        /// <summary>The seats that can be caught.</summary>
        public IReadOnlyList<int> Exposed => Numbers.SeatsIn(cr_uno_exposed(state.Memory));

        /// <summary>The seat that has called early, before playing its card.</summary>
        public int? Called => Numbers.OrNull(cr_uno_called(state.Memory));

        /// <summary>The seats that have finished under <c>places=on</c>, first place first.</summary>
        public IReadOnlyList<int> Home => state.ListNumbers(cr_uno_home);

        /// <summary>The side in play in UNO Flip. Everything else knows a card by its face on that side.</summary>
        public Side? Side => (Side?)Numbers.OrNull(cr_uno_side(state.Memory));

        /// <summary>In UNO Flip, the face that the top card of the draw pile shows.</summary>
        public Card? PileBack => Card.OrNull(state.Game, cr_uno_pile_back(state.Memory));

        /// <summary>The seats that UNO No Mercy has knocked out of this round, in the order that they went.</summary>
        public IReadOnlyList<int> KnockedOut => state.ListNumbers(cr_uno_knocked_out);

        /// <summary>How many of their cards lie aside, waiting for a reshuffle.</summary>
        public int AsideSize => cr_uno_aside_size(state.Memory);

        /// <summary>
        /// In UNO Flip, the other faces of a seat's cards, in the order of <see cref="StateBase.Hand"/>. Those
        /// that a view does not see, such as its own, are hidden.
        /// </summary>
        public IReadOnlyList<Card> Backs(int seat) =>
            state.ListCards((StateMemory memory, Span<int> cards, ref nuint count) =>
                cr_uno_backs(memory, Numbers.Seat(seat), cards, ref count));
    }
}
