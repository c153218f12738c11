"""Every game as an OpenSpiel game. Importing this module registers the name "cardrules". Since 1.1.

pyspiel.load_game("cardrules", {"rules": "blef players=2 max_cards=1 hands=single"})
"""

from .._extras import require

require("pyspiel", "openspiel")

from ._game import CardrulesGame, CardrulesState, register  # noqa: E402

register()

__all__ = ["CardrulesGame", "CardrulesState"]
