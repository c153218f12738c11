using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace CardRules.Tests
{
    /// <summary>What IL2CPP needs. test_packages.py checks for reflection.</summary>
    internal static class PortabilityTests
    {
        private static MethodInfo[] Imports => typeof(State).Assembly.GetTypes()
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
            .ToArray();

        public static void OnlyNumbersAndPointersCrossIntoC()
        {
            Expect.That(Imports.Length > 50);
            foreach (ParameterInfo parameter in Imports.SelectMany(method => method.GetParameters().Append(method.ReturnParameter)))
            {
                Type type = parameter.ParameterType;
                Expect.That(type.IsPrimitive || type.IsEnum || type.IsPointer || type == typeof(void), $"{parameter.Member} takes {type}");
            }
        }

        public static void TheLibraryHasEveryImport() => Array.ForEach(Imports, Marshal.Prelink);

        public static void TheAssemblyIsNotNamedAsTheWindowsLibraryIs() =>
            Expect.That(!"cardrules".Equals(typeof(State).Assembly.GetName().Name, StringComparison.OrdinalIgnoreCase));
    }
}
