using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace CardRules.Tests
{
    /// <summary>The cases of tests/cases, whose README explains their fields.</summary>
    internal static class RuleCases
    {
        internal static IEnumerable<(string, Action)> In(string file) =>
            File.ReadLines(file).Select(line => new Case(line)).Select(given => (given.Name, (Action)(() => Run(given))));

        private static void Run(Case given)
        {
            if (given.Has("error") || (given.Has("status") && !given.Has("unclear")))
            {
                RunRefused(given);
            }
            else if (given.Has("text"))
            {
                RunPosition(given);
            }
            else if (given.Has("claim"))
            {
                RunClaim(given);
            }
            else
            {
                RunTyping(given);
            }
            Expect.That(given.Fields.Length == 0, $"a case of this kind has no field {given.Fields.FirstOrDefault()}");
        }

        private static void RunPosition(Case given)
        {
            State state = State.Load(given.Need("text"), seed: 1);
            CheckSave(state, given.Take("expect") ?? "");
            if (given.Take("same_as") is string other)
            {
                Expect.Equal(State.Load(other, seed: 1), state);
            }
            if (given.Take("viewer") is string viewer)
            {
                int seat = Case.Number(viewer);
                State view = state.View(seat);
                CheckSave(view, given.Need("sees"));
                Expect.That(view.HandSizes.SequenceEqual(state.HandSizes));
                Expect.That(view.LegalMoves(seat).SequenceEqual(state.LegalMoves(seat)));
            }
            foreach ((string move, _) in given.TakeAll("allows"))
            {
                Attempt(state, move);
            }
            foreach (string[] refused in given.TakeAll("refuses").Select(item => item.Value.Split('=')))
            {
                string code = Expect.Throws<IllegalMoveException>(() => Attempt(state, refused[0])).Code;
                Expect.Equal(refused.ElementAtOrDefault(1) ?? code, code);
            }
            foreach (string field in given.Fields)
            {
                Expect.Equal($"{field}: {given.Take(field)}", $"{field}: {Answer(state, field)}");
            }
        }

        private static object Answer(State state, string field) => field switch
        {
            "sizes" => string.Join(",", state.HandSizes),
            "places" => string.Join(",", state.Places!),
            "legal" => string.Join(" ", state.LegalMoves()),
            "legal_count" => state.LegalMoves().Count,
            "to_move" => string.Join(",", state.SeatsToMove()),
            "to_ask" => string.Join(",", state.SeatsToAsk()),
            "timeout" => state.TimeoutMove(),
            _ when Regex.IsMatch(field, @"^legal\d+$") => string.Join(" ", state.LegalMoves(Case.Number(field[5..]))),
            _ => throw new InvalidOperationException($"a position has no field {field}"),
        };

        private static void Attempt(State state, string move)
        {
            string[] parts = move.Split(':');
            state.Apply(parts[^1], parts.Length > 1 ? Case.Number(parts[0]) : null);
        }

        private static Dictionary<string, string> Pairs(string text) =>
            Regex.Matches(text, @"([^\s=]+)=(\S*)").ToDictionary(pair => pair.Groups[1].Value, pair => pair.Groups[2].Value);

        private static void CheckSave(State state, string expected)
        {
            Expect.Equal(state, State.Load(state.Save()));
            Dictionary<string, string> saved = Pairs(state.Save());
            saved["top"] = saved.GetValueOrDefault("discard", "none").Split(',')[^1];
            foreach ((string key, string wanted) in Pairs(expected))
            {
                string Tidy(string list) =>
                    Regex.IsMatch(key, @"^hand\d+$") ? string.Join(",", list.Split(',').OrderBy(card => card, StringComparer.Ordinal)) : list;

                string found = saved.GetValueOrDefault(key, "none");
                string pattern = Regex.Escape(Tidy(wanted)).Replace(@"\*", ".+");
                Expect.That(Regex.IsMatch(Tidy(found), $"^{pattern}$"), $"wanted {key}={wanted}, but found {found}");
            }
        }

        private static void RunClaim(Case given)
        {
            if (given.Has("cards"))
            {
                Expect.Equal(given.Need("holds") == "1", Question(given)());
                return;
            }
            double wanted = double.Parse(given.Need("odds"), CultureInfo.InvariantCulture);
            double found = (double)Question(given)();
            Expect.That(Math.Abs(found - wanted) <= 1e-9 * wanted, $"wanted {wanted}, but found {found}");
        }

        /// <summary>Takes the fields that say what to ask, and gives the call that asks it.</summary>
        private static Func<object> Question(Case given)
        {
            if (given.Take("text") is string text)
            {
                return () => State.Load(Encoding.UTF8.GetBytes(text), seed: 1);
            }
            string named = given.Take("rules") ?? "liars_poker";
            Rules Read() => Rules.Parse(named);
            if (given.Take("claim") is not string claim)
            {
                return Read;
            }
            if (given.Take("cards") is string cards)
            {
                return () => Claims.Check(Read(), claim, Read().ParseCards(cards)).Holds;
            }
            (string known, int unknown) = (given.Need("known"), Case.Number(given.Need("unknown")));
            return () => Claims.Odds(Read(), claim, Read().ParseCards(known), unknown);
        }

        private static void RunTyping(Case given)
        {
            Rules rules = Rules.Parse(given.Need("rules"));
            string? status = given.Take("status");
            foreach ((string typed, string move) in given.TakeAll("reads"))
            {
                Expect.Equal(move, rules.ParseMove(typed).Text);
            }
            foreach ((string typed, _) in given.TakeAll("unclear"))
            {
                string code = Expect.Throws<CardRulesException>(() => rules.ParseMove(typed)).Code;
                Expect.Equal(status ?? code, code);
            }
        }

        private static void RunRefused(Case given)
        {
            Func<object> ask = Question(given);
            CardRulesException error = Expect.Throws<CardRulesException>(() => ask());
            Expect.That(error.Message.Contains(given.Take("error") ?? ""), error.Message);
            Expect.Equal(given.Take("status") ?? error.Code, error.Code);
            Dictionary<string, object?> parts = new()
            {
                ["key"] = error.Key,
                ["other_key"] = error.OtherKey,
                ["word"] = error.Word,
                ["line"] = error.Line,
                ["column"] = error.Column,
                ["offset"] = error.Offset,
                ["move_number"] = error.MoveNumber,
            };
            foreach ((string part, string wanted) in Pairs(given.Take("at") ?? ""))
            {
                Expect.Equal($"{part}={wanted}", $"{part}={parts[part] ?? "none"}");
            }
        }
    }
}
