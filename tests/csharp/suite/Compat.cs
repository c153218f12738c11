using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace CardRules.Tests
{
    /// <summary>The recorded matches, saves, logs and counts of tests/compat.</summary>
    internal static class Compat
    {
        // Deeper counts would only repeat the C tests.
        private const long MostPaths = 200_000;

        internal static IEnumerable<(string, Action)> In(string folder) =>
            from file in Directory.GetFiles(folder, "*.txt")
            from block in File.ReadAllText(file).Trim().Split("\n\n")
            select ($"compat/{Path.GetFileName(file)}: {block.Split('\n')[0]}", (Action)(() => Run(block)));

        private static void Run(string block)
        {
            string[] parts = Regex.Split(block, "^= ", RegexOptions.Multiline);
            State state = State.Load(parts[0]);
            Expect.That(parts.Length > 1, "the case checks nothing");
            foreach (string[] words in parts.Skip(1).Select(line => line.Trim().Split(' ')))
            {
                switch (words[0])
                {
                    case "save":
                        CheckSave(state, words.Skip(1));
                        break;
                    case "view":
                        CheckSave(state.View(words[1] == "none" ? Viewer.Spectator : Case.Number(words[1])), words.Skip(2));
                        break;
                    default:
                        Expect.Equal("counts", words[0]);
                        CheckCounts(state, words.Skip(1));
                        break;
                }
            }

            // The same moves again, one at a time, on both kinds of state.
            GameRecord record = GameRecord.Load(parts[0]);
            MutableState replayed = new(record.Start);
            foreach ((int seat, Move move) in record.Moves)
            {
                replayed.Apply(move, seat);
            }
            Expect.Equal(state, record.End);
            Expect.Equal(state, replayed.ToState());
        }

        private static void CheckSave(State state, IEnumerable<string> words)
        {
            string save = string.Join(" ", words);
            Expect.Equal(save, state.Save());
            Expect.Equal(save, State.Load(save).Save());
        }

        private static void CheckCounts(State state, IEnumerable<string> words)
        {
            int depth = 0;
            foreach (long count in words.Select(long.Parse).TakeWhile(count => count <= MostPaths))
            {
                Expect.Equal(count, CountPaths(state, ++depth));
            }
        }

        private static long CountPaths(State state, int depth) =>
            state.SeatsToMove().Sum(seat => state.LegalMoves(seat).Sum(move =>
                depth == 1 ? 1 : CountPaths(state.Apply(move, seat), depth - 1)));
    }
}
