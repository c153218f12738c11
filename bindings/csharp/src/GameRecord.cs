using System;
using System.Collections.Generic;
using System.Linq;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>A state, and the moves made from it, all of them legal.</summary>
    public sealed class GameRecord
    {
        private GameRecord(byte[] text, Seed? seed, byte[]? encoded)
        {
            StateMemory start = StateMemory.Allocate();
            cr_seed key = Seed.KeyOf(seed);
            cr_error error = cr_error.Sized;
            cr_seat_move[] made = Buffers.List((Span<cr_seat_move> moves, ref nuint count) =>
                cr_record_parse(text, key, start, moves, ref count, ref error).Check(error, encoded));
            Start = new State(start);
            Moves = Array.AsReadOnly(Array.ConvertAll(made, move => new SeatMove(Start.Rules, move)));
        }

        /// <summary>The state before the first move.</summary>
        public State Start { get; }

        /// <summary>The moves, in order.</summary>
        public IReadOnlyList<SeatMove> Moves { get; }

        /// <summary>The state after the last move.</summary>
        public State End => States().Last();

        /// <summary>Reads a text as <see cref="State.Load(string, Seed?)"/> does, but keeps its moves apart.</summary>
        public static GameRecord Load(string text, Seed? seed = null)
        {
            byte[] bytes = Utf8.Bytes(text);
            return new(bytes, seed, encoded: bytes);
        }

        /// <summary>Reads the bytes of a file as <see cref="Load(string, Seed?)"/> reads a string.</summary>
        public static GameRecord Load(ReadOnlySpan<byte> text, Seed? seed = null) =>
            text.Length <= CR_MAX_TEXT ? new(text.ToArray(), seed, encoded: null) : throw Status.TooLong.Error();

        /// <summary>The start, and then the state after each move.</summary>
        public IEnumerable<State> States()
        {
            State state = Start;
            yield return state;
            foreach ((int seat, Move move) in Moves)
            {
                yield return state = state.Apply(move, seat);
            }
        }

        /// <summary>A log: a save, a <c>moves</c> line and one move a line. More such lines may be appended.</summary>
        public string Save() => $"{Start.Save()}\nmoves\n{string.Concat(Moves.Select(move => $"{move}\n"))}";
    }
}
