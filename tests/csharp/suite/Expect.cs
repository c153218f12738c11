using System;
using System.Collections.Generic;

namespace CardRules.Tests
{
    internal static class Expect
    {
        internal static void That(bool holds, string otherwise = "it does not hold")
        {
            if (!holds)
            {
                throw new InvalidOperationException(otherwise);
            }
        }

        internal static void Equal<T>(T wanted, T found) =>
            That(EqualityComparer<T>.Default.Equals(wanted, found), $"wanted {wanted}, but found {found}");

        /// <summary>The items, joined by spaces.</summary>
        internal static void List<T>(string wanted, IEnumerable<T> found) => Equal(wanted, string.Join(" ", found));

        internal static T Throws<T>(Action run) where T : Exception
        {
            try
            {
                run();
            }
            catch (T error)
            {
                return error;
            }
            throw new InvalidOperationException("it was accepted");
        }

        internal static void Refused(Status status, Action run) => Equal(status, Throws<CardRulesException>(run).Status);
    }
}
