using System;
using System.Collections.Generic;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    // Who may move, with what, and what would come of it.
    public abstract partial class StateBase
    {
        /// <summary>A seat's legal moves, in number order. A view answers only for its own seat.</summary>
        public IReadOnlyList<Move> LegalMoves(int? seat = null) =>
            Rules.ListMoves((Span<int> moves, ref nuint count) => cr_legal_moves(Memory, Numbers.Mover(seat), moves, ref count));

        /// <summary>Writes the legal moves to a buffer without allocating. <see cref="Rules.MoveCount"/> places are enough.</summary>
        /// <returns>How many there are.</returns>
        public int LegalMoves(Span<Move> moves, int? seat = null)
        {
            Span<int> numbers = stackalloc int[Math.Min(moves.Length, Rules.MoveCount)];
            int count = LegalMoves(numbers, seat);
            for (int index = 0; index < count; index++)
            {
                moves[index] = new Move(Rules, numbers[index]);
            }
            return count;
        }

        /// <summary>Writes the numbers of the legal moves to a buffer, which may be on the stack.</summary>
        /// <returns>How many there are.</returns>
        public int LegalMoves(Span<int> numbers, int? seat = null)
        {
            nuint count = 0;
            cr_legal_moves(Memory, Numbers.Mover(seat), numbers, ref count).Check();
            return (int)count;
        }

        /// <summary>The seats that have a legal move, in asking order. That can betray a card, so a view throws.</summary>
        public IReadOnlyList<int> SeatsToMove() => ListNumbers(cr_seats_to_move);

        /// <summary>Writes the seats that have a legal move to a buffer, without allocating.</summary>
        /// <returns>How many there are.</returns>
        public int SeatsToMove(Span<int> seats)
        {
            nuint count = 0;
            cr_seats_to_move(Memory, seats, ref count).Check();
            return (int)count;
        }

        /// <summary>The seats to offer a move to, in order, when nobody is racing. Each but the last may wait.</summary>
        public IReadOnlyList<int> SeatsToAsk() => ListNumbers(cr_seats_to_ask);

        /// <summary>
        /// The moves to offer the seat at an index of <see cref="SeatsToAsk"/>; if there are none, skip it.
        /// They are its legal moves, but a seat on turn that is asked ahead of the others may only call.
        /// </summary>
        public IReadOnlyList<Move> AskedMoves(int index) =>
            Rules.ListMoves((Span<int> moves, ref nuint count) => cr_asked_moves(Memory, index, moves, ref count));

        /// <summary><see cref="Status.Ok"/> if a move is legal, or else why it is not. A view answers only for its own seat.</summary>
        /// <exception cref="ParseException">The move is a text that cannot be read.</exception>
        public Status CheckMove(MoveLike move, int? seat = null)
        {
            int number;
            try
            {
                number = move.NumberUnder(Rules);
            }
            catch (IllegalMoveException unoffered)
            {
                return unoffered.Status;
            }
            Status status = cr_check_move(Memory, Numbers.Mover(seat), number);
            return status == Status.Ok || status.IsIllegalMove() ? status : throw status.Error();
        }

        /// <summary>Whether the rules allow a move now.</summary>
        /// <exception cref="ParseException">The move is a text that cannot be read.</exception>
        public bool IsLegal(MoveLike move, int? seat = null) => CheckMove(move, seat) == Status.Ok;

        /// <summary>
        /// What a move would bring about, in order, as a viewer would see it. It tells what the move would
        /// turn up, so pass it on only once the move is made. A view throws.
        /// </summary>
        public IReadOnlyList<GameEvent> Events(MoveLike move, Viewer viewer, int? seat = null)
        {
            int number = move.NumberUnder(Rules);
            return Buffers.List(
                (Span<cr_event> events, ref nuint count) =>
                    Naming(number, cr_move_events(Memory, Numbers.Mover(seat), number, viewer.Number, events, ref count)),
                each => new GameEvent(Rules, each));
        }

        /// <summary>A safe move for the seat on turn when its time is up.</summary>
        public Move TimeoutMove(int? seat = null)
        {
            int number = 0;
            cr_timeout_move(Memory, Numbers.Mover(seat), ref number).Check();
            return new(Rules, number);
        }

        /// <summary>
        /// What a bot would do, from the seat's view, the seed and any memory of the seat's. It is null if
        /// the bot has no move or would wait, which the seat on turn never does. <see cref="GameInfo.Bots"/> has the names.
        /// </summary>
        public Move? BotMove(string bot, int? seat = null, Seed? seed = null, SeatMemory? memory = null)
        {
            int number = 0;
            CheckBot(cr_bot_move_with_memory(
                Memory, Numbers.Mover(seat), Utf8.Terminated(bot), memory?.Words, Seed.KeyOf(seed), ref number));
            return number == CR_MOVE_NONE ? null : new Move(Rules, number);
        }

        /// <summary>
        /// The chance of each move that a bot may make; what they lack of 1, it waits. They are exact for
        /// random, and for eager, expert and hard in Liar's Poker. Any other bot is asked <paramref name="trials"/> times.
        /// </summary>
        public IReadOnlyDictionary<Move, double> BotPolicy(string bot, int? seat = null, Seed? seed = null, int trials = 200)
        {
            var chances = new double[CR_MAX_MOVES];
            nuint count = 0;
            CheckBot(cr_bot_policy(Memory, Numbers.Mover(seat), Utf8.Terminated(bot), Seed.KeyOf(seed), (uint)Math.Max(trials, 0), chances, ref count));
            var policy = new Dictionary<Move, double>();
            for (int number = 0; number < (int)count; number++)
            {
                if (chances[number] > 0)
                {
                    policy.Add(new Move(Rules, number), chances[number]);
                }
            }
            return policy;
        }

        /// <summary>Checks a status. The error for an unknown bot names the known ones.</summary>
        private void CheckBot(Status status)
        {
            if (status == Status.NoSuchBot)
            {
                GameInfo game = GameInfo.Of(Game);
                throw status.Error($"{game.Name} has no such bot; try {string.Join(", ", game.Bots.Keys)}");
            }
            status.Check();
        }

        private protected void ApplyInto(StateMemory next, MoveLike move, int? seat)
        {
            int number = move.NumberUnder(Rules);
            Naming(number, cr_apply(Memory, Numbers.Mover(seat), number, next)).Check();
        }

        /// <summary>Passes a status on, unless it is for an illegal move: that error names the move.</summary>
        internal Status Naming(int move, Status status) =>
            status.IsIllegalMove() ? throw status.Error($"{Rules.MoveOf(move)}: {status.Message()}") : status;
    }
}
