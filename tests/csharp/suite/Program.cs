using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace CardRules.Tests
{
    /// <summary>Runs the rule cases, tests/compat, and each public method of a class named ...Tests.</summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length is < 2 or > 3)
            {
                Console.Error.WriteLine("usage: suite CASES COMPAT_FOLDER [PIECE_OF_A_NAME]");
                return 2;
            }
            string wanted = arguments.ElementAtOrDefault(2) ?? "";
            (string Name, Action Run)[][] groups =
            {
                RuleCases.In(arguments[0]).ToArray(), Compat.In(arguments[1]).ToArray(), Methods().ToArray(),
            };
            Expect.That(groups.All(group => group.Length > 0));

            int passed = 0, failed = 0;
            foreach ((string name, Action run) in groups.SelectMany(group => group).Where(test => test.Name.Contains(wanted)))
            {
                try
                {
                    run();
                    passed++;
                }
                catch (Exception error)
                {
                    Console.Error.WriteLine($"FAILED {name}\n{error}\n");
                    failed++;
                }
            }
            Console.WriteLine($"{RuntimeInformation.FrameworkDescription}: {passed} passed, {failed} failed");
            return passed > 0 && failed == 0 ? 0 : 1;
        }

        private static IEnumerable<(string, Action)> Methods() =>
            from type in typeof(Program).Assembly.GetTypes()
            where type.Name.EndsWith("Tests", StringComparison.Ordinal)
            from method in type.GetMethods(BindingFlags.Public | BindingFlags.Static)
            select ($"{type.Name}.{method.Name}", (Action)method.CreateDelegate(typeof(Action)));
    }
}
