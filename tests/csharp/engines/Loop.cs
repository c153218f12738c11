// Stands in for an engine: it calls the manual's two scripts once a frame, and plays for the person.
using System;
using System.Reflection;
using CardRules;

internal static class Loop
{
    private const BindingFlags Private = BindingFlags.Instance | BindingFlags.NonPublic;

    private static void Main()
    {
        UnityTable unity = new();
        void Send(string message) => typeof(UnityTable).GetMethod(message, Private).Invoke(unity, null);
        Send("Start");
        Run(() => Send("Update"), () => unity.View, unity.Play);

        GodotTable godot = new();
        godot._Ready();
        Run(() => godot._Process(0.02), () => godot.View, godot.Play);
    }

    private static void Run(Action frame, Func<State> view, Action<string> play)
    {
        play("gibberish");
        for (; !view().IsOver; frame())
        {
            if (view().Turn == 0)
            {
                play(view().BotMove("eager", seat: 0).ToString());
            }
        }
        Console.WriteLine($"winners: {view().Winners.Count}");
    }
}
