// As little of Unity and Godot as the manual's scripts use. Each also has names that could clash with ours.
using System;

namespace UnityEngine
{
    public struct Color { }

    public sealed class Event { }

    public class MonoBehaviour { }

    public sealed class SerializeField : Attribute { }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }
}

namespace Godot
{
    public struct Color { }

    public class Node
    {
        public virtual void _Ready() { }

        public virtual void _Process(double delta) { }
    }

    public sealed class ExportAttribute : Attribute { }

    public static class GD
    {
        public static void Print(string what) => Console.WriteLine(what);
    }
}
