// Play any game against bots: dotnet run -- "liars_poker players=3"
using System;
using System.Collections.Generic;
using System.Linq;
using CardRules;

const int You = 0;

State state;
try
{
    state = State.Load(args.Length > 0 ? string.Join(' ', args) : "uno players=3 target=0");
    _ = state.SeatsToMove(); // A view cannot be played on, and throws here.
}
catch (CardRulesException error)
{
    Console.Error.WriteLine(error.Message);
    return 2;
}
GameInfo game = GameInfo.Of(state.Game);
string[] names = Enumerable.Range(0, state.Players).Select(seat => seat == You ? "Player" : $"Bot {seat}").ToArray();

while (!state.IsOver)
{
    // Seats may call or catch out of turn, so each is asked until one moves.
    IReadOnlyList<int> seats = state.SeatsToAsk();
    for (int index = 0; index < seats.Count; index++)
    {
        IReadOnlyList<Move> offered = state.AskedMoves(index);
        if (offered.Count == 0)
        {
            continue;
        }
        int seat = seats[index];
        Move? choice = seat == You ? Ask(offered, mayWait: index < seats.Count - 1) : state.BotMove(game.DefaultBot, seat);
        if (choice is Move move && offered.Contains(move))
        {
            Console.WriteLine(new Narration(state.Events(move, viewer: You, seat), names));
            state = state.Apply(move, seat);
            break;
        }
    }
}
return 0;

Move? Ask(IReadOnlyList<Move> offered, bool mayWait)
{
    State view = state.View(You);
    Console.WriteLine($"\nYour hand: {string.Join(' ', view.Hand(You))}");
    if (view.Family == Game.Uno && view.Uno.Top is Card top)
    {
        Console.WriteLine($"Top card: {top.English}");
    }
    string listed = string.Join(", ", offered.Count > 20 ? offered.Take(3).Append(offered[^1]) : offered);
    while (true)
    {
        Console.Write($"Your move, such as {listed} (Enter {(mayWait ? "waits" : "asks a bot")}): ");
        string? line = Console.ReadLine();
        if (line is null)
        {
            Environment.Exit(0);
        }
        if (string.IsNullOrWhiteSpace(line))
        {
            return mayWait ? null : view.BotMove(game.DefaultBot, You);
        }
        try
        {
            Move move = view.Rules.ParseMove(line);
            if (offered.Contains(move))
            {
                return move;
            }
            Console.WriteLine($"You cannot play {move.English} now.");
        }
        catch (CardRulesException error)
        {
            Console.WriteLine(error.Message);
        }
    }
}
