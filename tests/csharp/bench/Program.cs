using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;

namespace CardRules.Bench
{
    /// <summary>
    /// Plays the games of two jobs of tests/bench/work.c, move for move, and prints how many times as long
    /// as C each way of calling takes. Like C, it keeps the best of nine passes.
    /// </summary>
    internal static class Program
    {
        private const int Passes = 9;

        private static readonly Job[] Jobs =
        {
            new("called_round", "uno players=2 deck=classic target=0 draw_four=honest uno_call=auto", 20_000),
            new("poker_called_move", "liars_poker players=2", 2_000),
        };

        private static void Main(string[] arguments)
        {
            Console.WriteLine($"{RuntimeInformation.FrameworkDescription}, as times the time of C:");
            foreach (Job job in Jobs)
            {
                double c = NanosecondsInC(arguments[0], job.Name);
                (string, Func<long>)[] ways = { ("numbers", job.ByNumbers), ("moves", job.ByMoves), ("immutable", job.ByStates) };
                IEnumerable<string> ratios = ways.Select(way => $"{way.Item1} {Nanoseconds(way.Item2) / c:F2}");
                Console.WriteLine($"  {job.Name} ({c:F0} ns in C): {string.Join(", ", ratios)}");
            }
        }

        private static double NanosecondsInC(string program, string job)
        {
            using Process bench = Process.Start(new ProcessStartInfo(program, job) { RedirectStandardOutput = true, UseShellExecute = false });
            return double.Parse(bench.StandardOutput.ReadToEnd().Split(' ')[1], CultureInfo.InvariantCulture);
        }

        private static double Nanoseconds(Func<long> run) => Enumerable.Range(0, Passes).Min(_ =>
        {
            Stopwatch clock = Stopwatch.StartNew();
            long units = run();
            return clock.Elapsed.TotalMilliseconds * 1e6 / units;
        });
    }
}
