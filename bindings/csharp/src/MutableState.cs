using System;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>
    /// A state that changes in place, for a game loop or a search that must not allocate. A call that
    /// throws changes nothing. One thread at a time may use it.
    /// </summary>
    public sealed class MutableState : StateBase
    {
        /// <summary>Starts as a copy of another state.</summary>
        public MutableState(StateBase state) : base(Given(state).Rules, state.Memory.Copy()) { }

        /// <summary>Makes a move. A view throws.</summary>
        /// <exception cref="IllegalMoveException">The rules forbid the move.</exception>
        public void Apply(MoveLike move, int? seat = null) => ApplyInto(Memory, move, seat);

        /// <summary>Becomes a copy of another state, of any game. This is how a search undoes its moves.</summary>
        public void CopyFrom(StateBase state)
        {
            cr_state_copy(Given(state).Memory, Memory).Check();
            Rules = state.Rules;
        }

        /// <summary>Becomes a full state, drawn uniformly from those that fit a view.</summary>
        public void SampleFrom(StateBase view, Seed? seed = null)
        {
            cr_view_sample(Given(view).Memory, Seed.KeyOf(seed), Memory).Check();
            Rules = view.Rules;
        }

        /// <summary>Becomes a new match under the same rules.</summary>
        public void Restart(Seed? seed = null) => cr_state_init(Rules.Memory, Seed.KeyOf(seed), Memory).Check();

        /// <summary>A copy that never changes.</summary>
        public State ToState() => new(Rules, Memory.Copy());

        private static StateBase Given(StateBase state) => state ?? throw new ArgumentNullException(nameof(state));
    }
}
