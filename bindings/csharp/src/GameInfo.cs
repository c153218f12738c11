using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using CardRules.Interop;
using static CardRules.Interop.Native;

namespace CardRules
{
    /// <summary>The native library as a whole.</summary>
    public static class Library
    {
        /// <summary>The version that is running, such as "1.1.0".</summary>
        public static string Version => Utf8.Read(cr_version());

        /// <summary>Every game that it has.</summary>
        public static IReadOnlyList<GameInfo> Games { get; } = ListGames();

        private static ReadOnlyCollection<GameInfo> ListGames()
        {
            List<GameInfo> games = new();
            for (Game game = (Game)1; cr_game_name(game) != IntPtr.Zero; game++)
            {
                games.Add(new GameInfo(game));
            }
            return games.AsReadOnly();
        }
    }

    /// <summary>What a program needs to offer a game that it has never heard of.</summary>
    public sealed class GameInfo
    {
        private readonly cr_game_info info = cr_game_info.Sized;

        internal GameInfo(Game game)
        {
            Game = game;
            cr_game_describe(game, ref info).Check();
        }

        /// <summary>The game described.</summary>
        public Game Game { get; }

        /// <summary><see cref="Game.Uno"/> for every edition of UNO.</summary>
        public Game Family => info.family;

        /// <summary>As a text of rules starts: "liars_poker".</summary>
        public string Name => Utf8.Read(cr_game_name(Game));

        /// <summary>As people write it: "Liar's Poker".</summary>
        public string Title => Utf8.Read(info.title);

        /// <summary>What <see cref="StateBase.Score"/> is called in it: "score" or "count".</summary>
        public string ScoreName => Utf8.Read(info.score_name);

        /// <summary>A quick bot that plays sensibly.</summary>
        public string DefaultBot => Utf8.Read(info.default_bot);

        /// <summary>The bot to ask for a hint.</summary>
        public string StrongestBot => Utf8.Read(info.strongest_bot);

        /// <summary>A few moves, as they may be typed.</summary>
        public string MoveExamples => Utf8.Read(info.move_examples);

        /// <summary>Its options, with enough about each to draw a settings screen.</summary>
        public IReadOnlyList<GameOption> Options
        {
            get
            {
                GameOption[] options = new GameOption[cr_option_count(Game)];
                for (int index = 0; index < options.Length; index++)
                {
                    options[index] = new GameOption(Game, index);
                }
                return options;
            }
        }

        /// <summary>The bots that can play it: a line about each, by name.</summary>
        public IReadOnlyDictionary<string, string> Bots
        {
            get
            {
                Dictionary<string, string> bots = new();
                for (int index = 0; cr_bot_name(Game, index) != IntPtr.Zero; index++)
                {
                    bots.Add(Utf8.Read(cr_bot_name(Game, index)), Utf8.Read(cr_bot_help(Game, index)));
                }
                return bots;
            }
        }

        /// <summary>Describes a game.</summary>
        public static GameInfo Of(Game game) => new(game);

        /// <inheritdoc cref="Title"/>
        public override string ToString() => Title;
    }
}
