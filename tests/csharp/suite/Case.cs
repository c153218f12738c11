using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace CardRules.Tests
{
    /// <summary>A line of list_cases.py. A field is taken off when it is read, so that stray ones show.</summary>
    internal sealed class Case
    {
        private readonly List<(string Field, string Value, string Second)> rows = new();

        internal Case(string line)
        {
            string[] words = line.Split(' ').Select(Uri.UnescapeDataString).ToArray();
            Name = words[0];
            for (int at = 1; at < words.Length; at += 3)
            {
                rows.Add((words[at], words[at + 1], words[at + 2]));
            }
        }

        internal string Name { get; }

        internal string[] Fields => rows.Select(row => row.Field).Distinct().ToArray();

        internal static int Number(string text) => int.Parse(text, CultureInfo.InvariantCulture);

        internal bool Has(string field) => Fields.Contains(field);

        internal string? Take(string field) => TakeAll(field).SingleOrDefault().Value;

        internal string Need(string field) => Take(field) ?? throw new InvalidOperationException($"the case has no {field}");

        internal (string Value, string Second)[] TakeAll(string field)
        {
            (string, string)[] found = rows.Where(row => row.Field == field).Select(row => (row.Value, row.Second)).ToArray();
            rows.RemoveAll(row => row.Field == field);
            return found;
        }
    }
}
